#include "core/solver/general/starts.h"

#include "core/cube/algorithm.h"
#include "core/cube/legality.h"
#include "core/solver/common/turns.h"

#include <stdlib.h>
#include <string.h>

enum { SPIN_COUNT = 4 }; /* the first orientations, which keep the down face */

static const cube_permutation *rotation(const start_list *starts, int index) {
    return rotation_permutation(starts->rotations, starts->cube->size, index);
}

/* ---- The moves ---- */

static move_rules rules_of(const cube_problem *problem, int size) {
    move_rules rules = {.size = (uint16_t)size, .metric = (uint16_t)problem->metric};
    for (int i = 0; i < problem->move_count; i++) {
        rules.allowed |= move_bits_of(problem->moves[i]);
    }
    if (problem->move_count == 0) {
        /* U, R and F come first, then the other faces, and then the slices. */
        const int layers = size == 2 ? 3 : problem->metric == RUBIK_METRIC_STM ? 9 : 6;
        rules.allowed = ((move_bits)1 << 3 * layers) - 1;
    }
    return rules;
}

static bool moves_allow(const start_list *starts, int index) {
    return starts->cube->size == 3 &&
           rotations_keep(starts->rotations, 1U << index, 3, starts->rules.allowed);
}

/* ---- The target ---- */

static bool has_blanks(const cube_state *target) {
    return memchr(target->stickers, STICKER_BLANK, (size_t)sticker_count(target->size)) != NULL;
}

static bool centres_agree(const cube_state *target) {
    if (!has_blanks(target)) {
        static const uint8_t home[FACE_COUNT] = {FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B};
        uint8_t values[FACE_COUNT];
        return cube_face_values(target, values) && memcmp(values, home, sizeof home) == 0;
    }
    for (cube_face face = 0; target->size == 3 && face < FACE_COUNT; face++) {
        const uint8_t centre = target->stickers[centre_sticker(face)];
        if (centre != face && centre != STICKER_BLANK) {
            return false;
        }
    }
    return true;
}

/* Names the target's colours after the faces that have them on the cube, and holds it the same way.
 * False if it cannot be. */
static bool align_target(const cube_state *cube, cube_state *target) {
    uint8_t values[FACE_COUNT] = {0};
    uint8_t faces[STICKER_BLANK + 1] = {[STICKER_BLANK] = STICKER_BLANK};
    (void)cube_face_values(cube, values); /* the cube is legal */
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        faces[values[face]] = (uint8_t)face;
    }
    for (int sticker = 0; sticker < sticker_count(target->size); sticker++) {
        target->stickers[sticker] = faces[target->stickers[sticker]];
    }
    for (int held = 0; held < ORIENTATION_COUNT; held++) {
        const cube_state turned = cube_held(*target, held);
        if (centres_agree(&turned)) {
            *target = turned;
            return true;
        }
    }
    return false;
}

static cube_permutation permutation_of(const cube_state *cube) {
    cube_pieces pieces = pieces_solved();
    (void)cube_check(cube, &pieces);
    return permutation_of_pieces(&pieces);
}

/* A goal says which spots are as good as each other, so it loosens a target in the same way. */
static cube_mask loosened(const cube_mask *target, const cube_mask *goal) {
    cube_mask mask = {0};
    for (int sticker = 0; sticker < SPOT_COUNT; sticker++) {
        for (spot_set spots = target->allowed[sticker]; spots != 0;) {
            mask.allowed[sticker] |= goal->allowed[spot_pop(&spots)];
        }
    }
    return mask;
}

/* ---- The starts ---- */

/* Whether the mask becomes `seen` for somebody who holds its cubes another way, and renames their
 * colours. */
static bool mask_is_seen_as(const cube_mask *mask, const cube_permutation *rotated,
                            const cube_mask *seen) {
    for (int sticker = 0; sticker < SPOT_COUNT; sticker++) {
        if (seen->allowed[rotated->to[sticker]] !=
            permutation_image(rotated, mask->allowed[sticker])) {
            return false;
        }
    }
    return true;
}

