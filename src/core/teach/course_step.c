#include "core/teach/course_step.h"

#include "core/cube/pieces.h"
#include "core/teach/reduction/progress.h"

#include <limits.h>

enum { SET_UPS = 4 * 4 };

/* ---- Pieces ---- */

static unsigned colours_at(const cube_state *cube, int sticker) {
    const sticker_set piece = piece_stickers(cube->size, sticker);
    unsigned colours = 0;
    FOR_EACH_STICKER(each, piece) {
        colours |= 1U << cube->stickers[each];
    }
    return colours;
}

/* Where the sticker belongs. */
static int home_of(const held_cube *held, const cube_state *cube, int sticker) {
    const sticker_set others =
        sticker_set_without(piece_stickers(cube->size, sticker), sticker_set_of(sticker));
    uint8_t faces[CORNER_SIDES] = {(uint8_t)held_face_of(held, cube->stickers[sticker])};
    int count = 1;
    for (int other = sticker_set_next(others, 0); other != STICKER_NONE && count < CORNER_SIDES;
         other = sticker_set_next(others, other + 1)) {
        faces[count++] = (uint8_t)held_face_of(held, cube->stickers[other]);
    }
    return sticker_between(cube->size, faces, count, 0);
}

sticker_set course_stickers_that_matter(const cube_course *course, int lesson,
                                        const held_cube *held, const cube_state *cube) {
    if (course_reduces(course, lesson) == REDUCE_FIRST_CENTRES) {
        const cube_face top = face_opposite(held_face_of(held, held->base));
        return reduction_stickers(cube, 1U << held->base | 1U << held->wanted[top], false);
    }
    const sticker_set goal = course_done_after(course, lesson);
    sticker_set matter = {0};
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        sticker_set_add_if(&matter, sticker, sticker_set_has(goal, home_of(held, cube, sticker)));
    }
    return matter;
}

sticker_set course_stickers_of(piece_set pieces, const cube_state *cube) {
    sticker_set stickers = {0};
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        sticker_set_add_if(&stickers, sticker, (pieces >> colours_at(cube, sticker) & 1) != 0);
    }
    return stickers;
}

/* ---- How far a cube has come ---- */

static const teach_stage *stage_of(const cube_course *course, int lesson) {
    return method_stage(course_method(), course->size, course->lessons[lesson].stage);
}

bool course_places_pieces(const cube_course *course, int lesson) {
    return course->lessons[lesson].kind == COURSE_STAGE && stage_of(course, lesson)->by_piece;
}

int course_lesson_at(const cube_course *course, const held_cube *held) {
    const sticker_set matching = held_matching(held);
    int stage = 0;
    while (
        stage < method_stage_count(course_method(), course->size) &&
        sticker_set_includes(matching, method_stage_goal(course_method(), course->size, stage)) &&
        reduction_is_done(course_reduces(course, course_lesson_of_stage(stage)), &held->cube,
                          held->wanted, held->base)) {
        stage++;
    }
    return course_lesson_of_stage(stage);
}

int course_progress_of(const cube_course *course, const held_cube *held) {
    const int lesson = course_lesson_at(course, held);
    int progress = lesson * PROGRESS_IN_A_LESSON;
    const teach_reduction reduces = course_reduces(course, lesson);
    if (reduces != REDUCE_NOTHING) {
        return progress + reduction_progress(reduces, &held->cube, held->wanted, held->base);
    }
    const char *names =
        course_places_pieces(course, lesson) ? stage_of(course, lesson)->pieces : NULL;
    for (piece_place home; method_take_place(&names, course->size, false, &home);) {
        progress += held_is_home(held, &home);
    }
    return progress;
}

int course_progress_after(const cube_course *course, int lesson) {
    return (lesson + (course->lessons[lesson].kind != COURSE_ALONE)) * PROGRESS_IN_A_LESSON;
}

/* ---- Whether a picture fits ---- */

static piece_place piece_in(const cube_course *course, const course_case *tried) {
    const char *names = tried->picture.stickers;
    piece_place place = {0};
    method_take_place(&names, course->size, false, &place);
    return place;
}

/* Tries the picture's first `most` stickers against the colours that `colours` wants. */
static bool shows(const cube_state *cube, const held_cube *colours, teach_pattern picture,
                  int most) {
    piece_place place;
    for (int i = 0; i < most && method_take_place(&picture.stickers, cube->size, false, &place);
         i++) {
        const char letter = picture.colours[i];
        if (letter < 'a' &&
            cube->stickers[place.stickers[0]] != colours->wanted[face_lettered(letter)]) {
            return false;
        }
    }
    return true;
}

