#include "core/platform/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

/* Global, because a signal handler is given no context. */
static atomic_int pending_signal;
static atomic_int holds;
static const char *_Atomic last_message;

static void die_of(int number) {
    const char *message = last_message;
    const ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written; /* there is nobody left to tell */
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number) {
    if (atomic_exchange(&pending_signal, number) != 0 || holds == 0) {
        die_of(number);
    }
}

static void catch_signal(int number) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    struct sigaction before;
    sigemptyset(&action.sa_mask);
    /* A shell makes its background jobs ignore Ctrl+C, and they should go on doing so. */
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
        sigaction(number, &action, NULL);
    }
}

void interrupt_install(const char *message) {
    last_message = message;
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    /* A file that may not grow is then a failed write, which is reported and undone. */
    signal(SIGXFSZ, SIG_IGN);
}

void interrupt_hold(void) {
    holds++;
}

void interrupt_release(void) {
    if (--holds == 0 && interrupt_is_pending()) {
        die_of(pending_signal);
    }
}

bool interrupt_is_pending(void) {
    return pending_signal != 0;
}
