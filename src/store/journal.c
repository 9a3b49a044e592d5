#include "store/journal.h"

#include "base/file.h"
#include "order.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

void journal_begin(Journal *journal, Shelf shelf, const char *id)
{
    *journal = (Journal){.shelf = shelf, .descriptor = -1, .order_size = -1};
    snprintf(journal->id.at, sizeof journal->id.at, "%s", id);
}

/* A file that is only out of reach for now is not gone. */
static bool is_gone(const Journal *journal)
{
    struct stat named;
    struct stat opened;
    if (stat(journal->path.at, &named) != 0)
        return file_is_missing(journal->path.at);
    return fstat(journal->descriptor, &opened) != 0 || opened.st_dev != named.st_dev ||
           opened.st_ino != named.st_ino;
}

bool journal_open(Journal *journal, const char *path, Error *error)
{
    const RunId id = run_id_of(path);
    journal_begin(journal, NO_SHELF, id.at);
    struct stat status;
    if (stat(path, &status) != 0)
        return fail(error, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return fail(error, "%s is not a file that a run can be saved to", path);
    journal->descriptor = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    if (journal->descriptor < 0)
        return fail(error, "%s cannot be written: %s; 'stairwell replay' can take it over", path,
                    strerror(errno));
    if (flock(journal->descriptor, LOCK_EX | LOCK_NB) != 0)
        return errno == EWOULDBLOCK
                   ? fail(error,
                          "run %s is being played in another terminal; leave it there, or start "
                          "another with 'stairwell new'",
                          id.at)
                   : fail(error, "%s cannot be locked: %s", path, strerror(errno));
    snprintf(journal->path.at, sizeof journal->path.at, "%s", path);
    /* Whoever held the lock may have put a new file under this name since it was opened. */
    if (is_gone(journal)) {
        journal_close(journal);
        return journal_open(journal, path, error);
    }
    journal->shelf = shelf_of_file(path);
    return true;
}

static RunId id_from_clock(void)
{
    RunId id;
    const time_t now = time(NULL);
    struct tm utc;
    strftime(id.at, sizeof id.at, "%Y%m%d-%H%M%S", gmtime_r(&now, &utc));
    return id;
}

static void give_back(const Path *path)
{
    const int reason = errno;
    unlink(path->at);
    errno = reason;
}

/* Makes an empty file for the first of id, id-2, id-3, ... that no other run has, and changes
 * `id` to that. It claims the name first and looks second, since another process may be moving a
 * run of that id between shelves. Returns the descriptor, or -1. */
static int claim(const Journal *journal, Shelf shelf, RunId *id)
{
    for (int number = 1;; number++) {
        const RunId next = run_id_numbered(id->at, number);
        const Path path = shelf_path(shelf, next.at);
        const int claimed = create_file(path.at, O_RDWR | O_EXCL);
        if (claimed < 0 && errno != EEXIST)
            return -1;
        if (claimed < 0)
            continue;
        const bool is_own = journal->descriptor >= 0 && strcmp(next.at, journal->id.at) == 0;
        if (is_own || shelf_find(next.at, shelf) == NO_SHELF) {
            *id = next;
            return claimed;
        }
        close_quietly(claimed);
        give_back(&path);
    }
}

static void take_name(Journal *journal, Shelf shelf, const RunId *id)
{
    journal->shelf = shelf;
    journal->id = *id;
    journal->path = shelf_path(shelf, id->at);
    journal->new_name = true;
    journal->order_size = -1;
}

static bool create(Journal *journal)
{
    RunId id = journal->id.at[0] != '\0' ? journal->id : id_from_clock();
    const int claimed = claim(journal, journal->shelf, &id);
    if (claimed < 0)
        return false;
    if (flock(claimed, LOCK_EX) != 0) {
        const Path path = shelf_path(journal->shelf, id.at);
        close_quietly(claimed);
        give_back(&path);
        return false;
    }
    journal->descriptor = claimed;
    take_name(journal, journal->shelf, &id);
    return true;
}

static bool begin_writing(Journal *journal)
{
    if (journal->descriptor < 0 && !create(journal))
        return false;
    /* Drops a torn last line. */
    journal->writing = lseek(journal->descriptor, 0, SEEK_END) <= (off_t)journal->written ||
                       ftruncate(journal->descriptor, (off_t)journal->written) == 0;
    return journal->writing;
}

static bool write_rest(Journal *journal, const Recording *recording)
{
    if (!journal->writing && !begin_writing(journal))
        return false;
    /* A file past the limit could not be opened again. */
    if (recording->length > RUN_FILE_LIMIT) {
        errno = EFBIG;
        return false;
    }
    while (journal->written < recording->length) {
        const ssize_t count = pwrite(journal->descriptor, recording->bytes + journal->written,
                                     recording->length - journal->written, (off_t)journal->written);
        if (count < 0 && errno != EINTR)
            return false;
        journal->written += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* A system may drop what it failed to sync, and report that only once. So it is written again. */
static bool sync_bytes(Journal *journal)
{
    const bool synced = sync_file(journal->descriptor);
    if (synced)
        journal->synced = journal->written;
    else
        journal->written = journal->synced;
    return synced;
}

/* The old file keeps its name and its lock until the new one is whole, synced and locked. */
static bool replace_outdated(Journal *journal, const Recording *recording)
{
    Path target;
    struct stat old;
    if (realpath(journal->path.at, target.at) == NULL || fstat(journal->descriptor, &old) != 0)
        return false;
    /* The name is the old file's own, so a draft that a crash left is cleared away. */
    Journal draft = {.writing = true};
    snprintf(draft.path.at, sizeof draft.path.at, "%.*s/.stairwell-%ju",
             (int)(strrchr(target.at, '/') - target.at), target.at, (uintmax_t)old.st_ino);
    unlink(draft.path.at);
    draft.descriptor =
        open(draft.path.at, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (draft.descriptor < 0)
        return false;
    /* A file system that has no modes refuses this, and loses nothing by it. */
    fchmod(draft.descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    if (flock(draft.descriptor, LOCK_EX) != 0 || !write_rest(&draft, recording) ||
        !sync_file(draft.descriptor) || rename(draft.path.at, target.at) != 0) {
        close_quietly(draft.descriptor);
        give_back(&draft.path);
        return false;
    }
    close(journal->descriptor);
    journal->descriptor = draft.descriptor;
    journal->written = journal->synced = draft.written;
    journal->outdated = false;
    journal->writing = journal->new_name = true;
    return sync_folder_of(target.at);
}

static bool store(Journal *journal, const Recording *recording, bool sync)
{
    if (journal->outdated)
        return journal->written == recording->length || replace_outdated(journal, recording);
    return write_rest(journal, recording) && (!sync || sync_bytes(journal));
}

/* Sees to it that the next start finds the file, as the one played last. */
static bool keep_name(Journal *journal)
{
    if (journal->new_name && !sync_folder_of(journal->path.at))
        return false;
    journal->new_name = false;
    return journal->shelf == NO_SHELF || order_note(&journal->id, &journal->order_size);
}

bool journal_save(Journal *journal, const Recording *recording, bool sync)
{
    /* If someone has removed or replaced the file, the run gets a new one. */
    if ((sync || !journal->writing) && journal->descriptor >= 0 && is_gone(journal)) {
        const RunId id = journal->id;
        journal_close(journal);
        journal_begin(journal, journal->shelf != NO_SHELF ? journal->shelf : SHELF_PRACTICE, id.at);
    }
    sync |= journal->descriptor < 0 || journal->trouble != 0;
    const bool saved = store(journal, recording, sync) && keep_name(journal);
    journal->trouble = saved ? 0 : errno;
    return saved;
}

bool journal_move(Journal *journal, Shelf shelf, RunId id)
{
    const int claimed = claim(journal, shelf, &id);
    if (claimed < 0)
        return false;
    const Path from = journal->path;
    const Path to = shelf_path(shelf, id.at);
    close(claimed);
    if (rename(from.at, to.at) != 0) {
        give_back(&to);
        return false;
    }
    take_name(journal, shelf, &id);
    return keep_name(journal) && sync_folder_of(from.at);
}

void journal_close(Journal *journal)
{
    if (journal->descriptor >= 0)
        close(journal->descriptor);
    journal->descriptor = -1;
    journal->writing = false;
}
