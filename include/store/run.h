/* A run in play: the game, its messages, and the file that every turn goes to before it is shown.
 */
#pragma once

#include "store/attempts.h"
#include "store/journal.h"

typedef struct {
    Recording recording;
    Journal journal;
    Game game;
    Game start;     /* As the player got it. What it holds was not earned in this run. */
    int bests_from; /* A floor that the hero came to before this turn may be partly another's work.
                     */
    Events events;  /* Of the last turn. */
    Log log;
    Attempts attempts; /* Once a retried floor has ended, all from its arrival; else none. */
    bool resumed;
    bool has_turns;    /* Until it has, it needs no file. */
    bool shows_more;   /* Even before a turn, it shows what a real run has yet to see. */
    bool marked;       /* Its seed has been marked as scouted. */
    bool maybe_scored; /* It was over when it was opened, or an attempt has failed. */
    bool judged, assisted;
    bool settled; /* It is scored and put away. */
} Run;

/* These touch no file until run_activate, and return a run to be ended with run_close. */

/* Takes over the choice. Its hero must pass hero_text_check. A run from below floor 1 or with a
 * hero is practice, and a real or daily one that is not on the standard floors is custom. */
Run *run_start(Choice *choice, RunKind kind);

/* The run's seed and options from the floor that it began on; `fresh_seed` picks another seed. */
Run *run_restart(const Recording *model, bool fresh_seed);

/* Practice that goes on from the last of these entries. Returns NULL if they cannot be read. */
Run *run_branch(const Recording *from, Range entries, Error *error);

/* Locks and opens an unfinished run. A damaged one goes on in a new file, and so does one given
 * other data. Returns NULL on failure, and then sets `flaw`. */
Run *run_resume(const char *path, const char *data_folder, Flaw *flaw, Error *error);

/* The latest unfinished real run. Returns NULL with no error text if there is none. `skipped`
 * tells of a file that was too damaged to open. */
Run *run_resume_latest(const char *data_folder, Error *skipped, Error *error);

/* The day's run: the first try, resumed if need be. A later try, or a day that has not come, is
 * practice. Takes over the choice. */
Run *run_daily(Choice *choice, Error *error);

/* Call once the run is about to be shown. */
void run_activate(Run *run);

/* Plays a command and saves the turn. A failure to save is told in the log. */
Outcome run_play(Run *run, Command command);

/* Tries to save all that is unsaved, and waits for the disk. */
void run_sync(Run *run);

void run_close(Run *run);

/* Whether starting its floor or seed again ends it: practice is not worth keeping then. */
bool run_is_attempt(const Run *run);

/* Gives up the attempts that `next` starts again: `run`, if it is one, and any that was left on the
 * same floor after the same start. */
void run_replace(Run *run, const Run *next);

/* The points that were earned in this run. */
int run_points(const Run *run);

/* Whether it lies among the player's unfinished runs. A file from anywhere else may be anyone's, or
 * one of many copies. */
static inline bool run_is_in_place(const Run *run)
{
    return run->journal.shelf < SHELF_FINISHED;
}

static inline bool run_is_unsaved(const Run *run)
{
    return run->journal.trouble != 0;
}
