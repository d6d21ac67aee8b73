/* For the command line, which sees nothing of the text layer. */
#ifndef RECORDS_TIMES_PRINTABLE_H
#define RECORDS_TIMES_PRINTABLE_H

#include <stddef.h>

/* A session's name, a file's name or a message that quotes one, made fit for a terminal. */
void times_printable(const char *text, char *printable, size_t capacity);

#endif
