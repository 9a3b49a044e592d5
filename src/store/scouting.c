#include "store/scouting.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static Path mark_path(const Seed *seed)
{
    return data_path("scouted/seed-%016" PRIx64, seed->value);
}

bool scouting_mark(const Seed *seed)
{
    const Path mark = mark_path(seed);
    const int descriptor = create_file(mark.at, O_RDONLY);
    if (descriptor < 0)
        return false;
    close_quietly(descriptor);
    return sync_folder_of(mark.at);
}

/* A run that was mended is still the same run. */
static RunId unmended(const char *id)
{
    RunId first = run_id_numbered(id, 1);
    char *suffix = strstr(first.at, MENDED_SUFFIX);
    if (suffix != NULL)
        *suffix = '\0';
    return first;
}

static bool has_another_run(Shelf last, const Seed *seed, const RunId *own)
{
    ShelvedRuns runs = shelf_list(last);
    bool found = false;
    for (int i = 0; i < runs.count && !found; i++) {
        const RunId id = unmended(runs.at[i].id);
        const Path path = shelf_path(runs.at[i].shelf, runs.at[i].id);
        RunSummary summary;
        Error error;
        found = strcmp(id.at, own->at) != 0 && run_summarise(path.at, &summary, &error) &&
                !summary_has_no_turn(&summary) && summary.seed.value == seed->value;
    }
    shelved_runs_free(&runs);
    return found;
}

bool scouting_allow(const Seed *seed, Error *error)
{
    if (scouting_mark(seed))
        return true;
    const int reason = errno;
    return !has_another_run(SHELF_REAL, seed, &(RunId){""}) ||
           fail(error, "the unfinished run of this seed cannot be marked as assisted: %s",
                strerror(reason));
}

bool scouting_found(const Seed *seed, const char *id)
{
    const RunId own = unmended(id);
    const Path mark = mark_path(seed);
    const Path old_mark = data_path("scouted/%s", own.at); /* 0.1.0 marked runs, not seeds. */
    return access(mark.at, F_OK) == 0 || (id[0] != '\0' && access(old_mark.at, F_OK) == 0) ||
           has_another_run(SHELF_PRACTICE, seed, &own);
}
