#include "base/file.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int file_open(const char *path)
{
    enum { WAIT_FOR_WRITER_MS = 500 };
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor >= 0) {
        poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, WAIT_FOR_WRITER_MS);
        fcntl(descriptor, F_SETFL, 0); /* A writer that has come may take its time. */
    }
    return descriptor;
}

bool file_read_open(int descriptor, const char *name, size_t limit, FileBytes *file, Error *error)
{
    struct stat status = {0};
    fstat(descriptor, &status);
    bool too_large = (uintmax_t)status.st_size > limit;
    size_t capacity = too_large ? 0 : (size_t)status.st_size + 4096;
    *file = (FileBytes){reallocate(NULL, capacity + 1, 1), 0};

    /* Pipes and devices have no size, so the limit is also checked while reading. */
    ssize_t got = 0;
    while (!too_large &&
           (got = read(descriptor, file->bytes + file->length, capacity - file->length)) > 0) {
        file->length += (size_t)got;
        too_large = file->length > limit;
        if (file->length == capacity) {
            capacity *= 2;
            file->bytes = reallocate(file->bytes, capacity + 1, 1);
        }
    }
    file->bytes[file->length] = '\0';
    if (too_large)
        error_set(error, "%s: too large; the limit is %zu KiB", name, limit / 1024);
    else if (got < 0)
        error_set(error, "%s: %s", name, strerror(errno));
    else if (file->length == 0 && S_ISFIFO(status.st_mode))
        error_set(error, "%s: nothing was written to this pipe", name);
    else
        return true;
    free(file->bytes);
    *file = (FileBytes){0};
    return false;
}

size_t file_mark_length(const char *text)
{
    static const char MARK[] = "\xef\xbb\xbf";
    return strncmp(text, MARK, strlen(MARK)) == 0 ? strlen(MARK) : 0;
}

static void normalise(char *text)
{
    const char *from = text + file_mark_length(text);
    for (; *from != '\0'; from++) {
        if (*from != '\r')
            *text++ = *from;
        else if (from[1] != '\n')
            *text++ = '\n';
    }
    *text = '\0';
}

char *file_read_text(const char *path, size_t limit, Error *error)
{
    const bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path;
    const int descriptor = piped ? dup(STDIN_FILENO) : file_open(path);
    if (descriptor < 0) {
        error_set(error, "%s: %s", name, strerror(errno));
        return NULL;
    }
    FileBytes file;
    const bool got = file_read_open(descriptor, name, limit, &file, error);
    close(descriptor);
    if (!got)
        return NULL;
    if (strlen(file.bytes) != file.length) {
        error_set(error, "%s: holds NUL bytes, as UTF-16 does; save it as UTF-8 text", name);
        free(file.bytes);
        return NULL;
    }
    normalise(file.bytes);
    return file.bytes;
}

bool file_is_missing(const char *path)
{
    struct stat status;
    return lstat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}
