/* What the fuzz targets share. A broken promise is a failed assertion. */
#pragma once

#include "dungeon/choice.h"
#include "store/recording.h"

#include <assert.h>

/* Each target defines this. */
void fuzz(const char *bytes, size_t length);

/* Puts bytes in a file, so that they take the way that a user's do. The path holds them until the
 * next call. */
const char *fuzz_file(const char *bytes, size_t length);

/* Those bytes as a file that someone typed, to be freed; NULL if it is refused. */
char *fuzz_text(const char *bytes, size_t length, size_t limit);

/* Passes on the result of a step. If that failed, the error must be one line that is safe to show.
 */
bool accepted(bool result, const Error *error);

/* The screen of an entry, if it can be read, must be safe to show. */
void draw_entry(const Recording *recording, int entry);

/* Plays on from the last entry, if it can be read. Every state must be sound, safe to describe,
 * and read back from the recording. */
void play_on(Recording *recording, int turns);

/* Likewise from the start of a run. Takes over the choice. */
void play_from_start(Choice *choice, int turns);
