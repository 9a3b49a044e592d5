/* Small integer helpers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Both ends are included. */
typedef struct {
    int min, max;
} Range;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int min, int max)
{
    return max_int(min, min_int(value, max));
}

static inline int sign(int value)
{
    return (value > 0) - (value < 0);
}

static inline int divide_up(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

static inline bool range_holds(Range range, int value)
{
    return value >= range.min && value <= range.max;
}
