/* Results go to standard output, and everything else to standard error. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "core/base/error.h"
#include "core/base/text_buffer.h"
#include "core/platform/stream.h"

#include <jansson.h>

typedef enum { EXIT_DONE = 0, EXIT_REFUSED = 1, EXIT_USAGE = 2 } exit_status;

/* Takes the cursor back, and wipes the line that progress was drawn on. */
#define CLEAR_LINE "\r\x1b[K"

/* One line on standard error. Whatever it quotes is made safe for a terminal. */
void console_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* `path` is NULL if the error is in an argument. Returns EXIT_REFUSED. */
exit_status console_report(const char *path, const rubik_error *error);

/* Prints text in lines that fit a terminal. The cursor is already at the indent. */
void console_print_wrapped(const char *text, int indent);

/* False once standard output has failed, which is said the first time. */
bool console_flush(void);

#endif
