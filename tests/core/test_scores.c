/* Which runs count, and the fewest turns for each floor. */
#include "store/scores.h"
#include "store/scouting.h"
#include "support/runs.h"

#include <unistd.h>

static Error error;

/* Gives the run up if it is not over, closes it, and returns the score that it got. */
static Score finish(Run *run)
{
    if (run->game.ending == ENDING_NONE)
        give_up(run);
    Scores scores;
    assert_true(scores_read(&scores, &error));
    assert_true(scores.list.count > 0);
    const Score score = scores.list.at[scores.list.count - 1];
    assert_string_equal(score.id.at, run->journal.id.at);
    assert_int_equal(score.assisted, run->assisted);
    assert_int_equal(score.points, run_points(run));
    free(scores.list.at);
    run_close(run);
    return score;
}

static Run *start_choice(Choice choice, RunKind kind)
{
    Run *run = run_start(&choice, kind);
    run_activate(run);
    return run;
}

static Run *daily(const char *date)
{
    Choice choice = choice_of(date, 1, NULL, NULL);
    Run *run = run_daily(&choice, &error);
    assert_null(choice.content);
    assert_non_null(run);
    run_activate(run);
    return run;
}

TEST(a_score_says_how_the_run_ended)
{
    scratch_enter();
    Run *run = start_choice(choice_of("Dire Straits", 9, NULL, "@O>"), RUN_PRACTICE);
    const char *killer = run->recording.choice.content->species[run->game.creatures[1].species].id;
    const Text cause = text_of(killer);
    while (run_play(run, (Command){.kind = COMMAND_WAIT}) == ACCEPTED)
        continue;
    const int turns = run->game.turn;
    const int points = run_points(run);
    const int level = run->game.hero.level;
    const Text third_relic =
        text_of(run->recording.choice.content->kinds[run->game.hero.relics[2]].id);
    const Score score = finish(run);
    assert_int_equal(score.ending, ENDING_DIED);
    assert_string_equal(score.cause, cause.at);
    assert_string_equal(score.seed.text, "dire straits");
    assert_int_equal(score.first_depth, 9);
    assert_int_equal(score.depth, 9);
    assert_int_equal(score.turns, turns);
    assert_int_equal(score.points, points);
    assert_int_equal(strlen(score.date), strlen("YYYY-MM-DD"));
    assert_int_equal(score.build.level, level);
    assert_string_equal(score.build.relics[2], third_relic.at);
    assert_true(score.build.relics[2][0] != '\0' && score.build.relics[3][0] == '\0');
}

TEST(only_whole_runs_on_the_standard_floors_are_real)
{
    scratch_enter();
    make_rat_mod("mod", 1);
    output_of("cp -r \"$SOURCE/data\" same");
    Choice cave = choice_of("3", 1, NULL, NULL);
    assert_true(choice_set_terrain(&cave, TERRAIN_LAYOUT, "cave", &error));
    const struct {
        Choice choice;
        RunKind kind;
    } cases[] = {
        {choice_of("3", 1, NULL, NULL), RUN_REAL},     {choice_of("3", 1, "same", NULL), RUN_REAL},
        {choice_of("3", 2, NULL, NULL), RUN_PRACTICE}, {choice_of("3", 1, "mod", NULL), RUN_CUSTOM},
        {choice_of("3", 1, NULL, "@.>"), RUN_CUSTOM},  {cave, RUN_CUSTOM}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run *run = start_choice(cases[i].choice, RUN_REAL);
        Run *again = run_restart(&run->recording, false);
        assert_int_equal(finish(run).kind, cases[i].kind);
        assert_int_equal(finish(again).kind, cases[i].kind);
    }
}

TEST(the_first_try_at_a_day_counts_and_later_ones_are_practice)
{
    scratch_enter();
    run_close(daily("2020-01-01")); /* A look is not a try. */
    Run *run = daily("2020-01-01");
    play_turns(run, 5);
    run_close(run);

    run = daily("2020-01-01");
    assert_int_equal(run->game.turn, 5);
    Run *again = run_restart(&run->recording, false);
    const Score first = finish(run);
    assert_int_equal(first.kind, RUN_DAILY);
    assert_false(first.assisted);
    assert_int_equal(finish(again).kind, RUN_PRACTICE);
    assert_int_equal(finish(daily("2020-01-01")).kind, RUN_PRACTICE);
    assert_int_equal(finish(daily("2020-01-02")).kind, RUN_DAILY);
}

