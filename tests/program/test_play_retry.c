/* Playing a floor again in the real program: retry, the printed line, and the card of attempts. */
#include "support/runs.h"
#include "support/stage.h"

#include <stdio.h>

/* Leaves a real run a few turns into its third floor, and sets the turn of each arrival. */
static Path run_to_floor_3(int arrivals[4])
{
    for (uint64_t number = 1;; number++) {
        stage_floor(ROOM);
        const Seed seed = seed_from_number(number);
        Run *run = start_run(seed.text, RUN_REAL);
        while (run->game.ending == ENDING_NONE && run->game.depth < 3) {
            play_turns(run, 1);
            arrivals[run->game.depth] = run->game.arrival_turn;
        }
        play_turns(run, 2);
        const bool alive = run->game.ending == ENDING_NONE && run->game.depth == 3;
        const Path path = run->journal.path;
        run_close(run);
        if (alive)
            return path;
    }
}

TEST(retry_and_r_reach_every_floor_and_leave_the_run_as_it_was)
{
    int arrivals[4] = {0};
    const Path path = run_to_floor_3(arrivals);
    const FileBytes before = bytes_of(path.at);
    screen_play("retry");
    AWAIT(turn() == arrivals[3] && says(SAY_STATUS_PRACTICE));
    screen_type("Ro1");
    AWAIT(turn() == 0);
    screen_leave(".Q");
    screen_play("resume");
    screen_type("Rf.Ro2");
    AWAIT(turn() == arrivals[2]);
    screen_leave(".Q");
    screen_play("retry --floor 3");
    AWAIT(turn() == arrivals[3]);
    screen_leave("Q");
    assert_file_is(path.at, before.bytes, before.length);
    free(before.bytes);

    assert_refused(shell("stairwell retry %s --floor 4", path.at), 1, "no floor 4");
    assert_refused(shell("stairwell replay %s --floor 4", path.at), 2, "no floor 4");
    assert_string_equal(output_of("stairwell replay %s --print --floor 2", path.at),
                        output_of("stairwell replay %s --print --turn %d", path.at, arrivals[2]));
    screen_play(" ");
    screen_leave("RgyQ");
    assert_contains(output_of("stairwell scores real"), "(assisted)");
}

TEST(the_printed_line_gives_the_arrival_in_another_home_and_to_the_bot)
{
    int arrivals[4] = {0};
    const Path path = run_to_floor_3(arrivals);
    pty_start(TERMS[0], "exec stairwell");
    pty_await_game();
    pty_type("Q");
    assert_int_equal(pty_finish(), 0);
    const char *command = strstr(pty_output(), "  stairwell --seed");
    assert_non_null(command);
    write_file("pasted", command);
    output_of("export XDG_DATA_HOME=$PWD/friend; "
              "stairwell() { command stairwell bot --record bot.jsonl \"$@\"; }; "
              "eval \"$(tr -d '\\r' <pasted)\" && command stairwell replay bot.jsonl --check");
    static Game games[2];
    const char *const files[] = {path.at, "bot.jsonl"};
    for (int i = 0; i < 2; i++) {
        Recording recording;
        Error error;
        assert_true(run_file_read(files[i], NULL, &recording, &error));
        assert_true(recording_seek(&recording, recording_find_floor(&recording, 3), &games[i], NULL,
                                   &error));
        recording_free(&recording);
    }
    assert_same_game(&games[0], &games[1]);
    assert_refused(shell("stairwell --hero 'axe+1 sord'"), 2, "--hero: unknown item 'sord'");
    assert_refused(shell("stairwell bot --hero dungeon=99"), 2, "from dungeon 99");
}

static void click_on(const char *text)
{
    AWAIT(shows(text));
    const Point at = place_of(text);
    char report[64];
    snprintf(report, sizeof report, ESC "[<0;%d;%dM" ESC "[<0;%d;%dm", at.x + 1, at.y + 1, at.x + 1,
             at.y + 1);
    screen_type(report);
}

