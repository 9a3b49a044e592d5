#include "signals.h"

#include "base/numbers.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <sys/select.h>
#include <unistd.h>

static const struct {
    int number;
    Wake wake;
} CAUGHT[] = {{SIGHUP, WAKE_END},     {SIGTERM, WAKE_END},  {SIGINT, WAKE_END},
              {SIGQUIT, WAKE_END},    {SIGTSTP, WAKE_STOP}, {SIGCONT, WAKE_CONTINUE},
              {SIGWINCH, WAKE_RESIZE}};

static volatile sig_atomic_t raised[WAKE_RESIZE + 1];

static void raise_flag(int number)
{
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        if (CAUGHT[i].number == number)
            raised[CAUGHT[i].wake] = 1;
}

static void handle(int number, void (*handler)(int))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

void signals_catch(void)
{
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
