#include "core/teach/lesson.h"

#include "core/base/array.h"
#include "core/base/error.h"

#include <assert.h>

static const char *const stage_names[STAGE_COUNT] = {
    [STAGE_CROSS] = "cross",
    [STAGE_FIRST_LAYER] = "first layer",
    [STAGE_MIDDLE_LAYER] = "middle layer",
    [STAGE_TOP_CROSS] = "top cross",
    [STAGE_TOP_FACE] = "top face",
    [STAGE_TOP_CORNERS] = "top corners",
    [STAGE_TOP_EDGES] = "top edges",
};

static const lesson_stage stages_of_2x2[] = {STAGE_FIRST_LAYER, STAGE_TOP_FACE, STAGE_TOP_CORNERS};

static const struct {
    const char *name, *notation;
} algorithms[ALGORITHM_COUNT] = {
    [ALGORITHM_NONE] = {"", ""},
    [ALGORITHM_RIGHT_TRIGGER] = {"right trigger", "R U R'"},
    [ALGORITHM_LEFT_TRIGGER] = {"left trigger", "L' U' L"},
    [ALGORITHM_RIGHT_INSERT] = {"right insert", "U R U' R' U' F' U F"},
    [ALGORITHM_LEFT_INSERT] = {"left insert", "U' L' U L U F U' F'"},
    [ALGORITHM_EDGE_FLIP] = {"edge flip", "F R U R' U' F'"},
    [ALGORITHM_SUNE] = {"Sune", "R U R' U R U2 R'"},
    [ALGORITHM_CORNER_CYCLE] = {"corner cycle", "R' F R' B2 R F' R' B2 R2"},
    [ALGORITHM_EDGE_CYCLE] = {"edge cycle", "F2 U L R' F2 L' R U F2"},
};

int stage_count(int size) {
    return size == 2 ? (int)COUNT_OF(stages_of_2x2) : STAGE_COUNT;
}

lesson_stage stage_at(int size, int number) {
    assert(number >= 0 && number < stage_count(size));
    return size == 2 ? stages_of_2x2[number] : (lesson_stage)number;
}

int stage_number(int size, lesson_stage stage) {
    int number = stage_count(size) - 1;
    while (number >= 0 && stage_at(size, number) != stage) {
        number--;
    }
    return number;
}

const char *stage_name(lesson_stage stage) {
    return stage_names[stage];
}

const char *algorithm_name(lesson_algorithm algorithm) {
    return algorithms[algorithm].name;
}

const char *algorithm_notation(lesson_algorithm algorithm) {
    return algorithms[algorithm].notation;
}

const lesson_step *lesson_step_at(const cube_lesson *lesson, int made) {
    for (int i = 0; i < lesson->step_count; i++) {
        if (made < lesson->steps[i].end) {
            return &lesson->steps[i];
        }
    }
    return NULL;
}

bool lesson_is_mid_algorithm(const cube_lesson *lesson, int made) {
    const lesson_step *step = lesson_step_at(lesson, made);
    return step != NULL && step->algorithm != ALGORITHM_NONE && made > step->set_up_end;
}

lesson_marks lesson_marks_at(const cube_lesson *lesson, int made) {
    const lesson_step *step = lesson_step_at(lesson, made);
    if (step == NULL) {
        return (lesson_marks){.matter = sticker_set_all(lesson->size)};
    }
    lesson_marks marks = step->marks;
    for (int i = step->first; i < made; i++) {
        const cube_move move = lesson->moves[i];
        marks.piece = stickers_moved(marks.piece, move);
        marks.matter = stickers_moved(marks.matter, move);
        /* A home is a place, so it stays put while a layer turns through it. */
        if (move_kind_of(move) == MOVE_ROTATION) {
            marks.home = stickers_moved(marks.home, move);
        }
    }
    return marks;
}
