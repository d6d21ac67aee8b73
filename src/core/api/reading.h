/* Reading a text as the rubik_read_options say, for each call of rubik.h that takes them. */
#ifndef CORE_API_READING_H
#define CORE_API_READING_H

#include "core/text/reading.h"

/* `options` may be NULL. After a success they have heard the notes. The caller frees the reading,
 * which starts as zeros, in any case. */
rubik_status reading_from_public(const char *text, const rubik_read_options *options,
                                 bool needs_moves, cube_reading *reading, rubik_error *error);

#endif
