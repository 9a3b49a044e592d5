/* Where things are kept. */
#pragma once

#include "base/error.h"

#include <limits.h>

typedef struct {
    char at[PATH_MAX];
} Path;

/* A path under $XDG_DATA_HOME/stairwell; empty if the user has no home or the path is too long. */
PRINTF_LIKE(1) Path data_path(const char *format, ...);

Path config_path(void);

/* Like open(2) with O_CREAT, but makes the folders on the way too. */
int create_file(const char *path, int flags);

/* The rest set errno when they fail. */

/* Makes the folders that `path` lies in. */
bool make_folders_for(const char *path);

/* Waits until what was written would outlast a power cut. */
bool sync_file(int descriptor);

/* Likewise for a file's name, which its folder holds. */
bool sync_folder_of(const char *path);

/* Closes a descriptor, and leaves errno to tell of what went before. */
void close_quietly(int descriptor);
