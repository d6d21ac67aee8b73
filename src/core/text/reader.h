/* Reads moves and cubes as people write them; docs/formats.md lists the forms. The text need not
 * end in a NUL. It is UTF-8, and any other byte reads as U+FFFD, which is no move. */
#ifndef CORE_TEXT_READER_H
#define CORE_TEXT_READER_H

#include "core/cube/legality.h"
#include "core/text/reading.h"

enum { READER_MAX_TEXT = 1 << 20 };

typedef struct {
    int size; /* of the fresh cube that moves are for; a state and a link have their own */
    rubik_input input;
    bool niss;
    /* If not NULL, the text must be moves for this cube, and `size` is not used. */
    const coloured_cube *from;
    const char *size_option; /* "--size", for a refusal of moves that need a larger cube; or NULL */
} reader_options;

/* Replaces what `reading` held; a refusal leaves it as it was. */
rubik_status reader_read(text_cursor text, reader_options options, cube_reading *reading,
                         rubik_error *error);

rubik_status reader_read_cube(const char *text, size_t length, int size, cube_reading *reading,
                              rubik_error *error);

/* Appends the moves for a cube of this size, or on a refusal leaves the list as it was. Moves
 * that turn nothing, such as R4, are left out. */
rubik_status reader_read_moves(const char *text, size_t length, int size, move_list *moves,
                               rubik_error *error);

#endif
