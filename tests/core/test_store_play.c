/* What is stored is what was played. SOAK in the environment tries more runs, at every turn. */
#include "pilot/bot.h"
#include "support/runs.h"
#include "support/start.h"
#include "support/wild_content.h"

#include <stdio.h>

static Game game;
static Error error;

static void read_file(const char *path, const char *data_folder, Recording *recording)
{
    if (!run_file_read(path, data_folder, recording, &error))
        fail_msg("%s", error.text);
    assert_int_equal(recording->flaw, FLAW_NONE);
}

static void step(const Recording *recording, int index, Game *state, RecordedTurn *turn)
{
    if (!recording_step(recording, index, state, turn, NULL, &error))
        fail_msg("%s", error.text);
}

TEST(resuming_at_every_turn_gives_the_same_game_and_file)
{
    scratch_enter();
    Run *steady = start_run("3", RUN_REAL);
    play_turns(steady, is_soaking() ? 100000 : 400);
    assert_true(steady->game.depth > 1);

    Run *run = start_run("3", RUN_REAL);
    for (int index = 0; index <= recording_last(&steady->recording); index++) {
        RecordedTurn turn;
        step(&steady->recording, index, &game, &turn);
        if (index > 0)
            assert_int_equal(run_play(run, turn.command), ACCEPTED);
        if (index > 0 && game.ending == ENDING_NONE) {
            Run *left = run;
            journal_close(&left->journal);
            run = resume_run(left->journal.path.at);
            assert_same_game(&run->game, &left->game);
            run_close(left);
        }
    }
    assert_same_game(&run->game, &steady->game);
    assert_file_is(run->journal.path.at, steady->recording.bytes, steady->recording.length);
    run_close(run);
    run_close(steady);
}

TEST(resuming_brings_back_the_last_messages)
{
    scratch_enter();
    Run *run = start_run("3", RUN_REAL);
    play_turns(run, 300);
    journal_close(&run->journal);
    Run *resumed = resume_run(run->journal.path.at);
    assert_true(log_count(&resumed->log) > 3);
    for (int age = 0; age < 3; age++)
        assert_string_equal(log_recent(&resumed->log, age)->text.at,
                            log_recent(&run->log, age)->text.at);
    run_close(resumed);
    run_close(run);
}

typedef struct {
    Recording recording;
    Game stepped;
    int stride;
} Witness;

/* An Event has padding, so its bytes will not do. */
static bool is_same_event(const Event *a, const Event *b)
{
    return a->kind == b->kind && a->by == b->by && a->whom == b->whom && a->ability == b->ability &&
           a->item == b->item && a->ground == b->ground && a->amount == b->amount &&
           a->condition == b->condition && point_equal(a->from, b->from) &&
           point_equal(a->to, b->to);
}

/* Records a turn, and at once reads it back both ways. */
static void witness(void *context, const Game *played, Command command, const Events *events)
{
    Witness *self = context;
    Recording *recording = &self->recording;
    recording_add(recording, played, played->turn > 0 ? &command : NULL, events);
    RecordedTurn turn;
    step(recording, played->turn, &self->stepped, &turn);
    assert_same_game(&self->stepped, played);
    assert_memory_equal(&turn.command, &command, sizeof command);
    assert_int_equal(turn.events.count, events->count);
    for (int i = 0; i < events->count; i++)
        assert_true(is_same_event(&turn.events.at[i], &events->at[i]));
    if (played->turn % self->stride == 0 || played->ending != ENDING_NONE) {
        assert_true(recording_seek(recording, played->turn, &game, NULL, &error));
        assert_same_game(&game, played);
    }
}

static void witness_start(Witness *self, Choice *choice, Game *played)
{
    self->stride = is_soaking() ? 1 : 37;
    recording_begin(&self->recording, choice, RUN_BOT);
    const Dungeon dungeon = choice_dungeon(&self->recording.choice);
    Events events;
    game_start(played, &dungeon, self->recording.choice.depth, &events);
    witness(self, played, (Command){0}, &events);
}

static void witness_end(Witness *self)
{
    if (!recording_check(&self->recording, &error))
        fail_msg("%s", error.text);
    recording_free(&self->recording);
}

