/* The folder that everything is done in. It is removed when the benchmark ends. */
#pragma once

#include "support/die.h"

/* Goes to a new, empty folder, and points HOME and the XDG variables at it. */
void scratch_enter(void);

/* Writes a file there. */
void scratch_write(const char *path, const char *text);
