/* The screens. Each returns when the player leaves it, a signal comes or the terminal closes. */
#pragma once

#include "settings/settings.h"
#include "store/run.h"
#include "view/storyboard.h"

typedef struct Ui Ui;

/* Whether standard input and output are both a terminal. */
bool ui_has_terminal(void);

/* Whether standard output is a terminal that terminfo knows to have colours. Not while a Ui is
 * open. */
bool ui_output_has_colour(void);

/* Reads the settings and takes over the terminal, or returns NULL having changed nothing. */
Ui *ui_open(Error *error);

/* Puts the terminal back as it was. */
void ui_close(Ui *ui);

/* Takes over the run. The player may go on to others: it returns the last, to be closed. */
Run *tui_play(Ui *ui, Run *run);

/* Shows a recording from an entry. Sets `taken_over` to a run to go on with, or to NULL. */
bool tui_replay(Ui *ui, const Recording *recording, int entry, bool paused, Run **taken_over,
                Error *error);

/* Writes the screen of an entry as 24 lines of plain text. Needs no terminal. */
bool tui_print(const Recording *recording, int entry, FILE *file, Error *error);

/* Likewise, the whole run as text to post, and these entries as an asciicast. */
bool tui_summary(const Recording *recording, FILE *file, Error *error);
bool tui_cast(const Recording *recording, Range entries, FILE *file, Error *error);

void tui_explain(Ui *ui, const Storyboard *storyboard, const Seed *seed);