TEST(of_two_first_tries_side_by_side_only_one_counts)
{
    scratch_enter();
    Run *one = daily("2020-01-01");
    Run *other = daily("2020-01-01");
    assert_int_equal(finish(one).kind, RUN_DAILY);
    assert_int_equal(finish(other).kind, RUN_PRACTICE);
}

static void step_and_leave(Run *run)
{
    run_activate(run);
    play_turns(run, 1);
    run_close(run);
}

static Run *floor_again(const Run *run)
{
    const int arrival = recording_arrival(&run->recording, recording_last(&run->recording));
    return run_branch(&run->recording, (Range){arrival, arrival}, &error);
}

typedef enum {
    BY_FLOOR_AGAIN,
    BY_SEED_AGAIN,
    BY_UNFINISHED_RUN,
    BY_FINISHED_RUN,
    BY_LOOK_AT_DEEPER_FLOOR,
    BY_MOD,
    BY_DRAWING,
    BY_COPY,
    BY_DAMAGED_COPY,
    BY_REPLAY,
    BY_REVEALING,
    BY_REMOVED_PRACTICE,
    WAY_COUNT,
} Way;

#define DAY "2020-01-01"

static void scout(Way way, const Run *run)
{
    if (way == BY_FLOOR_AGAIN || way == BY_REMOVED_PRACTICE)
        step_and_leave(floor_again(run));
    if (way == BY_REMOVED_PRACTICE)
        output_of("rm -r data/stairwell/practice");
    if (way == BY_SEED_AGAIN)
        step_and_leave(run_restart(&run->recording, false));
    if (way == BY_UNFINISHED_RUN)
        saved_run(DAY, 1);
    if (way == BY_FINISHED_RUN)
        finish(start_run(DAY, RUN_REAL));
    if (way == BY_LOOK_AT_DEEPER_FLOOR)
        run_close(start_choice(choice_of(DAY, 2, NULL, NULL), RUN_PRACTICE));
    if (way == BY_MOD) {
        make_rat_mod("mod", 1);
        step_and_leave(start_choice(choice_of(DAY, 1, "mod", NULL), RUN_REAL));
    }
    if (way == BY_DRAWING) /* Its potions look the same. */
        step_and_leave(start_choice(choice_of(DAY, 1, NULL, "@.>"), RUN_REAL));
    if (way == BY_COPY || way == BY_DAMAGED_COPY || way == BY_REPLAY)
        output_of("mv '%s' other", saved_run(DAY, 1).at);
    if (way == BY_DAMAGED_COPY)
        output_of("echo junk >>other");
    if (way == BY_COPY || way == BY_DAMAGED_COPY)
        run_close(resume_run("other"));
    if (way == BY_REPLAY)
        output_of("stairwell replay --print other");
    if (way == BY_REVEALING)
        assert_true(scouting_allow(&run->recording.choice.seed, &error));
}

TEST(any_scouting_before_or_during_a_run_makes_it_assisted)
{
    for (Way way = 0; way < WAY_COUNT; way++) {
        for (int turns = 0; turns <= 3; turns += 3) {
            scratch_enter();
            Run *run = daily(DAY);
            play_turns(run, turns);
            scout(way, run);
            run_close(run);
            const Score score = finish(daily(DAY));
            if (score.kind != RUN_DAILY || !score.assisted)
                fail_msg("way %d after %d turns is not an assisted daily", way, turns);
            assert_false(finish(start_run("4", RUN_REAL)).assisted);
        }
    }
}

TEST(what_shows_nothing_new_leaves_a_run_unassisted)
{
    scratch_enter();
    Run *run = start_run("3", RUN_REAL);
    play_turns(run, 5);
    Run *unplayed = floor_again(run);
    run_activate(unplayed);
    run_close(unplayed);
    run_close(start_run("3", RUN_REAL));
    output_of("stairwell replay --print && head -n 2 '%s' >data/stairwell/runs/no-turn.jsonl",
              run->journal.path.at);
    assert_false(finish(run).assisted);

    const Path damaged = saved_run("4", 5);
    output_of("echo junk >>'%s'", damaged.at);
    assert_false(finish(resume_run(damaged.at)).assisted);
}

TEST(scouting_that_cannot_be_marked_is_refused_only_beside_a_real_run)
{
    scratch_enter();
    saved_run("3", 1);
    write_file("data/stairwell/scouted", "");
    const Seed played = seed_from_number(3), other = seed_from_number(4);
    assert_false(scouting_allow(&played, &error));
    assert_contains(error.text, "cannot be marked as assisted");
    assert_true(scouting_allow(&other, &error));
}

