#include "core/teach/course.h"

#include "core/cube/orbits.h"
#include "core/teach/lesson_words.h"
#include "core/teach/reduction/progress.h"
#include "core/teach/reduction/steps.h"

#include <ctype.h>
#include <string.h>

const teach_method *course_method(void) {
    return method_at(0);
}

static const teach_stage *stage_of(const cube_course *course, int lesson) {
    return method_stage(course_method(), course->size, course->lessons[lesson].stage);
}

teach_reduction course_reduces(const cube_course *course, int lesson) {
    return course->lessons[lesson].kind == COURSE_STAGE ? stage_of(course, lesson)->reduces
                                                        : REDUCE_NOTHING;
}

int course_borrowed_lesson(const cube_course *course, int lesson) {
    if (course->size < BIG_CUBE_SIZE || course->lessons[lesson].kind != COURSE_STAGE) {
        return 0;
    }
    for (int stage = 0; stage < method_stage_count(course_method(), 3); stage++) {
        if (method_stage(course_method(), 3, stage) == stage_of(course, lesson)) {
            return course_lesson_of_stage(stage);
        }
    }
    return 0;
}

int course_listed_lesson(const cube_course *course, int lesson) {
    for (int first = 0; course_borrowed_lesson(course, lesson) != 0; first++) {
        if (course_borrowed_lesson(course, first) != 0) {
            return first;
        }
    }
    return lesson;
}

const char *course_listed_title(const cube_course *course, int lesson) {
    return course_borrowed_lesson(course, lesson) != 0 ? "Solving it as a 3×3"
                                                       : course->lessons[lesson].title;
}

int course_lesson_beside(const cube_course *course, int lesson, int way) {
    int next = course_listed_lesson(course, lesson) + way;
    while (next >= 0 && next < course->lesson_count && course_listed_lesson(course, next) != next) {
        next += way;
    }
    return next;
}

int course_task_count(const course_lesson *lesson) {
    return lesson->case_count + (lesson->kind != COURSE_TURNS);
}

sticker_set course_done_before(const cube_course *course, int lesson) {
    sticker_set done = {0};
    for (int i = 0; i < lesson; i++) {
        if (course->lessons[i].kind == COURSE_STAGE) {
            done = sticker_set_union(
                done, method_stage_goal(course_method(), course->size, course->lessons[i].stage));
        }
    }
    /* Centres are right from the start. */
    for (cube_face face = FACE_U; course->size == 3 && face < FACE_COUNT; face++) {
        sticker_set_add_if(&done, sticker_index(3, face, 1, 1), true);
    }
    return done;
}

sticker_set course_done_after(const cube_course *course, int lesson) {
    const teach_reduction reduces = course_reduces(course, lesson);
    const cube_state any = cube_fresh(course->size);
    return reduces == REDUCE_EDGES || reduces == REDUCE_EDGE_PARITY
               ? reduction_stickers(&any, ALL_COLOURS, true)
               : course_done_before(course, lesson + 1 + (reduces >= REDUCE_FLIP_PARITY));
}

held_cube course_solved_cube(int size, int bottom) {
    const cube_state fresh = cube_fresh(size);
    held_cube held = held_from(&fresh);
    cube_move rotation;
    held_bottom_down(&held, bottom, &rotation);
    return held;
}

/* ---- Pictures ---- */

static cube_state solved_in(int size, const held_cube *colours) {
    cube_state cube = cube_fresh(size);
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        cube.stickers[sticker] = colours->wanted[cube.stickers[sticker]];
    }
    return cube;
}

/* A centre is built on top: first the base, and then the sides, with the base on the left. */
static held_cube tipped_for(teach_reduction reduces, const held_cube *colours) {
    held_cube tipped = *colours;
    const cube_face goal = reduces == REDUCE_FIRST_CENTRES ? FACE_U : FACE_L;
    for (int turns = 0;
         turns < 4 && (reduces == REDUCE_FIRST_CENTRES || reduces == REDUCE_LAST_CENTRES) &&
         tipped.wanted[goal] != tipped.base;
         turns++) {
        held_apply(&tipped, move_rotation(tipped.cube.size, FACE_F, 1));
    }
    return tipped;
}

course_picture course_goal_picture(const cube_course *course, int lesson,
                                   const held_cube *colours) {
    const course_lesson *written = &course->lessons[lesson];
    const sticker_set goal = written->kind == COURSE_STAGE ? course_done_after(course, lesson)
                                                           : sticker_set_all(course->size);
    const held_cube tipped = course_reduces(course, lesson) == REDUCE_FIRST_CENTRES
                                 ? tipped_for(REDUCE_FIRST_CENTRES, colours)
                                 : *colours;
    return (course_picture){.cube = solved_in(course->size, &tipped),
                            .style = {.view = written->goal_view,
                                      .from_below = written->is_underneath,
                                      .coloured = goal}};
}

/* Colours the stickers that the case names. If `real` is not NULL, it is a cube that is in the
 * case, and they take its colours. */
