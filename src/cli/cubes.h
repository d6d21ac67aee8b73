/* The cubes that a command is given: its operand, or the lines of --file. */
#ifndef CLI_CUBES_H
#define CLI_CUBES_H

#include "cli/command.h"
#include "records/import/cube_source.h"

/* Reads one cube, and prints the reader's note or error. `option` names the option that `text` is
 * the value of, or is NULL. */
bool cubes_read_argument(const cli_arguments *arguments, const char *text, const char *option,
                         rubik_cube *cube);

/* Opens --file, or else the operand. `options` lacks only the size and the layout. NULL after an
 * error message. */
cube_source *cubes_open(const cli_arguments *arguments, source_options options);

/* Also prints the note about the whole file, if there is one. */
void cubes_close(const cli_arguments *arguments, cube_source *source);

/* `note` may be NULL. */
void cubes_report_note(const cli_arguments *arguments, uint32_t line, const char *note);

/* In a file, a refusal also takes the cube's line of the output. */
void cubes_report_error(const cli_arguments *arguments, const rubik_error *error);

#endif