TEST(the_marks_and_practice_of_the_first_release_keep_their_meaning)
{
    scratch_enter();
    const Path marked = saved_run("3", 5);
    const Path beside_practice = saved_run("79", 5);
    const Path clean = saved_run("4", 5);
    output_of("cd data/stairwell && rm played.jsonl && mkdir scouted practice && : >scouted/%s && "
              "head -n 9 \"$SOURCE/tests/fixtures/run-1.jsonl\" >practice/old.jsonl",
              run_id_of(marked.at).at);
    assert_true(finish(resume_run(marked.at)).assisted);
    assert_true(finish(resume_run(beside_practice.at)).assisted);
    assert_false(finish(resume_run(clean.at)).assisted);
}

TEST(a_day_that_has_not_come_is_practice)
{
    scratch_enter();
    Run *run = daily("2999-01-01");
    assert_int_equal(run->recording.kind, RUN_PRACTICE);
    assert_int_equal(finish(run).kind, RUN_PRACTICE);
    /* As 0.1.0 began one. */
    assert_int_equal(finish(start_run("2999-01-02", RUN_DAILY)).kind, RUN_PRACTICE);
}

TEST(a_file_with_no_turn_does_not_use_up_the_day)
{
    for (int length = 0; length <= 200; length += 200) {
        scratch_enter();
        const Path older = saved_run("3", 2);
        step_and_leave(daily(DAY));
        assert_int_equal(truncate(shelf_path(SHELF_REAL, "daily-" DAY).at, length), 0);
        Path latest;
        assert_true(shelf_resolve(NULL, SHELF_PRACTICE, &latest, &error));
        assert_string_equal(latest.at, older.at);
        assert_lacks(output_of("stairwell runs 2>&1"), "daily");

        const Score score = finish(daily(DAY));
        assert_string_equal(score.id.at, "daily-" DAY);
        assert_true(score.kind == RUN_DAILY && !score.assisted);
    }
}

TEST(a_run_that_a_backup_brings_back_ends_as_assisted_under_an_id_of_its_own)
{
    static const char *const LOSSES[] = {"true", "rm scores.jsonl", "rm -r finished"};
    for (int i = 0; i < COUNT_OF(LOSSES); i++) {
        scratch_enter();
        const Path path = saved_run("3", 5);
        output_of("cp -R data backup");
        const Score first = finish(resume_run(path.at));
        output_of("cp -R backup/. data && cd data/stairwell && %s", LOSSES[i]);
        const Score second = finish(resume_run(path.at));
        assert_true(second.assisted && !first.assisted);
        assert_string_not_equal(second.id.at, first.id.at);
        assert_int_equal(shelf_find(second.id.at, NO_SHELF), SHELF_FINISHED);
        assert_string_equal(output_of("ls data/stairwell/runs"), "");
    }
}

TEST(a_second_ending_that_was_scored_but_never_put_away_is_not_scored_again)
{
    scratch_enter();
    finish(start_run("3", RUN_REAL));
    const char *scores = output_of("cd data/stairwell && cp finished/* runs && cat scores.jsonl");
    Error skipped;
    Run *run = run_resume_latest(NULL, &skipped, &error);
    run_activate(run);
    run_close(run);
    assert_string_equal(output_of("cd data/stairwell && ls runs && cat scores.jsonl"), scores);
}

/* One turn before the bot's run in the fixture is won. */
static Run *take_over_win(void)
{
    Recording won;
    output_of("cp \"$SOURCE/tests/fixtures/run-1.jsonl\" won");
    assert_true(run_file_read("won", NULL, &won, &error));
    const int last = recording_last(&won) - 1;
    Run *run = run_branch(&won, (Range){recording_arrival(&won, last), last}, &error);
    recording_free(&won);
    return run;
}

static Run *leave_and_resume(Run *run)
{
    assert_int_equal(run_play(run, (Command){.kind = COMMAND_WAIT}), ACCEPTED);
    const Path path = run->journal.path;
    run_close(run);
    return resume_run(path.at);
}

static void descend(Run *run)
{
    assert_int_equal(run_play(run, (Command){.kind = COMMAND_DESCEND}), ACCEPTED);
}

static void assert_no_bests(void)
{
    assert_string_equal(output_of("stairwell scores floors --format json"), "");
}

