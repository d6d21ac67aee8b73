#include "core/teach/cfop/pairs.h"

#include "core/cube/algorithm.h"
#include "core/teach/cfop/patterns.h"

#include <limits.h>

enum { SIZE = 3, ROTATION_COST = 1, SHORTEST_STEP = 3 * PAIR_TURN_COST };

/* Two lifts free a pair's corner and its edge. Of the three ways to lift, only one can bury the
 * piece that is already free. */
enum { LIFT_WAYS = 3, MOST_LIFTS = 2, MOST_STEPS = SLOT_COUNT * LIFT_WAYS };

typedef struct {
    pair_step steps[MOST_STEPS];
    int count;
} step_list;

/* Left for right. Its colours are then those of a mirrored cube, which is just as legal. */
static cube_state mirrored(const cube_state *cube) {
    cube_state image = *cube;
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        const cube_face from = face_axis(face) == AXIS_X ? face_opposite(face) : face;
        for (int i = 0; i < SIZE * SIZE; i++) {
            image.stickers[sticker_index(SIZE, face, i / SIZE, i % SIZE)] =
                cube->stickers[sticker_index(SIZE, from, i / SIZE, SIZE - 1 - i % SIZE)];
        }
    }
    return image;
}

/* A step with no moves yet, and the cube with that slot seen at the front right. */
static pair_step step_for(int slot, const cube_state *cube, cube_state *seen) {
    static const int turns[SLOT_COUNT] = {0, 0, -1, 1};
    const pair_step step = {.rotation = move_rotation(SIZE, FACE_U, turns[slot]),
                            .is_on_left = slot == 1 || slot == 2};
    *seen = *cube;
    cube_apply(seen, step.rotation);
    *seen = step.is_on_left ? mirrored(seen) : *seen;
    return step;
}

static void add_step(step_list *list, pair_step step) {
    if (step.is_on_left) {
        moves_mirror(step.line.moves, (size_t)step.line.count);
    }
    step.cost = step.rotation.turns != 0 ? ROTATION_COST : 0;
    for (int i = 0; i < step.line.count; i++) {
        const int length = move_length(step.line.moves[i]);
        step.cost += length > 0 ? length * PAIR_TURN_COST : ROTATION_COST;
    }
    list->steps[list->count++] = step;
}

/* Whether neither of a pair's pieces is in another pair's slot. */
static bool is_free(const cube_pieces *pieces, int pair) {
    bool is_buried = false;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        is_buried |= slot != pair && (pieces->corner[CORNER_DFR + slot] == CORNER_DFR + pair ||
                                      pieces->edge[EDGE_FR + slot] == EDGE_FR + pair);
    }
    return !is_buried;
}

static void add_cases(step_list *list, const cube_state *cube, const cube_pieces *pieces,
                      const own_algorithms *own) {
    const unsigned open = pieces_open_slots(pieces);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if ((open >> slot & 1) == 0 || !is_free(pieces, slot)) {
            continue;
        }
        cube_state seen;
        pair_step step = step_for(slot, cube, &seen);
        const case_algorithm algorithm = own_algorithms_get(own, case_on(CASES_F2L, &seen));
        case_turns turns;
        if (case_turns_for(&algorithm, &seen, &turns)) {
            step.line = case_with_turns(&algorithm, turns);
            add_step(list, step);
        }
    }
}

static void add_lifts(step_list *list, const cube_state *cube, const cube_pieces *pieces) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const int corner = pieces->corner[CORNER_DFR + slot] - CORNER_DFR;
        const int edge = pieces->edge[EDGE_FR + slot] - EDGE_FR;
        const bool holds_stranger = (corner >= 0 && corner != slot) || (edge >= 0 && edge != slot);
        for (int turns = 1; holds_stranger && turns <= LIFT_WAYS; turns++) {
            cube_state seen;
            pair_step step = step_for(slot, cube, &seen);
            step.line = (case_algorithm){.moves = {move_face(SIZE, FACE_R, 1),
                                                   move_face(SIZE, FACE_U, turns),
                                                   move_face(SIZE, FACE_R, -1)},
                                         .count = 3};
            add_step(list, step);
        }
    }
}

/* The best first step towards only `goal` open slots. Its cost is `limit` if none costs less. */
static pair_step best_step(const cube_state *cube, const own_algorithms *own, int goal, int lifts,
                           int limit) {
    const cube_pieces pieces = pieces_of(cube);
    if (__builtin_popcount(pieces_open_slots(&pieces)) <= goal) {
        return (pair_step){.cost = 0};
    }
    pair_step best = {.cost = limit};
    if (limit <= SHORTEST_STEP) {
        return best;
    }
    step_list list;
    list.count = 0;
    add_cases(&list, cube, &pieces, own);
    if (list.count == 0 && lifts < MOST_LIFTS) {
        add_lifts(&list, cube, &pieces);
    }
    for (int i = 0; i < list.count; i++) {
        pair_step step = list.steps[i];
        if (step.cost < best.cost) {
            cube_state after = *cube;
            cube_apply(&after, step.rotation);
            cube_apply_all(&after, step.line.moves, (size_t)step.line.count);
            const int lifts_now = step.line.solves == NULL ? lifts + 1 : 0;
            step.cost += best_step(&after, own, goal, lifts_now, best.cost - step.cost).cost;
            best = step.cost < best.cost ? step : best;
        }
    }
    return best;
}

pair_step pairs_choose(const cube_state *cube, const own_algorithms *own, int ahead) {
    const cube_pieces pieces = pieces_of(cube);
    const int open = __builtin_popcount(pieces_open_slots(&pieces));
    return best_step(cube, own, open > ahead ? open - ahead : 0, 0, INT_MAX);
}
