/* SOAK=N in the environment makes a property test do N times as much. */
#pragma once

#include "base/parse.h"
#include "support/test.h"

#include <stdlib.h>

static inline int soak(int rounds)
{
    const char *text = getenv("SOAK");
    int factor = 1;
    assert_true(text == NULL || parse_int(text, (Range){1, 100000}, &factor));
    return rounds * factor;
}
