/* Random keys, clicks, pastes, junk and resizes must never crash or hang the game. Each round is
 * seeded by its number, and FIRST_ROUND=N in the environment starts from there. */
#include "base/numbers.h"
#include "base/rng.h"
#include "support/runs.h"
#include "support/soak.h"
#include "support/stage.h"

#include <signal.h>
#include <stdio.h>

enum { BURSTS_A_ROUND = 40, LONGEST_BURST = 6, ASK_AGAIN_MS = 600, QUIET_MS = 20 };

#define PICK(rng, array) (array)[rng_below(rng, COUNT_OF(array))]

static void press_any_key(Rng *rng)
{
    static const char *const KEYS[] = {ESC "[A", ESC "[B",  ESC "OC",  ESC "OD", ESC "[H",
                                       ESC "[F", ESC "[5~", ESC "[6~", ESC "[Z", ESC "[1;2C",
                                       ESC "OP", ESC,       "\r",      "\r",     "\t",
                                       " ",      "\177",    "\032",    "日"};
    const char letter = (char)rng_between(rng, ' ', '~');
    pty_type(rng_coin(rng) ? PICK(rng, KEYS) : (char[]){letter, '\0'});
}

/* Chance alone would seldom get far into a floor or a menu. */
static void do_something_sensible(Rng *rng)
{
    static const char *const DEEDS[] = {"o", "o",    "o",     "\t",    "\t.\t",  "\t5\t5\t", ">",
                                        "z", "x\t",  "x\t\r", "t\r\r", "tj\r\t", "i",        "v",
                                        "g", "hjkl", "yubn",  "L",     "J",      "Rf",       "m",
                                        "?", "Rgy",  "r",     "g12\r", "t",      "++"};
    const char use = "uutd"[rng_below(rng, 4)];
    if (rng_percent(rng, 20))
        pty_type((char[]){'i', (char)rng_between(rng, 'a', 'l'), use, '\r', '\0'});
    else
        pty_type(PICK(rng, DEEDS));
}

static void click_anywhere(Rng *rng, Size size)
{
    static const int BUTTONS[] = {0, 0, 0, 0, 2, 2, 1, 64, 65, 32, 16};
    const int button = PICK(rng, BUTTONS);
    Point at = rng_point(rng, (Rect){0, 0, size.width + 3, size.height + 3});
    at.y = rng_percent(rng, 20) ? size.height : at.y;
    char report[32];
    if (rng_coin(rng))
        snprintf(report, sizeof report, ESC "[<%d;%d;%dM", button, at.x, at.y);
    else
        snprintf(report, sizeof report, ESC "[M%c%c%c", ' ' + button, ' ' + min_int(at.x, 223),
                 ' ' + min_int(at.y, 223));
    for (int clicks = rng_between(rng, 1, 2); clicks > 0; clicks--)
        pty_type(report);
}

static void send_junk(Rng *rng)
{
    static const char *const STARTS[] = {"", "", ESC, ESC "[", ESC "[<", ESC "O", ESC "]"};
    pty_type(PICK(rng, STARTS));
    for (int count = rng_between(rng, 1, 12); count > 0; count--)
        pty_send(&(char){(char)rng_below(rng, 256)}, 1);
}

static Size any_size(Rng *rng)
{
    static const Rect RANGES[] = {{1, 1, 45, 14},   {40, 12, 6, 4}, {40, 12, 60, 20},
                                  {40, 12, 60, 20}, {80, 24, 1, 1}, {80, 24, 140, 50}};
    const Rect range = PICK(rng, RANGES);
    const Point corner = rng_point(rng, range);
    return (Size){corner.x, corner.y};
}

static void act(Rng *rng, Size *size)
{
    const int choice = rng_below(rng, 100);
    if (choice < 45) {
        do_something_sensible(rng);
    } else if (choice < 72) {
        press_any_key(rng);
    } else if (choice < 90) {
        click_anywhere(rng, *size);
    } else if (choice < 92) {
        send_junk(rng);
    } else if (choice < 94) {
        pty_type(ESC "[200~");
        send_junk(rng);
        pty_type(ESC "[201~");
    } else {
        *size = any_size(rng);
        pty_resize(*size);
    }
}

/* A live game answers Ctrl-L with a new frame, unless a broken sequence swallowed the key. BEL
 * ends most of those. Ctrl-Q undoes a Ctrl-S that came as the game left, once flow control was back
 * on. False if the game has left. */
