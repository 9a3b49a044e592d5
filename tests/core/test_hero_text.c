/* A hero as one line: what it gives, what it refuses, and that it holds every arrival. */
#include "pilot/bot.h"
#include "store/arrivals.h"
#include "support/runs.h"
#include "support/soak.h"

#include <stdio.h>
#include <string.h>

static Error error;
static Game game, other;
static Events events;

static const char *refusal(const Choice *choice, const char *text)
{
    const Dungeon dungeon = choice_dungeon(choice);
    assert_false(hero_text_check(&dungeon, choice->depth, text, &error));
    return error.text;
}

static void start_as(Game *started, const Choice *choice, const char *text)
{
    const Dungeon dungeon = choice_dungeon(choice);
    if (!game_start_as(started, &dungeon, choice->depth, text, &events, &error))
        fail_msg("%s: %s", text, error.text);
}

/* Plays each floor's commands in the recorded run, in its retry, and from the line. */
static int compare_arrivals(const Recording *recording)
{
    const Dungeon dungeon = choice_dungeon(&recording->choice);
    static Game retried;
    int arrivals = 0;
    for (int index = 0; index < recording->entries.count; index++) {
        RecordedTurn turn;
        assert_true(recording_step(recording, index, &other, &turn, NULL, &error));
        if (index > 0) {
            assert_int_equal(game_apply(&game, &dungeon, turn.command, &events), ACCEPTED);
            assert_int_equal(game_apply(&retried, &dungeon, turn.command, &events), ACCEPTED);
        }
        const bool arrives = recording->entries.at[index].kind == ENTRY_ARRIVAL;
        if (index > 0 && (arrives || index == recording_last(recording))) {
            assert_same_game(&game, &retried);
            assert_same_game(&game, &other);
        }
        if (!arrives)
            continue;
        HeroText text;
        const bool promised = recording_hero(recording, index, &text);
        assert_true(game_start_as(&game, &dungeon, other.depth, text.at, &events, &error));
        Run *run = run_branch(recording, (Range){index, index}, &error);
        retried = run->game;
        run_close(run);
        assert_same_game(&game, &retried);
        assert_true(promised);
        arrivals++;
    }
    return arrivals;
}

/* SOAK=50 makes it 200 runs. Some start deep, where heroes have more. */
TEST(the_line_of_every_arrival_gives_the_game_that_a_retry_does)
{
    int arrivals = 0;
    for (int i = 0; i < soak(4); i++) {
        const Seed seed = seed_from_number((uint64_t)i + 1);
        Choice choice = choice_of(seed.text, i % 4 == 3 ? 2 + i / 4 % 18 : 1, NULL, NULL);
        start_as(&game, &choice, NULL);
        Recording recording;
        recording_begin(&recording, &choice, RUN_BOT);
        recording_add(&recording, &game, NULL, &events);
        const Dungeon dungeon = choice_dungeon(&recording.choice);
        bot_play(&game, &dungeon, STYLE_CAREFUL, (Spectator){recording_add_turn, &recording});
        arrivals += compare_arrivals(&recording);
        recording_free(&recording);
    }
    print_message("%d arrivals\n", arrivals);
    assert_true(arrivals > soak(4));
}

TEST(what_is_left_out_is_as_in_the_practice_kit)
{
    Choice choice = choice_of("7", 9, NULL, NULL);
    start_as(&other, &choice, NULL);
    start_as(&game, &choice, " , ");
    assert_same_game(&game, &other);
    start_as(&game, &choice, "GOLD=12, spur");
    other.hero.gold = 12;
    memset(other.hero.relics, 0, sizeof other.hero.relics);
    other.hero.relics[0] = content_find_kind(choice.content, "spur");
    assert_same_game(&game, &other);
    start_as(&game, &choice, "level=30");
    assert_int_equal(game.hero.xp, xp_for_level(&choice.content->hero, 30));
    assert_int_equal(game.creatures[HERO].hp, hp_for_level(&choice.content->hero, 30));
    choice_free(&choice);
}

