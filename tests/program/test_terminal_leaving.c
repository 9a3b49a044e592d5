/* However the game is left, stopped or refused, the terminal is as it was and the run is kept. */
#include "base/numbers.h"
#include "support/runs.h"
#include "support/stage.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>

/* With no signal, the shell leads the session and keeps the SIGHUP to itself. */
static void start_for_hang_up(const char *term, const char *arguments, bool signalled)
{
    stage_floor(ROOM);
    pty_start(term, "%s stairwell %s 2>errors; exit $?", signalled ? "exec" : "trap '' HUP;",
              arguments);
}

static void hang_up(int turns)
{
    pty_hang_up();
    assert_between(pty_finish(), 0, 1);
    const FileBytes errors = bytes_of("errors");
    char expected[128];
    snprintf(expected, sizeof expected, "stairwell: cannot write the output: %s\n", strerror(EIO));
    if (errors.length > 0)
        assert_string_equal(errors.bytes, expected);
    free(errors.bytes);
    assert_int_equal(saved_turn(), turns);
}

TEST(a_hang_up_ends_every_screen_with_or_without_its_signal)
{
    for (int i = 0; i < 2 * SCREEN_COUNT * (is_soaking() ? TERM_COUNT : 1); i++) {
        const GameScreen *screen = &SCREENS[i % SCREEN_COUNT];
        const int round = i / SCREEN_COUNT;
        start_for_hang_up(TERMS[(i % SCREEN_COUNT + round / 2) % TERM_COUNT], screen->arguments,
                          round % 2 == 1);
        pty_go_to(screen);
        hang_up(screen->turns);
    }
}

TEST(a_hang_up_ends_a_window_that_is_too_small)
{
    const Text notice = words_of(SAY_TOO_SMALL);
    for (int signalled = false; signalled <= true; signalled++) {
        start_for_hang_up(TERMS[0], DRAWN, signalled);
        pty_go_to(&SCREENS[0]);
        pty_resize((Size){80, 5});
        pty_await(notice.at);
        hang_up(1);
    }
}

TEST(a_hang_up_ends_a_paste_or_a_sequence_that_was_begun)
{
    static const char *const BEGUN[] = {ESC, ESC "[1;", ESC "[M", ESC "]11;", ESC "[200~ll"};
    for (int i = 0; i < COUNT_OF(BEGUN); i++) {
        start_for_hang_up(TERMS[0], DRAWN, false);
        pty_go_to(&SCREENS[0]);
        pty_type(BEGUN[i]);
        pty_read(5);
        hang_up(1);
    }
}

static void assert_terminal_is_restored(void)
{
    /* Mouse, its SGR form, marked pastes, the other screen, the keypad, and a hidden cursor. */
    static const char *const MODES[][2] = {{ESC "[?1000h", ESC "[?1000l"},
                                           {ESC "[?1006h", ESC "[?1006l"},
                                           {ESC "[?2004h", ESC "[?2004l"},
                                           {ESC "[?1049h", ESC "[?1049l"},
                                           {ESC "=", ESC ">"},
                                           {ESC "[?25l", ESC "[?25h"}};
    assert_true(pty_modes_are_restored());
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        const char *set = last_of(pty_output(), MODES[i][0]);
        if (set != NULL && strstr(set, MODES[i][1]) == NULL)
            fail_msg("the mode %s was left on", MODES[i][0] + 1);
    }
}

TEST(every_way_out_restores_the_terminal_and_keeps_the_run)
{
    static const struct {
        int signal;
        const char *key;
    } WAYS[] = {{SIGHUP, ""}, {SIGTERM, ""}, {SIGINT, ""}, {SIGQUIT, ""},
                {0, "Q"},     {0, "\003"},   {0, "\034"}};
    for (int i = 0; i < COUNT_OF(WAYS) * TERM_COUNT; i++) {
        const GameScreen *screen = &SCREENS[i % SCREEN_COUNT];
        stage_floor(ROOM);
        pty_start(TERMS[i % TERM_COUNT], "exec stairwell %s", screen->arguments);
        pty_go_to(screen);
        assert_false(pty_modes_are_restored());
        kill(pty_pid(), WAYS[i / TERM_COUNT].signal);
        pty_type(WAYS[i / TERM_COUNT].key);
        assert_int_equal(pty_finish(), 0);
        assert_terminal_is_restored();
        assert_int_equal(saved_turn(), screen->turns);
    }
}

