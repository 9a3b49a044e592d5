#include "pty.h"

#include "process.h"
#include "scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60 };

static Text status_path(const Pty *pty)
{
    return formatted("/proc/%d/status", (int)pty->pid);
}

/* Rather than waiting for the processor or the disk. */
static bool is_asleep(const Pty *pty)
{
    char *status = text_in_file(status_path(pty).at);
    const bool asleep = strstr(status, "State:\tS") != NULL;
    free(status);
    return asleep;
}

/* Reads until the terminal falls quiet, and returns the number of bytes. */
static double drain(Pty *pty)
{
    double total = 0;
    while (poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, pty->quiet_ms) > 0) {
        char bytes[4096];
        const ssize_t count = read(pty->master, bytes, sizeof bytes);
        if (count <= 0)
            die("a program on a terminal ended: %s", text_in_file("errors"));
        pty->shows_hero |= memchr(bytes, '@', (size_t)count) != NULL;
        total += (double)count;
    }
    return total;
}

static Reaction await_reaction(Pty *pty)
{
    const double before = pty->cpu;
    const double deadline = seconds_on(CLOCK_MONOTONIC) + PATIENCE_SECONDS;
    double bytes = 0;
    while (seconds_on(CLOCK_MONOTONIC) < deadline) {
        const double earlier = seconds_on(pty->clock);
        bytes += drain(pty);
        const bool asleep = is_asleep(pty);
        pty->cpu = seconds_on(pty->clock);
        if (asleep && pty->shows_hero && pty->cpu == earlier && pty->cpu > before)
            return (Reaction){pty->cpu - before, bytes};
    }
    pty_end(pty);
    die("a program on a terminal never came to wait for a key at its map");
}

Pty pty_start(const char *command, int quiet_ms)
{
    Pty pty = {.master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), .quiet_ms = quiet_ms};
    if (pty.master < 0 || grantpt(pty.master) != 0 || unlockpt(pty.master) != 0)
        die("cannot open a terminal: %s", strerror(errno));
    ioctl(pty.master, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    setenv("TERM", "xterm-256color", 1);
    const char *terminal = ptsname(pty.master);
    pty.pid = process_start(command, terminal, terminal, "errors");
    clock_getcpuclockid(pty.pid, &pty.clock);
    await_reaction(&pty);
    return pty;
}

Reaction pty_press(Pty *pty, char key)
{
    if (write(pty->master, &key, 1) != 1)
        die("cannot type: %s", strerror(errno));
    return await_reaction(pty);
}

double pty_resident_memory(const Pty *pty)
{
    return 1024 * sum_in_file(status_path(pty).at, "VmRSS:");
}

double pty_wake_ups(const Pty *pty)
{
    return sum_in_file(status_path(pty).at, "voluntary_ctxt_switches:");
}

void pty_end(Pty *pty)
{
    kill(pty->pid, SIGKILL);
    waitpid(pty->pid, NULL, 0);
    close(pty->master);
}
