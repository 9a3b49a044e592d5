/* The real program on a bare pseudo-terminal, for when bytes, signals or speed matter. There is one
 * at a time, in the scratch folder. The benchmark uses it too. */
#pragma once

#include "base/clock.h"
#include "base/error.h"
#include "base/geometry.h"

#include <sys/types.h>

/* How long any wait lasts before the test fails. Only a fault makes a test wait for that long. */
enum { PATIENCE_MS = 60000 };

/* Runs a shell command at 80x24. Begin it with "exec" to have signals go to the game. */
PRINTF_LIKE(2) void pty_start(const char *term, const char *format, ...);

/* Starts a command in a session of its own, on the terminal of that path. */
typedef pid_t Launcher(const char *command, const char *terminal);

/* Like pty_start, for when no shell may come between. */
void pty_launch(Launcher *launch, const char *command);

/* Waits until the game has taken over the terminal. */
void pty_await_game(void);

pid_t pty_pid(void);

void pty_type(const char *keys);
void pty_send(const char *bytes, size_t length);
void pty_resize(Size size);

/* Makes the program's writes wait, as on a slow link, or lets them go on. */
void pty_stall(bool stalled);

/* Takes the output that comes within this time. False if there was none. */
bool pty_read(int milliseconds);

/* All that has been read since the start or pty_forget, without NULs. */
const char *pty_output(void);
void pty_forget(void);

/* Waits for text that follows whatever was last waited for. */
void pty_await(const char *text);

/* Likewise, for the clearing of the screen that begins a whole new frame. False if the time runs
 * out or the program ends. */
bool pty_clears_within(int milliseconds);

/* Whether a read has found that the program let go of the terminal. */
bool pty_is_closed(void);

/* Whether echo, line editing and the rest are as they were before the start. */
bool pty_modes_are_restored(void);

/* Closes the window. */
void pty_hang_up(void);

/* Kills the program, so that it saves nothing more, and closes the window. */
void pty_kill(void);

/* Reads nothing more. Returns the exit status as a shell would give it. */
int pty_await_exit(void);

/* Likewise, after reading to the end. */
int pty_finish(void);
