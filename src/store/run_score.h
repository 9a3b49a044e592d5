/* Scoring a run. */
#pragma once

#include "store/run.h"

/* Whether the UTC day that is this daily seed has begun. */
bool day_has_come(const Seed *day);

/* Judges a run that is over. If it is saved, also scores it and moves it to the finished ones; it
 * counts as unsaved if that fails. */
void run_settle(Run *run);
