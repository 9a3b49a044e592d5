#include "progress.h"

#include "base/clock.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { SHOW_EVERY_MS = 100 };

ProgressLine progress_begin(void)
{
    return (ProgressLine){.on_terminal = isatty(STDERR_FILENO), .shown_at = milliseconds_now()};
}

void progress_show(ProgressLine *line, const char *format, ...)
{
    if (!line->on_terminal || milliseconds_now() - line->shown_at < SHOW_EVERY_MS)
        return;
    char text[80];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    /* The cursor goes back to the start, where a later command of a pipeline may write. */
    line->width = fprintf(stderr, "\r%-*s\r", line->width, text) - 2;
    line->shown_at = milliseconds_now();
}

void progress_hide(ProgressLine *line)
{
    if (line->width > 0)
        fprintf(stderr, "\r%*s\r", line->width, "");
    line->width = 0;
}