TEST(stepping_and_seeking_give_the_state_that_was_played)
{
    static Witness self;
    static Game played;
    for (int number = 0; number < (is_soaking() ? 40 : 4); number++) {
        Choice choice =
            choice_of(seed_from_number((uint64_t)number).text, 1 + number % 4 * 6, NULL, NULL);
        witness_start(&self, &choice, &played);
        const Dungeon dungeon = choice_dungeon(&self.recording.choice);
        bot_play(&played, &dungeon, (BotStyle)(number % 2), (Spectator){witness, &self});
        witness_end(&self);
    }
}

static Command any_command(Rng *rng, const Game *played)
{
    Command command = {0};
    if (rng_coin(rng))
        command.kind = (CommandKind)rng_below(rng, COMMAND_GIVE_UP);
    if (command.kind == COMMAND_MOVE || command.kind == COMMAND_SHOVE)
        command.direction = (Direction)rng_below(rng, DIRECTION_COUNT);
    if (command.kind >= COMMAND_USE)
        command.slot = rng_below(rng, PACK_SLOTS);
    if (command.kind == COMMAND_THROW || command.kind == COMMAND_ZAP)
        command.target = rng_point(rng, rect_around(played->creatures[HERO].at, 5));
    return command;
}

/* The reader's ranges must hold all that the rules can make, or a save would not open. */
TEST(whatever_any_data_leads_to_can_be_read_back)
{
    static Witness self;
    static Game played;
    Rng rng = {1};
    for (int number = 0; number < (is_soaking() ? 1500 : 30); number++) {
        Choice choice = {.seed = seed_from_number((uint64_t)number), .content = wild_content(&rng)};
        choice.depth = wild_number(&rng, 1, LAST_DEPTH);
        witness_start(&self, &choice, &played);
        const Dungeon dungeon = choice_dungeon(&self.recording.choice);
        for (int tries = 0; tries < 150; tries++) {
            const Command command = any_command(&rng, &played);
            Events events;
            if (game_apply(&played, &dungeon, command, &events) == ACCEPTED)
                witness(&self, &played, command, &events);
        }
        witness_end(&self);
    }
}

TEST(a_layer_can_lose_cells_as_well_as_gain_them)
{
    static Witness self;
    static Game played;
    Choice choice = choice_of("1", 1, NULL, "@.#\n#.#\n#.########\n#........>\n");
    witness_start(&self, &choice, &played);
    const Map map = game_map(&played);
    map_clear(&map, CELL_LIT);
    map_add(&map, (Rect){0, 0, 1, 1}, CELL_LIT);
    played.turn++;
    game_refresh(&played, self.recording.choice.content);
    witness(&self, &played, (Command){.kind = COMMAND_WAIT}, &(Events){0});
    recording_free(&self.recording);
}

TEST(a_branch_is_practice_and_leaves_the_original_as_it_was)
{
    scratch_enter();
    const Path path = saved_run("3", 400);
    const FileBytes before = bytes_of(path.at);
    Recording original;
    read_file(path.at, NULL, &original);
    const int arrival = recording_arrival(&original, 400);
    assert_true(arrival > 0);

    const Range branches[] = {{0, 0}, {0, 123}, {0, 400}, {arrival, arrival}, {arrival, 400}};
    for (int i = 0; i < COUNT_OF(branches); i++) {
        Run *run = run_branch(&original, branches[i], &error);
        assert_non_null(run);
        run_activate(run);
        assert_true(recording_seek(&original, branches[i].max, &game, NULL, &error));
        assert_same_game(&run->game, &game);
        play_turns(run, 20);
        assert_contains(run->journal.path.at, "/practice/");

        Recording branch;
        read_file(run->journal.path.at, NULL, &branch);
        assert_int_equal(branch.kind, RUN_PRACTICE);
        assert_int_equal(branch.first_turn, branches[i].min);
        assert_true(recording_check(&branch, &error));
        assert_true(recording_seek(&branch, recording_last(&branch), &game, NULL, &error));
        assert_same_game(&game, &run->game);
        recording_free(&branch);
        run_close(run);
    }
    assert_file_is(path.at, before.bytes, before.length);
    recording_free(&original);
    free(before.bytes);
}

