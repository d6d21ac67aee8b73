/* The plan of the chosen method, and how much of it a person has asked to see. Advice reads the
 * history and says which move is next. It never makes one. */
#ifndef VIEWER_GAME_ADVICE_ADVICE_H
#define VIEWER_GAME_ADVICE_ADVICE_H

#include "viewer/game/advice/search.h"
#include "viewer/game/advice/tutor.h"

typedef struct {
    bool in_two_looks; /* a place's choice for LESSONS_OF_CFOP */

    /* As of the last update. */
    int choice;                 /* of SETTING_METHOD */
    const teach_method *method; /* if that is one that people learn, or else NULL */
    bool teaching;              /* it is, and the place in use shows lessons */
    bool lacks_lessons;         /* none is for this size, so Shortest stands in */
    bool hides_moves;
    uint64_t algorithms_version; /* of the person's own, that the lesson was planned with */
    cube_palette palette;

    bool hinting;   /* a hint was asked for, and no turn made since */
    bool following; /* the plan has been stepped through or played, and not left */
    int unprinted;  /* presses of the hint key that have no line yet */
    size_t printed_length;
    bool printed_shortest;

    /* The history's way back. For a cube that came with none, a solver's solution stands in. */
    cube_route retrace;
    /* The shortest plan, once it is followed. It may be copied on a real cube, so it stays. */
    cube_route pinned;
    game_search search;
    goal_outlook outlook; /* of the search's goal, along the plan */
    game_tutor tutor;
} game_advice;

void advice_free(game_advice *advice);

typedef enum {
    LESSONS_NEVER,
    LESSONS_IF_CHOSEN, /* in the settings */
    LESSONS_ALWAYS,    /* by the beginner's method, which is the course's */
    LESSONS_OF_CFOP
} lesson_policy;

typedef struct {
    lesson_policy lessons; /* of the place in use */
    bool watched;          /* the window can be seen */
} advice_audience;

/* Follows the board through its change, if any, and brings all the rest up to date. The game calls
 * it in one place, after each command, result and tick. */
void advice_update(game_advice *advice, game_services *services, const game_board *board,
                   const board_change *change, advice_audience audience);

/* What a person asks for. The next update acts on it. */
void advice_hint(game_advice *advice);
void advice_follow(game_advice *advice);
void advice_take_shorter(game_advice *advice);
void advice_hide(game_advice *advice);

/* Only the shortest way can lead to a goal or a pattern, so choosing one chooses that method too.
 * It lasts until the method or the cube's size changes. */
void advice_choose_goal(game_advice *advice, game_services *services, goal_choice goal);

/* Whether the cube is where the plan leads: at the goal if there is one, and otherwise solved. */
bool advice_is_done(const game_advice *advice);

/* Says that the goal is reached, and offers the whole cube. */
void advice_tell_goal_reached(const game_advice *advice, game_notices *notices);

/* Whether the plan is on show, or would be if it were ready. */
bool advice_is_asked_for(const game_advice *advice);

/* Whether it is asked for and ready. */
bool advice_is_shown(const game_advice *advice);
bool advice_has_move(const game_advice *advice);

/* Whether a lesson is on show with its moves, and not only its goals. */
bool advice_shows_lesson_moves(const game_advice *advice);

/* Whether a shorter plan has been found than the one being followed. */
bool advice_has_shorter(const game_advice *advice);

/* ---- The plan, while it is shown ---- */

size_t advice_count(const game_advice *advice); /* with rotations */
cube_move advice_move(const game_advice *advice, size_t index);
size_t advice_length(const game_advice *advice); /* in face turns */
bool advice_is_shortest(const game_advice *advice);
short_text advice_sentence(const game_advice *advice, const lesson_step *step);
/* The part of it that is about the next move, or about autosolve's move that is `turning`. */
short_text advice_move_sentence(const game_advice *advice, const lesson_step *step,
                                cube_move turning);

#endif