TEST(a_run_scores_only_what_was_earned_in_it)
{
    scratch_enter();
    assert_int_equal(finish(start_choice(choice_of("3", 20, NULL, NULL), RUN_PRACTICE)).points, 0);

    Run *run = start_run("3", RUN_REAL);
    while (run->game.depth == 1)
        play_turns(run, 1);
    assert_int_equal(run_points(run), run->game.hero.gold + run->game.hero.xp + 100);
    Run *again = leave_and_resume(floor_again(run));
    again->game.hero.gold += 7;
    const Score retried = finish(again);
    assert_int_equal(retried.points, 7);
    assert_int_equal(retried.first_depth, 2);
    run_close(run);
}

TEST(taking_over_on_the_last_stairs_earns_no_points_and_no_best)
{
    scratch_enter();
    output_of("sed '$d' \"$SOURCE/tests/fixtures/run-1.jsonl\" >bot");
    Run *const runs[] = {take_over_win(), leave_and_resume(take_over_win()), resume_run("bot")};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        descend(runs[i]);
        const Score score = finish(runs[i]);
        assert_int_equal(score.ending, ENDING_WON);
        assert_int_equal(score.points, 0);
    }
    assert_no_bests();
}

TEST(a_best_needs_the_whole_floor_to_be_the_players_own)
{
    scratch_enter();
    Run *run = start_choice(choice_of("3", 1, NULL, "@>"), RUN_REAL);
    const Command step = command_step(run->game.creatures[HERO].at, run->game.stairs);
    run_play(run, step);
    output_of("cp '%s' copy", run->journal.path.at);

    /* Practice from 0.1.0 does not say where it was taken over. */
    static const char KEY[] = ",\"taken_at\":1";
    Run *old = leave_and_resume(run_branch(&run->recording, (Range){0, 1}, &error));
    const Path path = old->journal.path;
    run_close(old);
    const FileBytes file = bytes_of(path.at);
    forge(path.at, file.bytes, strstr(file.bytes, KEY), strlen(KEY), "");
    free(file.bytes);

    Run *const others[] = {resume_run("copy"), resume_run(path.at)};
    for (int i = 0; i < COUNT_OF(others); i++) {
        descend(others[i]);
        run_close(others[i]);
    }
    assert_no_bests();

    Run *again = leave_and_resume(floor_again(run));
    run_play(again, step);
    descend(again);
    assert_contains(output_of("stairwell scores floors --format json"), "\"turns\":3,");
    run_close(again);
    run_close(run);
}

TEST(damage_does_not_shake_off_an_old_mark)
{
    scratch_enter();
    const Path path = saved_run("3", 5);
    output_of("cd data/stairwell && mkdir scouted && : >scouted/%s", run_id_of(path.at).at);
    output_of("echo junk >>'%s'", path.at);
    assert_true(finish(resume_run(path.at)).assisted);
}

TEST(a_copy_of_a_run_is_assisted_and_the_bots_run_is_practice)
{
    scratch_enter();
    const Path path = saved_run("3", 5);
    output_of("cp '%s' copy.jsonl; stairwell bot --floor 20 --record bot; head -3 bot >start",
              path.at);
    assert_true(finish(resume_run("copy.jsonl")).assisted);
    assert_int_equal(finish(resume_run("start")).kind, RUN_PRACTICE);
    output_of("test -f copy.jsonl");
}

/* Walks to the stairs of a drawn floor after some waiting, and returns what was said. */
static Text clear_floor(const char *seed, const char *drawing, int waits)
{
    Run *run = start_choice(choice_of(seed, 1, NULL, drawing), RUN_REAL);
    for (; waits > 0; waits--)
        run_play(run, (Command){.kind = COMMAND_WAIT});
    run_play(run, command_step(run->game.creatures[HERO].at, run->game.stairs));
    assert_int_equal(run_play(run, (Command){.kind = COMMAND_DESCEND}), ACCEPTED);
    const Text said = text_of(last_message(run));
    run_close(run);
    return said;
}

TEST(clearing_a_floor_again_tells_the_fewest_turns)
{
    scratch_enter();
    assert_null(strstr(clear_floor("3", "@>", 3).at, "best"));
    assert_string_equal(clear_floor("3", "@>", 4).at, "Floor cleared in 6 turns. Your best is 5.");
    assert_string_equal(clear_floor("3", "@>", 0).at,
                        "Floor cleared in 2 turns: a new best, down from 5.");
    assert_string_equal(clear_floor("3", "@>", 0).at, "Floor cleared in 2 turns. Your best is 2.");
    assert_null(strstr(clear_floor("4", "@>", 1).at, "best"));
    assert_null(strstr(clear_floor("3", ">@", 1).at, "best"));
}

