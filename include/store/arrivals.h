/* The arrivals that a player can go back to: those of a run, and of the runs that it came from. */
#pragma once

#include "rules/hero_text.h"
#include "store/run.h"

/* By depth, the turn of the arrival on each floor; NOT_STATED if there is none. */
typedef struct {
    int turns[LAST_DEPTH + 1];
} Arrivals;

Arrivals arrivals_of(const Recording *recording);

/* Practice from the arrival on one of those floors, or NULL. The run's own comes first. */
Run *run_retry(const Recording *recording, int depth, Error *error);

/* Sets the text of the hero at an entry. False unless that text, with the recording's seed and
 * options, gives the very same state in this version. */
bool recording_hero(const Recording *recording, int index, HeroText *text);