TEST(the_card_compares_attempts_on_the_smallest_screen_and_takes_clicks)
{
    stage_floor("#@..>#\n");
    screen_play(DRAWN " --hero 'food=100 bread poisoned=2'");
    screen_type("lll>");
    AWAIT(shows("Now    cleared     4       2     0    0"));
    screen_resize((Size){40, 12});
    click_on("again");
    AWAIT(turn() == 0);
    screen_type("iau");
    AWAIT(turn() == 1);
    screen_type("lll>");
    AWAIT(
        shows("#1     cleared     4       2     0    0\nNow    cleared     5       2     0    1"));
    click_on("watch expert");
    AWAIT(!shows("#1") && !says(SAY_CARD_THINKING));
    screen_type("q");
    AWAIT(shows("\nExpert cleared"));
    for (int attempt = 3; attempt <= 10; attempt++) {
        screen_type("flll>");
        const Text title = SAY(CARD_TITLE_CLEARED, .n = 1, .m = attempt);
        AWAIT(shows(title.at));
    }
    assert_true(shows("#1 ") && !shows("#2 ") && shows("#9 ") && shows("Now "));
    screen_type(ESC "[A" ESC "[A" ESC "[A" ESC "[A");
    AWAIT(shows("#2 ") && !shows("#9 "));
    click_on("go on");
    AWAIT(!shows("#1 "));
    screen_leave("Q");
    expect_runs(10);
}

TEST(a_friends_play_is_the_first_attempt_and_another_hero_starts_afresh)
{
    stage_floor("#W@W>#\n");
    output_of("stairwell bot " DRAWN " --hero 'hp=1 -' --record friend.jsonl");
    for (int attempt = 2; attempt <= 3; attempt++) {
        screen_play("retry friend.jsonl");
        /* Two keys in turn, since one would be taken for a held key. */
        screen_type("hlhlhlhlhlhlhlhl");
        const Text title = SAY(CARD_TITLE_DIED, .n = 1, .m = attempt);
        AWAIT(shows(title.at) && shows("#1     died"));
        screen_leave("Q");
    }
    screen_play(DRAWN " --hero 'hp=2 -'");
    screen_type("hlhlhlhlhlhlhlhl");
    AWAIT(shows("Now    died") && !shows("#1 "));
    screen_type("\r");
    AWAIT(says(SAY_DO_NEW_SEED));
    screen_leave("Q");
}

TEST(the_card_does_not_call_a_fall_cleared)
{
    stage_floor("#.@:.t#\n#>....#\n");
    output_of("mkdir mod");
    write_file("mod/monsters.patch.ini", "[toad]\nchance = 100\nasleep = 0\n");
    screen_play(DRAWN " --floor 2 --data mod --hero 'level=20'");
    for (int attempt = 1; attempt <= 2; attempt++) {
        screen_type("..");
        AWAIT(shows("Now ") && says(SAY_DO_GO_ON));
        const Text title = SAY(CARD_TITLE_FELL, .n = 2, .m = attempt);
        assert_true(shows(title.at) && shows("Now    fell") && !shows("cleared"));
        assert_true(attempt == 1 || shows("#1     fell"));
        screen_type("f");
        AWAIT(turn() == 0);
    }
    screen_leave("Q");
}

RUN_TESTS(cmocka_unit_test(the_card_does_not_call_a_fall_cleared),
          cmocka_unit_test(retry_and_r_reach_every_floor_and_leave_the_run_as_it_was),
          cmocka_unit_test(the_printed_line_gives_the_arrival_in_another_home_and_to_the_bot),
          cmocka_unit_test(the_card_compares_attempts_on_the_smallest_screen_and_takes_clicks),
          cmocka_unit_test(a_friends_play_is_the_first_attempt_and_another_hero_starts_afresh))
