#include "support/program.h"

#include "base/file.h"
#include "base/memory.h"
#include "support/test.h"

#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COMMAND_SIZE = 8192, OUTPUT_LIMIT = 256 * 1024 * 1024 };

static char root[] = "/tmp/stairwell-test-XXXXXX";
static pid_t owner;
static int folder_count;
static LIST_OF(char *) outputs;

/* Standard output and error go to files in the root, outside the scratch folders. */
static int run_shell(const char *command)
{
    const pid_t child = fork();
    if (child == 0) {
        const char *const names[] = {"out", "err"};
        for (int i = 0; i < 2; i++) {
            char path[PATH_MAX];
            snprintf(path, sizeof path, "%s/%s", root, names[i]);
            dup2(open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), STDOUT_FILENO + i);
        }
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void clean_up(void)
{
    if (getpid() != owner)
        return;
    char command[PATH_MAX];
    snprintf(command, sizeof command, "chmod -R u+rwx %s; rm -rf %s", root, root);
    run_shell(command);
    for (int i = 0; i < outputs.count; i++)
        free(outputs.at[i]);
    free(outputs.at);
}

static void set_up(void)
{
    owner = getpid();
    assert_non_null(mkdtemp(root));
    atexit(clean_up);

    char text[COMMAND_SIZE];
    assert_non_null(getcwd(text, sizeof text));
    setenv("SOURCE", text, 1);
    const char *given = getenv("STAIRWELL");
    char program[PATH_MAX];
    assert_non_null(realpath(given != NULL ? given : "build/stairwell", program));
    snprintf(text, sizeof text, "%s:%s", dirname(program), getenv("PATH"));
    setenv("PATH", text, 1);

    const char *const inherited[] = {"NO_COLOR", "ESCDELAY", "LINES",
                                     "COLUMNS",  "TMUX",     "MAKEFLAGS"};
    for (size_t i = 0; i < sizeof inherited / sizeof *inherited; i++)
        unsetenv(inherited[i]);
}

void scratch_enter(void)
{
    if (folder_count == 0)
        set_up();
    char folder[PATH_MAX / 2];
    snprintf(folder, sizeof folder, "%s/%d", root, ++folder_count);
    assert_true(mkdir(folder, 0777) == 0 && chdir(folder) == 0);
    assert_non_null(getcwd(folder, sizeof folder)); /* On macOS, /tmp is a link. */
    char path[PATH_MAX];
    setenv("HOME", folder, 1);
    snprintf(path, sizeof path, "%s/data", folder);
    setenv("XDG_DATA_HOME", path, 1);
    snprintf(path, sizeof path, "%s/config", folder);
    setenv("XDG_CONFIG_HOME", path, 1);
}

static const char *collect(const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", root, name);
    const int descriptor = open(path, O_RDONLY);
    FileBytes file;
    Error error;
    assert_true(file_read_open(descriptor, path, OUTPUT_LIMIT, &file, &error));
    close(descriptor);
    LIST_ADD(&outputs, file.bytes);
    return file.bytes;
}

__attribute__((format(printf, 1, 0))) static Result run_formatted(const char *format,
                                                                  va_list arguments)
{
    if (folder_count == 0)
        scratch_enter();
    char command[COMMAND_SIZE];
    assert_between(vsnprintf(command, sizeof command, format, arguments), 1, COMMAND_SIZE - 1);
    const int status = run_shell(command);
    return (Result){status, collect("out"), collect("err")};
}

Result shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Result result = run_formatted(format, arguments);
    va_end(arguments);
    return result;
}

const char *output_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Result result = run_formatted(format, arguments);
    va_end(arguments);
    if (result.status != 0)
        fail_msg("`%s` exited with %d:\n%s", format, result.status, result.err);
    return result.out;
}

void write_file(const char *path, const char *text)
{
    if (folder_count == 0)
        scratch_enter();
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void assert_refused(Result result, int status, const char *part)
{
    assert_contains(result.err, part);
    assert_int_equal(result.status, status);
    assert_string_equal(result.out, "");
    assert_ptr_equal(strchr(result.err, '\n'), result.err + strlen(result.err) - 1);
}
