#include "core/solver/big/finish.h"

#include "core/cube/algorithm.h"
#include "core/cube/legality.h"

#include <assert.h>
#include <stdlib.h>

enum { PHASE1_BRANCHING = 13, STARTING_WORK = 4 };
enum { MOST_SOLUTIONS = 16 }; /* of phase 1, for each unit of work. A random cube has about one */

static cube_plan plan_of(const reduction *reduced, int size) {
    cube_plan plan = {.length = reduced->length};
    for (int i = 0; i < plan.length; i++) {
        plan.moves[i] = block_to_move(reduced->turns[i], size);
    }
    return plan;
}

/* Its first, second and last rows and columns stand for all. */
static cubies as_3x3(cube_state cube, const reduction *reduced) {
    const cube_plan plan = plan_of(reduced, cube.size);
    cube_apply_all(&cube, plan.moves, (size_t)plan.length);
    const int lines[] = {0, 1, cube.size - 1};
    cube_state small = {.size = 3};
    for (int i = 0; i < STICKERS_OF_3X3; i++) {
        small.stickers[i] = cube.stickers[sticker_index(cube.size, sticker_face(3, i),
                                                        lines[i / 3 % 3], lines[i % 3])];
    }
    cube_pieces pieces = pieces_solved();
    const cube_fault fault = cube_check(&small, &pieces);
    assert(fault.kind == FAULT_NONE);
    (void)fault;
    return cubies_from_pieces(&pieces);
}

static double work_of(int phase1_length) {
    double work = 1;
    for (int length = ENDGAME_DEPTH + 1; length < phase1_length; length++) {
        work *= PHASE1_BRANCHING;
    }
    return work;
}

/* Searches on, up to phase 1 solutions of this length, for a solution that beats the plan. */
static rubik_status search_up_to(two_phase_search *search, int phase1_length,
                                 const reduction *reduced, int size, const finish_tools *tools,
                                 cube_plan *plan) {
    search->rules.longest_phase1 = phase1_length;
    const int to_beat = plan->length - reduced->length;
    search->best.length = to_beat < NO_SOLUTION ? to_beat : NO_SOLUTION;
    rubik_status status = RUBIK_OK;
    while (status == RUBIK_OK && search->best.length > 0 && !two_phase_is_exhausted(search)) {
        const int before = search->best.length;
        if (plan->length <= PLAN_MAX_MOVES) {
            search->rules.most_phase1_count = (uint64_t)(MOST_SOLUTIONS * work_of(phase1_length));
        }
        status = two_phase_advance(search, tools->two_phase, 0, true, tools->monitor);
        if (search->best.length < before) {
            *plan = plan_of(reduced, size);
            for (int i = 0; i < search->best.length; i++) {
                plan->moves[plan->length++] = turn_to_move(search->best.turns[i], size);
            }
            plan->length = (int)moves_simplify(plan->moves, (size_t)plan->length);
        }
    }
    return status;
}

/* Two-phase needs many phase 1 solutions, and the short ones are the best and the cheapest. So all
 * the reductions go on side by side, in order of their length together with that of phase 1. */
static rubik_status search_side_by_side(const cube_state *cube, const reduction_list *reductions,
                                        const finish_tools *tools, two_phase_search *searches,
                                        cube_plan *plan) {
    const reduction *items = reductions->items;
    size_t started = 0;
    double work_left = tools->work;
    bool has_worked = true;
    for (int total = items[0].length + ENDGAME_DEPTH + 1; has_worked; total++) {
        has_worked = false;
        for (size_t i = 0; i < reductions->count && total - items[i].length > ENDGAME_DEPTH; i++) {
            const int length = total - items[i].length;
            const double work = work_of(length) + (i == started ? STARTING_WORK : 0);
            if (i > started || (work > work_left && plan->length <= PLAN_MAX_MOVES)) {
                continue;
            }
            if (i == started) {
                const cubies small = as_3x3(*cube, &items[i]);
                searches[started++] =
                    two_phase_start(tools->two_phase->group, &small, (two_phase_rules){0});
            }
            const rubik_status status =
                search_up_to(&searches[i], length, &items[i], cube->size, tools, plan);
            if (status != RUBIK_OK) {
                return status;
            }
            work_left -= work;
            has_worked = true;
        }
    }
    return RUBIK_OK;
}

rubik_status finish_reductions(const cube_state *cube, const reduction_list *reductions,
                               const finish_tools *tools, cube_plan *plan) {
    two_phase_search *searches = malloc(reductions->count * sizeof *searches);
    if (searches == NULL) {
        return RUBIK_NO_MEMORY;
    }
    const rubik_status status = search_side_by_side(cube, reductions, tools, searches, plan);
    free(searches);
    return status;
}
