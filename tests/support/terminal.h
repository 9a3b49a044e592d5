/* The real program in tmux, on a private socket, for when the screen must be read. There is one
 * window, in the scratch folder. A test waits for what it expects, and never for a fixed time. */
#pragma once

#include "support/program.h"
#include "support/pty.h"
#include "support/test.h"
#include "view/text.h"

/* Fails the test, and prints the screen, unless the condition comes to hold. */
#define AWAIT(condition)                     \
    for (screen_begin_wait(); !(condition);) \
    screen_wait_on(#condition, __FILE__, __LINE__)

#define ESC "\033"

/* Runs a shell command in a new window of 80x24. */
PRINTF_LIKE(2) void screen_start(const char *term, const char *format, ...);

/* Runs stairwell with these arguments, and waits for its status line. */
PRINTF_LIKE(1) void screen_play(const char *format, ...);

/* Sends the bytes as they are. */
void screen_type(const char *keys);

void screen_resize(Size size);

/* Waits until the main screen has dealt with all that was typed. The look key must be x. */
void screen_settle(void);

/* Types these keys, and waits for the command to succeed. */
void screen_leave(const char *keys);

void screen_begin_wait(void);
void screen_wait_on(const char *condition, const char *file, int line);

/* These tell of the screen as the last wait saw it. */

const char *screen_text(void);
bool shows(const char *text);

/* Whether it shows the words of a phrase, even wrapped. */
bool says(Phrase id);

/* Where text last appears, in columns and rows; -1, -1 if it is not there. */
Point place_of(const char *text);

Point cursor(void);
bool cursor_is_on(const char *text);

/* From the status line; -1 if there is none. */
int turn(void);

/* Like strstr, from the end. */
const char *last_of(const char *text, const char *part);

/* The longest stretch of a phrase between its blanks, so that tests outlast its rewording. */
Text words_of(Phrase id);
