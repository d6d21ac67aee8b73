#include "core/teach/lesson.h"

#include "core/cube/legality.h"
#include "core/cube/orbits.h"
#include "core/teach/beginner_moves.h"
#include "core/teach/found_step.h"
#include "core/teach/planner.h"
#include "core/teach/reduction/progress.h"
#include "core/teach/reduction/steps.h"

#include <assert.h>
#include <string.h>

#define BOTTOM_CORNER_NAMES "DFR DLF DBL DRB"
#define CORNER_NAMES "URF UFL ULB UBR " BOTTOM_CORNER_NAMES
#define EDGE_AND_CENTRE_NAMES "UF UR UB UL DF DR DB DL FR FL BL BR U R F D L B"

/* ---- Marks ---- */

static lesson_marks marks_moved(lesson_marks marks, cube_move move) {
    marks.piece = stickers_moved(marks.piece, move);
    marks.matter = stickers_moved(marks.matter, move);
    /* A home is a place between centres, so it stays put while a face turns through it. */
    if (move_kind_of(move) != MOVE_FACE) {
        marks.home = stickers_moved(marks.home, move_split(move).rotation);
    }
    return marks;
}

static lesson_marks marks_moved_back(lesson_marks marks, const cube_move *moves, size_t count) {
    while (count > 0) {
        marks = marks_moved(marks, move_inverse(moves[--count]));
    }
    return marks;
}

/* A sticker matters if its home is in the goal. Those that matter are pointed out, with their
 * homes, if their piece has a sticker in `looked_at`. */
static lesson_marks marks_of(const held_cube *held, sticker_set goal, sticker_set looked_at) {
    const int size = held->cube.size;
    const char *names = size == 2 ? CORNER_NAMES : CORNER_NAMES " " EDGE_AND_CENTRE_NAMES;
    lesson_marks marks = {0};
    for (piece_place place; method_take_place(&names, size, false, &place);) {
        uint8_t faces[3];
        bool is_looked_at = false;
        for (int i = 0; i < place.count && i < (int)sizeof faces; i++) {
            faces[i] = (uint8_t)held_face_of(held, held->cube.stickers[place.stickers[i]]);
            is_looked_at |= sticker_set_has(looked_at, place.stickers[i]);
        }
        const piece_place home = method_place_at(size, faces, place.count);
        for (int i = 0; i < place.count; i++) {
            const bool matters = sticker_set_has(goal, home.stickers[i]);
            sticker_set_add_if(&marks.matter, place.stickers[i], matters);
            sticker_set_add_if(&marks.piece, place.stickers[i], matters && is_looked_at);
            sticker_set_add_if(&marks.home, home.stickers[i], matters && is_looked_at);
        }
    }
    return (lesson_marks){method_spread(size, marks.piece), method_spread(size, marks.home),
                          method_spread(size, marks.matter)};
}

/* The marks on the cube between a step's set-up and its other moves. */
static lesson_marks marks_of_case(const step_planner *planner, const planned_step *step,
                                  sticker_set goal) {
    const planner_case *found = step->found;
    sticker_set looked_at = {0};
    if (found->pattern_count == 0) {
        /* With no pattern to show, it shows the pieces that are at home afterwards. */
        for (int i = 0; i < planner->home_count; i++) {
            const piece_place *home = &planner->homes[i];
            sticker_set_add_if(&looked_at, home->stickers[0], held_is_home(&step->after, home));
        }
        return marks_moved_back(marks_of(&step->after, goal, looked_at), found->moves.moves,
                                found->moves.count);
    }
    for (int i = 0; i < found->pattern_count; i++) {
        sticker_set_add_if(&looked_at, found->tests[i].sticker, true);
    }
    return marks_of(&step->before, goal, looked_at);
}

/* ---- Planning ---- */

/* `step` comes with the marks for the cube after its set-up. False if the lesson is full. */
static bool add_step(cube_lesson *lesson, lesson_step step, const cube_move *set_up,
                     int set_up_count, move_list moves) {
    step.first = lesson->move_count;
    step.set_up_end = step.first + set_up_count;
    step.end = step.set_up_end + (int)moves.count;
    step.marks = marks_moved_back(step.marks, set_up, (size_t)set_up_count);
    if (lesson->step_count == LESSON_MAX_STEPS || step.end > LESSON_MAX_MOVES) {
        return false;
    }
    for (int i = 0; i < set_up_count; i++) {
        lesson->moves[lesson->move_count++] = set_up[i];
    }
    for (size_t i = 0; i < moves.count; i++) {
        lesson->moves[lesson->move_count++] = moves.moves[i];
    }
    lesson->steps[lesson->step_count++] = step;
    return true;
}

