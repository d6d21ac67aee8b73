#include "viewer/game/places/learn/exercise_marks.h"

static bool touches_bottom(const cube_state *cube, piece_set pieces) {
    const int sticker =
        sticker_set_next(course_stickers_of(pieces, cube), sticker_index(cube->size, FACE_D, 0, 0));
    return sticker != STICKER_NONE && sticker_face(cube->size, sticker) == FACE_D;
}

/* The view never swings round in the middle of somebody's own moves. */
static bool works_underneath(const course_exercise *exercise, bool is_shown) {
    const course_step *step = &exercise->step;
    const course_lesson *lessons = exercise->course->lessons;
    if (exercise->is_done) {
        return lessons[exercise->lesson].is_underneath;
    }
    const exercise_phase phase = exercise_next(exercise).phase;
    if (step->found->is_underneath) {
        return is_shown && move_same_layers(exercise_next(exercise).move,
                                            move_face(exercise->course->size, FACE_D, 1));
    }
    if (!lessons[step->lesson].is_underneath || phase == PHASE_TILT) {
        return false;
    }
    if (!is_shown) {
        return touches_bottom(&step->start.cube, step->pieces);
    }
    const held_cube end = course_step_end(step);
    return touches_bottom(&exercise->held.cube, step->pieces) ||
           (phase == PHASE_MOVES && exercise->made == step->moves.length - 1 &&
            touches_bottom(&end.cube, step->pieces));
}

/* Centre pieces look alike, so these marks are carried along the moves, and not found by colour. */
static void mark_reduction(const course_exercise *exercise, cube_look *look) {
    const course_step *step = &exercise->step;
    if (!cube_equal(&look->cube, &exercise->held.cube) ||
        exercise_next(exercise).phase == PHASE_HOLD_AGAIN) {
        return;
    }
    look->lit = step->set_up.piece;
    if (!exercise_is_mid_step(exercise)) {
        look->home = step->set_up.gap;
        for (int i = step->set_up.count - 1; i >= 0; i--) {
            look->lit = stickers_moved(look->lit, move_inverse(step->set_up.moves[i]));
            look->home = stickers_moved(look->home, move_inverse(step->set_up.moves[i]));
        }
    }
    for (int i = 0; i <= exercise->made && i < step->moves.length; i++) {
        const cube_move move = step->moves.moves[i];
        look->lit = stickers_moved(
            look->lit, i < exercise->made ? move : move_with_turns(move, exercise->part_made));
    }
}

void exercise_mark(const course_exercise *exercise, exercise_marking marking, cube_look *look) {
    const cube_course *course = exercise->course;
    const course_lesson_kind kind = course->lessons[exercise->lesson].kind;
    const course_step *step = &exercise->step;
    const bool points = marking.help >= HELP_PIECE && !exercise->is_done;
    look->from_below = works_underneath(exercise, marking.is_shown) != marking.is_flipped;
    look->arrow = marking.help == HELP_MOVE && marking.is_at_rest ? exercise_next(exercise).move
                                                                  : (cube_move){0};
    /* On their own, people see the cube as they will see a real one. */
    if (kind == COURSE_TURNS || (kind == COURSE_ALONE && !points)) {
        return;
    }
    const sticker_set matter =
        course_stickers_that_matter(course, kind == COURSE_ALONE ? step->lesson : exercise->lesson,
                                    &exercise->rest, &look->cube);
    look->dimmed = sticker_set_without(sticker_set_all(course->size), matter);
    if (!points) {
        return;
    }
    if (course_reduces(course, step->lesson) != REDUCE_NOTHING) {
        mark_reduction(exercise, look);
        return;
    }
    look->lit = sticker_set_intersection(course_stickers_of(step->pieces, &look->cube), matter);
    if (marking.is_at_rest && course_places_pieces(course, step->lesson)) {
        const course_picture solved = course_goal_picture(course, step->lesson, &exercise->held);
        look->home = course_stickers_of(step->pieces, &solved.cube);
    }
}
