#include "scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *root;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_root(void)
{
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void scratch_enter(void)
{
    static char pattern[] = "/tmp/stairwell-bench-XXXXXX";
    if (root == NULL) {
        root = mkdtemp(pattern);
        if (root == NULL)
            die("cannot make %s: %s", pattern, strerror(errno));
        atexit(remove_root);
    }
    char folder[sizeof pattern + sizeof "/XXXXXX"];
    snprintf(folder, sizeof folder, "%s/XXXXXX", root);
    if (mkdtemp(folder) == NULL || chdir(folder) != 0)
        die("cannot make %s: %s", folder, strerror(errno));
    setenv("HOME", folder, 1);
    setenv("XDG_DATA_HOME", folder, 1);
    setenv("XDG_CONFIG_HOME", folder, 1);
}

void scratch_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0)
        die("cannot write %s: %s", path, strerror(errno));
}

void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}