static bool masks_equal(const cube_mask *a, const cube_mask *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

/* Takes the step of an earlier way to meet the goal, if a spin makes this one of it. */
static void share_step(const start_list *starts, const goal_start *first_way, goal_start *start) {
    for (int spin = 1; first_way < start && spin < SPIN_COUNT; spin++) {
        const cube_permutation *spun = rotation(starts, spin);
        for (const goal_start *earlier = first_way; earlier < start; earlier++) {
            if (mask_is_seen_as(&start->key.mask, spun, &earlier->key.mask) &&
                moves_allow(starts, spin)) {
                const cube_permutation back = permutation_inverse(spun);
                const cube_permutation renamed = permutation_product(&back, &start->held_cube);
                start->cube = permutation_product(&renamed, spun);
                start->key.mask = earlier->key.mask;
                start->spin = spin;
                return;
            }
        }
    }
}

/* `target` is NULL for a solved cube. */
static void set_goal(const start_list *starts, int way, const cube_mask *target,
                     goal_start *start) {
    const cube_goal *goal = starts->goal;
    start->goal = goal != NULL ? goal_mask(goal, way) : mask_solved();
    start->goal = target != NULL ? loosened(target, &start->goal) : start->goal;
    start->key = (step_key){starts->rules, start->goal, .rotations = starts->made};
    if (goal != NULL && goal->is_subgroup) {
        cube_move moves[GOAL_MAX_MOVES];
        for (int i = goal_moves(goal, moves) - 1; i >= 0; i--) {
            start->key.stages[0] |= move_bits_of(moves[i]);
        }
        start->key.mask = target != NULL ? *target : mask_solved();
    }
    (void)mask_tighten(&start->key.mask);
}

static void add_starts(start_list *starts, int held, const cube_state *cube) {
    cube_permutation start = permutation_of(cube);
    cube_state target = starts->problem->target;
    if (target.size != 0 && !align_target(cube, &target)) {
        return;
    }
    const bool is_masked = starts->is_masked;
    cube_mask mask = {0};
    if (is_masked) {
        /* A piece that one place needs must not stay free for others, or a goal would loosen it. */
        mask = mask_of_stickers(&target);
        mask_confine(&mask);
    }
    if (target.size != 0 && !is_masked) {
        /* With each sticker named after its spot in the target, that is a solved cube. */
        const cube_permutation wanted = permutation_of(&target);
        const cube_permutation names = permutation_inverse(&wanted);
        start = permutation_product(&names, &start);
    }
    const goal_start *first_way = &starts->items[starts->count];
    for (int way = 0; way < (starts->goal != NULL ? goal_way_count(starts->goal) : 1); way++) {
        goal_start *added = &starts->items[starts->count++];
        *added = (goal_start){held, .cube = start, .held_cube = start};
        set_goal(starts, way, is_masked ? &mask : NULL, added);
        share_step(starts, first_way, added);
    }
}

/* The rotations that change nothing but the names of the moves, if the cube is held so first. */
static rotation_set symmetries_of(const start_list *starts) {
    if (starts->is_masked || starts->cube->size == 2) {
        return UPRIGHT;
    }
    cube_mask ways[GOAL_MAX_WAYS] = {mask_solved()};
    const int way_count = starts->goal != NULL ? goal_way_count(starts->goal) : 1;
    for (int way = 0; starts->goal != NULL && way < way_count; way++) {
        ways[way] = goal_mask(starts->goal, way);
    }
    rotation_set symmetries = 0;
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        for (int way = 0; way < way_count; way++) {
            if (mask_is_seen_as(&ways[0], rotation(starts, index), &ways[way]) &&
                moves_allow(starts, index)) {
                symmetries |= 1U << index;
            }
        }
    }
    return symmetries;
}

/* The ways to hold the cube that one of the symmetries leads to from this one. */
static rotation_set holds_like(const start_list *starts, int held, rotation_set symmetries) {
    rotation_set alike = 0;
    while (symmetries != 0) {
        const cube_permutation both = permutation_product(
            rotation(starts, held), rotation(starts, pop_lowest_bit(&symmetries)));
        for (int index = 0; index < ORIENTATION_COUNT; index++) {
            alike |= (rotation_set)(memcmp(&both, rotation(starts, index), sizeof both) == 0)
                     << index;
        }
    }
    return alike;
}

/* Holds the cube in each way that has one of the colours down, but for those that repeat another.
 */
static void add_colours(start_list *starts) {
    const rotation_set symmetries = symmetries_of(starts);
    /* A 2x2 has no centres, so with all its turns only the colour tells two holds apart. */
    const bool by_colour =
        starts->cube->size == 2 && starts->problem->move_count == 0 && !starts->is_masked;
    unsigned wanted = starts->problem->down_values;
    rotation_set taken = 0;
    for (int held = 0; held < ORIENTATION_COUNT; held++) {
        const cube_state cube = cube_held(*starts->cube, held);
        uint8_t values[FACE_COUNT] = {0};
        (void)cube_face_values(&cube, values);
        if ((wanted >> values[FACE_D] & 1) == 0 || (taken >> held & 1) != 0) {
            continue;
        }
        add_starts(starts, held, &cube);
        taken |= holds_like(starts, held, symmetries);
        if (by_colour) {
            wanted = starts->goal != NULL ? wanted & ~(1U << values[FACE_D]) : 0;
        }
    }
}

bool starts_make(start_list *starts, const cube_rotations *rotations, const cube_state *cube,
                 const cube_problem *problem) {
    *starts = (start_list){rotations, cube, problem, goal_at(problem->goal - 1),
                           .rules = rules_of(problem, cube->size)};
    starts->is_masked = has_blanks(&problem->target);
    starts->made = rotations_made_by(rotations, cube->size, starts->rules.allowed);
    starts->rules.keeps_centres = cube->size == 3 && starts->made != UPRIGHT &&
                                  rotations_keep(rotations, starts->made, 3, starts->rules.allowed);
    const size_t ways = starts->goal != NULL ? (size_t)goal_way_count(starts->goal) : 1;
    starts->items =
        malloc(ways * (problem->down_values != 0 ? ORIENTATION_COUNT : 1) * sizeof *starts->items);
    if (starts->items == NULL) {
        return false;
    }
    if (problem->down_values != 0) {
        add_colours(starts);
    } else {
        add_starts(starts, 0, cube);
    }
    return true;
}

