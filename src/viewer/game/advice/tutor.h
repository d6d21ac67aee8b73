/* The tutor keeps a lesson in step with a person who makes the moves, rightly or not. */
#ifndef VIEWER_GAME_ADVICE_TUTOR_H
#define VIEWER_GAME_ADVICE_TUTOR_H

#include "core/cube/move_list.h"
#include "core/teach/lesson.h"
#include "core/teach/lesson_words.h"
#include "viewer/game/modes/mode.h"

typedef enum {
    STRAY_NONE,
    STRAY_ROTATED, /* in the middle of an algorithm; no mistake, but it must be rotated back */
    STRAY_LEFT_ALGORITHM,
    STRAY_BROKE_STAGE
} stray_kind;

enum { TUTOR_MEMORY = 512 };

typedef struct {
    bool has_lesson;
    cube_lesson lesson;
    int bottom;    /* kept from one lesson to the next */
    int made;      /* how many of the lesson's moves */
    int part_made; /* quarter turns made of the next, if that is a half turn */
    bool revealed; /* this step's moves were asked for */

    stray_kind stray;
    lesson_stage broken; /* for STRAY_BROKE_STAGE */
    cube_move wrong;     /* the move that strayed */
    int stages_kept;     /* how many must be whole before the tutor can plan again */
    move_list way_back;  /* a stack, with the next move on top */

    /* The stage in which each recent move was made, at its number modulo TUTOR_MEMORY. A person's
     * moves are not the lesson's one for one, so this cannot be read off the lesson. */
    struct {
        size_t made; /* with that move */
        lesson_stage stage;
    } recent[TUTOR_MEMORY];
} game_tutor;

void tutor_free(game_tutor *tutor);
void tutor_start_over(game_state *game);
void tutor_forget_lesson(game_tutor *tutor);
void tutor_note_move(game_state *game, cube_move move, move_cause cause);
void tutor_reveal(game_tutor *tutor);

/* Whether its method is chosen and no mode has the window. */
bool tutor_is_teaching(const game_state *game);
bool tutor_shows_moves(const game_state *game);

/* The step in hand, or NULL if the cube is solved or another method is chosen. */
const lesson_step *tutor_step(const game_state *game);

/* How many of the lesson's moves the picture has finished. */
int tutor_moves_seen(const game_state *game);

/* The stage that the timeline's move number `index` is for, or STAGE_COUNT if none is known. */
lesson_stage tutor_stage_of_move(const game_state *game, size_t index);

/* What to tell the person now: the step's sentence or its goal, or what went wrong. */
lesson_sentence tutor_sentence(const game_state *game, const lesson_step *step);

bool tutor_has_way_back(const game_state *game);
void tutor_go_back(game_state *game);

void tutor_mark(const game_state *game, cube_look *look);

#endif
