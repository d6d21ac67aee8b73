/* The words that --goal and --colour take. */
#ifndef CLI_GOALS_H
#define CLI_GOALS_H

#include "core/base/text_buffer.h"

/* False, after an error message that lists the names, if there is no such goal. */
bool goals_check_name(const char *name);

void goals_print_help(void);

#define GOALS_COLOUR_CHOICES "any, or some of white, yellow, green, blue, red and orange"

/* Adds a bit for each colour that the text names, between spaces or commas. False, with nothing
 * added, if it names none or holds anything else. */
bool goals_add_colours(const char *text, uint64_t *colours);

/* Those colours as rubik_solve_options wants them. */
short_text goals_colours_text(uint64_t colours);

#endif
