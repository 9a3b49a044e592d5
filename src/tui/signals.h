/* Signals become flags, and waiting for a key is the one place that heeds them. */
#pragma once

#include <stdbool.h>

typedef enum {
    WAKE_INPUT,
    WAKE_TIMEOUT,
    WAKE_END, /* HUP, TERM, INT or QUIT. Every later wait gives it too. */
    WAKE_STOP,
    WAKE_CONTINUE,
    WAKE_RESIZE,
} Wake;

enum { FOREVER = -1 };

/* Call before curses starts, so that it installs no handlers of its own. */
void signals_catch(void);

/* Sleeps until standard input is readable, a signal comes or the time is up. */
Wake signals_wait(int milliseconds);

/* Stops this process, or its whole job, until it is continued. False if it is then to end. */
bool signals_stop(bool whole_job);
