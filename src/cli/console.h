/* Results go to standard output, and everything else to standard error. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <rubik/rubik.h>

#include <jansson.h>
#include <stdio.h>

/* Takes the cursor back, and wipes the line that progress was drawn on. */
#define CLEAR_LINE "\r\x1b[K"

bool is_terminal(FILE *stream);

/* One line on standard error. Whatever it quotes is made safe for a terminal. */
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef struct {
    char text[sizeof(rubik_error) + 48];
} error_line;

/* "line 2, column 5: ...". In a text of one line, the line goes without saying. */
error_line describe_error(const rubik_error *error, bool in_file);

/* `path` is NULL if the error is in an argument. */
void complain_of_error(const char *path, const rubik_error *error);

/* Prints a value on one line and releases it. False if it is NULL, or there is no memory. */
bool print_json(json_t *value, FILE *stream);

/* False once standard output has failed, which is said the first time. */
bool flush_output(void);

#endif