static int count_top_colour(const held_cube *held, const char *names) {
    int count = 0;
    for (piece_place place; method_take_place(&names, held->cube.size, false, &place);) {
        count += held->cube.stickers[place.stickers[0]] == held->wanted[FACE_U];
    }
    return count;
}

/* A pattern on top holds whatever is under it, and so in any four neighbouring colours. */
static bool pattern_fits(const course_lesson *lesson, const course_case *tried,
                         const held_cube *held) {
    if (count_top_colour(held, lesson->counted) != tried->count) {
        return false;
    }
    held_cube colours = *held;
    for (int spin = 0; spin < (tried->set_up == SET_UP_TOP ? 1 : 4); spin++) {
        if (shows(&held->cube, &colours, tried->picture, INT_MAX)) {
            return true;
        }
        held_apply(&colours, move_rotation(held->cube.size, FACE_U, 1));
    }
    return false;
}

static bool fits(const cube_course *course, int lesson, const course_case *tried,
                 const held_cube *held) {
    if (!course_places_pieces(course, lesson)) {
        return pattern_fits(&course->lessons[lesson], tried, held);
    }
    const piece_place piece = piece_in(course, tried);
    if (!tried->is_stray) {
        return shows(&held->cube, held, tried->picture, piece.count);
    }
    return !held_is_home(held, &piece) &&
           sticker_set_has(
               method_stage_goal(course_method(), course->size, course->lessons[lesson].stage),
               home_of(held, &held->cube, piece.stickers[0]));
}

/* ---- Steps ---- */

static piece_set pieces_to_look_at(const cube_course *course, const course_step *step) {
    const bool is_one = course_places_pieces(course, step->lesson);
    const char *names = step->found->picture.stickers;
    /* What is only an example is no piece to point at, unless the picture has nothing else. */
    const bool takes_examples = step->found->picture.colours[0] >= 'a';
    piece_set pieces = 0;
    piece_place place;
    for (int i = 0; method_take_place(&names, course->size, false, &place); i++) {
        if ((i == 0 || !is_one) && place.count == piece_in(course, step->found).count &&
            (takes_examples || step->found->picture.colours[i] < 'a')) {
            pieces |= UINT64_C(1) << colours_at(&step->start.cube, place.stickers[0]);
        }
    }
    return pieces;
}

static course_step step_of_reduction(int lesson, const reduction_step *found) {
    const cube_state *cube = &found->start.cube;
    course_step step = {.lesson = lesson,
                        .found = found->found,
                        .start = found->start,
                        .set_up = found->set_up,
                        .moves = beginner_moves_of(found->found->moves, cube->size)};
    FOR_EACH_STICKER(sticker, found->set_up.piece) {
        step.pieces |= UINT64_C(1) << colours_at(cube, sticker);
    }
    return step;
}

bool course_choose_reduction(const cube_course *course, int lesson, const held_cube *held,
                             course_step *step) {
    reduction_step found;
    if (!reduction_choose(stage_of(course, lesson), held, &found)) {
        return false;
    }
    *step = step_of_reduction(lesson, &found);
    return true;
}

static bool next_reduction(const cube_course *course, int lesson, const held_cube *held,
                           course_cursor *cursor, course_step *step) {
    const teach_stage *stage = stage_of(course, lesson);
    for (reduction_step found; cursor->index < stage->picture_count;) {
        if (reduction_allows(stage, &stage->pictures[cursor->index++], held, true, &found)) {
            *step = step_of_reduction(lesson, &found);
            return true;
        }
    }
    return false;
}

bool course_next_step(const cube_course *course, int lesson, const held_cube *held,
                      course_cursor *cursor, course_step *step) {
    const course_lesson *written = &course->lessons[lesson];
    if (course_reduces(course, lesson) != REDUCE_NOTHING) {
        return next_reduction(course, lesson, held, cursor, step);
    }
    while (cursor->index < written->case_count * SET_UPS) {
        const int index = cursor->index++;
        const course_case *tried = &written->cases[index / SET_UPS];
        /* A cube has many pieces to choose from, but only one pattern. */
        if (cursor->found != NULL && tried != cursor->found &&
            !course_places_pieces(course, lesson)) {
            return false;
        }
        held_cube start = *held;
        held_apply(&start, move_rotation(course->size, FACE_U, index / 4 % 4));
        held_apply(&start, move_face(course->size, FACE_U, index % 4));
        if (fits(course, lesson, tried, &start)) {
            *step = (course_step){.lesson = lesson,
                                  .found = tried,
                                  .spin = index / 4 % 4,
                                  .top_turns = index % 4,
                                  .start = start,
                                  .moves = beginner_moves_of(tried->moves, course->size)};
            step->pieces = pieces_to_look_at(course, step);
            cursor->found = tried;
            return true;
        }
    }
    return false;
}

