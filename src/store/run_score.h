/* Scoring a run, and the marks that make its score an assisted one. */
#pragma once

#include "store/run.h"

/* Scores a run that is over and saved, and moves it to the finished ones. If the score cannot be
 * written, the run counts as unsaved. */
void run_settle(Run *run);
