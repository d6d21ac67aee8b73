/* What a program needs at its start to behave alike on every system. The library calls none. */
#ifndef CORE_PLATFORM_PROGRAM_H
#define CORE_PLATFORM_PROGRAM_H

#include "core/base/text_buffer.h"

typedef enum { PROGRAM_FOR_TERMINAL, PROGRAM_WITH_WINDOW } program_kind;

/* Call it first in main. Then the arguments name files as this layer does, and the standard streams
 * carry UTF-8 and any other bytes unchanged. A program for the terminal flushes standard error too.
 * In one with a window, a closed pipe or a limit on a file's size fails the write, and does not end
 * the program. 0 or an errno value. */
int program_start(program_kind kind, int *argc, char ***argv);

/* Appends what was printed since the last call with nobody to read it, as when Windows starts a
 * program from its icon. */
void program_take_unheard(text_buffer *text);

#endif
