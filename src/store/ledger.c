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

static bool append(int descriptor, char *text, bool sync)
{
    /* A line that a crash left unfinished must not swallow this one. */
    const off_t size = lseek(descriptor, 0, SEEK_END);
    char newline = '\n';
    char last = '\n';
    if (size > 0 && pread(descriptor, &last, 1, size - 1) != 1)
        return false;
    const struct iovec pieces[] = {{&newline, last != '\n'}, {text, strlen(text)}, {&newline, 1}};
    const ssize_t written = writev(descriptor, pieces, 3);
    if (written == (ssize_t)(pieces[0].iov_len + pieces[1].iov_len + 1))
        return !sync || fsync(descriptor) == 0 || errno == EINVAL;
    if (written >= 0 && ftruncate(descriptor, size) == 0)
        errno = ENOSPC;
    return false;
}

bool ledger_add(const char *path, json_t *value, bool sync)
{
    char *text = json_dumps(value, JSON_COMPACT);
    json_decref(value);
    if (text == NULL)
        out_of_memory();
    const int descriptor = create_file(path, O_RDWR | O_APPEND);
    bool added = false;
    if (descriptor >= 0) {
        flock(descriptor, LOCK_EX);
        added = append(descriptor, text, sync);
        close(descriptor);
    }
    free(text);
    return added;
}

bool ledger_read(const char *path, void (*visit)(json_t *value, int line, void *context),
                 void *context, Error *error)
{
    if (file_is_missing(path))
        return true;
    const int descriptor = file_open(path);
    if (descriptor < 0)
        return fail(error, "%s: %s", path, strerror(errno));
    flock(descriptor, LOCK_SH);
    FileBytes file;
    const bool read = file_read_open(descriptor, path, LEDGER_LIMIT, &file, error);
    close(descriptor);
    if (!read)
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
