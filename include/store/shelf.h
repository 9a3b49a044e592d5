/* The run files on disk. Finished runs lie apart, so that starting up never meets them. */
#pragma once

#include "base/places.h"
#include "store/recording.h"

#include <time.h>

typedef enum {
    SHELF_REAL,     /* Unfinished real and daily runs. */
    SHELF_PRACTICE, /* Other unfinished runs. */
    SHELF_FINISHED,
    SHELF_COUNT,
    NO_SHELF = SHELF_COUNT,
} Shelf;

typedef struct {
    char *id;
    Shelf shelf;
    int recency; /* Higher if played later; 0 if only the time of its file can tell. */
    struct timespec written;
} ShelvedRun;

typedef LIST_OF(ShelvedRun) ShelvedRuns;

/* What the first and last lines of a run file say. */
typedef struct {
    Seed seed;
    RunKind kind;
    int depth, turn;
    Ending ending;
    Flaw flaw;
} RunSummary;

Path shelf_path(Shelf shelf, const char *id);

/* The first shelf but `except` that has a run of this id, or NO_SHELF. */
Shelf shelf_find(const char *id, Shelf except);

/* The shelf that this very file lies on, by whatever path it is named, or NO_SHELF. */
Shelf shelf_of_file(const char *path);

RunPlace place_of_file(const char *path);

/* A damaged run stays as it is, and goes on under its id with this added. */
#define MENDED_SUFFIX "-mended"

/* Whether the run has gone on in that way. If so, changes `id` and `shelf` to where it is now. */
bool shelf_follow(RunId *id, Shelf *shelf);

/* The runs on the shelves up to `last`, the latest played first. End with shelved_runs_free. */
ShelvedRuns shelf_list(Shelf last);

/* The .jsonl files of any data folders, the latest written first. `shelf` is the folder's place in
 * `names`. */
ShelvedRuns folders_list(const char *const *names, int count);

/* Whether the file counts for nothing: it holds no turn, or its run has gone on in another. */
bool shelved_run_is_void(const ShelvedRun *run);

void shelved_runs_free(ShelvedRuns *runs);

/* The id that a journal takes at its first try, its second and so on: ID, ID-2, ID-3. */
RunId run_id_numbered(const char *id, int number);

RunId run_id_of(const char *path);

/* Takes an id or a path. Without either it takes the latest run of the shelves up to `last`. */
bool shelf_resolve(const char *id_or_path, Shelf last, Path *path, Error *error);

/* Reads little more than the two ends of the file, so damage between them goes unseen. */
bool run_summarise(const char *path, RunSummary *summary, Error *error);

/* Likewise, but verifies every line. */
bool run_summarise_whole(const char *path, RunSummary *summary, Error *error);

/* Whether a summary, even one that failed, shows that the file holds no turn. */
static inline bool summary_has_no_turn(const RunSummary *summary)
{
    return summary->flaw == FLAW_EMPTY ||
           (summary->flaw == FLAW_NONE && summary->depth > 0 && summary->turn == 0);
}

/* The same of a file, for less work than summing it up. */
bool run_file_has_no_turn(const char *path);

/* Reads a whole file, to look at it. See recording_read. */
bool run_file_read(const char *path, const char *data_folder, Recording *recording, Error *error);

/* Writes a whole recording. It replaces only an empty file or another recording of the bot's. */
bool run_file_write(const char *path, const Recording *recording, Error *error);
