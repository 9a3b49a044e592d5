/* Turns the bytes that terminals send into keys and clicks. Curses must have been started. */
#pragma once

#include "input.h"

/* All zeroes is ready for use. */
typedef struct {
    bool may_have_more; /* Curses may hold bytes that it read ahead. */
    bool after_escape;  /* The next key came on the heels of an Escape, as it does with Alt. */
    bool pasting;
} Keyboard;

void keyboard_start(void);

/* Gives K_NONE if there is nothing to read. */
Input keyboard_read(Keyboard *keyboard);

/* Drops the key that followed the last Escape at once, if one did. */
void keyboard_drop_alt_key(Keyboard *keyboard);

/* Drops whatever has come and is not yet read. */
void keyboard_drop_all(void);
