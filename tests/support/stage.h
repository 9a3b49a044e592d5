/* What the tests on a terminal play on. */
#pragma once

#include "support/terminal.h"

enum { TERM_COUNT = 4, SCREEN_COUNT = 15 };

extern const char *const TERMS[TERM_COUNT];

/* The arguments that play the drawing of stage_floor. */
#define DRAWN "--seed 1 --map floor"

/* A lit room with nobody in it. */
#define ROOM "#@........>#\n#..........#\n"

/* Enters a scratch folder, with this drawing in the file "floor", and hints turned off. */
void stage_floor(const char *drawing);

/* Turns hints off, and adds these lines to [display]. They may begin another section. */
void stage_settings(const char *lines);

/* Asserts how many run files there are, and returns what `runs` says of them in JSON. */
const char *expect_runs(int count);

/* The last whole turn in the file of the run that was played last, or 0 if there is none. */
int saved_turn(void);

/* One of the game's screens, and the way to it. */
typedef struct {
    const char *name, *arguments, *keys;
    Phrase sign;
    int turns; /* That the way takes. */
} GameScreen;

extern const GameScreen SCREENS[SCREEN_COUNT];

/* Takes a game that has just been started on the bare terminal to that screen. */
void pty_go_to(const GameScreen *screen);