/* Adds the step whose `rotation` has brought the bottom colour down. It points out the bottom
 * centre or, on a 2x2, the bottom corners that are at home; the words name the first of those. */
static bool add_hold(cube_lesson *lesson, int stage, sticker_set goal, const held_cube *held,
                     cube_move rotation) {
    lesson_step step = {.stage = stage};
    sticker_set looked_at = {0};
    const char *names = lesson->size == 2 ? BOTTOM_CORNER_NAMES : "D";
    for (piece_place place; method_take_place(&names, lesson->size, false, &place);) {
        if (held_is_home(held, &place)) {
            sticker_set_add_if(&looked_at, place.stickers[0], true);
            for (; step.colour_count < place.count; step.colour_count++) {
                step.colours[step.colour_count] = held->wanted[place.faces[step.colour_count]];
            }
        }
    }
    const lesson_marks marks = marks_of(held, goal, looked_at);
    step.marks = (lesson_marks){.piece = marks.piece, .matter = marks.matter};
    return add_step(lesson, step, &rotation, 1, (move_list){0});
}

static bool add_case(cube_lesson *lesson, int stage, sticker_set goal, const step_planner *planner,
                     const planned_step *planned) {
    const planner_case *found = planned->found;
    lesson_step step = {.stage = stage,
                        .found = found->written,
                        .mirrored = found->mirrored,
                        .algorithm = found->algorithm->name != NULL ? found->algorithm : NULL,
                        .marks = marks_of_case(planner, planned, goal)};
    if (!planner->stage->by_piece) {
        step.marks.home = (sticker_set){0};
    } else if (found->pattern_count > 0) {
        /* A sticker's name has a letter for each sticker of its piece. */
        step.colour_count = (int)strcspn(found->written->pattern.stickers, " ");
    }
    for (int i = 0; i < step.colour_count; i++) {
        step.colours[i] = planned->before.cube.stickers[found->tests[i].sticker];
    }
    return add_step(lesson, step, planned->set_up, planned->set_up_count, found->moves);
}

/* Adds the step that the stage's cases give, and makes it. */
static bool add_planned(cube_lesson *lesson, int stage, sticker_set goal, step_planner *planner,
                        held_cube *held) {
    planned_step step;
    if (!planner_set_stage(planner, method_stage(lesson->method, lesson->size, stage)) ||
        !planner_choose(planner, held, &step)) {
        return false;
    }
    *held = step.after;
    return add_case(lesson, stage, goal, planner, &step);
}

/* The same for a stage that finds its own steps. */
static bool add_found(cube_lesson *lesson, int stage, sticker_set goal, const own_algorithms *own,
                      held_cube *held) {
    const teach_stage *written = method_stage(lesson->method, lesson->size, stage);
    found_step found;
    if (!written->find(held, own, &found)) {
        return false;
    }
    lesson_step step = {.stage = stage,
                        .found = found.words,
                        .mirrored = found.mirrored,
                        .algorithm = found.algorithm,
                        .colours = {found.colours[0], found.colours[1]},
                        .colour_count = found.colour_count,
                        .known = found.known};
    held_apply_all(held, found.moves, found.set_up_count);
    step.marks = marks_of(held, goal, found.looked_at);
    held_apply_all(held, found.moves + found.set_up_count, found.count - found.set_up_count);
    step.marks.home = written->by_piece ? step.marks.home : (sticker_set){0};
    const move_list moves = {.moves = found.moves + found.set_up_count,
                             .count = (size_t)(found.count - found.set_up_count)};
    return add_step(lesson, step, found.moves, found.set_up_count, moves);
}

/* Only what is finished and what is being built matters. A parity of the 4x4 is about the pieces of
 * the stage after it. */
static sticker_set matter_in_reduction(const cube_lesson *lesson, int stage, sticker_set goal,
                                       const held_cube *held) {
    const teach_reduction reduces = method_stage(lesson->method, lesson->size, stage)->reduces;
    if (reduces >= REDUCE_FLIP_PARITY) {
        goal = sticker_set_union(goal, method_stage_goal(lesson->method, lesson->size, stage + 1));
        return marks_of(held, goal, (sticker_set){0}).matter;
    }
    const unsigned finished = reduction_finished_centres(&held->cube, held->wanted);
    return reduction_stickers(&held->cube, finished | 1U << held->wanted[FACE_U],
                              reduces >= REDUCE_EDGES);
}