TEST(other_data_changes_no_turn_of_a_recording_but_the_check_names_one)
{
    scratch_enter();
    const Path path = saved_run("3", 400);
    output_of("mkdir mod && sed 's/^hp_per_level.*/hp_per_level = 9/' \"$SOURCE/data/floors.ini\" "
              ">mod/floors.ini");
    Recording same, other;
    read_file(path.at, NULL, &same);
    read_file(path.at, "mod", &other);
    assert_true(other.other_data && !same.other_data);

    static Game seen, replayed;
    const Dungeon dungeon = choice_dungeon(&other.choice);
    int differs = 0;
    for (int index = 0; index <= 400; index++) {
        RecordedTurn turn;
        step(&same, index, &game, &turn);
        step(&other, index, &seen, &turn);
        assert_same_game(&seen, &game);
        if (index == 0)
            replayed = game;
        else if (differs == 0)
            game_apply(&replayed, &dungeon, turn.command, &turn.events);
        if (differs == 0 && replayed.creatures[HERO].hp != game.creatures[HERO].hp)
            differs = index;
    }
    assert_true(differs > 0);
    assert_true(recording_check(&same, &error));
    assert_false(recording_check(&other, &error));
    assert_contains(error.text, text_fill(": turn {n} differs", (Blanks){.n = differs}).at);
    recording_free(&same);
    recording_free(&other);
}

TEST(a_file_is_all_that_a_run_on_its_own_data_and_drawing_needs)
{
    scratch_enter();
    make_rat_mod("mod", 77);
    output_of("printf '; caf\\351\\t\\033[31m\\n' >>mod/monsters.ini");
    Choice choice = choice_of("ünï", 1, "mod", "@......r\n#######.\n>.......\n");
    Run *run = run_start(&choice, RUN_REAL);
    assert_int_equal(run->recording.kind, RUN_CUSTOM);
    play_turns(run, 2);
    journal_close(&run->journal);

    /* The same data again is no change, so the run goes on in its own file. */
    Flaw flaw = FLAW_NONE;
    Run *resumed = run_resume(run->journal.path.at, "mod", &flaw, &error);
    assert_string_equal(resumed->journal.path.at, run->journal.path.at);
    run_close(resumed);

    output_of("rm -r mod");
    resumed = resume_run(run->journal.path.at);
    assert_same_game(&resumed->game, &run->game);
    assert_true(recording_check(&resumed->recording, &error));
    Run *again = run_restart(&resumed->recording, false);
    assert_int_equal(again->game.creatures[1].max_hp, 77);
    assert_string_equal(again->recording.choice.seed.text, "ünï");
    /* The files that it did not change may be changed by a later version. */
    assert_contains(run->recording.bytes, "\"items.ini\":\"");
    assert_null(resumed->recording.choice.data.texts[DATA_ITEMS]);
    run_close(again);
    run_close(resumed);
    run_close(run);
}

TEST(a_real_run_given_other_data_goes_on_as_a_copy)
{
    scratch_enter();
    const Path path = saved_run("3", 10);
    const FileBytes before = bytes_of(path.at);
    make_rat_mod("mod", 77);
    Flaw flaw = FLAW_NONE;
    Run *run = run_resume(path.at, "mod", &flaw, &error);
    assert_int_equal(run->recording.kind, RUN_CUSTOM);
    play_turns(run, 5);
    assert_contains(run->journal.path.at, "/practice/");
    assert_file_is(path.at, before.bytes, before.length);
    run_close(run);
    free(before.bytes);
}

RUN_TESTS(cmocka_unit_test(resuming_at_every_turn_gives_the_same_game_and_file),
          cmocka_unit_test(resuming_brings_back_the_last_messages),
          cmocka_unit_test(stepping_and_seeking_give_the_state_that_was_played),
          cmocka_unit_test(whatever_any_data_leads_to_can_be_read_back),
          cmocka_unit_test(a_layer_can_lose_cells_as_well_as_gain_them),
          cmocka_unit_test(a_branch_is_practice_and_leaves_the_original_as_it_was),
          cmocka_unit_test(other_data_changes_no_turn_of_a_recording_but_the_check_names_one),
          cmocka_unit_test(a_file_is_all_that_a_run_on_its_own_data_and_drawing_needs),
          cmocka_unit_test(a_real_run_given_other_data_goes_on_as_a_copy))
