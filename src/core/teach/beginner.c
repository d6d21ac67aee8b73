#include "core/teach/beginner.h"

#include "core/cube/legality.h"
#include "core/cube/pieces.h"
#include "core/teach/marks.h"

#include <string.h>

/* Finished stages count most; among equals, the stickers that the next stage has right. */
static int progress_on(held_cube held, int bottom) {
    const int size = held.cube.size;
    cube_move rotation;
    held_bottom_down(&held, bottom, &rotation);
    const int finished = held_stages_finished(&held);
    if (finished == 0 || finished == stage_count(size)) {
        return finished * CUBE_MAX_STICKERS;
    }
    const sticker_set goal = stage_stickers(size, stage_at(size, finished));
    return finished * CUBE_MAX_STICKERS +
           sticker_set_count(sticker_set_intersection(goal, held_matching(&held)));
}

static int best_bottom(const held_cube *held, int white) {
    int best = white;
    int most = progress_on(*held, white);
    for (int value = 0; value < FACE_COUNT; value++) {
        const int progress = progress_on(*held, value);
        if (progress > most) {
            best = value;
            most = progress;
        }
    }
    return best;
}

/* Anchors the cube, and returns the rotation that was needed for that. A 2x2 that has a corner to
 * build on is left as it is held, unless another face is further on however the top is turned:
 * else a set-up turn that happened to join two corners would start the layer anew. */
static cube_move settle(held_cube *held, int bottom) {
    const int size = held->cube.size;
    const int firmness = held_anchor(held, bottom);
    cube_move rotation = move_rotation(size, FACE_F, 0);
    for (int turns = 0; firmness > 0 && turns < 4; turns++) {
        held_cube turned = *held;
        cube_move unused;
        held_apply(&turned, move_face(size, FACE_U, turns));
        if (held_bottom_down(&turned, bottom, &unused) <= firmness) {
            return rotation;
        }
    }
    held_bottom_down(held, bottom, &rotation);
    return rotation;
}

static bool add_step(cube_lesson *lesson, lesson_step step, const cube_move *set_up,
                     int set_up_count, const ready_rule *rule) {
    step.first = lesson->move_count;
    step.set_up_end = step.first + set_up_count;
    step.end = step.set_up_end + (rule != NULL ? rule->move_count : 0);
    if (lesson->step_count == LESSON_MAX_STEPS || step.end > LESSON_MAX_MOVES) {
        return false;
    }
    memcpy(&lesson->moves[step.first], set_up, (size_t)set_up_count * sizeof *set_up);
    if (rule != NULL) {
        memcpy(&lesson->moves[step.set_up_end], rule->moves,
               (size_t)rule->move_count * sizeof *rule->moves);
    }
    lesson->move_count = step.end;
    lesson->steps[lesson->step_count++] = step;
    return true;
}

/* A 2x2 has no centre to hold it by, so the words need a corner. */
static void name_placed_corner(lesson_step *step, const held_cube *held, sticker_set placed) {
    for (cube_corner corner = CORNER_DFR; corner < CORNER_COUNT; corner++) {
        if (sticker_set_has(placed, corner_sticker(2, corner, 0))) {
            for (step->colour_count = 0; step->colour_count < 3; step->colour_count++) {
                step->colours[step->colour_count] =
                    held->cube.stickers[corner_sticker(2, corner, step->colour_count)];
            }
            return;
        }
    }
}

static bool add_hold(cube_lesson *lesson, const ready_stage *stage, const held_cube *held,
                     cube_move rotation) {
    lesson_step step = {
        .stage = stage->stage, .found = CASE_HOLD, .marks = marks_of_hold(stage, held, rotation)};
    if (lesson->size == 2 && stage->stage == STAGE_FIRST_LAYER) {
        name_placed_corner(&step, held, stage_placed(stage, held));
    }
    return add_step(lesson, step, &rotation, 1, NULL);
}

static bool add_choice(cube_lesson *lesson, const ready_stage *stage, const step_choice *choice) {
    const ready_rule *rule = choice->rule;
    lesson_step step = {.stage = stage->stage,
                        .found = rule->written->found,
                        .algorithm = rule->algorithm,
                        .marks = marks_of_choice(stage, choice),
                        .colour_count = stage->by_piece ? rule->sticker_count : 0,
                        .on_left = rule->mirrored};
    for (int i = 0; i < step.colour_count; i++) {
        step.colours[i] = choice->before.cube.stickers[rule->stickers[i]];
    }
    return add_step(lesson, step, choice->set_up, choice->set_up_count, rule);
}

/* Each step depends on nothing but the cube and the bottom colour, so planning again is stable. */
static bool follow(const solving_method *method, held_cube held, cube_lesson *lesson) {
    ready_stage stage = {.stage = STAGE_COUNT};
    while (!cube_is_solved(&held.cube)) {
        const cube_move rotation = settle(&held, lesson->bottom);
        const lesson_stage next = stage_at(lesson->size, held_stages_finished(&held));
        if (next != stage.stage) {
            stage_prepare(&stage, method, lesson->size, next);
        }
        if (rotation.turns != 0 && !add_hold(lesson, &stage, &held, rotation)) {
            return false;
        }
        step_choice choice;
        if (!choose_step(&stage, &held, &choice) || !add_choice(lesson, &stage, &choice)) {
            return false;
        }
        held = choice.after;
    }
    return true;
}

bool beginner_lesson(const cube_state *cube, int white, int bottom, cube_lesson *lesson) {
    if (!cube_is_legal(cube)) {
        return false;
    }
    const held_cube held = held_from(cube);
    *lesson =
        (cube_lesson){.size = cube->size,
                      .bottom = bottom == LESSON_ANY_BOTTOM ? best_bottom(&held, white) : bottom};
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        if (held.wanted[face] == lesson->bottom) {
            lesson->top = held.wanted[face_opposite(face)];
        }
    }
    return follow(&layer_by_layer, held, lesson);
}
