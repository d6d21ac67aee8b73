/* The timer. It is two modes, for the cube on screen and for a real one, which share this state. */
#ifndef VIEWER_GAME_MODES_TIMER_TIMER_H
#define VIEWER_GAME_MODES_TIMER_TIMER_H

#include "viewer/game/modes/mode.h"
#include "viewer/game/modes/timer/attempt.h"
#include "viewer/game/modes/timer/ledger.h"
#include "viewer/game/modes/timer/review.h"
#include "viewer/game/modes/timer/sheet.h"

/* The cube in the person's hands. It has nothing to do with the game's. */
typedef struct {
    int size;
    bool scrambled; /* the next scramble has come */
    cube_plan scramble;
    cube_state cube; /* as the scramble leaves it */

    bool holding; /* Space is down, since `held_at` */
    game_time held_at;
    game_time deaf_until; /* the hand that stops the clock may land on several keys */
} real_cube;

typedef struct {
    timed_attempt attempt;
    real_cube real;
    timer_ledger ledger;
    timer_sheet sheet;
    timer_review review;
} game_timer;

extern const game_mode screen_timer_mode, real_timer_mode;

/* The subjects of COMMAND_MODE. */
typedef enum {
    TIMER_CUBE,      /* value: a timed_cube */
    TIMER_REAL_SIZE, /* value: 0 for the 2x2, 1 for the 3x3 */
    TIMER_SESSION,   /* value: 1 for the next, -1 for the one before */
    TIMER_PAGE,      /* value: 1 for older solves, -1 for newer */
    TIMER_CHOOSE,    /* value, in these five: a solve's order */
    TIMER_NO_PENALTY,
    TIMER_PLUS_TWO,
    TIMER_DNF,
    TIMER_DELETE,
    TIMER_UNDELETE,
    TIMER_REPLAY
} timer_action;

enum { HOLD_MS = 300 };

/* Whether Space has been held for long enough that letting go starts the clock. */
bool real_is_set(const real_cube *real, game_time now);

/* COMMAND_TIMER. */
void timer_toggle(game_state *game, const game_command *command);
void timer_free(game_timer *timer);

/* ---- What the two modes have in common ---- */

bool timer_open(game_state *game, const char *session);
bool timer_command(game_state *game, const game_command *command);
bool timer_key(game_state *game, const key_event *event);

/* Clears the last result away, and waits for the start. */
void timer_get_ready(game_state *game, const char *session, game_time time);

/* Puts the attempt that has just ended into its session. `solve` brings what only a solve on screen
 * has, and a penalty that is not the inspection's. */
void timer_keep(game_state *game, int size, const cube_move *scramble, size_t length,
                solve_record solve);

#endif
