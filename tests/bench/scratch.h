/* The folder that everything is done in. It is removed when the benchmark ends. */
#pragma once

#include "base/error.h"

/* Goes to a new, empty folder, and points HOME and the XDG variables at it. */
void scratch_enter(void);

/* Ends the benchmark with a message. */
PRINTF_LIKE(1) _Noreturn void die(const char *format, ...);
