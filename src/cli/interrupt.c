#include "cli/interrupt.h"

#include "cli/console.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* A signal handler has no context but these. */
static atomic_int pending_signal;
static atomic_int holds;
static atomic_bool on_terminal;

static void die_of(int number) {
    static const char message[] = CLEAR_LINE "rubik-cli: interrupted\n";
    const size_t skipped = on_terminal ? 0 : sizeof CLEAR_LINE - 1;
    const ssize_t written = write(STDERR_FILENO, message + skipped, sizeof message - 1 - skipped);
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
    /* A shell starts its background jobs deaf to Ctrl+C, and they should stay so. */
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
        sigaction(number, &action, NULL);
    }
}

void interrupt_install(void) {
    on_terminal = is_terminal(stderr);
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
