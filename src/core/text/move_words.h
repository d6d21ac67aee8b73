/* Moves in standard notation and in plain words. */
#ifndef CORE_TEXT_MOVE_WORDS_H
#define CORE_TEXT_MOVE_WORDS_H

#include "core/base/cursor.h"
#include "core/base/text_buffer.h"
#include "core/cube/move.h"

typedef struct {
    char text[sizeof "2-6Rw2"];
} move_name;

/* "R", "U2", "Fw'", "M", "x2". From size 4 up there are also "3Rw", "2R" and "2-3Rw", as SiGN has
 * them, and no M, E or S. */
move_name text_move(cube_move move);

/* The same as cubers write it in an algorithm: a 3x3's wide turn is "r", not "Rw". */
move_name text_algorithm_move(cube_move move);

/* The other way, for the program's own texts: just the names that those two give on a 2x2 or a
 * 3x3, and any one move of a big cube. What people write goes to reader.h. */
bool text_read_move(text_cursor name, int size, cube_move *move);

/* The names with spaces between. Like snprintf, it returns the length that it needs. */
size_t text_moves(const cube_move *moves, size_t count, char *text, size_t capacity);

/* As text_moves(), with the names of text_algorithm_move(). */
size_t text_algorithm(const cube_move *moves, size_t count, char *text, size_t capacity);

/* As text_moves(), in memory that the caller frees, or NULL if there is none. */
char *text_moves_allocated(const cube_move *moves, size_t count);

/* "right face anticlockwise", "up face half turn", "rotate the cube left",
 * "three right layers clockwise", "right layers 2 to 3 half turn". */
short_text text_move_phrase(cube_move move);

/* "Hint: R' - right face anticlockwise, press G (3 moves, shortest)". `keys` is what follows
 * "press", or NULL. `next` is NULL for a solved cube. */
short_text text_hint(const cube_move *next, const char *keys, size_t length, bool shortest);

#endif