TEST(every_word_is_read_and_written_back)
{
    char text[512];
    snprintf(text, sizeof text,
             "dungeon=%d turn=900 level=4 xp=77 hp=9/50 food=-3 gold=5 spent=6 kills=4/0/2 shove=2 "
             "hasted=3 poisoned=8 (dagger) axe+2 - leather-1 dart*500 force*0 potion#2*3 sash spur "
             "known=teleport",
             DUNGEON_NUMBER);
    Choice choice = choice_of("7", 2, NULL, NULL);
    start_as(&game, &choice, text);
    const Item *pack = game.hero.pack;
    assert_true(!pack[0].worn && pack[1].worn && pack[2].kind == NO_KIND && pack[3].bonus == -1);
    assert_false(game_knows(&game, pack[6].kind));
    assert_int_equal(game.hero.kills, 6);
    assert_int_equal(game.hero.shove_turn, 902);
    assert_int_equal(game_hunger(&game), HUNGER_STARVING);
    const HeroText written = hero_text_of(&game, choice.content);
    assert_string_equal(written.at, text);
    assert_lacks(written.at, choice.content->kinds[pack[6].kind].id);
    choice_free(&choice);
}

TEST(a_mistake_is_named)
{
    static const char *const MISTAKES[][2] = {
        {"sord+1", "unknown item 'sord'"},
        {"axe*2", "+N for gear"},
        {"axe-4", "from -3 to 99"},
        {"dart*0", "from 1 to 9999"},
        {"levle=3", "unknown key 'levle'"},
        {"level=0", "level must be a whole number from 1 to 50, not '0'"},
        {"level=2 level=3", "twice"},
        {"hp=9/8", "more health"},
        {"hp=1/2/3", "not '2/3'"},
        {"held=2", "held"},
        {"known=axe", "not 'axe'"},
        {"relics=spur", "its id alone"},
        {"spur spur", "only once"},
        {"spur*2", "only once"},
        {"potion#19", "'potion#19'"},
        {"lantern", "only the dungeon"},
        {"- - - - - - - - - - - - -", "12 slots"},
        {"sord dungeon=99", "from dungeon 99"},
    };
    Choice choice = choice_of("7", 2, NULL, NULL);
    for (int i = 0; i < COUNT_OF(MISTAKES); i++)
        assert_contains(refusal(&choice, MISTAKES[i][0]), MISTAKES[i][1]);
    choice_free(&choice);
}

TEST(a_run_with_a_hero_is_practice_that_resumes_checks_and_scores_what_it_earns)
{
    scratch_enter();
    Choice choice = choice_of("7", 1, NULL, NULL);
    choice.hero_text = strdup("turn=500 level=20 gold=9000 axe+9");
    Run *run = run_start(&choice, RUN_REAL);
    run_activate(run);
    assert_int_equal(run->recording.kind, RUN_PRACTICE);
    run_play(run, (Command){.kind = COMMAND_WAIT});
    const Path path = run->journal.path;
    game = run->game;
    run_close(run);

    run = resume_run(path.at);
    assert_same_game(&run->game, &game);
    assert_int_equal(run->game.turn, 501);
    assert_int_equal(run_points(run), 0);
    assert_true(recording_check(&run->recording, &error));
    for (int fresh = 0; fresh <= 1; fresh++) {
        Run *again = run_restart(&run->recording, fresh);
        assert_int_equal(again->game.hero.gold, fresh ? 0 : 9000);
        assert_int_equal(again->recording.kind, fresh ? RUN_REAL : RUN_PRACTICE);
        run_close(again);
    }
    run_close(run);
}

RUN_TESTS(
    cmocka_unit_test(the_line_of_every_arrival_gives_the_game_that_a_retry_does),
    cmocka_unit_test(what_is_left_out_is_as_in_the_practice_kit),
    cmocka_unit_test(every_word_is_read_and_written_back), cmocka_unit_test(a_mistake_is_named),
    cmocka_unit_test(a_run_with_a_hero_is_practice_that_resumes_checks_and_scores_what_it_earns))
