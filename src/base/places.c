#include "base/places.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The XDG rules count a relative path as none. */
static Path xdg_path(const char *variable, const char *under_home, const char *rest)
{
    const char *base = getenv(variable);
    const bool given = base != NULL && base[0] == '/';
    if (!given)
        base = getenv("HOME");
    Path path;
    if (base == NULL || base[0] == '\0' ||
        snprintf(path.at, sizeof path.at, "%s%s/stairwell/%s", base, given ? "" : under_home,
                 rest) >= PATH_MAX)
        path.at[0] = '\0';
    return path;
}

Path data_path(const char *format, ...)
{
    char rest[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest, sizeof rest, format, arguments);
    va_end(arguments);
    return xdg_path("XDG_DATA_HOME", "/.local/share", rest);
}

Path config_path(void)
{
    return xdg_path("XDG_CONFIG_HOME", "/.config", "config.ini");
}

void make_folders_for(const char *path)
{
    Path folder;
    snprintf(folder.at, sizeof folder.at, "%s", path);
    char *slash = strrchr(folder.at, '/');
    if (slash == NULL || slash == folder.at)
        return;
    *slash = '\0';
    if (mkdir(folder.at, S_IRWXU) != 0 && errno == ENOENT) {
        make_folders_for(folder.at);
        mkdir(folder.at, S_IRWXU);
    }
}

int create_file(const char *path, int flags)
{
    const mode_t mode = S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH;
    flags |= O_CREAT | O_CLOEXEC | O_NONBLOCK; /* A pipe in the file's place must not stall play. */
    const int descriptor = open(path, flags, mode);
    if (descriptor >= 0 || errno != ENOENT || path[0] == '\0')
        return descriptor;
    make_folders_for(path);
    /* The reason why a folder could not be made says more than "no such file". */
    const int reason = errno;
    const int second = open(path, flags, mode);
    if (second < 0 && errno == ENOENT)
        errno = reason;
    return second;
}
