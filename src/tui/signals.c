/* A game that is told to end can be stuck in a call on its terminal: a write to a dead link, or a
 * change of modes from the background, which stops it again each time it is continued. Curses
 * retries such calls when they are interrupted. So the descriptor is pointed at /dev/null, the call
 * returns, and the game saves and leaves in the usual way. */
#include "signals.h"

#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/time.h>
#include <termios.h>
#include <unistd.h>

/* How often a game that is ending looks whether its terminal has stalled. */
enum { STALL_CHECK_US = 400000 };

static const struct {
    int number;
    Wake wake;
} CAUGHT[] = {{SIGHUP, WAKE_END},     {SIGTERM, WAKE_END},  {SIGINT, WAKE_END},
              {SIGQUIT, WAKE_END},    {SIGTSTP, WAKE_STOP}, {SIGCONT, WAKE_CONTINUE},
              {SIGWINCH, WAKE_RESIZE}};

static volatile sig_atomic_t raised[WAKE_RESIZE + 1];

/* Set before any handler is. */
static struct {
    int screen;
    struct termios modes;
} terminal;

static void handle(int number, void (*handler)(int))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

static void let_go_of(int descriptor)
{
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, descriptor);
    close(nowhere);
}

static bool is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

static bool has_stalled(void)
{
    fd_set output;
    FD_ZERO(&output);
    FD_SET(STDOUT_FILENO, &output);
    int unsent = 0;
    ioctl(STDOUT_FILENO, TIOCOUTQ, &unsent);
    return unsent > 0 || select(STDOUT_FILENO + 1, NULL, &output, NULL, &(struct timeval){0}) == 0;
}

/* A game that is only waiting for a slow disk keeps its terminal, to put it back in full. */
static void check_for_stall(int number)
{
    (void)number;
    const int saved_errno = errno;
    if (has_stalled()) {
        if (!is_in_background()) {
            tcflush(terminal.screen, TCOFLUSH);
            tcsetattr(terminal.screen, TCSANOW, &terminal.modes);
        }
        let_go_of(terminal.screen);
        let_go_of(STDOUT_FILENO);
        if (isatty(STDERR_FILENO))
            let_go_of(STDERR_FILENO);
    }
    errno = saved_errno;
}

static void begin_to_end(void)
{
    handle(SIGTTIN, SIG_IGN);
    handle(SIGTTOU, SIG_IGN);
    handle(SIGALRM, check_for_stall);
    const struct timeval period = {.tv_usec = STALL_CHECK_US};
    setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
    /* The screen and the modes are another's now. The parting words can still be printed. */
    if (is_in_background())
        let_go_of(terminal.screen);
}

static void raise_flag(int number)
{
    const int saved_errno = errno;
    const bool was_ending = raised[WAKE_END];
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        if (CAUGHT[i].number == number)
            raised[CAUGHT[i].wake] = 1;
    if (raised[WAKE_END] && !was_ending)
        begin_to_end();
    errno = saved_errno;
}

void signals_catch(int screen)
{
    terminal.screen = screen;
    tcgetattr(screen, &terminal.modes);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        handle(CAUGHT[i].number, raise_flag);
}

static bool take_flag(Wake *wake)
{
    for (int flag = WAKE_END; flag <= WAKE_RESIZE; flag++) {
        if (raised[flag]) {
            raised[flag] = flag == WAKE_END;
            *wake = (Wake)flag;
            return true;
        }
    }
    return false;
}

Wake signals_wait(int milliseconds)
{
    /* Signals are held from the look at the flags until the sleep, so that none falls between. */
    sigset_t caught;
    sigset_t before;
    sigemptyset(&caught);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        sigaddset(&caught, CAUGHT[i].number);
    sigprocmask(SIG_BLOCK, &caught, &before);

    Wake wake = WAKE_INPUT;
    while (!take_flag(&wake)) {
        const struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        const int ready = pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                  milliseconds == FOREVER ? NULL : &limit, &before);
        if (ready >= 0 || errno != EINTR) {
            wake = ready == 0 ? WAKE_TIMEOUT : WAKE_INPUT;
            break;
        }
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return wake;
}

bool signals_stop(bool whole_job)
{
    handle(SIGTSTP, SIG_DFL);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    handle(SIGTSTP, raise_flag);
    raised[WAKE_CONTINUE] = 0;
    return !raised[WAKE_END];
}
