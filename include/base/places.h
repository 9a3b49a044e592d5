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

/* Makes the folders that `path` lies in, as far as it can. */
void make_folders_for(const char *path);