TEST(a_signal_ends_a_game_whose_terminal_has_stalled)
{
    static const struct {
        int signal;
        const char *keys; /* They leave it drawing, idle, leaving or suspending. */
    } WAYS[] = {{SIGTERM, "\f"}, {SIGHUP, ""}, {SIGINT, "Q"}, {SIGQUIT, "\032"}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        stage_floor(ROOM);
        pty_start(TERMS[i % TERM_COUNT], "exec stairwell " DRAWN);
        pty_go_to(&SCREENS[0]);
        pty_stall(true);
        pty_type(WAYS[i].keys);
        pty_read(20);
        kill(pty_pid(), WAYS[i].signal);
        assert_int_equal(pty_await_exit(), 0);
        assert_true(pty_modes_are_restored());
        assert_int_equal(saved_turn(), 1);
    }
}

TEST(a_signal_ends_a_game_whose_output_nobody_reads)
{
    char frames[1000];
    memset(frames, '\f', sizeof frames);
    stage_floor(ROOM);
    pty_start(TERMS[0], "exec stairwell " DRAWN);
    pty_go_to(&SCREENS[0]);
    pty_send(frames, sizeof frames);
    /* A write that is woken may find a little more room. */
    for (int i = 0; i < 10; i++) {
        poll(NULL, 0, 20);
        kill(pty_pid(), SIGWINCH);
    }
    kill(pty_pid(), SIGTERM);
    assert_int_equal(pty_await_exit(), 0);
    assert_true(pty_modes_are_restored());
}

static void suspend_under_a_shell(const char *term)
{
    stage_floor(ROOM);
    screen_start(term, "ENV= PS1='ready: ' sh -i");
    AWAIT(shows("ready:"));
    screen_type("stty -g >before; stairwell " DRAWN "\r");
    AWAIT(turn() == 0);
    screen_type("l\032");
    AWAIT(shows("Stopped") || shows("Suspended"));
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_at_its_new_size)
{
    for (int i = 0; i < TERM_COUNT; i++) {
        suspend_under_a_shell(TERMS[i]);
        screen_resize((Size){100, 30});
        screen_type("stty -g | cmp - before && until [ \"$(stty size)\" = '30 100' ]; "
                    "do sleep 0.02; done && fg\r");
        AWAIT(place_of("Floor 1  HP").y == 28 && cursor_is_on("@") && !shows("stty"));
        screen_type(ESC "OC");
        AWAIT(shows("#..@......>#") && turn() == 2);
        screen_type("Q");
        AWAIT(says(SAY_PARTING_SAVED));
        screen_leave("stty -g | cmp - before; exit\r");
    }
}

TEST(the_parting_words_start_on_a_clean_line)
{
    const Text saved = SAY(PARTING_SAVED, .n = 1);
    char line[sizeof saved.at + 1];
    snprintf(line, sizeof line, "%s\n", saved.at);
    stage_floor(ROOM);
    for (int i = 0; i < TERM_COUNT; i++) {
        screen_start(TERMS[i], "stairwell " DRAWN);
        AWAIT(turn() == 0);
        screen_leave("lQ");
        assert_int_equal(place_of(line).x, 0);
    }
}

TEST(a_stopped_game_can_be_ended_from_the_shell)
{
    suspend_under_a_shell(TERMS[0]);
    screen_type("kill %1; bg\r");
    AWAIT(says(SAY_PARTING_SAVED));
    screen_leave("wait; stty -g | cmp - before; exit\r");
    assert_int_equal(saved_turn(), 1);
}

/* In the background it stops again as soon as it touches the terminal. */
#define UNTIL_STOPPED \
    "until jobs >jobs; grep -q -e Stopped -e Suspended jobs; do sleep 0.01; done; "