/* The same for a stage of the reduction, which holds the cube as each step needs it. */
static bool add_reduction(cube_lesson *lesson, int stage, sticker_set goal, held_cube *held) {
    const teach_stage *written = method_stage(lesson->method, lesson->size, stage);
    reduction_step found;
    if (!reduction_choose(written, held, &found)) {
        return false;
    }
    const reduction_set_up *set_up = &found.set_up;
    lesson_step step = {
        .stage = stage,
        .found = &found.found->told,
        .algorithm = found.found->moves,
        .marks = {.piece = set_up->piece,
                  .matter = matter_in_reduction(lesson, stage, goal, &found.start)}};
    step.marks.matter = sticker_set_union(step.marks.matter, set_up->piece);
    const char *names = found.found->picture.stickers;
    const int colours = !written->by_piece ? 0 : written->reduces == REDUCE_EDGES ? EDGE_SIDES : 1;
    for (piece_place place;
         step.colour_count < colours && method_take_place(&names, lesson->size, false, &place);) {
        step.colours[step.colour_count++] = found.start.cube.stickers[place.stickers[0]];
    }
    beginner_plan moves = beginner_moves_of(step.algorithm, lesson->size);
    *held = found.start;
    held_apply_all(held, moves.moves, moves.length);
    if (!add_step(lesson, step, set_up->moves, set_up->count,
                  (move_list){.moves = moves.moves, .count = (size_t)moves.length})) {
        return false;
    }
    sticker_set *gap = &lesson->steps[lesson->step_count - 1].marks.home;
    *gap = set_up->gap;
    for (int i = set_up->count - 1; i >= 0; i--) {
        *gap = stickers_moved(*gap, move_inverse(set_up->moves[i]));
    }
    return true;
}

/* Anchors the cube, and returns the rotation that was needed for that. A 2x2 that has a corner to
 * build on stays as it is held, unless another face fits better however the top is turned.
 * Otherwise a set-up turn that happened to join two corners would start the layer anew. */
static cube_move hold_bottom_down(held_cube *held, int bottom) {
    const int size = held->cube.size;
    const int fit = held_anchor(held, bottom);
    cube_move rotation;
    for (int turns = 0; fit > 0 && turns < 4; turns++) {
        held_cube turned = *held;
        held_apply(&turned, move_face(size, FACE_U, turns));
        if (held_bottom_down(&turned, bottom, &rotation) <= fit) {
            return move_rotation(size, FACE_F, 0);
        }
    }
    held_bottom_down(held, bottom, &rotation);
    return rotation;
}

/* Each step depends on nothing but the cube and the bottom colour, so planning again is stable. */
static bool add_steps(cube_lesson *lesson, step_planner *planner, const own_algorithms *own,
                      held_cube held) {
    while (!cube_is_solved(&held.cube)) {
        const cube_move rotation = hold_bottom_down(&held, lesson->bottom);
        sticker_set goal;
        const int stage = held_stages_finished(&held, lesson->method, &goal);
        if (stage == method_stage_count(lesson->method, lesson->size)) {
            return false;
        }
        const teach_stage *written = method_stage(lesson->method, lesson->size, stage);
        if (written->reduces != REDUCE_NOTHING) {
            held_apply(&held, move_inverse(rotation));
        } else if (rotation.turns != 0 && !add_hold(lesson, stage, goal, &held, rotation)) {
            return false;
        }
        if (written->reduces != REDUCE_NOTHING ? !add_reduction(lesson, stage, goal, &held)
            : written->find != NULL            ? !add_found(lesson, stage, goal, own, &held)
                                    : !add_planned(lesson, stage, goal, planner, &held)) {
            return false;
        }
    }
    return true;
}

/* A search for the first stage mends it in a turn or two, so two stages that are mostly there, with
 * the bottom turned any way, are worth keeping. No random cube comes near that. */
static int progress_before_a_stage(const teach_method *method, held_cube held) {
    const int size = held.cube.size;
    if (method_stage_count(method, size) < 2 || method_stage(method, size, 0)->find == NULL) {
        return 0;
    }
    const sticker_set goal =
        sticker_set_union(method_stage_goal(method, size, 0), method_stage_goal(method, size, 1));
    int most = 0;
    for (int turns = 0; turns < 4; turns++) {
        const int right = sticker_set_count(sticker_set_intersection(goal, held_matching(&held)));
        most = right > most ? right : most;
        held_apply(&held, move_face(size, FACE_D, 1));
    }
    return 3 * most > 2 * sticker_set_count(goal) ? most : 0;
}

