/* Signals become flags, and waiting for a key is the one place that heeds them. A terminal that
 * would keep the game from getting there is let go of. */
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

/* Call before curses starts, so that it installs no handlers of its own. `screen` is the descriptor
 * that curses will use: a copy of standard output that is never closed. */
void signals_catch(int screen);

/* Sleeps until standard input is readable, a signal comes or the time is up. */
Wake signals_wait(int milliseconds);

/* Stops this process, or its whole job, until it is continued. False if it is then to end. */
bool signals_stop(bool whole_job);
