#include "ledger.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/places.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/uio.h>
#include <unistd.h>

static bool append(int descriptor, const char *path, char *text)
{
    /* A line that a crash left unfinished must not swallow this one. */
    const off_t size = lseek(descriptor, 0, SEEK_END);
    char newline = '\n';
    char last = '\n';
    if (size < 0 || (size > 0 && pread(descriptor, &last, 1, size - 1) != 1))
        return false;
    const struct iovec pieces[] = {{&newline, last != '\n'}, {text, strlen(text)}, {&newline, 1}};
    const ssize_t written = writev(descriptor, pieces, 3);
    const bool whole = written == (ssize_t)(pieces[0].iov_len + pieces[1].iov_len + 1);
    if (whole && sync_file(descriptor) && (size > 0 || sync_folder_of(path)))
        return true;
    const int reason = whole || written < 0 ? errno : ENOSPC;
    if (ftruncate(descriptor, size) == 0)
        errno = reason;
    return false;
}

bool ledger_add(const char *path, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT);
    json_decref(value);
    if (text == NULL)
        out_of_memory();
    const int descriptor = create_file(path, O_RDWR | O_APPEND);
    const bool added =
        descriptor >= 0 && flock(descriptor, LOCK_EX) == 0 && append(descriptor, path, text);
    if (descriptor >= 0)
        close_quietly(descriptor);
    free(text);
    return added;
}

/* With 0 for `bytes`, it reads them all. */
static bool read_locked(const char *path, int bytes, FileBytes *file, Error *error)
{
    const int descriptor = file_open(path);
    if (descriptor < 0)
        return fail(error, "%s: %s", path, strerror(errno));
    bool read = flock(descriptor, LOCK_SH) == 0 ||
                fail(error, "%s cannot be locked: %s", path, strerror(errno));
    if (read) {
        if (bytes > 0)
            lseek(descriptor, -bytes, SEEK_END); /* A shorter file stays at its start. */
        errno = EFBIG;                           /* Unless a call fails for another reason. */
        read = file_read_open(descriptor, path, LEDGER_LIMIT, file, error);
    }
    close_quietly(descriptor);
    return read;
}

bool ledger_read(const char *path, LedgerVisitor *visit, void *context, Error *error)
{
    return ledger_read_end(path, 0, visit, context, error);
}

bool ledger_read_end(const char *path, int bytes, LedgerVisitor *visit, void *context, Error *error)
{
    if (file_is_missing(path))
        return true;
    FileBytes file;
    if (!read_locked(path, bytes, &file, error))
        return false;
    const char *end = file.bytes + file.length;
    const char *line = file.bytes + file_mark_length(file.bytes);
    for (int number = 1; line < end; number++) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        const size_t length = (size_t)((newline != NULL ? newline : end) - line);
        if (strspn(line, " \t\r") < length) {
            json_t *value = length <= LEDGER_LINE_LIMIT ? json_loadb(line, length, 0, NULL) : NULL;
            visit(value, number, context);
            json_decref(value);
        }
        line += length + 1;
    }
    free(file.bytes);
    return true;
}