static void paint_case(course_picture *picture, const course_case *shown, const held_cube *colours,
                       const cube_state *real) {
    static const cube_face wrong_faces[FACE_COUNT] = {FACE_F, FACE_B, FACE_R,
                                                      FACE_F, FACE_F, FACE_L};
    const int size = picture->cube.size;
    const char *names = shown->picture.stickers;
    piece_place place;
    for (int i = 0; method_take_place(&names, size, false, &place); i++) {
        const int letter = (unsigned char)shown->picture.colours[i];
        if (letter == '?') {
            continue;
        }
        const cube_face face =
            letter == '-' ? wrong_faces[place.faces[0]] : face_lettered((char)toupper(letter));
        const sticker_set named = sticker_set_of(place.stickers[0]);
        const sticker_set painted = place.is_single ? named : method_spread(size, named);
        FOR_EACH_STICKER(sticker, painted) {
            picture->cube.stickers[sticker] =
                real != NULL ? real->stickers[sticker] : colours->wanted[face];
            sticker_set_add_if(&picture->style.coloured, sticker, true);
            sticker_set_add_if(&picture->examples, sticker, isupper(letter) == 0);
        }
    }
}

/* The centres that are finished before the lesson, and an arrow from the piece to its gap. */
static course_picture reduction_picture(const cube_course *course, int lesson,
                                        const course_case *shown, const held_cube *colours) {
    const teach_stage *stage = stage_of(course, lesson);
    reduction_step step;
    const bool is_real =
        !cube_is_solved(&colours->cube) && reduction_allows(stage, shown, colours, true, &step);
    const held_cube held = is_real ? *colours : tipped_for(stage->reduces, colours);
    const unsigned ends =
        1U << held.base | 1U << held.wanted[face_opposite(held_face_of(&held, held.base))];
    course_picture picture = {
        .cube = solved_in(course->size, &held),
        .style = {.view = course->lessons[lesson].view, .from_below = shown->is_underneath}};
    if (stage->reduces >= REDUCE_FLIP_PARITY) {
        picture.style.coloured = course_done_before(course, lesson);
    } else if (stage->reduces < REDUCE_EDGES) { /* among coloured centres, a wing is hard to see */
        picture.style.coloured = reduction_stickers(
            &picture.cube, stage->reduces == REDUCE_LAST_CENTRES ? ends : 0, false);
    }
    paint_case(&picture, shown, &held, is_real ? &held.cube : NULL);
    const char *names = shown->picture.stickers;
    diagram_arrow *arrow = picture.style.arrows;
    piece_place place;
    for (int i = 0; method_take_place(&names, course->size, false, &place); i++) {
        arrow->from = i == 0 ? place.stickers[0] : arrow->from;
        if (shown->picture.colours[i] < 'A' && stage->by_piece && !shown->is_underneath) {
            arrow->to = place.stickers[0];
            picture.style.arrow_count = 1;
        }
    }
    return picture;
}

course_picture course_case_picture(const cube_course *course, int lesson, const course_case *shown,
                                   const held_cube *colours) {
    const course_lesson *written = &course->lessons[lesson];
    if (shown->told.moves != NULL) {
        return reduction_picture(course, lesson, shown, colours);
    }
    /* Lining the top up is about the layers below, which the view from above leaves out. */
    const bool lines_up = shown->moves != NULL && shown->moves->notation[0] == '\0';
    course_picture picture = {.cube = solved_in(course->size, colours),
                              .style.view = lines_up ? RUBIK_VIEW_3D : written->view};
    if (written->kind == COURSE_STAGE) {
        picture.style.coloured = course_done_before(course, lesson);
    }
    if (lines_up) { /* or it would be just the picture of the goal */
        const int size = course->size;
        picture.style.arrows[picture.style.arrow_count++] =
            (diagram_arrow){(uint16_t)sticker_index(size, FACE_F, 0, 0),
                            (uint16_t)sticker_index(size, FACE_R, 0, size - 1), true};
    }
    paint_case(&picture, shown, colours, NULL);
    return picture;
}

static uint16_t sticker_after(int sticker, cube_move move) {
    return (uint16_t)sticker_set_next(stickers_moved(sticker_set_of(sticker), move), 0);
}

course_picture course_case_thumbnail(const cube_course *course, int lesson,
                                     const course_case *shown, const held_cube *colours) {
    course_picture picture = course_case_picture(course, lesson, shown, colours);
    if (course_reduces(course, lesson) != REDUCE_EDGES) {
        return picture;
    }
    const cube_move tip = move_rotation(course->size, FACE_R, 1);
    diagram_style *style = &picture.style;
    cube_apply(&picture.cube, tip);
    picture.examples = stickers_moved(picture.examples, tip);
    picture.is_of_front = true;
    style->view = RUBIK_VIEW_TOP;
    style->coloured = stickers_moved(style->coloured, tip);
    for (int i = 0; i < style->arrow_count; i++) {
        style->arrows[i].from = sticker_after(style->arrows[i].from, tip);
        style->arrows[i].to = sticker_after(style->arrows[i].to, tip);
    }
    return picture;
}

/* ---- Words ---- */

short_text course_words(const char *words, const held_cube *colours, const colour_names *names) {
    short_text text = {""};
    while (*words != '\0') {
        const bool is_field = *words == '{';
        const size_t length = is_field ? strcspn(words, "}") + 1 : strcspn(words, "{");
        if (is_field && strncmp(words, "{order}", length) == 0) {
            uint8_t sides[4];
            held_sides(colours, sides);
            short_text_add(&text, "%s", lesson_colour_order(colours->base, sides, names).text);
        } else if (is_field) {
            const cube_face base = held_face_of(colours, colours->base);
            const cube_face face =
                strncmp(words, "{top}", length) == 0 ? face_opposite(base) : base;
            short_text_add(&text, "%s", names->of[colours->wanted[face]]);
        } else {
            short_text_add(&text, "%.*s", (int)length, words);
        }
        words += length;
    }
    return short_text_capital(text.text);
}
