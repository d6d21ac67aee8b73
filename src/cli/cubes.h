/* The cubes that a command is given: its operand, or the lines of --file. */
#ifndef CLI_CUBES_H
#define CLI_CUBES_H

#include "cli/command.h"
#include "records/import/cube_source.h"

/* These complain of what they refuse, and pass on what the reader notes. */

bool read_cube_argument(const cli_arguments *arguments, const char *text, const char *option,
                        rubik_cube *cube);

/* Opens --file, or else the operand. `options` lacks only the size and the layout. NULL on a
 * refusal. */
cube_source *open_cubes(const cli_arguments *arguments, source_options options);
void close_cubes(const cli_arguments *arguments, cube_source *source);

/* `note` may be NULL. */
void report_note(const cli_arguments *arguments, uint32_t line, const char *note);

/* In a file, a refusal also takes the cube's line of the output. */
void report_refusal(const cli_arguments *arguments, const rubik_error *error);

#endif
