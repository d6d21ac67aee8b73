/* Reading a text as the rubik_read_options say, for each call of rubik.h that takes them. */
#ifndef CORE_API_READING_H
#define CORE_API_READING_H

#include "core/cube/legality.h"
#include "core/text/reading.h"

/* What the call wants, besides its options. All zeros takes any cube. */
typedef struct {
    bool needs_moves;
    bool is_for_value;         /* the result must fit a rubik_cube */
    const coloured_cube *from; /* if not NULL, in place of the options' */
} reading_needs;

/* `options` may be NULL. After a success they have heard the notes. The caller frees the reading,
 * which starts as zeros, in any case. */
rubik_status reading_from_public(const char *text, const rubik_read_options *options,
                                 reading_needs needs, cube_reading *reading, rubik_error *error);

#endif
