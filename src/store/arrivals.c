#include "store/arrivals.h"

#include "store/attempts.h"

/* Files can be edited so that two name each other. */
enum { MOST_ORIGINS = 32 };

/* Reads the run that `recording` came from into `origin`, which may be the same. */
static bool read_origin(const Recording *recording, Recording *origin)
{
    const RunPlace place = recording->origin;
    const uint64_t seed = recording->choice.seed.value;
    recording_free(origin);
    const Shelf shelf = place.id.at[0] != '\0' ? shelf_find(place.id.at, NO_SHELF) : NO_SHELF;
    const Path path = shelf != NO_SHELF ? shelf_path(shelf, place.id.at) : place.path;
    Error error;
    return path.at[0] != '\0' && run_file_read(path.at, NULL, origin, &error) &&
           origin->choice.seed.value == seed;
}

Arrivals arrivals_of(const Recording *recording)
{
    Arrivals arrivals;
    for (int depth = 0; depth <= LAST_DEPTH; depth++)
        arrivals.turns[depth] = NOT_STATED;
    Recording origin = {0};
    for (int step = 0; step < MOST_ORIGINS; step++, recording = &origin) {
        for (int index = 0; index < recording->entries.count; index++) {
            if (index > 0 && recording->entries.at[index].kind != ENTRY_ARRIVAL)
                continue;
            int *turn = &arrivals.turns[recording_depth(recording, index)];
            if (*turn == NOT_STATED)
                *turn = recording->first_turn + index;
        }
        if (!read_origin(recording, &origin))
            break;
    }
    recording_free(&origin);
    return arrivals;
}

Run *run_retry(const Recording *recording, int depth, Error *error)
{
    Recording origin = {0};
    int entry = recording_find_floor(recording, depth);
    for (int step = 1;
         entry == NOT_STATED && step < MOST_ORIGINS && read_origin(recording, &origin); step++) {
        recording = &origin;
        entry = recording_find_floor(recording, depth);
    }
    Run *run = NULL;
    if (entry == NOT_STATED) {
        error_set(error, "this run has no floor %d", depth);
    } else {
        attempts_adopt(recording, entry);
        run = run_branch(recording, (Range){entry, entry}, error);
    }
    recording_free(&origin);
    return run;
}
