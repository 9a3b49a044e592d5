/* The ordered pool of threads. */
#include "base/numbers.h"
#include "base/pool.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <time.h>

typedef struct {
    uint64_t first_failure; /* It and all later tasks fail. */
    uint64_t wanted, taken;
    bool out_of_order;
} Counting;

static bool write_number(const void *plan, void *workspace, uint64_t number, FILE *out,
                         Error *error)
{
    (void)workspace;
    if (number >= ((const Counting *)plan)->first_failure) {
        error_set(error, "task %" PRIu64, number);
        return false;
    }
    return fwrite(&number, sizeof number, 1, out) == 1;
}

static bool take_numbers(void *taker, Batch batch)
{
    Counting *counting = taker;
    const uint64_t *numbers = batch.bytes;
    for (size_t i = 0; i < batch.length / sizeof *numbers; i++)
        counting->out_of_order |= numbers[i] != counting->taken++;
    counting->out_of_order |= batch.done != counting->taken;
    return counting->taken < counting->wanted;
}

static bool count_to(uint64_t count, int jobs, Counting *counting, Error *error)
{
    const Work work = {count, jobs, write_number, counting, 1, NULL, take_numbers, counting};
    const bool good = pool_run(&work, error);
    assert_false(counting->out_of_order);
    return good;
}

static const int JOBS[] = {1, 2, 7, 40};

TEST(every_task_comes_back_in_order)
{
    static const uint64_t COUNTS[] = {0, 1, 2, 39, 100003};
    for (int i = 0; i < COUNT_OF(JOBS); i++) {
        for (int j = 0; j < COUNT_OF(COUNTS); j++) {
            Counting counting = {UINT64_MAX, UINT64_MAX, 0, false};
            assert_true(count_to(COUNTS[j], JOBS[i], &counting, &(Error){""}));
            assert_int_equal(counting.taken, COUNTS[j]);
        }
    }
}

TEST(the_first_failure_or_the_taker_ends_the_work)
{
    for (int i = 0; i < COUNT_OF(JOBS); i++) {
        Error error;
        Counting counting = {5000, UINT64_MAX, 0, false};
        assert_false(count_to(UINT64_MAX, JOBS[i], &counting, &error));
        assert_int_equal(counting.taken, 5000);
        assert_string_equal(error.text, "task 5000");
        counting = (Counting){UINT64_MAX, 5000, 0, false};
        assert_true(count_to(UINT64_MAX, JOBS[i], &counting, &error));
    }
}

enum { LARGE = 2 << 20 };

static atomic_int large_tasks;

static bool write_much(const void *plan, void *workspace, uint64_t number, FILE *out, Error *error)
{
    (void)plan, (void)workspace, (void)number, (void)error;
    char on_the_stack[LARGE] = "";
    large_tasks++;
    return fwrite(on_the_stack, LARGE, 1, out) == 1;
}

static bool dawdle_and_stop(void *taker, Batch batch)
{
    (void)taker, (void)batch;
    nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
    return false;
}

TEST(threads_have_deep_stacks_and_wait_for_a_slow_taker)
{
    const Work work = {1000, 4, write_much, NULL, 1, NULL, dawdle_and_stop, NULL};
    assert_true(pool_run(&work, &(Error){""}));
    assert_true(large_tasks <= 8 + work.jobs); /* 16 MiB, and those that were under way. */
}

RUN_TESTS(cmocka_unit_test(every_task_comes_back_in_order),
          cmocka_unit_test(the_first_failure_or_the_taker_ends_the_work),
          cmocka_unit_test(threads_have_deep_stacks_and_wait_for_a_slow_taker))
