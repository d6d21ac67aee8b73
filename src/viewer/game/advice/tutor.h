/* The tutor keeps a lesson in step with a person who makes the moves, rightly or not. It knows a
 * method only by its table. */
#ifndef VIEWER_GAME_ADVICE_TUTOR_H
#define VIEWER_GAME_ADVICE_TUTOR_H

#include "core/teach/course_step.h"
#include "core/teach/lesson_words.h"
#include "core/teach/method.h"
#include "viewer/game/history/board.h"

typedef enum {
    MISTAKE_NONE,
    MISTAKE_ROTATED, /* in the middle of an algorithm: harmless, but it must be rotated back */
    MISTAKE_LEFT_ALGORITHM,
    MISTAKE_BROKE_STAGE
} mistake_kind;

enum { TUTOR_MEMORY = 512 };

typedef struct {
    bool has_lesson;
    cube_lesson lesson;
    cube_state start; /* that it was planned for */
    int bottom;       /* kept from one lesson to the next */
    int made;         /* how many of the lesson's moves */
    int part_made;    /* quarter turns made of the next, if that is a half turn */
    bool revealed;    /* this step's moves were asked for */

    mistake_kind mistake;
    cube_move wrong_move;
    int broken_stage;
    int stages_kept;    /* how many must be whole before the tutor can plan again */
    move_list way_back; /* a stack, with the next move on top */

    /* The stage in which each recent move was made, at its number modulo TUTOR_MEMORY. A person's
     * moves are not the lesson's one for one, so this cannot be read off the lesson. */
    struct {
        size_t number; /* from 1 */
        int stage;
    } recent[TUTOR_MEMORY];
} game_tutor;

void tutor_free(game_tutor *tutor);

/* For a new cube. `bottom` is a sticker value, or LESSON_ANY_BOTTOM. */
void tutor_start_over(game_tutor *tutor, int bottom);
void tutor_forget_lesson(game_tutor *tutor);

/* Makes a lesson unless there is one. `white` is a sticker value. */
void tutor_plan(game_tutor *tutor, const teach_method *method, const own_algorithms *own,
                const cube_state *cube, int white);

/* If the history's moves are the start of its set-up's lesson, that takes the place of a lesson
 * that was planned midway, which could not finish an algorithm. */
void tutor_resume(game_tutor *tutor, const game_history *history, int white);

/* The move has made `cube`. `number` is its place on the timeline, from 1, or 0 if the person only
 * went along moves that were made before. */
void tutor_note_move(game_tutor *tutor, cube_move move, const cube_state *cube, size_t number);

/* The step in hand, or NULL if there is no lesson or the cube is solved. */
const lesson_step *tutor_step(const game_tutor *tutor);
bool tutor_has_way_back(const game_tutor *tutor);

/* The plan: the way back from a mistake, and then the rest of the lesson. */
size_t tutor_count(const game_tutor *tutor);
cube_move tutor_move(const game_tutor *tutor, size_t index);

/* The stage of a move of the plan, and of a move of the timeline. Either may be STAGE_NONE. */
int tutor_stage_ahead(const game_tutor *tutor, size_t index);
int tutor_stage_behind(const game_tutor *tutor, size_t index);

/* How many of the lesson's moves the picture has finished, while autosolve is `turning` a move. */
int tutor_moves_seen(const game_tutor *tutor, cube_move turning);

/* For the course's pictures and words: the lesson's cube with its first colour down. */
held_cube tutor_colours(const game_tutor *tutor);

/* The course's picture for a step, in the colours that its set-up brings round. False if it has
 * none. */
bool tutor_picture(const game_tutor *tutor, const lesson_step *step, course_step *pictured);

/* What to tell the person now: the step's sentence, only its goal, or what went wrong. */
short_text tutor_sentence(const game_tutor *tutor, const lesson_step *step,
                          const colour_names *names, bool with_moves);

void tutor_mark(const game_tutor *tutor, const game_animation *animation, cube_move turning,
                cube_look *look);

#endif
