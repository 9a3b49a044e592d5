#include "store/shelf.h"

#include "base/file.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char *const FOLDERS[SHELF_COUNT] = {"runs", "practice", "finished"};
static const char SUFFIX[] = ".jsonl";

Path shelf_path(Shelf shelf, const char *id)
{
    return data_path("%s/%s%s", FOLDERS[shelf], id, SUFFIX);
}

bool shelf_find(const char *id, Shelf *shelf)
{
    for (int i = 0; i < SHELF_COUNT; i++) {
        const Path path = shelf_path((Shelf)i, id);
        struct stat status;
        if (stat(path.at, &status) == 0) {
            *shelf = (Shelf)i;
            return true;
        }
    }
    return false;
}

RunId run_id_numbered(const char *id, int number)
{
    RunId numbered;
    snprintf(numbered.at, sizeof numbered.at, number > 1 ? "%.230s-%d" : "%.230s", id, number);
    return numbered;
}

bool shelf_follow(RunId *id, Shelf *shelf)
{
    char mended[sizeof id->at + sizeof MENDED_SUFFIX];
    snprintf(mended, sizeof mended, "%s%s", id->at, MENDED_SUFFIX);
    for (int number = 1;; number++) {
        const RunId next = run_id_numbered(mended, number);
        Shelf next_shelf = SHELF_REAL;
        if (strncmp(next.at, mended, strlen(mended)) != 0 || !shelf_find(next.at, &next_shelf))
            return false;
        /* A full disk may have left one with no turn in it. */
        const Path path = shelf_path(next_shelf, next.at);
        RunSummary summary;
        Error error;
        if (run_summarise(path.at, &summary, &error) || summary.flaw != FLAW_EMPTY) {
            *id = next;
            *shelf = next_shelf;
            shelf_follow(id, shelf);
            return true;
        }
    }
}

bool shelved_run_is_mended(const ShelvedRun *run)
{
    RunId id;
    snprintf(id.at, sizeof id.at, "%s", run->id);
    Shelf shelf = run->shelf;
    return shelf_follow(&id, &shelf);
}

/* The length of a file's name without the suffix; 0 if it has none. */
static size_t stem_length(const char *name)
{
    const size_t length = strlen(name);
    const size_t suffix = sizeof SUFFIX - 1;
    return length > suffix && strcmp(name + length - suffix, SUFFIX) == 0 ? length - suffix : 0;
}

RunId run_id_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    RunId id;
    snprintf(id.at, sizeof id.at, "%.*s",
             (int)(stem_length(name) > 0 ? stem_length(name) : strlen(name)), name);
    return id;
}

static int latest_first(const void *first, const void *second)
{
    const ShelvedRun *a = first;
    const ShelvedRun *b = second;
    if (a->played.tv_sec != b->played.tv_sec)
        return a->played.tv_sec > b->played.tv_sec ? -1 : 1;
    if (a->played.tv_nsec != b->played.tv_nsec)
        return a->played.tv_nsec > b->played.tv_nsec ? -1 : 1;
    return strcmp(b->id, a->id);
}

static void list_folder(const char *name, Shelf shelf, ShelvedRuns *runs)
{
    const Path path = data_path("%s", name);
    DIR *folder = opendir(path.at);
    if (folder == NULL)
        return;
    for (const struct dirent *file; (file = readdir(folder)) != NULL;) {
        const size_t length = stem_length(file->d_name);
        struct stat status;
        if (length > 0 && fstatat(dirfd(folder), file->d_name, &status, 0) == 0 &&
            S_ISREG(status.st_mode) && status.st_size > 0)
            LIST_ADD(runs, (ShelvedRun){memcpy(allocate(length + 1, 1), file->d_name, length),
                                        shelf, status.st_mtim});
    }
    closedir(folder);
}

ShelvedRuns folders_list(const char *const *names, int count)
{
    ShelvedRuns runs = {0};
    for (int i = 0; i < count; i++)
        list_folder(names[i], (Shelf)i, &runs);
    if (runs.count > 1)
        qsort(runs.at, (size_t)runs.count, sizeof *runs.at, latest_first);
    return runs;
}

ShelvedRuns shelf_list(Shelf last)
{
    return folders_list(FOLDERS, min_int((int)last + 1, SHELF_COUNT));
}

void shelved_runs_free(ShelvedRuns *runs)
{
    for (int i = 0; i < runs->count; i++)
        free(runs->at[i].id);
    free(runs->at);
    *runs = (ShelvedRuns){0};
}

bool shelf_resolve(const char *id_or_path, Shelf last, Path *path, Error *error)
{
    Shelf shelf = SHELF_REAL;
    if (id_or_path == NULL) {
        ShelvedRuns runs = shelf_list(last);
        int latest = 0;
        while (latest < runs.count && shelved_run_is_mended(&runs.at[latest]))
            latest++;
        const bool any = latest < runs.count;
        if (any)
            *path = shelf_path(runs.at[latest].shelf, runs.at[latest].id);
        shelved_runs_free(&runs);
        return any || fail(error, "there is no %s; 'stairwell new' starts one",
                           last == SHELF_FINISHED ? "run yet" : "unfinished run");
    }
    if (strchr(id_or_path, '/') == NULL && shelf_find(id_or_path, &shelf)) {
        *path = shelf_path(shelf, id_or_path);
        return true;
    }
    if (snprintf(path->at, sizeof path->at, "%s", id_or_path) >= PATH_MAX ||
        file_is_missing(path->at))
        return fail(error, "no run '%.200s'; give an id from 'stairwell runs', or a path",
                    id_or_path);
    return true;
}
