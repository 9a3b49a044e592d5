/* Reading whole files, up to a limit. */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* Free `bytes`. A NUL follows the last byte. */
typedef struct {
    char *bytes;
    size_t length;
} FileBytes;

/* Opens a file to read it, as open(2) does, but never waits long for a pipe to get a writer. */
int file_open(const char *path);

/* Reads to the end from `descriptor`, which messages call `name`. */
bool file_read_open(int descriptor, const char *name, size_t limit, FileBytes *file, Error *error);

/* Reads a file that someone typed, without its byte-order mark and with "\n" ending each line.
 * The path "-" is standard input. Returns the text, to be freed, or NULL. */
char *file_read_text(const char *path, size_t limit, Error *error);

/* The length of the byte-order mark that `text` starts with, or 0. */
size_t file_mark_length(const char *text);

/* True only if nothing is there: a file that cannot be read is not missing. */
bool file_is_missing(const char *path);
