/* The one truth of a game: a list of moves and set-ups, and a cursor. It is all that is saved. */
#ifndef VIEWER_GAME_HISTORY_RECORD_H
#define VIEWER_GAME_HISTORY_RECORD_H

#include "core/cube/colours.h"
#include "core/cube/move.h"
#include "core/cube/state.h"
#include "viewer/game/history/label_pool.h"

typedef enum {
    SETUP_FRESH,
    SETUP_SHUFFLED,
    SETUP_SWITCHED,
    SETUP_LOADED,
    SETUP_PAINTED,
    SETUP_PRACTICE,
    SETUP_KIND_COUNT
} setup_kind;

/* Which cube of which file. It is not saved, since an open file is not. */
typedef struct {
    uint32_t file; /* counts the files that were opened, from 1 */
    size_t number;
} setup_origin;

/* A cube that did not come from the one before it by a move. */
typedef struct {
    setup_kind kind;
    cube_state cube;
    bool has_scheme; /* it brought its own colours; other cubes wear those of the settings */
    cube_scheme scheme;
    move_list scramble; /* moves that made it from a solved cube, or none if not known */
    pooled_text name;
    setup_origin origin;
} game_setup;

typedef struct {
    bool is_setup;
    bool joined; /* undone and redone together with the entry before it */
    union {
        cube_move move;
        uint32_t setup; /* its place in the record's `setups` */
    };
    pooled_text label; /* of a move. Moves in a row that have the same one share it */
} game_entry;

/* The first entry is a set-up. Those before the cursor have been made, so it is at least 1. */
typedef struct {
    game_entry *entries;
    size_t count, capacity;
    size_t cursor;
} entry_line;

/* All zeros is an empty one, which needs a set-up before it is a game. */
typedef struct {
    entry_line line;
    /* The line as it was before a new move replaced entries that could have been redone, or none.
     * It is why one stray key cannot lose them. */
    entry_line replaced;
    game_setup *setups; /* of both lines */
    size_t setup_count, setup_capacity;
    label_pool texts; /* the names and the labels */
} game_record;

/* Here and in history.h, a function that returns bool gives false, and changes nothing, when there
 * is no memory. */
bool line_reserve(entry_line *line, size_t count);
bool line_copy(entry_line *line, const entry_line *from);
bool line_append(entry_line *line, game_entry entry);
/* Copies the set-up, and gives the entry that stands for it. */
bool record_add_setup(game_record *record, const game_setup *setup, game_entry *entry);
/* `copy` must be empty. */
bool record_copy(game_record *copy, const game_record *record);

/* Keeps the last `most` set-ups before each cursor with their moves, and before those only the
 * latest of each size, which a size switch returns to. */
void record_forget_oldest(game_record *record, size_t most);
void record_free(game_record *record);

#endif
