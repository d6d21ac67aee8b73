/* A record, and what follows from it at its cursor: the cube, the retrace stack and the count.
 *
 * The current cube is that of the last set-up before the cursor. The timeline shows its moves. */
#ifndef VIEWER_GAME_HISTORY_HISTORY_H
#define VIEWER_GAME_HISTORY_HISTORY_H

#include "viewer/game/history/record.h"
#include "viewer/game/history/route.h"

typedef struct {
    cube_state cube;
    cube_route retrace; /* empty whenever the cube is solved */
    size_t start;       /* the entry of the current set-up */
    size_t turns;       /* face turns made since then */
} history_position;

typedef struct {
    game_record record;
    history_position now;
    uint64_t revision; /* rises with each change of the record */
    size_t displaced;  /* how many entries the last change moved to the replaced line */
} game_history;

/* Takes the record over, and leaves it empty. `history` is all zeros or one in use. */
void history_adopt(game_history *history, game_record *record);
void history_free(game_history *history);

/* A rotation renames the moves that could be redone. Any other move replaces them, unless it is
 * the next of them. */
bool history_add_move(game_history *history, cube_move move, bool joined);
/* The set-up and the moves made on it are one step for undo. */
bool history_add_setup(game_history *history, const game_setup *setup, const cube_move *moves,
                       size_t count);
/* Give words to the current set-up, and to its moves from `from` up to but not including `to`. */
bool history_name_setup(game_history *history, const char *name);
bool history_label_moves(game_history *history, size_t from, size_t to, const char *text);
/* Replaces the entries that could be redone with none. */
bool history_drop_ahead(game_history *history);
/* The last cube of this size as a set-up, or a fresh one. The caller frees its scramble. */
bool history_last_of_size(const game_history *history, int size, game_setup *setup);

void history_seek(game_history *history, size_t cursor);

/* Exchanges the line with the one that it replaced, which must exist. */
void history_restore(game_history *history);

/* Where undo and redo would put the cursor. It is where the cursor is if they cannot. */
size_t history_undo_target(const game_history *history);
size_t history_redo_target(const game_history *history);

const game_setup *history_setup(const game_history *history);

/* The latest set-up before the cursor that came from this file, or NULL. */
const game_setup *history_last_from_file(const game_history *history, uint32_t file);

/* A name or a label. It lasts until the history changes. */
const char *history_text(const game_history *history, pooled_text text);

/* The moves after the current set-up: how many are made, how many it has, and each one. */
size_t history_moves_made(const game_history *history);
size_t history_move_count(const game_history *history);
cube_move history_move(const game_history *history, size_t index);
pooled_text history_label(const game_history *history, size_t index);
bool history_has_move_ahead(const game_history *history);

/* The cursor at which so many of those moves are made. */
size_t history_cursor_after(const game_history *history, size_t moves);

#endif
