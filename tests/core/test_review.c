/* The review of a death, and the hint. */
#include "pilot/bot.h"
#include "store/review.h"
#include "support/runs.h"
#include "support/scene.h"
#include "support/soak.h"
#include "support/start.h"
#include "view/command_words.h"

static const Command WAIT = {.kind = COMMAND_WAIT};
static const Memory BLANK;

static Verdict verdict_of(const Recording *recording)
{
    Review review = review_of(recording);
    Error error;
    while (!review.done)
        assert_true(review_step(&review, &error));
    review_free(&review);
    return review.verdict;
}

static void record(void *recording, const Game *game, Command command, const Events *events)
{
    recording_add(recording, game, &command, events);
}

/* The careful bot's run of the next seed on which it dies. */
static Recording next_death(int *seed)
{
    static Game game;
    for (;;) {
        const Text text = text_fill("{n}", (Blanks){.n = ++*seed});
        Choice choice = choice_of(text.at, 1, NULL, NULL);
        const Dungeon dungeon = choice_dungeon(&choice);
        Events events;
        game_start(&game, &dungeon, 1, &events);
        Recording recording;
        recording_begin(&recording, &choice, RUN_BOT);
        recording_add(&recording, &game, NULL, &events);
        bot_play(&game, &dungeon, STYLE_CAREFUL, (Spectator){record, &recording});
        if (game.ending == ENDING_DIED)
            return recording;
        recording_free(&recording);
    }
}

/* In the real game, with all that was unseen in it, but on other dice. */
static bool survives(const Game *then, Dungeon dungeon, Command advice)
{
    static Game game;
    static View view;
    game_copy(&game, then);
    Bot bot = {0};
    Events events;
    for (int turn = 0; turn < WAY_OUT_TURNS && game.ending == ENDING_NONE; turn++) {
        view_update(&view, &game, dungeon.content, false);
        const Command habit = bot_choose(&bot, &view);
        assert_int_equal(game_apply(&game, &dungeon, turn == 0 ? advice : habit, &events),
                         ACCEPTED);
    }
    return game.ending != ENDING_DIED;
}

TEST(most_deaths_had_a_way_out_which_works_about_as_often_as_stated)
{
    enum { TRIES = 10 };
    static Game then;
    const int deaths = soak(30);
    int found = 0;
    int stated = 0; /* Sums of percentages. */
    int got = 0;
    for (int i = 0, seed = 0; i < deaths; i++) {
        Recording recording = next_death(&seed);
        const Verdict verdict = verdict_of(&recording);
        Error error;
        if (verdict.found) {
            found++;
            stated += 100 * verdict.way.survived / verdict.way.tries;
            assert_true(recording_seek(&recording, verdict.turn, &then, NULL, &error));
            Dungeon dungeon = choice_dungeon(&recording.choice);
            for (int try = 0; try < TRIES; try++) {
                dungeon.seed++;
                got += survives(&then, dungeon, verdict.way.command) * 100 / TRIES;
            }
        }
        recording_free(&recording);
    }
    print_message("A way out of %d deaths in %d; stated %d%%, and survived %d%%.\n", found, deaths,
                  stated / max_int(1, found), got / max_int(1, found));
    assert_true(10 * found >= 9 * deaths);
    /* Over thirty deaths, chance alone moves the mean by about five points. */
    assert_true(abs(stated - got) <= (is_soaking() ? 10 : 15) * found);
}

static Scene *at_deaths_door(const char *picture)
{
    Scene *s = scene(picture);
    s->game.hero.shove_turn = WAY_OUT_TURNS;
    s->hero->hp = 4;
    refresh(s);
    return s;
}

static int give_as(Scene *s, const char *id, bool known)
{
    const int slot = give(s, id);
    s->game.lore[kind_id(s, id)].known = known;
    refresh(s);
    return slot;
}

static bool finds(const Scene *s, Command played, WayOut *way)
{
    int effort = 0;
    return way_out_find(&s->view, &BLANK, played, way, &effort);
}

TEST(a_way_out_is_better_than_what_was_played)
{
    Scene *s = at_deaths_door("@r.");
    WayOut way;
    assert_false(finds(s, WAIT, &way));
    const Command drink = {COMMAND_USE, .slot = give_as(s, "healing", true)};
    assert_true(finds(s, WAIT, &way));
    assert_int_equal(way.command.kind, COMMAND_USE);
    assert_int_equal(way.survived, way.tries);
    assert_false(finds(s, drink, &way));
}

