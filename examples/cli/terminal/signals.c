#include "signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interrupted, deferred;
static struct sigaction before_catching;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

void catch_interrupt(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART};

    interrupted = 0;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, NULL, &before_catching);
    if (before_catching.sa_handler != SIG_IGN) /* as it is for a script's background job */
        sigaction(SIGINT, &action, NULL);
}

void release_interrupt(void)
{
    sigaction(SIGINT, &before_catching, NULL);
}

bool was_interrupted(void)
{
    return interrupted;
}

void forget_interrupt(void)
{
    interrupted = 0;
}

static void note_ending(int signal_number)
{
    deferred = signal_number;
}

void defer_ending_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    static bool is_done;

    for (size_t i = 0; i < sizeof signals / sizeof *signals && !is_done; i++)
        if (signal(signals[i], note_ending) == SIG_IGN)
            signal(signals[i], SIG_IGN);
    is_done = true;
}

int deferred_signal(void)
{
    return deferred;
}
