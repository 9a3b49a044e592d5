/* What the commands that lead to the game share. */
#pragma once

#include "commands.h"
#include "tui/tui.h"

/* Plays until the player leaves, closes the screen and the run, and says how to come back. */
Status play_to_the_end(Ui *ui, Run *run, const Arguments *arguments, Error *error);

/* Likewise, but opens the screen. A NULL run is a failure whose error has been set. */
Status play_run(Run *run, const Arguments *arguments, Error *error);

/* Where the run stands, and the commands that go on with it and play its floor again. */
void print_parting(const Run *run, const Arguments *arguments);