TEST(a_potion_that_the_player_did_not_know_is_neither_trusted_nor_named)
{
    Scene *s = at_deaths_door("@r.");
    const int slot = give_as(s, "healing", false);
    WayOut way;
    assert_false(finds(s, WAIT, &way));
    const Text advice = describe_command(&s->view, (Command){COMMAND_USE, .slot = slot});
    assert_contains(advice.at, item_look(&s->view.pack[slot]));
    assert_lacks(advice.at, "healing");
}

TEST(a_monster_that_slips_out_of_view_is_kept_in_mind_but_a_dead_one_is_not)
{
    static Memory memory;
    for (int killed = 0; killed <= 1; killed++) {
        Scene *s = scene("@.r\n##.\n...");
        for (int y = 0; y <= 2; y++)
            for (int x = 0; x <= 2; x++)
                s->game.sight[game_index(&s->game, at(s, x, y))] |= SIGHT_SEEN;
        refresh(s);
        memory = BLANK;
        memory_update_warily(&memory, &s->view);
        const SeenCreature *rat = &memory.sightings[s->view.monsters[0].id].monster;
        s->view.monster_count = 0;
        s->view.turn++;
        s->view.kills += killed;
        memory_update_warily(&memory, &s->view);
        assert_int_equal(rat->hp > 0 && !view_sees(&s->view, rat->at), !killed);
    }
}

TEST(the_hint_is_what_the_expert_does)
{
    scratch_enter();
    static View view;
    Run *run = start_run("7", RUN_PRACTICE);
    view_update(&view, &run->game, run->recording.choice.content, false);
    const Text expected = describe_command(&view, bot_choose(&(Bot){.style = STYLE_EXPERT}, &view));
    Text hint;
    Error error;
    assert_true(review_hint(&run->recording, 0, &hint, &error));
    assert_string_equal(hint.at, expected.at);
    run_close(run);
}

TEST(only_food_saves_the_starving)
{
    Scene *s = at_deaths_door("@..");
    s->hero->hp = 1;
    s->game.hero.fed_until = s->game.turn;
    give_as(s, "healing", true);
    WayOut way;
    assert_false(finds(s, WAIT, &way));
    const int food = give_as(s, "bread", true);
    assert_true(finds(s, WAIT, &way));
    assert_int_equal(way.command.slot, food);
}

static void assert_words(const Scene *s, Command command, const char *words)
{
    const Text text = describe_command(&s->view, command);
    assert_string_equal(text.at, words);
}

TEST(advice_says_which_monster_or_cell)
{
    Scene *s = scene("r@r\n...\n..x");
    const int dart = give_as(s, "dart", true);
    assert_words(s, (Command){COMMAND_MOVE, .direction = SOUTH}, "stepping south");
    assert_words(s, (Command){COMMAND_MOVE, .direction = EAST}, "attacking the rat (1 east)");
    assert_words(s, (Command){COMMAND_SHOVE, .direction = WEST}, "shoving the rat (1 west)");
    assert_words(s, (Command){COMMAND_THROW, .slot = dart, .target = at(s, 2, 2)},
                 "throwing the dart at the post");
    assert_words(s, (Command){COMMAND_THROW, .slot = dart, .target = at(s, 0, 2)},
                 "throwing the dart at the cell 2 south 1 west");
}

TEST(ten_times_in_ten_is_said_only_if_every_try_survived)
{
    static const int TENTHS[][2] = {{100, 10}, {99, 9}, {85, 9}, {84, 8}};
    for (int i = 0; i < COUNT_OF(TENTHS); i++)
        assert_int_equal(verdict_tenths(&(Verdict){.way = {WAIT, TENTHS[i][0], 100}}),
                         TENTHS[i][1]);
}

RUN_TESTS(cmocka_unit_test(most_deaths_had_a_way_out_which_works_about_as_often_as_stated),
          cmocka_unit_test(a_way_out_is_better_than_what_was_played),
          cmocka_unit_test(a_potion_that_the_player_did_not_know_is_neither_trusted_nor_named),
          cmocka_unit_test(a_monster_that_slips_out_of_view_is_kept_in_mind_but_a_dead_one_is_not),
          cmocka_unit_test(the_hint_is_what_the_expert_does),
          cmocka_unit_test(only_food_saves_the_starving),
          cmocka_unit_test(advice_says_which_monster_or_cell),
          cmocka_unit_test(ten_times_in_ten_is_said_only_if_every_try_survived))
