/* How a helper that both the tests and the benchmark use gives up. Each defines it. */
#pragma once

#include "base/error.h"

/* Fails the test, or ends the benchmark, with a message. */
PRINTF_LIKE(1) _Noreturn void die(const char *format, ...);