TEST(practice_and_resumed_runs_share_the_bests_of_their_seed)
{
    scratch_enter();
    Run *run = resume_run(saved_run("3", 5).at);
    while (run->game.depth == 1 && run->game.ending == ENDING_NONE)
        play_turns(run, 1);
    Choice deeper = choice_of("3", 7, NULL, NULL);
    int before = -1;
    assert_true(bests_add(&deeper, &(Arrival){7, {"hp=9"}}, 50, &before));
    assert_int_equal(before, 0);
    assert_true(bests_add(&deeper, &(Arrival){7, {"hp=99"}}, 60, &before));
    assert_int_equal(before, 0);
    assert_true(bests_add(&deeper, &(Arrival){7, {"hp=99"}}, 70, &before));
    assert_int_equal(before, 60);
    int left_out = 0;
    BestsList list;
    assert_true(bests_list(10, &list, &left_out, &error));
    assert_int_equal(list.count, 1);
    const Bests bests = list.at[0];
    assert_int_equal(bests.list.count, 3);
    assert_int_equal(bests.list.at[0].turns, run->game.turn);
    assert_int_equal(bests.list.at[1].turns, 50);
    assert_int_equal(bests.list.at[2].turns, 60);
    bests_list_free(&list);
    assert_false(bests.custom);
    choice_free(&deeper);
    run_close(run);
}

TEST(a_bad_line_of_the_scores_costs_no_other)
{
    scratch_enter();
    finish(start_run("3", RUN_REAL));
    output_of(
        "cd data/stairwell && good=$(cat scores.jsonl) && for edit in 's/t\":1/t\":2/' "
        "'s/\"floor\":1/\"floor\":21/' s/gave_up/playing/ 's/\"turns\":1/\"turns\":4294967297/'; "
        "do echo \"$good\" | sed \"$edit\"; done >>scores.jsonl && printf '{\"torn' "
        ">>scores.jsonl");
    finish(start_run("4", RUN_REAL));
    Scores scores;
    assert_true(scores_read(&scores, &error));
    assert_int_equal(scores.list.count, 2);
    assert_int_equal(scores.bad_lines, 5);
    assert_contains(scores.flaw.text, "scores.jsonl: left out line 2 and 4 more");
    free(scores.list.at);
}

RUN_TESTS(cmocka_unit_test(a_score_says_how_the_run_ended),
          cmocka_unit_test(only_whole_runs_on_the_standard_floors_are_real),
          cmocka_unit_test(the_first_try_at_a_day_counts_and_later_ones_are_practice),
          cmocka_unit_test(of_two_first_tries_side_by_side_only_one_counts),
          cmocka_unit_test(any_scouting_before_or_during_a_run_makes_it_assisted),
          cmocka_unit_test(what_shows_nothing_new_leaves_a_run_unassisted),
          cmocka_unit_test(scouting_that_cannot_be_marked_is_refused_only_beside_a_real_run),
          cmocka_unit_test(the_marks_and_practice_of_the_first_release_keep_their_meaning),
          cmocka_unit_test(a_day_that_has_not_come_is_practice),
          cmocka_unit_test(a_file_with_no_turn_does_not_use_up_the_day),
          cmocka_unit_test(a_run_that_a_backup_brings_back_ends_as_assisted_under_an_id_of_its_own),
          cmocka_unit_test(a_second_ending_that_was_scored_but_never_put_away_is_not_scored_again),
          cmocka_unit_test(a_run_scores_only_what_was_earned_in_it),
          cmocka_unit_test(taking_over_on_the_last_stairs_earns_no_points_and_no_best),
          cmocka_unit_test(a_best_needs_the_whole_floor_to_be_the_players_own),
          cmocka_unit_test(damage_does_not_shake_off_an_old_mark),
          cmocka_unit_test(a_copy_of_a_run_is_assisted_and_the_bots_run_is_practice),
          cmocka_unit_test(clearing_a_floor_again_tells_the_fewest_turns),
          cmocka_unit_test(practice_and_resumed_runs_share_the_bests_of_their_seed),
          cmocka_unit_test(a_bad_line_of_the_scores_costs_no_other))
