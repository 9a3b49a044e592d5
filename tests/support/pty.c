#include "support/pty.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "support/die.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { CHUNK = 4096, SHOWN_ON_FAILURE = 3000 };

static struct {
    pid_t pid; /* 0 once it has been waited for. */
    int master;
    bool closed;
    struct termios modes;
    char *output;
    size_t length, capacity, awaited;
} pty = {.master = -1};

static void require(bool done, const char *what)
{
    if (!done)
        die("cannot %s the terminal: %s", what, strerror(errno));
}

static int open_slave(void)
{
    const int slave = open(ptsname(pty.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    require(slave >= 0, "open");
    return slave;
}

void pty_kill(void)
{
    if (pty.pid != 0)
        kill(-pty.pid, SIGKILL);
    pty_hang_up();
    if (pty.pid != 0)
        waitpid(pty.pid, NULL, 0);
    pty.pid = 0;
}

void pty_launch(Launcher *launch, const char *command)
{
    /* A test that fails leaves its program running. */
    if (pty.output == NULL) {
        pty.output = allocate(pty.capacity = CHUNK, 1);
        atexit(pty_kill);
    }
    pty_kill();
    pty_forget();
    pty.master = posix_openpt(O_RDWR | O_NOCTTY);
    require(pty.master >= 0 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0, "make");
    const int slave = open_slave();
    fcntl(pty.master, F_SETFD, FD_CLOEXEC);
    fcntl(pty.master, F_SETFL, O_NONBLOCK);
    require(tcgetattr(slave, &pty.modes) == 0, "read the modes of");
    pty.closed = false;
    pty_resize((Size){80, 24});
    pty.pid = launch(command, ptsname(pty.master));
    close(slave);
}

static pid_t launch_in_shell(const char *command, const char *terminal)
{
    const pid_t child = fork();
    require(child >= 0, "start a shell on");
    if (child > 0)
        return child;
    setsid();
    const int slave = open(terminal, O_RDWR | O_CLOEXEC);
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

void pty_start(const char *term, const char *format, ...)
{
    char command[CHUNK];
    const size_t length = (size_t)snprintf(command, sizeof command, "export TERM='%s'; ", term);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + length, sizeof command - length, format, arguments);
    va_end(arguments);
    pty_launch(launch_in_shell, command);
}

void pty_await_game(void)
{
    pty_await("\033[?2004h");
}

pid_t pty_pid(void)
{
    if (pty.pid == 0)
        die("no program is on the terminal");
    return pty.pid;
}

static void give_up_on(const char *what)
{
    char *tail = pty.output + (pty.length > SHOWN_ON_FAILURE ? pty.length - SHOWN_ON_FAILURE : 0);
    for (char *escape = tail; (escape = strchr(escape, '\033')) != NULL;)
        *escape = '^';
    fprintf(stderr, "%s\n", tail);
    die("waited in vain for %s, after the output above", what + (what[0] == '\033'));
}

void pty_send(const char *bytes, size_t length)
{
    const int64_t deadline = milliseconds_now() + PATIENCE_MS;
    while (length > 0 && !pty.closed) {
        const ssize_t count = write(pty.master, bytes, length);
        if (count > 0) {
            bytes += count;
            length -= (size_t)count;
        } else if (!pty_read(1) && milliseconds_now() > deadline) {
            give_up_on("the keys to be read");
        }
    }
}

void pty_type(const char *keys)
{
    pty_send(keys, strlen(keys));
}

void pty_resize(Size size)
{
    const struct winsize window = {.ws_row = (unsigned short)size.height,
                                   .ws_col = (unsigned short)size.width};
    require(ioctl(pty.master, TIOCSWINSZ, &window) == 0, "resize");
}

void pty_stall(bool stalled)
{
    const int slave = open_slave();
    require(tcflow(slave, stalled ? TCOOFF : TCOON) == 0, "stall");
    close(slave);
}

/* On macOS, poll does not work on terminals. */
static bool is_readable_within(int milliseconds)
{
    fd_set input;
    FD_ZERO(&input);
    FD_SET((uint16_t)pty.master, &input); /* With an int, gcc warns in musl's macro. */
    struct timeval limit = {milliseconds / 1000, (suseconds_t)(milliseconds % 1000) * 1000};
    return select(pty.master + 1, &input, NULL, NULL, &limit) > 0;
}

bool pty_read(int milliseconds)
{
    if (pty.closed || !is_readable_within(milliseconds))
        return false;
    char bytes[CHUNK];
    const ssize_t count = read(pty.master, bytes, sizeof bytes);
    pty.closed = count == 0 || (count < 0 && errno != EAGAIN);
    if (pty.length + CHUNK >= pty.capacity)
        pty.output = reallocate(pty.output, pty.capacity *= 2, 1);
    for (ssize_t i = 0; i < count; i++)
        if (bytes[i] != '\0')
            pty.output[pty.length++] = bytes[i];
    pty.output[pty.length] = '\0';
    return count > 0;
}

const char *pty_output(void)
{
    return pty.output;
}

void pty_forget(void)
{
    pty.length = pty.awaited = 0;
    pty.output[0] = '\0';
}

static bool read_before(int64_t deadline)
{
    const int left = (int)(deadline - milliseconds_now());
    pty_read(max_int(0, left));
    return left > 0 && !pty.closed;
}

static bool pass_over(const char *text)
{
    const char *found = strstr(pty.output + pty.awaited, text);
    if (found != NULL)
        pty.awaited = (size_t)(found - pty.output) + strlen(text);
    return found != NULL;
}

void pty_await(const char *text)
{
    for (const int64_t deadline = milliseconds_now() + PATIENCE_MS; !pass_over(text);)
        if (!read_before(deadline))
            give_up_on(text);
}

bool pty_clears_within(int milliseconds)
{
    const int64_t deadline = milliseconds_now() + milliseconds;
    while (!pass_over("\033[H\033[2J") && !pass_over("\033[H\033[J"))
        if (!read_before(deadline))
            return false;
    return true;
}

bool pty_is_closed(void)
{
    return pty.closed;
}

bool pty_modes_are_restored(void)
{
    struct termios now = {0}; /* musl fills only a part of c_cc. */
    require(tcgetattr(pty.master, &now) == 0, "read the modes of");
    return now.c_iflag == pty.modes.c_iflag && now.c_oflag == pty.modes.c_oflag &&
           now.c_cflag == pty.modes.c_cflag && now.c_lflag == pty.modes.c_lflag &&
           memcmp(now.c_cc, pty.modes.c_cc, sizeof now.c_cc) == 0;
}

void pty_hang_up(void)
{
    if (pty.master >= 0)
        close(pty.master);
    pty.master = -1;
    pty.closed = true;
}

int pty_await_exit(void)
{
    const int64_t deadline = milliseconds_now() + PATIENCE_MS;
    int status = 0;
    while (waitpid(pty_pid(), &status, WNOHANG) == 0) {
        if (milliseconds_now() > deadline)
            give_up_on("the program to end");
        poll(NULL, 0, 1);
    }
    pty.pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int pty_finish(void)
{
    const int64_t deadline = milliseconds_now() + PATIENCE_MS;
    while (read_before(deadline))
        continue;
    return pty_await_exit();
}
