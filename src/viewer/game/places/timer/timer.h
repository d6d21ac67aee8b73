/* The timer is three places: for the cube on screen, for a real one, and for typing. This is the
 * state that they share, and what they do alike. */
#ifndef VIEWER_GAME_PLACES_TIMER_TIMER_H
#define VIEWER_GAME_PLACES_TIMER_TIMER_H

#include "viewer/game/places/place.h"
#include "viewer/game/places/text_editor.h"
#include "viewer/game/places/timer/attempt.h"
#include "viewer/game/places/timer/review.h"
#include "viewer/game/places/timer/scramble_list.h"
#include "viewer/game/places/timer/session_undo.h"
#include "viewer/game/places/timer/shown_average.h"
#include "viewer/game/places/timer/timed_moves.h"
#include "viewer/game/places/timer/times_cache.h"
#include "viewer/game/places/timer/transfer.h"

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
    uint32_t splits[MOST_PHASES]; /* when each phase of the running solve has ended */
    int split_count;

    /* The last release of Space or the stop key, in case it was a bounce and the key is still down.
     */
    struct {
        int key;
        game_time time, first_time; /* of the latest opening, and of the first in its burst */
        bool was_holding;
        game_time bounced_at; /* when it came down again */
    } let_go;
    int stored_size; /* the last that this window noted for the next start */
} real_cube;

/* What the cards show. */
typedef enum {
    PAGE_TIMES,
    PAGE_OPTIONS,
    PAGE_AVERAGE,
    PAGE_SESSIONS, /* from here on they are lists of sessions */
    PAGE_MERGE,    /* those that the session on show can go into */
    PAGE_REMOVED,  /* those that can be brought back */
    PAGE_COUNT
} timer_page;

enum { LIST_PAGE = 100 }; /* rows that a list scrolls through, so that a frame stays cheap */

typedef enum {
    ENTRY_TIME,
    ENTRY_COMMENT,
    ENTRY_CORRECTION,
    ENTRY_SCRAMBLES,
    ENTRY_NEW_SESSION,
    ENTRY_RENAME,
    ENTRY_AVERAGES,
    ENTRY_KINDS
} entry_kind;

typedef struct {
    bool on_screen; /* with `size`, the cube that is being timed */
    int size;
    bool is_visiting; /* it was left for a place that leads back */
    timed_attempt attempt;
    timed_moves made; /* in the attempt on screen */
    real_cube real;
    scramble_list scrambles[TIMER_MODES];
    bool has_loaded_scrambles;
    bool takes_listed; /* the shuffle on screen is one of those */

    times_cache times;
    session_targets targets;
    session_undos undos;
    times_transfer transfer;

    timer_session session;
    timer_review review;
    timer_page page;
    shown_average average;
    session_list list; /* for that page */
    size_t row;        /* of the list, that keys act on and whose part of it is in sight */
    struct {
        entry_kind kind;
        text_editor editor;
    } entry;

    uint64_t coached;    /* the id of the solve that the coach was opened for, or 0 */
    uint64_t just_timed; /* the id of the last solve, until it or another is edited */
    uint64_t deleted_at; /* the history's revision at the last deletion: undo is for the later */
} game_timer;

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    TIMER_CUBE,      /* value: a timed_cube */
    TIMER_REAL_SIZE, /* value: 0 for the 2x2, or 1 for the 3x3 */
    TIMER_SHOW_PAGE, /* value: a timer_page */
    TIMER_TYPE,      /* value: an entry_kind */
    TIMER_PREVIOUS_SCRAMBLE,
    TIMER_NAME_PHASES,  /* value: 1 for CFOP's names, 0 for numbers */
    TIMER_SHOW_AVERAGE, /* value: as shown_average.cell */
    TIMER_STEP_AVERAGE, /* value: 1 or -1 */
    TIMER_COPY_AVERAGE,

    TIMER_SESSION, /* value: 1 for the next, -1 for the one before */
    TIMER_OWN_SESSION,
    TIMER_LIST_PAGE, /* value: 1 or -1 */
    TIMER_PICK_ROW,  /* value: its place in the list */
    TIMER_USE_SESSION,
    TIMER_DELETE_SESSION,
    TIMER_UNDO_SESSION,
    TIMER_EXPORT_SESSION,
    TIMER_COACH,

    TIMER_PAGE,       /* value: 1 for older solves, -1 for newer */
    TIMER_STEP_SOLVE, /* value: 1 for a newer one, -1 for an older */
    TIMER_BEST_SOLVE,
    TIMER_CHOOSE, /* from here to TIMER_DELETE, the value is a solve's order */
    TIMER_NO_PENALTY,
    TIMER_PLUS_TWO,
    TIMER_DNF,
    TIMER_DELETE,
    TIMER_UNDELETE,
    TIMER_REPLAY, /* these three are for the chosen solve */
    TIMER_REVIEW,
    TIMER_SOLVE_AGAIN,

    TIMER_ENTRY_DONE,
    TIMER_PUT_CARET /* value: a place in the text */
} timer_action;

