/* Running the real program. Each test program works in a scratch folder of its own. */
#pragma once

#include "base/error.h"

typedef struct {
    int status;
    const char *out, *err; /* Valid until the test program ends. */
} Result;

/* Goes to an empty scratch folder, which is also HOME and holds the XDG folders (data/ and
 * config/). `stairwell` on the PATH is the program under test, and $SOURCE is the source tree. */
void scratch_enter(void);

/* Runs a shell command in the scratch folder, entering one first if need be. */
PRINTF_LIKE(1) Result shell(const char *format, ...);

/* Likewise, and asserts that it succeeds. Returns its standard output. */
PRINTF_LIKE(1) const char *output_of(const char *format, ...);

void write_file(const char *path, const char *text);

/* Asserts this exit status, no output, and one line of error that holds `part`. */
void assert_refused(Result result, int status, const char *part);
