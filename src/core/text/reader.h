/* Reads moves and cubes as people write them; docs/formats.md lists the forms. The text need not
 * end in a NUL. It is UTF-8, and any other byte reads as U+FFFD, which is no move. */
#ifndef CORE_TEXT_READER_H
#define CORE_TEXT_READER_H

#include "core/base/error.h"
#include "core/cube/colours.h"
#include "core/cube/move.h"
#include "core/cube/state.h"

enum { READER_MAX_TEXT = 1 << 20 };

/* Appends the moves for a cube of this size, or on a refusal leaves the list as it was. Moves
 * that turn nothing, such as R4, are left out. */
rubik_status reader_read_moves(const char *text, size_t length, int size, move_list *moves,
                               rubik_error *error);

/* All zeros is an empty one. */
typedef struct {
    cube_state start;   /* legal, its values those of a fresh cube held some way */
    move_list moves;    /* to be made on `start`, which is fresh if there are any */
    size_t setup_count; /* how many of them are a link's setup */
    bool is_state;      /* stickers were given, not moves */
    bool has_scheme;    /* they were colours' initials, and `scheme` shows those colours */
    cube_scheme scheme;
    const char *note; /* static text on a choice that the reader made, or NULL */
} cube_reading;

/* Reads a state, which has its own size, or moves for a fresh cube of `size`. It replaces what
 * `reading` held, reusing its memory; a refusal leaves it as it was. */
rubik_status reader_read_cube(const char *text, size_t length, int size, cube_reading *reading,
                              rubik_error *error);

/* The cube once the moves are made. */
cube_state reader_result(const cube_reading *reading);

void reader_free_reading(cube_reading *reading);

#endif
