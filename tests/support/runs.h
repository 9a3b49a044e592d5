/* Runs and run files for tests. Call scratch_enter before any that touches the disk. */
#pragma once

#include "base/file.h"
#include "store/run.h"
#include "support/program.h"
#include "support/test.h"

#include <stdlib.h>

/* Whether SOAK is set, which asks for every case in place of a sample. */
bool is_soaking(void);

/* A choice for play. `data_folder` and `drawing` may be NULL. */
Choice choice_of(const char *seed, int depth, const char *data_folder, const char *drawing);

/* These return an active run. */
Run *start_run(const char *seed, RunKind kind);
Run *resume_run(const char *path);

/* Lets the bot play this many turns, or to the end of the run. */
void play_turns(Run *run, int turns);

void give_up(Run *run);

/* Plays a real run for so many turns and leaves it. Returns where its file is. */
Path saved_run(const char *seed, int turns);

/* Compares every byte but padding, so that a field that is not stored shows. */
void assert_same_game(const Game *a, const Game *b);

/* The newest message. */
const char *last_message(const Run *run);

FileBytes bytes_of(const char *path);

void write_bytes(const char *path, const char *bytes, size_t length);

void assert_file_is(const char *path, const char *bytes, size_t length);

/* Writes a run file's text to `path` with `length` bytes from `at` replaced, and its sums mended.
 */
void forge(const char *path, const char *text, const char *at, size_t length, const char *with);

/* Makes a data folder in which every rat has this much health. */
void make_rat_mod(const char *folder, int hp);
