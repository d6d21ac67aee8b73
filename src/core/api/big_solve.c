#include "core/api/big_solve.h"

#include "core/base/error.h"
#include "core/cube/algorithm.h"
#include "core/cube/orientation.h"
#include "core/text/reader.h"

#include <string.h>

/* How long the small tables get to meet a length, before the larger ones are made for it. */
enum { TRIAL_MS = 2000 };

rubik_status big_solve_check(const rubik_solve_options *options, int size, rubik_error *error) {
    const char *asked = options->goal != NULL                 ? "goals are"
                        : options->colours != NULL            ? "a choice of colours is"
                        : options->moves != NULL              ? "a choice of moves is"
                        : options->metric != RUBIK_METRIC_HTM ? "other metrics than htm are"
                        : options->each != NULL               ? "a list of all solutions is"
                                                              : NULL;
    return asked == NULL
               ? RUBIK_OK
               : error_set(error, RUBIK_BAD_ARGUMENT,
                           "%s for a 2x2 or a 3x3, but the cube is a %dx%d", asked, size, size);
}

static rubik_status search(rubik_solver *solver, const cube_state *cube,
                           const cube_problem *problem, goal_request request, bool small_tables,
                           goal_plan *plan, rubik_error *error) {
    const table_set set = solver_tables_for_size(cube->size);
    /* The larger tables shorten a plan, but prove nothing. */
    request.may_make = !small_tables && !request.prove_shortest && set == TABLES_5X5;
    if (request.may_make && request.time_ms > 0) {
        /* At least half of the time is left for searching. */
        request.may_make = solver_describe_tables(solver, set).seconds * 2000 <= request.time_ms;
    }
    if (request.may_make && request.target_length > 0 && !solver_tables_ready(solver, set)) {
        goal_request trial = request;
        trial.may_make = false;
        trial.time_ms = TRIAL_MS;
        const rubik_status status = solver_reach(solver, cube, problem, &trial, plan, error);
        if (status != RUBIK_OK || plan->length <= request.target_length ||
            plan->lower_bound > request.target_length) {
            return status;
        }
        request.time_ms -= request.time_ms > TRIAL_MS ? TRIAL_MS : 0;
    }
    return solver_reach(solver, cube, problem, &request, plan, error);
}

/* The same moves as turns of outer blocks, for a cube that is never rotated. False if there is no
 * memory. */
static bool without_rotations(const move_list *moves, move_list *turns) {
    cube_orientation held = orientation_upright();
    for (size_t i = 0; i < moves->count; i++) {
        cube_move blocks[2];
        const int count = orientation_take_rotation(&held, moves->moves[i], blocks);
        if (!move_list_append(turns, blocks, (size_t)count)) {
            return false;
        }
    }
    turns->count = moves_simplify(turns->moves, turns->count);
    return true;
}

/* Leaves `turns` empty unless the text is moves that solve the cube. */
static rubik_status read_known(const char *text, const cube_state *cube, move_list *turns,
                               rubik_error *error) {
    move_list moves = {0};
    const rubik_status status =
        reader_read_moves(text, strnlen(text, READER_MAX_TEXT + 1), cube->size, &moves, NULL);
    const bool has_memory = status != RUBIK_NO_MEMORY && without_rotations(&moves, turns);
    move_list_free(&moves);
    cube_state after = *cube;
    cube_apply_all(&after, turns->moves, turns->count);
    if (!cube_is_solved(&after)) {
        move_list_free(turns);
    }
    return has_memory ? RUBIK_OK : error_no_memory(error);
}

rubik_status big_solve(rubik_solver *solver, const cube_state *cube, const cube_problem *problem,
                       goal_request request, const rubik_solve_options *options, goal_plan *plan,
                       rubik_error *error) {
    move_list known = {0};
    rubik_status status = options->known != NULL && options->to == NULL
                              ? read_known(options->known, cube, &known, error)
                              : RUBIK_OK;
    if (status == RUBIK_OK) {
        status = search(solver, cube, problem, request, options->small_tables, plan, error);
    }
    if (status == RUBIK_OK && known.moves != NULL && known.count < (size_t)plan->length) {
        memcpy(plan->moves, known.moves, known.count * sizeof *known.moves);
        plan->count = plan->length = (int)known.count;
    }
    move_list_free(&known);
    return status;
}
