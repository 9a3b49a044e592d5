/* A turn that has been drawn is in the file, whenever and however the game is ended. */
#include "base/numbers.h"
#include "base/rng.h"
#include "support/soak.h"
#include "support/stage.h"

#include <signal.h>
#include <time.h>

enum { ENDS_A_RUN = 20, KEYS = 24, LONGEST_WAIT_NS = 1500000 };

/* On an empty floor under vt100, each frame writes the hero once: one for the start, and one more
 * for each step. */
static int steps_drawn(void)
{
    int frames = 0;
    for (const char *at = pty_output(); *at != '\0'; at++)
        frames += *at == '@';
    return max_int(0, frames - 1);
}

/* Ctrl-L follows each key, so the status line is often written whole. */
static int last_turn_drawn(void)
{
    int last = 0;
    for (const char *at = pty_output(); (at = strstr(at, " Turn ")) != NULL; at++)
        last = max_int(last, (int)strtol(at + strlen(" Turn "), NULL, 10));
    return last;
}

/* The moment is counted from some frame, so that a slow machine is also caught in mid-play. */
static void end_at_random(Rng *rng, int signal, const char *keys)
{
    pty_await_game();
    pty_type(keys);
    for (int frames = rng_below(rng, KEYS / 4); frames > 0; frames--)
        pty_await("@");
    nanosleep(&(struct timespec){.tv_nsec = rng_below(rng, LONGEST_WAIT_NS)}, NULL);
    kill(pty_pid(), signal);
    assert_int_equal(pty_finish(), signal == SIGKILL ? 128 + SIGKILL : 0);
}

/* Each start resumes what the last left behind. Returns how many ends cut the walk short. */
static int end_a_walk_again_and_again(Rng *rng, int signal)
{
    int cut_short = 0;
    stage_floor("#.....@....>#\n");
    for (int end = 0, saved = 0; end < ENDS_A_RUN; end++) {
        char keys[KEYS + 1] = "";
        for (int i = 0; i < KEYS; i++)
            keys[i] = (saved + i) % 2 == 0 ? 'h' : 'l';
        pty_start("vt100", "exec stairwell %s", saved == 0 ? DRAWN : "resume");
        end_at_random(rng, signal, keys);
        const int drawn = saved + steps_drawn();
        cut_short += steps_drawn() < KEYS;
        saved = saved_turn();
        assert_between(saved, drawn, drawn + (signal == SIGKILL));
    }
    output_of("stairwell replay --check");
    return cut_short;
}

TEST(kill_9_loses_no_step_that_was_drawn)
{
    Rng rng = {1};
    int cut_short = 0;
    for (int run = 0; run < soak(8); run++)
        cut_short += end_a_walk_again_and_again(&rng, SIGKILL);
    assert_true(cut_short > 0);
}

TEST(hup_term_and_int_lose_no_step_that_was_drawn)
{
    static const int SIGNALS[] = {SIGHUP, SIGTERM, SIGINT};
    Rng rng = {2};
    for (int run = 0; run < soak(COUNT_OF(SIGNALS)); run++)
        end_a_walk_again_and_again(&rng, SIGNALS[run % COUNT_OF(SIGNALS)]);
}

TEST(kill_9_loses_no_turn_of_exploring_and_fighting)
{
    Rng rng = {3};
    for (int run = 0; run < soak(2); run++) {
        stage_floor(ROOM);
        stage_settings("animation = no");
        for (int end = 0; end < ENDS_A_RUN; end++) {
            /* Should the hero die, the next start begins another run. */
            pty_start("vt100", "exec stairwell %s", end == 0 ? "--seed 7" : "");
            end_at_random(&rng, SIGKILL, "o\f\t\f>\fo\f\t\f>\fo\f\t\f>\f");
            assert_true(saved_turn() >= last_turn_drawn());
        }
        assert_true(saved_turn() > 0);
        output_of("stairwell replay --check");
    }
}

RUN_TESTS(cmocka_unit_test(kill_9_loses_no_step_that_was_drawn),
          cmocka_unit_test(hup_term_and_int_lose_no_step_that_was_drawn),
          cmocka_unit_test(kill_9_loses_no_turn_of_exploring_and_fighting))
