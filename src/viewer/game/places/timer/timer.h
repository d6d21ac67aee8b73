/* The timer is two places, for the cube on screen and for a real one. This is the state that they
 * share, and what they do alike. */
#ifndef VIEWER_GAME_PLACES_TIMER_TIMER_H
#define VIEWER_GAME_PLACES_TIMER_TIMER_H

#include "viewer/game/places/place.h"
#include "viewer/game/places/timer/attempt.h"
#include "viewer/game/places/timer/session.h"
#include "viewer/game/places/timer/timed_moves.h"
#include "viewer/game/places/timer/times_cache.h"

/* The cube in the person's hands. It has nothing to do with the game's. */
typedef struct {
    int size;
    bool scrambled; /* the next scramble has come */
    cube_plan scramble;
    cube_state cube; /* as the scramble leaves it */

    bool holding; /* Space is down, since `held_at` */
    game_time held_at;
    game_time deaf_until; /* the hand that stops the clock may land on several keys */
    int stop_key;

    /* The last release of Space or the stop key, in case it was a bounce and the key is still down.
     */
    struct {
        int key;
        game_time time, first_time; /* of the latest opening, and of the first in its burst */
        bool was_holding;
        game_time bounced_at; /* when it came down again */
    } let_go;
} real_cube;

/* A look back at the chosen solve, if it has moves: its moves again, and how few the
 * solver needs. That search is apart from the advice's, which is about the cube as it is now. */
typedef struct {
    uint64_t solve; /* its id, or 0 */
    game_setup setup;
    move_list moves;    /* none if there is nothing to review */
    cube_plan solution; /* of no moves until the solver has finished */
} timer_review;

typedef struct {
    timed_attempt attempt;
    timed_moves made; /* in the attempt on screen */
    real_cube real;
    times_cache times;
    timer_session session;
    timer_review review;
    uint64_t coached;    /* the id of the solve that the coach was opened for, or 0 */
    uint64_t just_timed; /* the id of the last solve, until it or another is edited */
    uint64_t deleted_at; /* the history's revision at the last deletion: undo is for the later */
} game_timer;

/* The subjects of COMMAND_IN_PLACE. From TIMER_CHOOSE to TIMER_DELETE, the value is a solve's
 * order. */
typedef enum {
    TIMER_CUBE,      /* value: a timed_cube */
    TIMER_REAL_SIZE, /* value: the size, less CUBE_MIN_SIZE */
    TIMER_SESSION,   /* value: 1 for the next, -1 for the one before */
    TIMER_OWN_SESSION,
    TIMER_PAGE, /* value: 1 for older solves, -1 for newer */
    TIMER_CHOOSE,
    TIMER_NO_PENALTY,
    TIMER_PLUS_TWO,
    TIMER_DNF,
    TIMER_DELETE,
    TIMER_UNDELETE,
    TIMER_REPLAY
} timer_action;

/* The values of COMMAND_PAD. A pad is held as Space is, or else starts and stops the clock at once.
 */
typedef enum { PAD_START_OR_STOP = 1, PAD_DOWN, PAD_UP, PAD_CANCEL } timer_pad;

/* A worn contact chatters for tens of milliseconds, and nobody solves a cube in so few. */
enum { HOLD_MS = 300, BOUNCE_MS = 100 };

const game_timer *timer_of(const game_view *view);

/* For the coach: the session on show, or NULL if it has never had a solve; and the solve of it that
 * Review was pressed for, or NULL if all of it is wanted. Both last until the next job's result. */
const times_session *timer_shown_session(const game_view *view);
const solve_record *timer_coached_solve(const game_view *view);

/* The name of the session that a new time would go to. */
const char *timer_own_session(const game_view *view);

/* Whether Space has been held for long enough that letting go starts the clock. */
bool timer_is_set(const real_cube *real, game_time now);

/* ---- For the two places ---- */

/* The one of the two that the settings choose. */
place_id timer_variant(const game_view *view);

void timer_free(void *state);
game_time timer_save(void *state, game_services *services);
void timer_print_unsaved(const void *state, const game_services *services);
void timer_receive(void *state, game_services *services, job_result *result);

bool timer_enter(game_timer *timer, game_services *services, const char *name);
void timer_leave(void *state, place_context *context);
bool timer_command(game_timer *timer, place_context *context, const game_command *command);
bool timer_key(game_timer *timer, place_context *context, const key_event *event);

/* Returns when the clock's face next changes. */
game_time timer_update(game_timer *timer, game_services *services);

/* Clears the last result away, and waits for the start. */
void timer_get_ready(game_timer *timer, const game_services *services, const char *name,
                     game_time time);

/* Puts the attempt that has just ended into its session. `solve` brings what only a solve on screen
 * has, and a penalty that is not the inspection's. */
void timer_keep(game_timer *timer, place_context *context, int size, const cube_move *scramble,
                size_t length, solve_record solve);

#endif
