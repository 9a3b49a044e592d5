#include "store/shelf.h"

#include "base/file.h"
#include "order.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static const char *const FOLDERS[SHELF_COUNT] = {"runs", "practice", "finished"};
static const char SUFFIX[] = ".jsonl";

Path shelf_path(Shelf shelf, const char *id)
{
    return data_path("%s/%s%s", FOLDERS[shelf], id, SUFFIX);
}

Shelf shelf_find(const char *id, Shelf except)
{
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        const Path path = shelf_path(shelf, id);
        struct stat status;
        if (shelf != except && stat(path.at, &status) == 0)
            return shelf;
    }
    return NO_SHELF;
}

Shelf shelf_of_file(const char *path)
{
    const RunId id = run_id_of(path);
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        const Path shelved = shelf_path(shelf, id.at);
        struct stat named;
        struct stat found;
        if (stat(path, &named) == 0 && stat(shelved.at, &found) == 0 &&
            named.st_dev == found.st_dev && named.st_ino == found.st_ino)
            return shelf;
    }
    return NO_SHELF;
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
        const Shelf next_shelf = shelf_find(next.at, NO_SHELF);
        if (strncmp(next.at, mended, strlen(mended)) != 0 || next_shelf == NO_SHELF)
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

bool shelved_run_is_void(const ShelvedRun *run)
{
    RunId id;
    snprintf(id.at, sizeof id.at, "%s", run->id);
    Shelf shelf = run->shelf;
    const Path path = shelf_path(shelf, run->id);
    return run_file_has_no_turn(path.at) || shelf_follow(&id, &shelf);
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
    if (a->recency != b->recency)
        return b->recency - a->recency;
    if (a->written.tv_sec != b->written.tv_sec)
        return a->written.tv_sec > b->written.tv_sec ? -1 : 1;
    if (a->written.tv_nsec != b->written.tv_nsec)
        return a->written.tv_nsec > b->written.tv_nsec ? -1 : 1;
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
                                        shelf, 0, status.st_mtim});
    }
    closedir(folder);
}

static ShelvedRuns list_in_order(const char *const *names, int count, const Order *order)
{
    ShelvedRuns runs = {0};
    for (int i = 0; i < count; i++)
        list_folder(names[i], (Shelf)i, &runs);
    for (int i = 0; i < runs.count; i++) {
        int place = order->count;
        while (place > 0 && strcmp(order->at[place - 1].at, runs.at[i].id) != 0)
            place--;
        runs.at[i].recency = place;
    }
    if (runs.count > 1)
        qsort(runs.at, (size_t)runs.count, sizeof *runs.at, latest_first);
    return runs;
}

ShelvedRuns folders_list(const char *const *names, int count)
{
    return list_in_order(names, count, &(Order){0});
}

ShelvedRuns shelf_list(Shelf last)
{
    Order order = order_read();
    const ShelvedRuns runs = list_in_order(FOLDERS, min_int((int)last + 1, SHELF_COUNT), &order);
    free(order.at);
    return runs;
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
    if (id_or_path == NULL) {
        ShelvedRuns runs = shelf_list(last);
        int latest = 0;
        while (latest < runs.count && shelved_run_is_void(&runs.at[latest]))
            latest++;
        const bool any = latest < runs.count;
        if (any)
            *path = shelf_path(runs.at[latest].shelf, runs.at[latest].id);
        shelved_runs_free(&runs);
        return any || fail(error, "there is no %s; 'stairwell new' starts one",
                           last == SHELF_FINISHED ? "run yet" : "unfinished run");
    }
    const Shelf shelf =
        strchr(id_or_path, '/') == NULL ? shelf_find(id_or_path, NO_SHELF) : NO_SHELF;
    if (shelf != NO_SHELF) {
        *path = shelf_path(shelf, id_or_path);
        return true;
    }
    if (snprintf(path->at, sizeof path->at, "%s", id_or_path) >= PATH_MAX ||
        file_is_missing(path->at))
        return fail(error, "no run '%.200s'; give an id from 'stairwell runs', or a path",
                    id_or_path);
    return true;
}

RunPlace place_of_file(const char *path)
{
    RunPlace place = {0};
    if (shelf_of_file(path) != NO_SHELF)
        place.id = run_id_of(path);
    /* A link may lead to a shelf under a name of its own. */
    if (place.id.at[0] == '\0' || shelf_find(place.id.at, NO_SHELF) == NO_SHELF) {
        place.id.at[0] = '\0';
        snprintf(place.path.at, sizeof place.path.at, "%s", path);
    }
    return place;
}
