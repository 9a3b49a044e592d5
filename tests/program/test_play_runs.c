/* Going from run to run in the real program: resuming, retrying, the daily seed and replays. */
#include "base/numbers.h"
#include "support/runs.h"
#include "support/stage.h"

#include <signal.h>
#include <stdio.h>

static void assert_unchanged(const Path *path, FileBytes before)
{
    assert_file_is(path->at, before.bytes, before.length);
    free(before.bytes);
}

TEST(plain_stairwell_starts_a_run_and_then_resumes_it)
{
    stage_floor(ROOM);
    screen_play(" ");
    screen_type(".");
    AWAIT(turn() == 1 && cursor_is_on("@"));
    const Point hero = cursor();
    const char *seed =
        output_of("stairwell runs --format json | cut -d'\"' -f12 | sed 's/^/Seed /'");
    screen_leave("Q");
    screen_play(" ");
    AWAIT(turn() == 1 && shows(seed) && point_equal(cursor(), hero));
    screen_leave("Q");
    expect_runs(1);
}

TEST(another_run_does_no_harm_to_an_unfinished_one)
{
    static const char *const OTHERS[] = {"new", "--seed 7", "--seed 7 --floor 2", "daily", DRAWN};
    stage_floor(ROOM);
    const Path path = saved_run("7", 5);
    const FileBytes before = bytes_of(path.at);
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        screen_play("%s", OTHERS[i]);
        assert_int_equal(turn(), 0);
        screen_leave(".Q");
    }
    expect_runs(1 + COUNT_OF(OTHERS));
    assert_unchanged(&path, before);
    screen_play("resume %s", run_id_of(path.at).at);
    assert_int_equal(turn(), 5);
    screen_leave("Q");
}

TEST(a_run_with_no_turn_leaves_no_file)
{
    static const char *const STARTS[] = {"", "daily", "--seed 7 --floor 1", DRAWN};
    stage_floor(ROOM);
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        screen_play("%s", STARTS[i]);
        screen_leave("?.m.xxRfRsRnQ");
        assert_false(says(SAY_PARTING_SAVED));
    }
    output_of("test ! -e data");
}

TEST(the_r_menu_goes_to_practice_and_back_to_the_real_run)
{
    stage_floor(ROOM);
    Run *run = start_run("7", RUN_REAL);
    while (run->game.depth == 1)
        play_turns(run, 1);
    const int arrival = run->game.turn;
    play_turns(run, 4);
    const Path path = run->journal.path;
    run_close(run);
    const FileBytes before = bytes_of(path.at);

    screen_play(" ");
    screen_type("Rf");
    AWAIT(turn() == arrival && shows("Floor 2  HP") && says(SAY_STATUS_PRACTICE));
    screen_type(".Rb");
    AWAIT(turn() == arrival + 4 && !says(SAY_STATUS_PRACTICE));
    screen_type("Rs");
    AWAIT(turn() == 0 && shows("Floor 1  HP") && shows("Seed 7\n"));
    screen_type("Rn");
    AWAIT(turn() == 0 && !shows("Seed 7\n"));
    screen_type("RbRgn");
    screen_settle();
    assert_int_equal(turn(), arrival + 4);
    assert_unchanged(&path, before);
    screen_leave("RgyQ");
    assert_contains(output_of("stairwell scores --format json"), "\"assisted\":true");
}

TEST(the_first_try_at_a_day_counts_and_ends_with_lines_to_share)
{
    stage_floor(ROOM);
    screen_play("daily --date 2020-01-31");
    AWAIT(says(SAY_STATUS_DAILY) && shows("Seed 2020-01-"));
    screen_leave(".Q");
    screen_play("daily --date 2020-01-31");
    AWAIT(turn() == 1 && says(SAY_STATUS_DAILY));
    screen_leave("RgyQ");
    assert_true(shows("daily 2020-01-31\n") && shows(" 1/20\n") &&
                shows("\nstairwell daily --date 2020-01-31\n"));
    screen_play("daily --date 2020-01-31");
    AWAIT(turn() == 0 && says(SAY_STATUS_PRACTICE));
    screen_leave("RgyQ");
    assert_false(shows("--date"));
    assert_string_equal(output_of("stairwell scores daily --format json | grep -c ."), "1\n");
}

