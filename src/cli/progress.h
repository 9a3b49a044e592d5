/* A line on standard error that shows how a long job is going, if that is a terminal. */
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    bool on_terminal;
    int width; /* Of what is showing. Spaces rub it out, which works on any terminal. */
    int64_t shown_at;
} ProgressLine;

ProgressLine progress_begin(void);

/* Call as often as suits: it writes ten times a second at most. */
PRINTF_LIKE(2) void progress_show(ProgressLine *line, const char *format, ...);

/* Call before writing anything else. */
void progress_hide(ProgressLine *line);
