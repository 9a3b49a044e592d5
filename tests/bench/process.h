/* Timing whole processes. A command is split into words as a shell would, but no shell is run. */
#pragma once

#include "base/error.h"
#include "measure.h"
#include "view/text.h"

#include <sys/types.h>

PRINTF_LIKE(1) Text formatted(const char *format, ...);

/* Starts a command in a session of its own, with these files for its streams. */
pid_t process_start(const char *command, const char *input, const char *output, const char *errors);

/* Runs a command to its end, and returns its CPU time. Its output goes to the file `output`, and
 * its messages to the file "errors". It must succeed. */
double process_run(const char *command, const char *output);

/* The CPU time of a command whose output is thrown away. Borrows the command. */
Probe cpu_of(const char *command);

/* Likewise, the time on the clock. */
Probe wall_time_of(const char *command);

/* Free it. */
char *text_in_file(const char *path);

/* The sum of the numbers that follow `label` in a small file. There must be one. */
double sum_in_file(const char *path, const char *label);