void starts_free(start_list *starts) {
    free(starts->items);
    starts->items = NULL;
    starts->count = 0;
}

bool start_is_whole(const goal_start *start) {
    const cube_mask solved = mask_solved();
    return start->key.stages[0] == 0 && masks_equal(&start->key.mask, &solved);
}

cubies start_cubies(const goal_start *start) {
    const cube_pieces pieces = permutation_to_pieces(&start->cube);
    return cubies_from_pieces(&pieces);
}

/* ---- Back to a plan ---- */

/* The moves as they are called on the cube in the hand, which slices and wide turns may rotate. */
static void name_moves(const start_list *starts, const goal_start *start, const cube_move *moves,
                       int count, cube_move *named) {
    cube_orientation held = orientation_inverse(starts->rotations->orientations[start->spin]);
    for (int i = 0; i < count; i++) {
        named[i] = orientation_rename(held, moves[i]);
        if (starts->rules.keeps_centres) {
            held = orientation_rotated(held, move_split(named[i]).rotation);
        }
    }
}

static cube_permutation cube_after(const goal_start *start, const cube_move *named, int count) {
    cube_permutation cube = start->held_cube;
    for (int i = 0; i < count; i++) {
        const cube_permutation move = permutation_of_move(named[i]);
        cube = permutation_product(&cube, &move);
    }
    return cube;
}

/* The first of these rotations that brings the cube into the mask, or ORIENTATION_COUNT. If they
 * come before the cube's own moves, they only rename its colours. */
static int rotation_into(const start_list *starts, const cube_mask *mask,
                         const cube_permutation *cube, rotation_set set, bool before) {
    while (set != 0) {
        const int index = pop_lowest_bit(&set);
        const cube_permutation *rotated = rotation(starts, index);
        const cube_permutation end =
            permutation_product(before ? rotated : cube, before ? cube : rotated);
        if (mask_holds(mask, &end)) {
            return index;
        }
    }
    return ORIENTATION_COUNT;
}

static bool shows_target(const cube_state *cube, const cube_state *target) {
    for (int i = 0; i < sticker_count(cube->size); i++) {
        if (target->stickers[i] != STICKER_BLANK && target->stickers[i] != cube->stickers[i]) {
            return false;
        }
    }
    return true;
}

/* How to hold the cube at the end, so that the goal is where it was asked for. */
static int last_rotation(const start_list *starts, const goal_start *start, const goal_plan *plan,
                         int first_turn) {
    const cube_state *target = &starts->problem->target;
    if (starts->goal == NULL && target->size != 0) {
        cube_state end = *starts->cube;
        cube_apply_all(&end, plan->moves, (size_t)plan->count);
        for (int index = 0; index < ORIENTATION_COUNT; index++) {
            const cube_state held = cube_held(end, index);
            if (shows_target(&held, target)) {
                return index;
            }
        }
    }
    if (starts->goal == NULL || starts->made == UPRIGHT) {
        return 0;
    }
    const cube_permutation end =
        cube_after(start, plan->moves + first_turn, plan->count - first_turn);
    /* Edges that are oriented are still so after M2, though another colour is then in front. */
    const bool any_colours =
        target->size == 0 && starts->problem->down_values == 0 && start->key.stages[0] == 0;
    if (any_colours &&
        rotation_into(starts, &start->goal, &end, starts->made, true) < ORIENTATION_COUNT) {
        return 0;
    }
    return rotation_into(starts, &start->goal, &end, starts->made, false) % ORIENTATION_COUNT;
}

void starts_make_plan(const start_list *starts, int index, const cube_move *moves, int count,
                      goal_plan *plan) {
    const goal_start *start = &starts->items[index];
    const int size = starts->cube->size;
    const int first_turn = orientation_rotations(size, start->held, plan->moves);
    name_moves(starts, start, moves, count, plan->moves + first_turn);
    plan->count = first_turn + count;
    plan->count += orientation_rotations(size, last_rotation(starts, start, plan, first_turn),
                                         plan->moves + plan->count);
    plan->length = (int)moves_cost(moves, (size_t)count, starts->problem->metric);
    plan->lower_bound = 0;
}

bool starts_is_repeat(const start_list *starts, int index, const cube_move *moves, int count) {
    const goal_start *start = &starts->items[index];
    if (index == 0 || start[-1].held != start->held) {
        return false;
    }
    cube_move named[GOAL_PLAN_MAX_MOVES];
    name_moves(starts, start, moves, count, named);
    const cube_permutation end = cube_after(start, named, count);
    for (int earlier = index - 1; earlier >= 0 && starts->items[earlier].held == start->held;
         earlier--) {
        if (rotation_into(starts, &starts->items[earlier].goal, &end, starts->made, false) <
            ORIENTATION_COUNT) {
            return true;
        }
    }
    return false;
}
