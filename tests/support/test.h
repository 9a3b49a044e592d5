/* cmocka, with the headers that it needs first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* cmocka has a fail() of its own; tests use fail_msg. */
#include "base/error.h"
#undef fail
#include <cmocka.h>

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A hang must fail, not stall. A soak takes as long as it takes. */
enum { LONGEST_PROGRAM_SECONDS = 600 };

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Defines main, given a list of cmocka_unit_test(name). */
#define RUN_TESTS(...)                                               \
    int main(void)                                                   \
    {                                                                \
        const struct CMUnitTest tests[] = {__VA_ARGS__};             \
        alarm(getenv("SOAK") != NULL ? 0 : LONGEST_PROGRAM_SECONDS); \
        text_init();                                                 \
        return cmocka_run_group_tests(tests, NULL, NULL) != 0;       \
    }

#define assert_contains(text, part)                              \
    do {                                                         \
        const char *whole_ = (text);                             \
        if (strstr(whole_, (part)) == NULL)                      \
            fail_msg("expected \"%s\" in:\n%s", (part), whole_); \
    } while (0)

#define assert_lacks(text, part)                                       \
    do {                                                               \
        const char *whole_ = (text);                                   \
        if (strstr(whole_, (part)) != NULL)                            \
            fail_msg("did not expect \"%s\" in:\n%s", (part), whole_); \
    } while (0)

/* Both ends count. cmocka 2 deprecates its own range check, and cmocka 1 lacks the successor. */
#define assert_between(value, least, most)                                                 \
    do {                                                                                   \
        const intmax_t value_ = (intmax_t)(value);                                         \
        const intmax_t least_ = (intmax_t)(least), most_ = (intmax_t)(most);               \
        if (value_ < least_ || value_ > most_)                                             \
            fail_msg("%s is %jd, not between %jd and %jd", #value, value_, least_, most_); \
    } while (0)

#define assert_point(point, want_x, want_y)    \
    do {                                       \
        assert_int_equal((point).x, (want_x)); \
        assert_int_equal((point).y, (want_y)); \
    } while (0)