/* Finished stages count most; among equals, the stickers that the next stage has right. */
static int progress_on(const teach_method *method, held_cube held, int bottom) {
    cube_move rotation;
    held_bottom_down(&held, bottom, &rotation);
    sticker_set goal;
    const int finished = held_stages_finished(&held, method, &goal);
    const int right = sticker_set_count(sticker_set_intersection(goal, held_matching(&held)));
    return finished > 0 ? finished * CUBE_MAX_STICKERS + right
                        : progress_before_a_stage(method, held);
}

/* The reduction is the same work on any colour. So only a finished centre counts until the sides
 * are begun, and after that only the stages of the 3x3 do. */
static int big_progress_on(const teach_method *method, held_cube held, int bottom) {
    const int progress = progress_on(method, held, bottom);
    const int finished = progress / CUBE_MAX_STICKERS;
    if (finished > 0 &&
        method_stage(method, held.cube.size, finished - 1)->reduces == REDUCE_NOTHING) {
        return progress;
    }
    held_anchor(&held, bottom);
    return finished * CUBE_MAX_STICKERS +
           (int)(reduction_finished_centres(&held.cube, held.wanted) >> bottom & 1);
}

static int best_bottom(const teach_method *method, const held_cube *held, int white) {
    int best = white;
    int most = 0;
    for (int value = 0; value < FACE_COUNT; value++) {
        const int progress =
            (held->cube.size < BIG_CUBE_SIZE ? progress_on : big_progress_on)(method, *held, value);
        const bool wins_a_tie =
            value == white || (value == held->wanted[FACE_D] && progress > 0 && best != white);
        if (progress > most || (progress == most && wins_a_tie)) {
            best = value;
            most = progress;
        }
    }
    return best;
}

bool lesson_plan(const teach_method *method, const cube_state *cube, int white, int bottom,
                 cube_lesson *lesson) {
    return lesson_plan_with(method, NULL, cube, white, bottom, lesson);
}

bool lesson_plan_with(const teach_method *method, const own_algorithms *own, const cube_state *cube,
                      int white, int bottom, cube_lesson *lesson) {
    if (method_stage_count(method, cube->size) == 0 || !cube_is_legal(cube)) {
        return false;
    }
    held_cube held = held_from(cube);
    if (bottom == LESSON_ANY_BOTTOM) {
        bottom = best_bottom(method, &held, white);
    }
    *lesson = (cube_lesson){.method = method,
                            .size = cube->size,
                            .bottom = bottom,
                            .top = held.wanted[face_opposite(held_face_of(&held, bottom))]};
    held.base = (uint8_t)bottom;
    held_sides(&held, lesson->sides);
    step_planner planner;
    planner_init(&planner, cube->size);
    const bool solved = add_steps(lesson, &planner, own, held);
    planner_free(&planner);
    return solved;
}

int lesson_stages_finished(const teach_method *method, const cube_state *cube, int bottom) {
    held_cube held = held_from(cube);
    cube_move rotation;
    sticker_set goal;
    const bool has_bottom = held_bottom_down(&held, bottom, &rotation) > 0;
    return has_bottom ? held_stages_finished(&held, method, &goal) : 0;
}

/* ---- Following a lesson ---- */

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
    return step != NULL && step->algorithm != NULL && made > step->set_up_end;
}

lesson_marks lesson_marks_at(const cube_lesson *lesson, int made) {
    const lesson_step *step = lesson_step_at(lesson, made);
    if (step == NULL) {
        return (lesson_marks){.matter = sticker_set_all(lesson->size)};
    }
    lesson_marks marks = step->marks;
    /* The reduction fills a gap, which goes along with the set-up and is then pushed out. */
    const bool fills_gap =
        method_stage(lesson->method, lesson->size, step->stage)->reduces != REDUCE_NOTHING;
    for (int i = step->first; i < made; i++) {
        const sticker_set gap = marks.home;
        marks = marks_moved(marks, lesson->moves[i]);
        if (fills_gap) {
            marks.home =
                i < step->set_up_end ? stickers_moved(gap, lesson->moves[i]) : (sticker_set){0};
        }
    }
    return marks;
}