TEST(a_game_that_has_stopped_in_the_background_can_be_ended)
{
    suspend_under_a_shell(TERMS[0]);
    screen_type("bg; " UNTIL_STOPPED "kill %1; bg\r");
    AWAIT(says(SAY_PARTING_SAVED));
    screen_type("wait; stairwell " DRAWN " & " UNTIL_STOPPED "kill %%; bg\r");
    screen_leave("wait; stty -g | cmp - before; exit\r");
    assert_int_equal(saved_turn(), 1);
}

TEST(a_game_that_was_sent_to_the_background_comes_back_whole)
{
    suspend_under_a_shell(TERMS[0]);
    screen_type("bg; " UNTIL_STOPPED "fg\r");
    AWAIT(turn() == 1 && cursor_is_on("@") && !shows("Stopped"));
    screen_type(ESC "OC");
    AWAIT(turn() == 2);
    screen_type("Q");
    AWAIT(says(SAY_PARTING_SAVED));
    screen_leave("stty -g | cmp - before; exit\r");
}

/* Only Linux can change the limits of a program that is running. */
static void limit_file_size(rlim_t bytes)
{
#ifdef __linux__
    const pid_t game = (pid_t)strtol(output_of("cat pid"), NULL, 10);
    assert_int_equal(prlimit(game, RLIMIT_FSIZE, &(struct rlimit){bytes, RLIM_INFINITY}, NULL), 0);
#else
    (void)bytes;
    skip();
#endif
}

TEST(a_full_disk_is_told_of_and_saving_resumes)
{
    stage_floor(ROOM);
    screen_start(TERMS[0], "sh -c 'echo $$ >pid; exec stairwell " DRAWN "'");
    AWAIT(turn() == 0);
    screen_type("l");
    AWAIT(turn() == 1);
    /* There is room for a part of the next line. */
    limit_file_size((rlim_t)strlen(output_of("cat data/stairwell/*/*.jsonl")) + 9);
    screen_type("ll");
    AWAIT(turn() == 3 && says(SAY_STATUS_UNSAVED) && says(SAY_SAVING_FAILS));
    assert_int_equal(saved_turn(), 1);
    limit_file_size(RLIM_INFINITY);
    screen_type("l");
    AWAIT(turn() == 4 && !says(SAY_STATUS_UNSAVED) && says(SAY_SAVING_RESUMED));
    assert_int_equal(saved_turn(), 4);
    screen_leave("Q");
}

/* Root may write anywhere, but not below a file. */
static void play_with_nowhere_to_save(void)
{
    stage_floor(ROOM);
    write_file("data", "");
    screen_play(DRAWN);
    screen_type("ll");
    AWAIT(turn() == 2 && says(SAY_STATUS_UNSAVED));
}

TEST(a_run_that_could_not_be_saved_is_not_said_to_be)
{
    play_with_nowhere_to_save();
    screen_type("Qy");
    AWAIT(shows("[exit 1]") && says(SAY_PARTING_UNSAVED) && !shows("stairwell resume"));
}

TEST(leaving_saves_what_could_not_be_saved_before)
{
    play_with_nowhere_to_save();
    assert_int_equal(remove("data"), 0);
    screen_leave("Q");
    assert_int_equal(saved_turn(), 2);
}

TEST(a_run_is_in_one_process_at_a_time_and_no_lock_outlives_it)
{
    stage_floor(ROOM);
    saved_run("7", 3);
    pty_start(TERMS[0], "exec stairwell");
    pty_await_game();
    screen_start(TERMS[0], "stairwell; stairwell resume");
    AWAIT(shows("[exit 1]") && shows("another terminal") && turn() < 0);
    kill(pty_pid(), SIGKILL);
    assert_int_equal(pty_finish(), 128 + SIGKILL);
    screen_play(" ");
    AWAIT(turn() == 3 && shows("Seed 7"));
    screen_leave("Q");
    expect_runs(1);
}

static void assert_one_line_and_nothing_drawn(int status, const char *part)
{
    assert_refused((Result){pty_finish(), "", pty_output()}, status, part);
    assert_ptr_equal(strstr(pty_output(), "stairwell: "), pty_output());
    assert_lacks(pty_output(), ESC);
    assert_true(pty_modes_are_restored());
}

static const char *list_files(void)
{
    return output_of("ls -lAR data config; ls -ld data config");
}