TEST(the_lines_to_share_say_that_a_rehearsed_day_was_assisted)
{
    stage_floor(ROOM);
    screen_play("daily --date 2020-01-31");
    screen_leave("Rf.Q");
    screen_play("daily --date 2020-01-31");
    screen_leave("RgyQ");
    assert_true(shows("daily 2020-01-31\n") && shows("Score 0, turn 1, assisted\n"));
}

TEST(the_end_screen_the_parting_and_the_scores_agree_on_what_was_earned)
{
    stage_floor(ROOM);
    screen_play("--seed 7 --floor 20");
    screen_type("Rgy");
    AWAIT(shows("| Score 0\n"));
    screen_leave("Q");
    assert_true(shows("Score 0\n"));
    assert_contains(output_of("stairwell scores --format json"), "\"score\":0,");
}

TEST(starting_a_floor_again_ends_the_attempt_that_it_replaces)
{
    stage_floor(ROOM);
    saved_run("7", 3);
    screen_play("--seed 7 --floor 2");
    screen_leave(".Rs.Q");
    screen_play(" ");
    screen_leave("Rf.Rf.Rf.RbRf.RbRf.Q");
    expect_runs(8);
    /* The real run, the practice on floor 2, and the last attempt. */
    assert_string_equal(output_of("stairwell runs | grep -c playing"), "3\n");
}

/* Root may write anywhere, but not below a file. */
static void play_unsaved(const char *keys)
{
    stage_floor(ROOM);
    write_file("data", "");
    screen_play(DRAWN);
    screen_type(keys);
    AWAIT(turn() == 2 && says(SAY_STATUS_UNSAVED));
}

static void refuse_to_lose(const char *keys)
{
    screen_type(keys);
    AWAIT(says(SAY_LOSE_TITLE));
    screen_type("n");
    AWAIT(!says(SAY_LOSE_TITLE) && turn() == 2);
}

TEST(every_way_out_of_an_unsaved_run_asks_first)
{
    static const char *const IN_PLAY[] = {"Q",     "QQ", "\003", "\034", "iQ",
                                          "?\003", "Rf", "Rs",   "Rn"};
    static const char *const AT_THE_END[] = {"Q", "\003", "f", "s", "n", "rt", "rQ", "\rq", "\rn"};
    play_unsaved("ll");
    for (int i = 0; i < COUNT_OF(IN_PLAY); i++)
        refuse_to_lose(IN_PLAY[i]);
    screen_type("Rny");
    AWAIT(turn() == 0);
    screen_leave("Q");

    play_unsaved("lRgy");
    for (int i = 0; i < COUNT_OF(AT_THE_END); i++)
        refuse_to_lose(AT_THE_END[i]);
    assert_int_equal(remove("data"), 0);
    screen_leave("nQ");
    assert_contains(output_of("stairwell scores --format json"), "\"turns\":2,");
}

TEST(a_signal_or_a_second_ctrl_c_ends_an_unsaved_run_with_no_answer)
{
    for (int by_signal = 0; by_signal <= 1; by_signal++) {
        stage_floor(ROOM);
        write_file("data", "");
        pty_start("vt100", "exec stairwell " DRAWN);
        pty_await_game();
        pty_type("l");
        pty_await("saved");
        if (by_signal)
            kill(pty_pid(), SIGTERM);
        else
            pty_type("\003\003");
        assert_int_equal(pty_finish(), 1);
        assert_contains(pty_output(), words_of(SAY_PARTING_UNSAVED).at);
    }
}

TEST(the_daily_seed_is_the_utc_date_in_any_time_zone)
{
    stage_floor(ROOM);
    for (int i = 0; i < 2; i++) {
        const char *day = output_of("date -u +'seed %%F ' | tr -d '\\n'");
        screen_start(TERMS[0], "TZ=%s stairwell daily", i == 0 ? "EAST-14" : "WEST+12");
        AWAIT(turn() == 0);
        screen_leave("Q");
        /* Midnight may have passed. */
        assert_true(shows(day) || shows(output_of("date -u +'seed %%F ' | tr -d '\\n'")));
    }
}

