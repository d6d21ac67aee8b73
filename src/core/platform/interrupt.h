/* Ctrl+C and SIGTERM. They end the program at once, unless it is in work that must stop tidily:
 * that work is cancelled, and the program ends when the last of it has. Either way it dies of the
 * signal, so that a shell's loop stops too. A second signal does not wait. */
#ifndef CORE_PLATFORM_INTERRUPT_H
#define CORE_PLATFORM_INTERRUPT_H

#include <stdbool.h>

/* For a program; the library never calls it. `message` is static text, which goes to standard error
 * when a signal ends the program. */
void interrupt_install(const char *message);

/* Call hold before work that must stop tidily, and release after it, on any thread. */
void interrupt_hold(void);
void interrupt_release(void);

/* Whether work that holds off a signal should stop. */
bool interrupt_is_pending(void);

#endif
