/* The terminal: taking it over, showing a canvas on it, and reading from it. */
#pragma once

#include "canvas.h"
#include "keyboard.h"
#include "settings/settings.h"
#include "signals.h"

#include <stdio.h>

typedef struct {
    struct screen *screen;
    FILE *output; /* What curses writes to. Like standard output, it stays open. */
    Theme theme;
    bool mouse;
    short background;   /* Where the theme has none. */
    bool dims_only_own; /* As the Linux console, whose own colours are white on black. */
    Canvas shown;
    Point corner; /* Of that canvas, on the terminal. */
    Keyboard keyboard;
} Terminal;

/* Fills a zeroed terminal. After a failure there is nothing to close. */
bool terminal_open(Terminal *terminal, const Settings *settings, Error *error);

void terminal_close(Terminal *terminal);

Size terminal_size(void);

/* In the middle of the terminal, which it must fit. Clicks then count from its corner. */
void terminal_show(Terminal *terminal, const Canvas *canvas);

/* All input passes through here. Resizing and suspending are dealt with, and give K_REDRAW. A
 * hang-up, Ctrl-C and the signals that end a program give K_LEAVE. */
Input terminal_read(Terminal *terminal, int milliseconds);
