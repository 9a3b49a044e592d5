#include "base/places.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static Path folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    Path folder = {"."};
    if (slash != NULL)
        snprintf(folder.at, sizeof folder.at, "%.*s", slash > path ? (int)(slash - path) : 1, path);
    return folder;
}

bool make_folders_for(const char *path)
{
    const Path folder = folder_of(path);
    bool made = mkdir(folder.at, S_IRWXU) == 0;
    if (!made && errno == ENOENT && strcmp(folder.at, path) != 0)
        made = make_folders_for(folder.at) && mkdir(folder.at, S_IRWXU) == 0;
    return made ? sync_folder_of(folder.at) : errno == EEXIST;
}

int create_file(const char *path, int flags)
{
    const mode_t mode = S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH;
    flags |= O_CREAT | O_CLOEXEC | O_NONBLOCK; /* A pipe in the file's place must not stall play. */
    const int descriptor = open(path, flags, mode);
    if (descriptor >= 0 || errno != ENOENT || path[0] == '\0')
        return descriptor;
    return make_folders_for(path) ? open(path, flags, mode) : -1;
}

bool sync_file(int descriptor)
{
#ifdef F_FULLFSYNC
    /* On macOS fsync stops at the drive's cache. It is all that a network volume offers. */
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
    if (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL)
        return false;
#endif
    /* EINVAL says that this kind of file has nothing to wait for. */
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool sync_folder_of(const char *path)
{
    const Path folder = folder_of(path);
    const int descriptor = open(folder.at, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool synced = sync_file(descriptor);
    close_quietly(descriptor);
    return synced;
}

void close_quietly(int descriptor)
{
    const int reason = errno;
    close(descriptor);
    errno = reason;
}
