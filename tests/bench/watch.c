#include "watch.h"

#include "process.h"
#include "scratch.h"

#include <stdlib.h>
#include <string.h>

static Text status_path(void)
{
    return formatted("/proc/%d/status", (int)pty_pid());
}

/* Rather than waiting for the processor or the disk. */
static bool is_asleep(void)
{
    char *status = text_in_file(status_path().at);
    const bool asleep = strstr(status, "State:\tS") != NULL;
    free(status);
    return asleep;
}

static void read_until_quiet(const Watch *watch)
{
    while (pty_read(watch->quiet_ms))
        continue;
    if (pty_is_closed())
        die("a program on a terminal ended: %s", text_in_file("errors"));
}

static Reaction await_reaction(Watch *watch)
{
    const double cpu_before = watch->cpu;
    const size_t bytes_before = strlen(pty_output());
    for (const int64_t deadline = milliseconds_now() + PATIENCE_MS;
         milliseconds_now() < deadline;) {
        const double earlier = seconds_on(watch->clock);
        read_until_quiet(watch);
        const bool waits = is_asleep() && strchr(pty_output(), '@') != NULL;
        watch->cpu = seconds_on(watch->clock);
        if (waits && watch->cpu == earlier && watch->cpu > cpu_before)
            return (Reaction){watch->cpu - cpu_before, (double)strlen(pty_output() + bytes_before)};
    }
    die("a program on a terminal never came to wait for a key at its map");
}

static pid_t launch(const char *command, const char *terminal)
{
    setenv("TERM", "xterm-256color", 1);
    return process_start(command, terminal, terminal, "errors");
}

Watch watch_start(const char *command, int quiet_ms)
{
    Watch watch = {.quiet_ms = quiet_ms};
    pty_launch(launch, command);
    clock_getcpuclockid(pty_pid(), &watch.clock);
    await_reaction(&watch);
    return watch;
}

Reaction watch_press(Watch *watch, char key)
{
    pty_send(&key, 1);
    return await_reaction(watch);
}

double watch_resident_memory(void)
{
    return 1024 * sum_in_file(status_path().at, "VmRSS:");
}

double watch_wake_ups(void)
{
    return sum_in_file(status_path().at, "voluntary_ctxt_switches:");
}