static void press_for_turn(const char *keys, int wanted)
{
    screen_type(keys);
    AWAIT(turn() == wanted);
}

TEST(a_replay_steps_seeks_plays_and_reveals)
{
    stage_floor(ROOM);
    saved_run("7", 60);
    screen_play("replay --turn 30");
    assert_int_equal(turn(), 30);
    press_for_turn(ESC "[C", 31);
    press_for_turn(ESC "[D" ESC "[D", 29);
    press_for_turn(ESC "[B", 49);
    press_for_turn(ESC "[A", 29);
    press_for_turn(ESC "[F", 60);
    press_for_turn("g1x9\1772\r", 12);
    press_for_turn("g999999999999\r", 60);
    press_for_turn(ESC "[H", 0);
    AWAIT(!shows(".>") && !shows(">."));
    screen_type("r");
    AWAIT(shows(".>") || shows(">."));
    press_for_turn("++++ ", 60);
    screen_leave("q");
}

TEST(print_writes_the_screen_that_the_replay_shows)
{
    stage_floor(ROOM);
    saved_run("7", 60);
    assert_contains(output_of("stairwell replay --print"), "Turn 60 ");
    const char *printed = output_of("stairwell replay --print --turn 25 | head -n 23");
    assert_contains(printed, "Turn 25 ");
    screen_play("replay --turn 25");
    AWAIT(shows(printed));
    screen_leave("q");
    assert_refused(shell("stairwell replay --print --turn 61"), 2, "0 to 60");
}

TEST(changed_rules_change_no_replay_and_check_names_the_first_turn_that_differs)
{
    stage_floor("#@r..>#\n");
    screen_play(DRAWN);
    screen_leave("l.l.lQ");
    make_rat_mod("mod", 50);
    assert_contains(output_of("stairwell replay --check"), " 5 turns");
    assert_refused(shell("stairwell replay --check --data mod"), 1, "turn 0");
    assert_string_equal(output_of("stairwell replay --print --turn 2 --data mod"),
                        output_of("stairwell replay --print --turn 2"));
}

TEST(taking_over_leaves_the_original_as_it_was)
{
    stage_floor(ROOM);
    const Path path = saved_run("7", 20);
    const FileBytes before = bytes_of(path.at);
    screen_play("replay --turn 10");
    screen_type("t.");
    AWAIT(turn() == 11 && says(SAY_STATUS_PRACTICE));
    screen_leave("Q");
    assert_unchanged(&path, before);
    assert_contains(expect_runs(2), "\"turns\":11,\"outcome\":\"playing\",\"kind\":\"practice\"");
    screen_play(" ");
    assert_int_equal(turn(), 20);
    screen_leave("Q");
}

TEST(a_damaged_run_is_told_of_in_replay_and_in_play_and_is_kept)
{
    stage_floor(ROOM);
    const Path path = saved_run("7", 20);
    output_of("sed '13s/,/ ,/2' %s >edited && cat edited >%s", path.at, path.at);
    const FileBytes before = bytes_of(path.at);
    assert_refused(shell("stairwell replay --check"), 1, "line 13");
    screen_play("replay --turn 10");
    AWAIT(says(SAY_REPLAY_DAMAGED));
    screen_leave("q");
    screen_play(" ");
    AWAIT(turn() == 10 && (shows("line 13") || shows("line\n13")));
    screen_leave(".Q");
    assert_unchanged(&path, before);
}

TEST(a_drawing_is_played_again_from_its_run)
{
    stage_floor(ROOM);
    screen_play(DRAWN);
    screen_leave("lQ");
    assert_int_equal(remove("floor"), 0);
    screen_play("resume");
    screen_leave("lQ");
    const char *command = last_of(screen_text(), "stairwell retry ");
    assert_non_null(command);
    screen_start(TERMS[0], "%.*s", (int)strcspn(command, "\n"), command);
    AWAIT(turn() == 0 && says(SAY_STATUS_PRACTICE) && shows("#@........>#"));
    screen_leave("Q");
}

