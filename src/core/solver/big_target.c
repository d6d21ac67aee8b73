#include "core/solver/big_target.h"

#include "core/base/error.h"
#include "core/cube/algorithm.h"
#include "core/cube/legality.h"
#include "core/cube/orientation.h"
#include "core/cube/relative.h"
#include "core/solver/big/near_search.h"
#include "core/solver/big_search.h"

#include <string.h>

/* A reduction brings centres to a face, but not to a given spot of it. So it can lead only to a
 * cube whose faces have one colour in each orbit. The way to any other is that from it, backwards.
 */
typedef struct {
    const cube_state *cube, *target;
    const goal_request *request;
    cube_plan ahead;   /* from the cube to where the two ways meet */
    bool is_backwards; /* the search under way is from the target */
    int lower_bound;
} target_search;

/* The index of the orientation in which the cube looks like the other. */
static int holding_for(const cube_state *cube, const cube_state *other) {
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        const cube_state held = cube_held(*cube, index);
        if (cube_equal(&held, other)) {
            return index;
        }
    }
    return 0;
}

static cube_state after_plan(cube_state cube, const cube_plan *plan) {
    cube_apply_all(&cube, plan->moves, (size_t)plan->length);
    return cube;
}

/* Adds the way from the target backwards, as the cube is held where the ways meet. */
static void add_backwards(const target_search *search, const cube_plan *back, goal_plan *plan) {
    const cube_state here = after_plan(*search->cube, &search->ahead);
    const cube_state there = after_plan(*search->target, back);
    cube_move rotations[2];
    cube_orientation held = orientation_upright();
    for (int i = 0, count = orientation_rotations(here.size, holding_for(&there, &here), rotations);
         i < count; i++) {
        held = orientation_rotated(held, rotations[i]);
    }
    for (int i = back->length - 1; i >= 0; i--) {
        plan->moves[plan->count++] = orientation_rename(held, move_inverse(back->moves[i]));
    }
    plan->count = (int)moves_simplify(plan->moves, (size_t)plan->count);
}

static void make_plan(const target_search *search, const cube_plan *found, goal_plan *plan) {
    const cube_plan *first = search->is_backwards ? &search->ahead : found;
    memcpy(plan->moves, first->moves, (size_t)first->length * sizeof *first->moves);
    plan->count = first->length;
    if (search->is_backwards) {
        add_backwards(search, found, plan);
    }
    plan->length = plan->count;
    plan->lower_bound = search->target == NULL ? found->lower_bound : search->lower_bound;
    if (search->target != NULL) {
        cube_state end = *search->cube;
        cube_apply_all(&end, plan->moves, (size_t)plan->count);
        plan->count += orientation_rotations(end.size, holding_for(&end, search->target),
                                             &plan->moves[plan->count]);
    }
}

static void relay_plan(void *context, const cube_plan *found) {
    const target_search *search = context;
    goal_plan plan;
    make_plan(search, found, &plan);
    search->request->improved(search->request->effort.context, &plan);
}

static bool relay_progress(void *context, const rubik_progress *progress) {
    const solver_effort *effort = &((const target_search *)context)->request->effort;
    return effort->progress(effort->context, progress);
}

static solver_request plain_request(target_search *search) {
    const goal_request *request = search->request;
    return (solver_request){.target_length = request->target_length,
                            .prove_shortest = request->prove_shortest,
                            .time_ms = request->time_ms,
                            .may_make = request->may_make,
                            .usual_limits = request->usual_limits,
                            .improved = request->improved != NULL ? relay_plan : NULL,
                            .effort = {request->effort.threads, request->effort.low_priority,
                                       request->effort.progress != NULL ? relay_progress : NULL,
                                       search}};
}

/* Where neither end will do as a goal, both are solved. Each half has half of the limits. */
static rubik_status search_through_solved(rubik_solver *solver, target_search *search,
                                          cube_plan *found, rubik_error *error) {
    solver_request request = plain_request(search);
    request.time_ms = (request.time_ms + 1) / 2;
    solver_request first = request;
    first.improved = NULL;
    first.target_length = (request.target_length + 1) / 2;
    const rubik_status status = big_search(solver, search->cube, &first, &search->ahead, error);
    if (request.target_length > 0) {
        const int left = request.target_length - search->ahead.length;
        request.target_length = left > 1 ? left : 1;
    }
    return status == RUBIK_OK ? big_search(solver, search->target, &request, found, error) : status;
}

static rubik_status search_for_target(rubik_solver *solver, target_search *search, cube_plan *found,
                                      rubik_error *error) {
    const cube_state *cube = search->cube;
    const cube_state *target = search->target;
    const solver_request request = plain_request(search);
    progress_monitor monitor = monitor_start(&request.effort);
    const cube_state forwards = cube_relative(cube, target);
    if (!cube_is_legal(&forwards)) {
        return error_set(error, RUBIK_UNREACHABLE, "the target's colours are of another scheme");
    }
    const rubik_status status = near_search(cube, target, &monitor, found);
    search->lower_bound = found->lower_bound;
    if (status != RUBIK_OK || found->length >= 0) {
        return status;
    }
    if (request.prove_shortest) {
        return big_search_refuse_proof(cube->size, error);
    }
    if (cube_relative_is_exact(target)) {
        return big_search(solver, &forwards, &request, found, error);
    }
    search->is_backwards = true;
    if (!cube_relative_is_exact(cube)) {
        return search_through_solved(solver, search, found, error);
    }
    const cube_state backwards = cube_relative(target, cube);
    return big_search(solver, &backwards, &request, found, error);
}

rubik_status big_target_reach(rubik_solver *solver, const cube_state *cube,
                              const cube_problem *problem, const goal_request *request,
                              goal_plan *plan, rubik_error *error) {
    const cube_state *target = problem->target.size != 0 ? &problem->target : NULL;
    if (problem->goal != 0 || problem->down_values != 0 || problem->move_count != 0 ||
        problem->metric != RUBIK_METRIC_HTM || request->each != NULL ||
        (target != NULL && (target->size != cube->size || !cube_is_legal(target)))) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "a %dx%d can only be solved, or taken to a whole cube of its size",
                         cube->size, cube->size);
    }
    target_search search = {cube, target, request, .is_backwards = false};
    const solver_request plain = plain_request(&search);
    cube_plan found = {0};
    const rubik_status status = target != NULL ? search_for_target(solver, &search, &found, error)
                                               : big_search(solver, cube, &plain, &found, error);
    if (status == RUBIK_OK) {
        make_plan(&search, &found, plan);
    }
    return status;
}
