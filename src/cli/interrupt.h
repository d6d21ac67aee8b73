/* Ctrl+C and SIGTERM. They end the program at once, unless it is in work that must stop tidily:
 * that work is cancelled, and the program ends when the last of it has. Either way it dies of the
 * signal, so that a shell's loop stops too. A second signal does not wait. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

void interrupt_install(void);

/* Around such work, on any thread. */
void interrupt_hold(void);
void interrupt_release(void);

bool interrupt_is_pending(void);

#endif
