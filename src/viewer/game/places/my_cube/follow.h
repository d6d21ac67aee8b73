/* Follow, the last step of My Cube: the real cube is walked to solved, one move at a time. The
 * tab's history is the whole truth: a set-up, the moves that solve it, and the cursor among them.
 * So it is saved like any game. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_FOLLOW_H
#define VIEWER_GAME_PLACES_MY_CUBE_FOLLOW_H

#include "viewer/game/places/place.h"

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    FOLLOW_NEXT,
    FOLLOW_BACK,
    FOLLOW_DIFFERENT,
    FOLLOW_MIX,        /* value: 1 to ask for that, for a lesson, or 0 to go back */
    FOLLOW_SCAN,       /* value: 1 if that cube is for a lesson */
    FOLLOW_TEACH,      /* on the screen, with the cube as it was brought */
    FOLLOW_READ_ALOUD, /* or stop */
} follow_action;

typedef struct {
    /* The search, while there are no moves yet. */
    uint64_t searched; /* the history's revision */
    game_time asked_at;
    cube_plan best;
    bool failed;

    uint64_t shown;     /* the history's revision at which the present move came up */
    game_time shown_at; /* and when */
    short_text news;    /* what a slip turned out to be, until the next move */
    bool is_mixing;
    bool wants_lesson; /* on the cube that is scanned next */
} game_follow;

const game_follow *follow_of(const game_view *view);

/* Whether a real cube has come in and is not solved yet. It may be asked in any place. */
bool follow_is_under_way(const game_view *view);

/* The move to make now, or one of 0 turns. */
cube_move follow_move(const game_view *view);

/* From 0 to 1, while the moves are worked out. */
float follow_search_progress(const game_view *view);

/* Both forget the real cube from before, and go to Follow. */
void follow_start(place_context *context, const game_setup *setup);
void follow_start_listed(place_context *context, const cube_list *cubes);

/* Whether the tutor knows cubes of this size. */
bool follow_can_teach(int size);

/* Goes to Learn with this cube, which is in the person's hands or only on the screen. One that the
 * tutor does not know is followed instead. */
void follow_teach(place_context *context, const game_setup *setup, bool is_real);

/* Goes to Scan. Check will then offer a lesson first, or the shortest way. */
void follow_scan(place_context *context, bool for_lesson);

/* ---- For the rest of My Cube ---- */

/* The real cube has turned out to be this one, which `known` solves if it has any moves. Goes to
 * Follow, which tells the news. */
void follow_go_on_from(place_context *context, const cube_state *cube, const cube_plan *known,
                       const char *news);

/* The moves of the present set-up. */
cube_plan follow_moves(const game_history *history);

/* Whether it is a key for Next or Back. `steps` is 1 or -1 for a fresh press, and otherwise 0: a
 * key that is held would leave the real cube behind. */
bool follow_takes_key(const key_event *event, int *steps);

/* False for every command that could change a cube, or how it is held. */
bool follow_allows(const game_view *view, command_id command);

#endif
