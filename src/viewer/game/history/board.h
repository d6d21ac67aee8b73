/* The cube in play: its history, and the picture that catches up with it. These are the only ways
 * in which the cube changes. Each commits to the history first and animates afterwards, and one
 * that returns false has said why in a notice.
 *
 * The board tells nobody. It notes what happened, and the game passes that on when the command is
 * done. */
#ifndef VIEWER_GAME_HISTORY_BOARD_H
#define VIEWER_GAME_HISTORY_BOARD_H

#include "viewer/game/history/animation.h"
#include "viewer/game/history/history.h"

#include "viewer/game/services.h"

enum {
    TURN_MS = 140,
    TURN_LAG_MS = 320,     /* the picture is never further behind a key than this */
    SEQUENCE_LAG_MS = 900, /* or behind a shuffle or a typed algorithm */
    CELEBRATION_MS = 1800
};

typedef enum {
    CAUSE_PERSON,   /* a key, a drag or typed text */
    CAUSE_ADVICE,   /* a step of the plan, or autosolve */
    CAUSE_TIMELINE, /* a step along the moves that were made */
    CAUSE_UNDO      /* or redo */
} move_cause;

typedef enum { CHANGE_NONE, CHANGE_MOVES, CHANGE_NEW_CUBE, CHANGE_SHUFFLE } change_kind;

/* What one command did to the cube. */
typedef struct {
    change_kind kind;
    move_cause cause;
    game_time time;
    size_t from, to; /* for CHANGE_MOVES: the history's cursor before and after */
} board_change;

size_t change_move_count(const board_change *change);

/* A move that was taken back counts as its inverse. */
cube_move change_move(const board_change *change, const game_history *history, size_t index);

/* Whether any of its moves is not a rotation. */
bool change_has_turn(const board_change *change, const game_history *history);

typedef struct {
    game_history history;
    game_animation animation;
    game_time celebrated_at; /* may lie a little ahead; -TIME_NEVER if there is no celebration */
    board_change change;
    bool is_quiet; /* a solved cube is not praised */
} game_board;

/* What has happened since the last call. */
board_change board_take_change(game_board *board);

/* After every move made so far, animated yet or not. */
const cube_state *board_cube(const game_board *board);
cube_palette board_palette(const game_board *board, const game_settings *settings);

/* `joined` makes it one step for undo with the entry before it. */
bool board_move(game_board *board, game_services *services, animated_move move, move_cause cause,
                bool joined, game_time time);

/* A person's moves on the current cube, as one step for undo. */
bool board_moves(game_board *board, game_services *services, const cube_move *moves, size_t count);

/* A new cube, and moves made on it, as one step for undo. */
bool board_set_up(game_board *board, game_services *services, const game_setup *setup,
                  const cube_move *moves, size_t count);
bool board_shuffle(game_board *board, game_services *services, int size, cube_plan scramble);

/* Moves the history's cursor. A single step takes `duration`. */
void board_seek(game_board *board, game_services *services, size_t cursor, move_cause cause,
                game_time duration);

/* The same with no animation, as if to another cube. */
void board_jump(game_board *board, game_services *services, size_t cursor);

/* Exchanges the history's line with the one that it replaced. */
void board_restore(game_board *board, game_services *services);

/* Goes on with a saved game, which it takes over. */
void board_resume(game_board *board, game_services *services, game_record *record);

/* Animates a move that changes nothing, or that is made already. */
void board_show(game_board *board, const game_services *services, animated_move move);

/* Shows the cube being reached by the last moves that were made. */
void board_show_slowly(game_board *board, const game_services *services, const cube_move *moves,
                       size_t count);

#endif
