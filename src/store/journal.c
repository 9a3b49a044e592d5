#include "store/journal.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

void journal_begin(Journal *journal, Shelf shelf, const char *id)
{
    *journal = (Journal){.shelf = shelf, .shelved = true, .lock = -1, .writer = -1};
    snprintf(journal->id.at, sizeof journal->id.at, "%s", id);
}

static bool is_at(int descriptor, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/* A file that is only out of reach for now is not gone. */
static bool is_gone(const Journal *journal)
{
    const char *path = journal->path.at;
    struct stat status;
    return stat(path, &status) == 0 ? !is_at(journal->lock, path) : file_is_missing(path);
}

bool journal_open(Journal *journal, const char *path, Error *error)
{
    const RunId id = run_id_of(path);
    journal_begin(journal, SHELF_REAL, id.at);
    journal->lock = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    if (journal->lock < 0 || fstat(journal->lock, &status) != 0)
        return fail(error, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return fail(error, "%s is not a file that a run can be saved to", path);
    if (flock(journal->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return fail(error,
                    "run %s is being played in another terminal; leave it there, or start "
                    "another with 'stairwell new'",
                    id.at);
    snprintf(journal->path.at, sizeof journal->path.at, "%s", path);
    journal->shelved = shelf_find(id.at, &journal->shelf);
    const Path on_shelf = shelf_path(journal->shelf, id.at);
    journal->shelved = journal->shelved && is_at(journal->lock, on_shelf.at);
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

static bool is_on_another_shelf(const char *id, Shelf own)
{
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
        const Path path = shelf_path((Shelf)shelf, id);
        if (shelf != (int)own && access(path.at, F_OK) == 0)
            return true;
    }
    return false;
}

/* Takes the wanted id, or the first of id-2, id-3, ... that no shelf has. It claims the name first
 * and looks second, since another process may be moving a run of that id between shelves. */
static bool create(Journal *journal)
{
    const RunId wanted = journal->id.at[0] != '\0' ? journal->id : id_from_clock();
    for (int number = 1;; number++) {
        const RunId id = run_id_numbered(wanted.at, number);
        const Path path = shelf_path(journal->shelf, id.at);
        const int claim = create_file(path.at, O_RDONLY | O_EXCL);
        if (claim < 0 && errno != EEXIST)
            return false;
        if (claim < 0)
            continue;
        if (!is_on_another_shelf(id.at, journal->shelf)) {
            flock(claim, LOCK_EX);
            journal->lock = claim;
            journal->id = id;
            journal->path = path;
            return true;
        }
        unlink(path.at);
        close(claim);
    }
}

static bool open_writer(Journal *journal)
{
    if (journal->lock < 0 && !create(journal))
        return false;
    const int writer = open(journal->path.at, O_WRONLY | O_CLOEXEC);
    if (writer < 0)
        return false;
    /* Drops a torn last line. */
    if (lseek(writer, 0, SEEK_END) > (off_t)journal->written &&
        ftruncate(writer, (off_t)journal->written) != 0) {
        close(writer);
        return false;
    }
    journal->writer = writer;
    return true;
}

static bool write_rest(Journal *journal, const Recording *recording)
{
    if (journal->writer < 0 && !open_writer(journal))
        return false;
    /* A file past the limit could not be opened again. */
    if (recording->length > RUN_FILE_LIMIT) {
        errno = EFBIG;
        return false;
    }
    while (journal->written < recording->length) {
        const ssize_t count = pwrite(journal->writer, recording->bytes + journal->written,
                                     recording->length - journal->written, (off_t)journal->written);
        if (count < 0 && errno != EINTR)
            return false;
        journal->written += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool journal_save(Journal *journal, const Recording *recording, bool sync)
{
    /* If someone has removed or replaced the file, the run gets a new one. */
    if ((sync || journal->writer < 0) && journal->lock >= 0 && is_gone(journal)) {
        const RunId id = journal->id;
        journal_close(journal);
        journal_begin(journal, journal->shelved ? journal->shelf : SHELF_PRACTICE, id.at);
    }
    const bool saved =
        write_rest(journal, recording) && (!sync || fsync(journal->writer) == 0 || errno == EINVAL);
    journal->trouble = saved ? 0 : errno;
    return saved;
}

void journal_retire(Journal *journal)
{
    const Path finished = shelf_path(SHELF_FINISHED, journal->id.at);
    if (!journal->shelved || access(finished.at, F_OK) == 0)
        return;
    make_folders_for(finished.at);
    if (rename(journal->path.at, finished.at) == 0) {
        journal->path = finished;
        journal->shelf = SHELF_FINISHED;
    }
}

void journal_close(Journal *journal)
{
    if (journal->writer >= 0)
        close(journal->writer);
    if (journal->lock >= 0)
        close(journal->lock);
    journal->lock = journal->writer = -1;
}