/* The value of the COMMAND_SHUFFLE that follows a step back in the list of scrambles. */
enum { SHUFFLE_GOES_BACK = 1 };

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

/* For the coach's `enter`: has the log read, if it was not opened from the timer. */
void timer_open_session(place_context *context);

/* After that: imports a file's text, which it takes over, and then shows its session. */
void timer_import(place_context *context, const char *name, text_buffer *text);

/* The same for the export that a notice has offered, once the timer is open. */
void timer_import_offered(place_context *context);

/* That a real cube is timed at, or will be when its timer first opens. */
int timer_real_size(const place_context *context);

int timer_mode_in_use(const game_timer *timer);

/* The session that a new time would go to. */
session_ref timer_target(const game_timer *timer);
bool timer_shows_target(const game_timer *timer);

/* How far back in its list of scrambles the previous one is. */
size_t timer_steps_to_previous(const game_timer *timer);

/* Whether Space has been held for long enough that letting go starts the clock. */
bool timer_is_set(const real_cube *real, game_time now);

/* ---- For its places ---- */

/* The one of the two timers that the settings choose. */
place_id timer_variant(const game_view *view);

void timer_free(void *state);
game_time timer_save(void *state, game_services *services);
void timer_print_unsaved(const void *state, const game_services *services);
void timer_receive(void *state, game_services *services, job_result *result);

void timer_show_colours(const game_view *view, cube_look *look, cube_palette *palette);

bool timer_enter(game_timer *timer, game_services *services, bool on_screen, int size);
void timer_leave(void *state, place_context *context);

/* Returns when the clock's face next changes. */
game_time timer_update(game_timer *timer, place_context *context);

void timer_show(game_timer *timer, session_ref session);
void timer_turn_to(game_timer *timer, timer_page page);

/* These four give false or NULL if there is no memory. */
bool timer_change(game_timer *timer, game_services *services, times_change change);
const times_session *timer_make_session(game_timer *timer, game_services *services,
                                        const char *name, const char *puzzle);
/* Has the mode's new times go to this session. */
bool timer_aim(game_timer *timer, game_services *services, int mode, const times_session *session);
/* Makes a mode's first session, if it is not stored yet. */
const times_session *timer_store(game_timer *timer, game_services *services, session_ref session);

/* Puts the first of the scrambles that have just been listed in use. */
void timer_take_listed(const game_timer *timer, place_context *context);

/* Clears the last result away, and waits for the start. */
void timer_get_ready(game_timer *timer, const game_services *services, game_time time);

/* Stops the clock, and gives its time with the inspection's penalty. */
solve_record timer_end_attempt(game_timer *timer, game_time time);

/* Puts a solve into the session that takes new times. One that has a scramble of its own, even an
 * empty one, keeps that. */
void timer_keep(game_timer *timer, place_context *context, const cube_move *scramble, size_t length,
                solve_record solve);
/* The same with the real cube's scramble, after which the next is shown. */
void timer_keep_real(game_timer *timer, place_context *context, solve_record solve);

#endif
