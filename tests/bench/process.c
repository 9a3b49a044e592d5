#include "process.h"

#include "base/file.h"
#include "scratch.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

enum { FILE_LIMIT = 1 << 24 };

Text formatted(const char *format, ...)
{
    Text text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.at, sizeof text.at, format, arguments);
    va_end(arguments);
    return text;
}

/* After a fork, the child would be charged for dropping its copy of this process. */
pid_t process_start(const char *command, const char *input, const char *output, const char *errors)
{
    wordexp_t words;
    if (wordexp(command, &words, WRDE_NOCMD) != 0)
        die("cannot split '%s'", command);
    const char *const paths[] = {input, output, errors};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        posix_spawn_file_actions_addopen(&files, stream, paths[stream], O_RDWR | O_CREAT | O_TRUNC,
                                         0600);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    pid_t pid = 0;
    const int failure =
        posix_spawnp(&pid, words.we_wordv[0], &files, &attributes, words.we_wordv, environ);
    if (failure != 0)
        die("cannot run '%s': %s", command, strerror(failure));
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    wordfree(&words);
    return pid;
}

char *text_in_file(const char *path)
{
    Error error;
    char *text = file_read_text(path, FILE_LIMIT, &error);
    if (text == NULL)
        die("%s", error.text);
    return text;
}

double process_run(const char *command, const char *output)
{
    int status = 0;
    struct rusage usage;
    if (wait4(process_start(command, "/dev/null", output, "errors"), &status, 0, &usage) < 0 ||
        status != 0)
        die("'%s' failed: %s", command, text_in_file("errors"));
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double sample_cpu(const void *command)
{
    return process_run(command, "/dev/null");
}

static double sample_wall_time(const void *command)
{
    const double start = seconds_on(CLOCK_MONOTONIC);
    sample_cpu(command);
    return seconds_on(CLOCK_MONOTONIC) - start;
}

Probe cpu_of(const char *command)
{
    return (Probe){sample_cpu, command};
}

Probe wall_time_of(const char *command)
{
    return (Probe){sample_wall_time, command};
}

double sum_in_file(const char *path, const char *label)
{
    char *text = text_in_file(path);
    char *rest = strstr(text, label);
    if (rest == NULL)
        die("%s has no '%s'", path, label);
    double sum = 0;
    for (; rest != NULL; rest = strstr(rest, label))
        sum += strtod(rest + strlen(label), &rest);
    free(text);
    return sum;
}