bool course_has_case(const cube_course *course, int lesson, const held_cube *held,
                     const course_case *wanted) {
    if (course_reduces(course, lesson) != REDUCE_NOTHING) {
        reduction_step found;
        return reduction_allows(stage_of(course, lesson), wanted, held, false, &found);
    }
    course_step step;
    for (course_cursor cursor = {0}; course_next_step(course, lesson, held, &cursor, &step);) {
        if (step.found == wanted) {
            return true;
        }
    }
    return false;
}

bool course_step_of_tutor(const cube_lesson *lesson, const lesson_step *planned,
                          const cube_state *cube, course_step *step) {
    held_cube held = held_from(cube);
    if (lesson->method != course_method() || planned->found == NULL) {
        return false;
    }
    const cube_course *course = course_of(cube->size);
    const int last = course_lesson_of_stage(planned->stage);
    const bool reduces = course_reduces(course, last) != REDUCE_NOTHING;
    if (held_anchor(&held, lesson->bottom) == 0 && !reduces) {
        return false;
    }
    /* The tutor lines the top up with the last edges, and the course with the corners before. */
    const int first = last - 1 - (course_reduces(course, last - 1) == REDUCE_SWAP_PARITY);
    for (int at = last; at >= first && at > 0; at--) {
        for (course_cursor cursor = {0}; course_next_step(course, at, &held, &cursor, step);) {
            if (reduces ? &step->found->told == planned->found
                        : step->found->moves == planned->found->moves && step->spin == 0 &&
                              step->top_turns == 0) {
                return true;
            }
        }
    }
    return false;
}

held_cube course_step_end(const course_step *step) {
    held_cube end = step->start;
    for (int i = 0; i < step->moves.length; i++) {
        held_apply(&end, step->moves.moves[i]);
    }
    cube_move rotation;
    if (held_anchor(&end, end.base) == 0 && end.cube.size > 2) {
        held_bottom_down(&end, end.base, &rotation);
    }
    return end;
}

static bool is_as_pictured(const cube_course *course, const course_step *step) {
    return ((step->found->set_up & SET_UP_HOLD) != 0 || step->spin == 0) &&
           ((step->found->set_up & SET_UP_TOP) != 0 || step->top_turns == 0) &&
           (!course_places_pieces(course, step->lesson) ||
            shows(&step->start.cube, &step->start, step->found->picture, INT_MAX));
}

/* On a 2x2 only a corner that belongs next to a finished one can go in, so lifting another is in
 * vain. */
static bool is_worth_lifting(const cube_course *course, const course_step *lift) {
    const held_cube end = course_step_end(lift);
    course_step next;
    for (course_cursor cursor = {0};
         course_next_step(course, lift->lesson, &end, &cursor, &next);) {
        if (!next.found->is_stray && next.pieces == lift->pieces && is_as_pictured(course, &next)) {
            return true;
        }
    }
    return false;
}

/* Pieces go by their colours, because no set-up changes those. */
static bool is_better(const course_step *step, const course_step *best, bool by_piece) {
    if (by_piece && step->pieces != best->pieces) {
        return step->pieces < best->pieces;
    }
    return (step->spin != 0) + (step->spin == 2) < (best->spin != 0) + (best->spin == 2);
}

bool course_choose_step(const cube_course *course, const held_cube *held, course_step *step) {
    const int lesson = course_lesson_at(course, held);
    if (course_reduces(course, lesson) != REDUCE_NOTHING) {
        return course_choose_reduction(course, lesson, held, step);
    }
    course_step rival;
    step->found = NULL;
    for (course_cursor cursor = {0}; course_next_step(course, lesson, held, &cursor, &rival);) {
        if (step->found != NULL && rival.found != step->found) {
            break;
        }
        if (is_as_pictured(course, &rival) &&
            (step->found == NULL ||
             is_better(&rival, step, course_places_pieces(course, lesson))) &&
            (course->size > 2 || !rival.found->is_stray || is_worth_lifting(course, &rival))) {
            *step = rival;
        }
    }
    return step->found != NULL;
}