TEST(a_terminal_that_will_not_do_gets_one_line_and_no_file_changes)
{
    static const char *const COMMANDS[] = {"", "--seed 7 --floor 2", "daily", "replay",
                                           "explain --seed 7"};
    static const char *const SETTINGS[] = {"TERM=no-such", "TERM=dumb", "TERM=", "unset TERM;"};
    stage_floor(ROOM);
    saved_run("7", 3);
    output_of("find data config -exec touch -t 200001010000 {} +"); /* So that any change shows. */
    const char *before = list_files();
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        for (int j = 0; j < COUNT_OF(SETTINGS); j++) {
            pty_start(TERMS[0], "%s stairwell %s", SETTINGS[j], COMMANDS[i]);
            assert_one_line_and_nothing_drawn(1, "TERM=xterm");
        }
    }
    for (int i = 0; i < 2 * 4; i++) {
        pty_start(TERMS[0], "stairwell %s %s/dev/null", COMMANDS[i / 2], i % 2 == 0 ? "<" : ">");
        assert_one_line_and_nothing_drawn(1, "needs a terminal");
    }
    assert_string_equal(list_files(), before);
}

TEST(a_bad_start_gets_one_line_with_nothing_drawn)
{
    static const struct {
        const char *arguments;
        int status;
        const char *part;
    } CASES[] = {{"--floor 21", 2, "1 to 20"},
                 {"--seed 18446744073709551616", 2, "too large"},
                 {"--seed ' '", 2, "empty"},
                 {"--size 201x60", 2, "200x60"},
                 {"--layout nope", 2, "streets"},
                 {"--flor 2", 2, "--flor"},
                 {"--map -", 2, "--map"},
                 {"--map absent", 1, "absent"},
                 {"--map floor", 1, "floor:1:2"},
                 {"--data absent", 1, "absent"},
                 {"new --turn 3", 2, "--turn"},
                 {"daily --date 2027-02-30", 2, "2027-02-30"},
                 {"resume absent", 1, "absent"},
                 {"replay", 1, "run"},
                 {"replay --check --print", 2, "--check"},
                 {"explain --floor 0", 2, "1 to 20"},
                 {"new", 1, "config.ini:3: "}};
    stage_floor("@\001>\n");
    stage_settings("theme = pink");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        pty_start(TERMS[0], "exec stairwell %s", CASES[i].arguments);
        assert_one_line_and_nothing_drawn(CASES[i].status, CASES[i].part);
    }
    output_of("test ! -e data");
}

RUN_TESTS(cmocka_unit_test(a_hang_up_ends_every_screen_with_or_without_its_signal),
          cmocka_unit_test(a_hang_up_ends_a_window_that_is_too_small),
          cmocka_unit_test(a_hang_up_ends_a_paste_or_a_sequence_that_was_begun),
          cmocka_unit_test(every_way_out_restores_the_terminal_and_keeps_the_run),
          cmocka_unit_test(a_signal_ends_a_game_whose_terminal_has_stalled),
          cmocka_unit_test(a_signal_ends_a_game_whose_output_nobody_reads),
          cmocka_unit_test(ctrl_z_gives_the_terminal_back_and_fg_takes_it_at_its_new_size),
          cmocka_unit_test(the_parting_words_start_on_a_clean_line),
          cmocka_unit_test(a_stopped_game_can_be_ended_from_the_shell),
          cmocka_unit_test(a_game_that_has_stopped_in_the_background_can_be_ended),
          cmocka_unit_test(a_game_that_was_sent_to_the_background_comes_back_whole),
          cmocka_unit_test(a_full_disk_is_told_of_and_saving_resumes),
          cmocka_unit_test(a_run_that_could_not_be_saved_is_not_said_to_be),
          cmocka_unit_test(leaving_saves_what_could_not_be_saved_before),
          cmocka_unit_test(a_run_is_in_one_process_at_a_time_and_no_lock_outlives_it),
          cmocka_unit_test(a_terminal_that_will_not_do_gets_one_line_and_no_file_changes),
          cmocka_unit_test(a_bad_start_gets_one_line_with_nothing_drawn))
