#include "progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { SHOW_EVERY_MS = 100 };

static int64_t now_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

ProgressLine progress_begin(void)
{
    return (ProgressLine){.on_terminal = isatty(STDERR_FILENO), .shown_at = now_ms()};
}

void progress_show(ProgressLine *line, const char *format, ...)
{
    if (!line->on_terminal || now_ms() - line->shown_at < SHOW_EVERY_MS)
        return;
    char text[80];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    /* The cursor goes back to the start, where a later command of a pipeline may write. */
    fprintf(stderr, "\r%s\033[K\r", text);
    line->shown_at = now_ms();
    line->showing = true;
}

void progress_hide(ProgressLine *line)
{
    if (line->showing)
        fputs("\r\033[K", stderr);
    line->showing = false;
}
