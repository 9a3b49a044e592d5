/* Which runs count, and the fewest turns for each floor. */
#include "store/scores.h"
#include "support/runs.h"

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
    const int points = game_score(&run->game);
    const Score score = finish(run);
    assert_int_equal(score.ending, ENDING_DIED);
    assert_string_equal(score.cause, cause.at);
    assert_string_equal(score.seed.text, "dire straits");
    assert_int_equal(score.first_depth, 9);
    assert_int_equal(score.depth, 9);
    assert_int_equal(score.turns, turns);
    assert_int_equal(score.points, points);
    assert_int_equal(strlen(score.date), strlen("YYYY-MM-DD"));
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
    run_close(daily("2030-01-01")); /* A look is not a try. */
    Run *run = daily("2030-01-01");
    play_turns(run, 5);
    run_close(run);

    run = daily("2030-01-01");
    assert_int_equal(run->game.turn, 5);
    Run *again = run_restart(&run->recording, false);
    const Score first = finish(run);
    assert_int_equal(first.kind, RUN_DAILY);
    assert_false(first.assisted);
    assert_int_equal(finish(again).kind, RUN_PRACTICE);
    assert_int_equal(finish(daily("2030-01-01")).kind, RUN_PRACTICE);
    assert_int_equal(finish(daily("2030-01-02")).kind, RUN_DAILY);
}

TEST(of_two_first_tries_side_by_side_only_one_counts)
{
    scratch_enter();
    Run *one = daily("2030-01-01");
    Run *other = daily("2030-01-01");
    assert_int_equal(finish(one).kind, RUN_DAILY);
    assert_int_equal(finish(other).kind, RUN_PRACTICE);
}

TEST(practising_on_its_seed_marks_an_unfinished_run_as_assisted)
{
    scratch_enter();
    const Path scouted = saved_run("3", 5);
    const Path other_seed = saved_run("4", 5);
    const Path other_floors = saved_run("5", 5);
    run_close(start_choice(choice_of("003", 2, NULL, NULL), RUN_PRACTICE));
    run_close(start_choice(choice_of("5", 1, NULL, "@.>"), RUN_PRACTICE));
    const Path later = saved_run("3", 5);

    const Score score = finish(resume_run(scouted.at));
    assert_true(score.assisted);
    assert_int_equal(score.kind, RUN_REAL);
    assert_false(finish(resume_run(other_seed.at)).assisted);
    assert_false(finish(resume_run(other_floors.at)).assisted);
    assert_false(finish(resume_run(later.at)).assisted);
}

TEST(damage_does_not_shake_off_the_mark)
{
    scratch_enter();
    const Path path = saved_run("3", 5);
    run_close(start_run("3", RUN_PRACTICE));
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
    assert_int_equal(bests_add(&deeper, 7, 50), 0);
    int left_out = 0;
    const BestsList list = bests_list(10, &left_out);
    assert_int_equal(list.count, 1);
    const Bests bests = list.at[0];
    free(list.at);
    assert_int_equal(bests.turns[1], run->game.turn);
    assert_int_equal(bests.turns[2], 0);
    assert_int_equal(bests.turns[7], 50);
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
          cmocka_unit_test(practising_on_its_seed_marks_an_unfinished_run_as_assisted),
          cmocka_unit_test(damage_does_not_shake_off_the_mark),
          cmocka_unit_test(a_copy_of_a_run_is_assisted_and_the_bots_run_is_practice),
          cmocka_unit_test(clearing_a_floor_again_tells_the_fewest_turns),
          cmocka_unit_test(practice_and_resumed_runs_share_the_bests_of_their_seed),
          cmocka_unit_test(a_bad_line_of_the_scores_costs_no_other))
