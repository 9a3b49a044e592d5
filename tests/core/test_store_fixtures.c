/* Every later version must open these files whole. Once they are released, mend the code and never
 * the file: a new format gets fixtures of its own beside them. */
#include "store/scores.h"
#include "support/builtin.h"
#include "support/runs.h"

#include <stdio.h>

static Game game;
static Error error;

/* Sums over every turn, which no change of balance can move. */
typedef struct {
    int events, amounts, health, cells_seen;
} Totals;

static void open_whole(const char *name, Totals wanted, Recording *recording)
{
    static Log log;
    scratch_enter();
    output_of("cp \"$SOURCE/tests/fixtures/%s\" .", name);
    if (!run_file_read(name, NULL, recording, &error))
        fail_msg("%s", error.text);
    assert_int_equal(recording->flaw, FLAW_NONE);
    Totals totals = {0};
    for (int index = 0; index <= recording_last(recording); index++) {
        RecordedTurn turn;
        if (!recording_step(recording, index, &game, &turn, &log, &error))
            fail_msg("%s", error.text);
        totals.events += turn.events.count;
        for (int i = 0; i < turn.events.count; i++)
            totals.amounts += turn.events.at[i].amount;
        for (int i = 0; i < game.creature_count; i++)
            totals.health += game.creatures[i].hp;
        const Map map = map_of(game.size, game.sight);
        totals.cells_seen += map_count(&map, map_bounds(&map), SIGHT_SEEN);
    }
    assert_int_equal(totals.events, wanted.events);
    assert_int_equal(totals.amounts, wanted.amounts);
    assert_int_equal(totals.health, wanted.health);
    assert_int_equal(totals.cells_seen, wanted.cells_seen);
}

/* Play can go on from the middle, whatever has become of the rules. */
static void assert_can_go_on(const Recording *recording)
{
    Run *run = run_branch(recording, (Range){0, recording_last(recording) / 2}, &error);
    assert_non_null(run);
    play_turns(run, 5);
    assert_true(run->game.turn > recording_last(recording) / 2);
    run_close(run);
}

TEST(a_run_of_format_1_opens_whole)
{
    Recording recording;
    open_whole("run-1.jsonl", (Totals){323, 3905, 205130, 313312}, &recording);
    assert_string_equal(recording.choice.seed.text, "79");
    assert_int_equal(recording.choice.depth, 18);
    assert_int_equal(recording.kind, RUN_BOT);
    assert_int_equal(recording_arrival(&recording, 596), 232);
    assert_int_equal(recording.entries.at[482].kind, ENTRY_CHECKPOINT);

    assert_int_equal(game.turn, 773);
    assert_int_equal(game.depth, 20);
    assert_int_equal(game.ending, ENDING_WON);
    assert_point(game.creatures[HERO].at, 8, 4);
    const Hero *hero = &game.hero;
    assert_int_equal(hero->level, 17);
    assert_int_equal(hero->xp, 5000);
    assert_int_equal(hero->gold, 1196);
    assert_int_equal(hero->kills, 34);
    assert_int_equal(hero->fed_until, 1450);
    assert_true(hero->has_prize);
    const ItemKind *kinds = recording.choice.content->kinds;
    assert_string_equal(kinds[hero->pack[0].kind].id, "longsword");
    assert_true(hero->pack[0].worn && hero->pack[0].bonus == 4);
    assert_string_equal(kinds[hero->pack[10].kind].id, "lightning");
    assert_int_equal(hero->pack[10].charges, 4);
    assert_can_go_on(&recording);
    recording_free(&recording);
}

TEST(a_run_of_format_1_with_its_own_drawing_and_data_opens_whole)
{
    Recording recording;
    open_whole("run-1-drawn.jsonl", (Totals){21, 33, 707, 1015}, &recording);
    assert_string_equal(recording.choice.seed.text, "Été");
    assert_int_equal(game.turn, 26);
    assert_int_equal(game.hero.kills, 2);
    assert_int_equal(game.hero.gold, 11);
    assert_can_go_on(&recording);

    Run *again = run_restart(&recording, false);
    const Creature *monster = &again->game.creatures[1];
    assert_string_equal(again->recording.choice.content->species[monster->species].id, "newt");
    assert_point(monster->at, 6, 1);
    assert_int_equal(monster->max_hp, 9);
    run_close(again);
    recording_free(&recording);
}

TEST(the_scores_of_format_1_open_whole)
{
    scratch_enter();
    output_of("mkdir -p data/stairwell && "
              "cp \"$SOURCE/tests/fixtures/scores-1.jsonl\" data/stairwell/scores.jsonl");
    Scores scores;
    assert_true(scores_read(&scores, &error));
    assert_int_equal(scores.bad_lines, 0);
    static const char *const WANTED[] = {
        "20270102-170327 real 2 won() 1-20 4575 16108 2027-01-02",
        "20270102-170327-2 real 7 died(drake) 1-20 4201 8418 2027-01-02",
        "20270102-170327-3 real 迷宮 gave_up() 1-2 301 146 2027-01-02 assisted",
        "daily-2027-01-02 daily 2027-01-02 died(skeleton) 1-12 2260 3357 2027-01-02",
        "20270102-170327-4 practice 79 won() 18-20 773 13096 2027-01-02",
        "20270102-170327-5 custom 1 won() 1-1 4 0 2027-01-02"};
    assert_int_equal(scores.list.count, COUNT_OF(WANTED));
    for (int i = 0; i < scores.list.count; i++) {
        const Score *score = &scores.list.at[i];
        char text[1024];
        snprintf(text, sizeof text, "%s %s %s %s(%s) %d-%d %d %d %s%s", score->id.at,
                 RUN_KIND_NAMES[score->kind], score->seed.text, ENDING_NAMES[score->ending],
                 score->cause, score->first_depth, score->depth, score->turns, score->points,
                 score->date, score->assisted ? " assisted" : "");
        assert_string_equal(text, WANTED[i]);
    }
    free(scores.list.at);
}

/* These are all that opening a run file asks of the built-in data. */
TEST(every_released_id_is_still_there_in_its_class)
{
    Content *content = content_with_monsters(NULL);
    const char *list = output_of("cat \"$SOURCE/tests/fixtures/ids.txt\"");
    char id[ID_SIZE], class[ID_SIZE];
    for (int used = 0; sscanf(list, "%31s %31s %n", id, class, &used) == 2; list += used) {
        const KindId kind = content_find_kind(content, id);
        if (strcmp(class, "monster") == 0
                ? content_find_species(content, id) == NO_SPECIES
                : kind == NO_KIND || strcmp(CLASS_NAMES[content->kinds[kind].class], class) != 0)
            fail_msg("old run files need the %s '%s', or a migration", class, id);
    }
    assert_string_equal(list, "");
    free(content);
}

RUN_TESTS(cmocka_unit_test(a_run_of_format_1_opens_whole),
          cmocka_unit_test(a_run_of_format_1_with_its_own_drawing_and_data_opens_whole),
          cmocka_unit_test(the_scores_of_format_1_open_whole),
          cmocka_unit_test(every_released_id_is_still_there_in_its_class))
