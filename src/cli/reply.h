/* What a command answers besides its results: refusals, and notes on how its input was read. Both
 * go to standard error, and with --json into its objects as well. */
#ifndef CLI_REPLY_H
#define CLI_REPLY_H

#include "cli/console.h"
#include "cli/options.h"

/* With --input and --json, nothing is said twice: a program that never reads standard error would
 * stop us once that pipe was full. */
bool reply_is_for_program(const cli_arguments *arguments);

/* Says each of the lines as a note. `path` may be NULL, and `line` 0. */
void reply_say_notes(const char *path, uint32_t line, const char *lines);

/* Adds a field to the object and returns that. If either is NULL, or memory runs out, it releases
 * both and returns NULL. */
json_t *reply_with(json_t *object, const char *key, json_t *value);

/* Prints the object on one line, with the "notes" if there are any, and releases it. `notes` may be
 * NULL. If `object` is NULL, or memory runs out, it refuses instead. */
exit_status reply_json(json_t *object, const text_buffer *notes);

/* `path` is NULL if the error is in no file. Returns EXIT_REFUSED. */
exit_status reply_refuse(const cli_arguments *arguments, const char *path, rubik_status status,
                         const rubik_error *error);

/* The same for an error that has no place, with a message as for printf. */
exit_status reply_fail(const cli_arguments *arguments, rubik_status status, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* ---- An object that starts with a list too long to hold ---- */

/* The key and the items are written as they are, so they must need no escapes. */
void reply_begin_list(const char *key, const char *first_item);
void reply_add_to_list(const char *item);

/* As reply_json and reply_refuse, but they end the list, and their fields follow it. */
exit_status reply_json_after_list(json_t *object, const text_buffer *notes);
exit_status reply_refuse_after_list(const cli_arguments *arguments, const char *path,
                                    rubik_status status, const rubik_error *error);

#endif