static bool answers(void)
{
    for (int waited = 0; waited < PATIENCE_MS; waited += ASK_AGAIN_MS) {
        pty_type(waited == 0 ? "\f" : "\a\021\f");
        if (pty_clears_within(waited == 0 ? QUIET_MS : ASK_AGAIN_MS))
            return true;
        if (pty_is_closed())
            return false;
    }
    fail_msg("the game has hung for %d ms", PATIENCE_MS);
    return false;
}

static void choose_settings(Rng *rng)
{
    static const char *const THEMES[] = {"dark", "light", "colour-blind", "none"};
    static const char *const SWITCHES[] = {"unicode", "animation", "describe", "hints"};
    FILE *file = fopen(config_path().at, "w");
    assert_non_null(file);
    fprintf(file, "[display]\ntheme = %s\n", PICK(rng, THEMES));
    for (int i = 0; i < COUNT_OF(SWITCHES); i++)
        fprintf(file, "%s = %s\n", SWITCHES[i], rng_coin(rng) ? "yes" : "no");
    if (rng_percent(rng, 15))
        fputs("[keys]\npreset = wasd\npack = none\nhelp = Shift-PgDn\nrun_east = Enter\n", file);
    assert_int_equal(fclose(file), 0);
}

static void start_anywhere(Rng *rng)
{
    static const char *const STARTS[] = {"--seed $n",
                                         "--seed $n --floor $depth",
                                         "--seed $n --floor $depth",
                                         "--seed 階段の$n吹き抜けは長い --floor $depth",
                                         "--seed e\u0301\u0302階\u3099😀\u200d$n --floor $depth",
                                         "--seed $n --floor $depth --size 200x60",
                                         "--seed $n --floor $depth --layout cave --size 30x16",
                                         "--seed $n --floor $depth --map floor",
                                         "daily --date 2027-01-$((depth + 10))",
                                         "",
                                         "replay ../recorded --turn $((depth * 10))",
                                         "explain --seed $n --floor $depth"};
    const int seed = rng_below(rng, 1000000);
    const int depth = rng_between(rng, 1, LAST_DEPTH);
    const char *term = PICK(rng, TERMS);
    choose_settings(rng);
    pty_start(term, "n=%d depth=%d; exec stairwell %s 2>errors", seed, depth, PICK(rng, STARTS));
    pty_await_game();
}

static void assert_left_cleanly(void)
{
    const int status = pty_finish();
    const FileBytes errors = bytes_of("errors");
    if (status != 0 || errors.length > 0) {
        fputs(errors.bytes, stderr);
        fail_msg("the game ended with status %d", status);
    }
    free(errors.bytes);
    assert_true(pty_modes_are_restored());
}

static void play_round(Rng *rng)
{
    stage_floor("#@!?!?/[)/#\n#!?/(%$&..#\n#.........#\n#.rk.p.O.>#\n");
    for (int bursts = 0; bursts < BURSTS_A_ROUND;) {
        Size size = {80, 24};
        start_anywhere(rng);
        for (; bursts < BURSTS_A_ROUND && answers(); bursts++) {
            /* Now and then, let a walk or a replay run on. */
            for (int frames = rng_percent(rng, 5) ? 8 : 0; frames > 0 && pty_read(QUIET_MS);)
                frames--;
            pty_forget();
            for (int count = rng_between(rng, 1, LONGEST_BURST); count > 0; count--)
                act(rng, &size);
        }
        kill(pty_pid(), SIGTERM);
        assert_left_cleanly();
    }
    /* Whatever was played has been recorded as the rules play it. */
    output_of(
        "for run in data/stairwell/runs/* data/stairwell/practice/* data/stairwell/finished/*; "
        "do test ! -e \"$run\" || stairwell replay --check \"$run\" || exit; done");
}

TEST(the_monkey_finds_no_crash_and_no_hang)
{
    const char *first = getenv("FIRST_ROUND");
    int round = 0;
    assert_true(first == NULL || parse_int(first, (Range){0, 1000000000}, &round));
    output_of("stairwell bot --seed 1 --record ../recorded");
    for (const int end = round + soak(6); round < end; round++) {
        Rng rng = {(uint64_t)round};
        print_message("round %d\n", round);
        play_round(&rng);
    }
}

RUN_TESTS(cmocka_unit_test(the_monkey_finds_no_crash_and_no_hang))
