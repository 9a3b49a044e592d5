/* The review of a death, and the hint. */
#include "bench.h"
#include "measure.h"
#include "recordings.h"
#include "scratch.h"
#include "store/review.h"
#include "table.h"

enum { DEATHS = 200, HINTS_A_DEATH = 10 };

static double cpu_now(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

static double greater(double a, double b)
{
    return a > b ? a : b;
}

/* Raises `slowest_step` if need be. */
static bool review(const Recording *death, double *slowest_step)
{
    Review review = review_of(death);
    while (!review.done) {
        const double start = cpu_now();
        Error error;
        if (!review_step(&review, &error))
            die("%s", error.text);
        *slowest_step = greater(*slowest_step, cpu_now() - start);
    }
    review_free(&review);
    return review.verdict.found;
}

/* On the last turns of a death, when the expert has most to think about. */
static double slowest_hint(const Recording *death)
{
    double slowest = 0;
    for (int back = 1; back <= min_int(HINTS_A_DEATH, recording_last(death)); back++) {
        const double start = cpu_now();
        Text advice;
        Error error;
        if (!review_hint(death, recording_last(death) - back, &advice, &error))
            die("%s", error.text);
        slowest = greater(slowest, cpu_now() - start);
    }
    return slowest;
}

void bench_reviews(void)
{
    double seconds[DEATHS];
    double step = 0;
    double hint = 0;
    int found = 0;
    uint64_t seed = 0;
    for (int i = 0; i < DEATHS; i++) {
        Recording death = recording_of_death(&seed);
        const double start = cpu_now();
        found += review(&death, &step);
        seconds[i] = cpu_now() - start;
        hint = greater(hint, slowest_hint(&death));
        recording_free(&death);
    }
    table_add((Row){UNIT_COUNT, found, .goal = GOAL_AT_LEAST, .target = 0.9 * DEATHS},
              "Ways out found, in %d deaths", DEATHS);
    table_add((Row){UNIT_SECONDS, median(seconds, DEATHS), .goal = GOAL_AT_MOST, .target = 0.1},
              "A review");
    table_add((Row){UNIT_SECONDS, seconds[DEATHS - 1], .goal = GOAL_AT_MOST, .target = 1},
              "The slowest");
    table_add((Row){UNIT_SECONDS, .ours = step}, "The longest that a key could wait for one");
    table_add((Row){UNIT_SECONDS, hint, .goal = GOAL_AT_MOST, .target = 0.05},
              "A hint: the slowest of each death's last %d turns", HINTS_A_DEATH);
}