TEST(a_floor_of_another_dungeon_is_not_promised_from_its_seed)
{
    stage_floor(ROOM);
    const Path path = saved_run("7", 2);
    const FileBytes file = bytes_of(path.at);
    forge(path.at, file.bytes, strstr(file.bytes, "\"dungeon\":"), strlen("\"dungeon\":"),
          "\"dungeon\":9");
    free(file.bytes);
    screen_play("resume");
    screen_leave("Q");
    assert_contains(screen_text(), "stairwell retry ");
    assert_lacks(screen_text(), "--seed");
}

/* Plays, leaves, and has sh run the last line printed, with `bot` put in after its first word. */
static void assert_parting_command_gives_the_floor(const char *seed, const char *options)
{
    write_file("seed", seed);
    pty_start(TERMS[0], "exec stairwell --seed \"$(cat seed)\" %s", options);
    pty_await_game();
    pty_type("Q");
    assert_int_equal(pty_finish(), 0);
    const char *command = strstr(pty_output(), "  stairwell --seed");
    assert_non_null(command);
    write_file("pasted", command);
    const char *wanted =
        output_of("stairwell bot --format json --seed \"$(cat seed)\" %s", options);
    assert_string_equal(output_of("stairwell() { command stairwell bot --format json \"$@\"; }; "
                                  "eval \"$(tr -d '\\r' <pasted)\"; test ! -e made"),
                        wanted);
}

TEST(the_parting_command_is_safe_to_paste_whatever_the_seed)
{
    static const char *const SEEDS[] = {
        "007",   "Old Mill",        "$(touch made)", "`touch made`", "it's",
        "\\'\\", "a;touch made #b", "\" >made \"",   "--x",          "~ * !! {a,b}",
        "階段"};
    stage_floor(ROOM);
    for (int i = 0; i < COUNT_OF(SEEDS); i++)
        assert_parting_command_gives_the_floor(SEEDS[i], "--floor 4");
    write_file("it's a $floor", ROOM);
    make_rat_mod("mod", 50);
    assert_parting_command_gives_the_floor("1", "--map \"it's a \\$floor\" --data mod");
    assert_parting_command_gives_the_floor("1", "--layout chain --size 70x30 --room-size 4-6");
}

RUN_TESTS(
    cmocka_unit_test(plain_stairwell_starts_a_run_and_then_resumes_it),
    cmocka_unit_test(another_run_does_no_harm_to_an_unfinished_one),
    cmocka_unit_test(a_run_with_no_turn_leaves_no_file),
    cmocka_unit_test(the_r_menu_goes_to_practice_and_back_to_the_real_run),
    cmocka_unit_test(the_first_try_at_a_day_counts_and_ends_with_lines_to_share),
    cmocka_unit_test(the_lines_to_share_say_that_a_rehearsed_day_was_assisted),
    cmocka_unit_test(the_end_screen_the_parting_and_the_scores_agree_on_what_was_earned),
    cmocka_unit_test(starting_a_floor_again_ends_the_attempt_that_it_replaces),
    cmocka_unit_test(every_way_out_of_an_unsaved_run_asks_first),
    cmocka_unit_test(a_signal_or_a_second_ctrl_c_ends_an_unsaved_run_with_no_answer),
    cmocka_unit_test(the_daily_seed_is_the_utc_date_in_any_time_zone),
    cmocka_unit_test(a_replay_steps_seeks_plays_and_reveals),
    cmocka_unit_test(print_writes_the_screen_that_the_replay_shows),
    cmocka_unit_test(changed_rules_change_no_replay_and_check_names_the_first_turn_that_differs),
    cmocka_unit_test(taking_over_leaves_the_original_as_it_was),
    cmocka_unit_test(a_damaged_run_is_told_of_in_replay_and_in_play_and_is_kept),
    cmocka_unit_test(a_drawing_is_played_again_from_its_run),
    cmocka_unit_test(a_floor_of_another_dungeon_is_not_promised_from_its_seed),
    cmocka_unit_test(the_parting_command_is_safe_to_paste_whatever_the_seed))
