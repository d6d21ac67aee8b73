#include "core/teach/course.h"

#include <ctype.h>
#include <string.h>

const teach_method *course_method(void) {
    return method_at(0);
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

course_picture course_goal_picture(const cube_course *course, int lesson,
                                   const held_cube *colours) {
    const course_lesson *written = &course->lessons[lesson];
    const sticker_set goal = written->kind == COURSE_STAGE ? course_done_before(course, lesson + 1)
                                                           : sticker_set_all(course->size);
    return (course_picture){.cube = solved_in(course->size, colours),
                            .style = {.view = written->goal_view,
                                      .from_below = written->is_underneath,
                                      .coloured = goal}};
}

course_picture course_case_picture(const cube_course *course, int lesson, const course_case *shown,
                                   const held_cube *colours) {
    const course_lesson *written = &course->lessons[lesson];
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
    const char *names = shown->picture.stickers;
    piece_place place;
    for (int i = 0; method_take_place(&names, course->size, false, &place); i++) {
        const int letter = (unsigned char)shown->picture.colours[i];
        picture.cube.stickers[place.stickers[0]] =
            colours->wanted[face_lettered((char)toupper(letter))];
        sticker_set_add_if(&picture.style.coloured, place.stickers[0], true);
        sticker_set_add_if(&picture.examples, place.stickers[0], islower(letter) != 0);
    }
    return picture;
}

/* ---- Words ---- */

short_text course_words(const char *words, const held_cube *colours, const colour_names *names) {
    short_text text = {""};
    while (*words != '\0') {
        const bool is_field = *words == '{';
        const size_t length = is_field ? strcspn(words, "}") + 1 : strcspn(words, "{");
        if (is_field) {
            const cube_face face = strncmp(words, "{top}", length) == 0 ? FACE_U : FACE_D;
            short_text_add(&text, "%s", names->of[colours->wanted[face]]);
        } else {
            short_text_add(&text, "%.*s", (int)length, words);
        }
        words += length;
    }
    return short_text_capital(text.text);
}
