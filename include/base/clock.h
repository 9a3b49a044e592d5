/* Time for the screen's sake. The rules and the generator never read it. */
#pragma once

#include <stdint.h>
#include <time.h>

/* From an arbitrary start; it never goes back. */
static inline int64_t milliseconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
