/* The name of a column or a puzzle, however it is spelt: "Time (ms)" and "time_ms" are "timems". */
#ifndef RECORDS_TIMES_LOOSE_NAME_H
#define RECORDS_TIMES_LOOSE_NAME_H

#include "core/base/cursor.h"

/* Small letters, digits, "+" and whatever is not ASCII. A longer name is cut. */
typedef struct {
    char text[64];
} loose_name;

loose_name loose_name_of(text_cursor name);

/* `names` has spaces between them. In one, "#" stands for a number, and a closing "*" for any rest.
 */
bool loose_name_is_among(const loose_name *name, const char *names);

#endif
