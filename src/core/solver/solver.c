#include "core/solver/solver.h"

#include "core/cube/legality.h"
#include "core/solver/big_scramble.h"
#include "core/solver/big_search.h"
#include "core/solver/big_target.h"
#include "core/solver/common/thread_pool.h"
#include "core/solver/general/step_tables.h"
#include "core/solver/pocket.h"
#include "core/solver/search_tables.h"
#include "core/solver/solver_private.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

rubik_status solver_create(const rubik_solver_options *options, rubik_solver **solver,
                           rubik_error *error) {
    const char *folder = options->cache_folder != NULL ? options->cache_folder : "";
    if (strlen(folder) >= FILES_PATH_SIZE) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the cache folder's name is too long");
    }
    rubik_solver *made = malloc(sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    *made = (rubik_solver){.kernel = kernel_fastest(),
                           .is_threadless = thread_count_that_fits(2, 0) == 1,
                           .manager = {.message = options->message,
                                       .context = options->context,
                                       .group = &made->group}};
    group_init(&made->group);
    rotations_init(&made->steps.rotations);
    memcpy(made->manager.specs, table_specs, sizeof table_specs);
    memcpy(made->manager.folder, folder, strlen(folder) + 1);
    *solver = made;
    return RUBIK_OK;
}

void solver_destroy(rubik_solver *solver) {
    for (table_id id = 0; solver != NULL && id < TABLE_COUNT; id++) {
        system_memory_free(&solver->manager.slots[id].memory);
    }
    if (solver != NULL) {
        system_memory_free(&solver->manager.draft);
        step_cache_trim(&solver->steps);
    }
    free(solver);
}

/* ---- Searching ---- */

static rubik_status search_2x2(rubik_solver *solver, const cubies *cube,
                               const solver_request *request, cube_plan *plan, rubik_error *error) {
    progress_monitor monitor = monitor_start(&request->effort);
    const void *table = NULL;
    const rubik_status status =
        table_manager_fetch(&solver->manager, TABLE_POCKET, true, &monitor, &table, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const turn_list solution = pocket_solve(table, cube);
    table_manager_release(&solver->manager, TABLE_POCKET);
    *plan = turn_list_to_plan(&solution, 2, solution.length);
    if (request->improved != NULL) {
        request->improved(request->effort.context, plan);
    }
    return RUBIK_OK;
}

/* A search names its cause only where it has more to say than this. */
static const rubik_error usual_cause = {.message = "there is not enough memory to search"};

static rubik_status explain(rubik_status status, const rubik_error *cause, rubik_error *error) {
    if (status == RUBIK_OK) {
        return RUBIK_OK;
    }
    return error_set(error, status, "%s",
                     status == RUBIK_CANCELLED ? "the search was cancelled" : cause->message);
}

static rubik_status search_cubies(rubik_solver *solver, cubies start, int size,
                                  const solver_request *request, cube_plan *plan,
                                  rubik_error *error) {
    return (size == 2 ? search_2x2 : anytime_search)(solver, &start, request, plan, error);
}

rubik_status solver_search(rubik_solver *solver, const cube_state *cube,
                           const solver_request *request, cube_plan *plan, rubik_error *error) {
    cube_pieces pieces;
    if (cube_check(cube, &pieces).kind != FAULT_NONE) {
        return error_set(error, RUBIK_IMPOSSIBLE_CUBE, "no turns can solve this cube");
    }
    rubik_error cause = usual_cause;
    const rubik_status status =
        cube->size >= BIG_CUBE_SIZE
            ? big_search(solver, cube, request, plan, &cause)
            : search_cubies(solver, cubies_from_pieces(&pieces), cube->size, request, plan, &cause);
    return explain(status, &cause, error);
}

/* ---- Any problem ---- */

typedef struct {
    const start_list *starts;
    const goal_request *request;
} plan_relay;

static void to_goal_plan(const start_list *starts, const cube_plan *plan, goal_plan *converted) {
    starts_make_plan(starts, 0, plan->moves, plan->length, converted);
    converted->lower_bound = plan->lower_bound;
}

static void relay_plan(void *context, const cube_plan *plan) {
    const plan_relay *relay = context;
    goal_plan converted;
    to_goal_plan(relay->starts, plan, &converted);
    relay->request->improved(relay->request->effort.context, &converted);
}

static bool relay_progress(void *context, const rubik_progress *progress) {
    const solver_effort *effort = &((const plan_relay *)context)->request->effort;
    return effort->progress(effort->context, progress);
}

/* One whole cube in the usual turns, though it may stand for the way to a target. */
static bool is_plain(const start_list *starts, const goal_request *request) {
    const move_bits usual = starts->cube->size == 2 ? ALL_TURNS >> TURN_COUNT / 2 : ALL_TURNS;
    return starts->count == 1 && request->each == NULL && starts->rules.allowed == usual &&
           starts->rules.metric != RUBIK_METRIC_QTM && start_is_whole(starts->items);
}

static rubik_status reach_plainly(rubik_solver *solver, const start_list *starts,
                                  const goal_request *request, goal_plan *plan,
                                  rubik_error *error) {
    plan_relay relay = {starts, request};
    const solver_request plain = {
        .target_length = request->usual_limits ? GODS_NUMBER : request->target_length,
        .prove_shortest = request->prove_shortest,
        .time_ms = request->usual_limits ? SOLVER_USUAL_TIME_MS : request->time_ms,
        .may_make = request->may_make,
        .improved = request->improved != NULL ? relay_plan : NULL,
        .effort = {request->effort.threads, request->effort.low_priority,
                   request->effort.progress != NULL ? relay_progress : NULL, &relay}};
    cube_plan found = {0};
    const rubik_status status = search_cubies(solver, start_cubies(starts->items),
                                              starts->cube->size, &plain, &found, error);
    if (status == RUBIK_OK) {
        to_goal_plan(starts, &found, plan);
    }
    return status;
}

rubik_status solver_reach(rubik_solver *solver, const cube_state *cube, const cube_problem *problem,
                          const goal_request *request, goal_plan *plan, rubik_error *error) {
    if (!cube_is_legal(cube)) {
        return error_set(error, RUBIK_IMPOSSIBLE_CUBE, "no turns can solve this cube");
    }
    rubik_error cause = usual_cause;
    if (cube->size >= BIG_CUBE_SIZE) {
        return explain(big_target_reach(solver, cube, problem, request, plan, &cause), &cause,
                       error);
    }
    start_list starts;
    if (!starts_make(&starts, &solver->steps.rotations, cube, problem)) {
        return error_no_memory(error);
    }
    const rubik_status status = (is_plain(&starts, request) ? reach_plainly : goal_search_run)(
        solver, &starts, request, plan, &cause);
    starts_free(&starts);
    return explain(status, &cause, error);
}

/* ---- Scrambling ---- */

/* A shortest solution if the cube is near, or a 2x2, and otherwise one that proves it is not. */
static rubik_status first_plan(rubik_solver *solver, const cube_state *cube, cube_plan *plan,
                               rubik_error *error) {
    /* The first plan is found on one thread and with no clock, so it is always the same. */
    const solver_request request = {.target_length = PLAN_MAX_MOVES};
    return solver_search(solver, cube, &request, plan, error);
}

/* A shortest solution would tell how easy the cube is, so the WCA's program gives each the same
 * length. */
static rubik_status pad_2x2(rubik_solver *solver, const cube_pieces *pieces, random_source random,
                            cube_plan *plan, rubik_error *error) {
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    const void *table = NULL;
    const rubik_status status =
        table_manager_fetch(&solver->manager, TABLE_POCKET, true, &monitor, &table, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const cubies cube = cubies_from_pieces(pieces);
    random.state = random_next(&random); /* apart from the numbers that make the next cube */
    const turn_list solution = pocket_solve_padded(table, &cube, &random);
    table_manager_release(&solver->manager, TABLE_POCKET);
    *plan = turn_list_to_plan(&solution, 2, plan->lower_bound);
    return RUBIK_OK;
}

rubik_status solver_scramble(rubik_solver *solver, int size, random_source *random,
                             cube_plan *scramble, rubik_error *error) {
    if (size >= BIG_CUBE_SIZE) {
        rubik_error cause = usual_cause;
        return explain(big_scramble(solver, size, random, scramble, &cause), &cause, error);
    }
    cube_pieces pieces;
    cube_plan plan = {0};
    rubik_status status = RUBIK_OK;
    do {
        pieces = pieces_random(size, random);
        const cube_state cube = pieces_to_state(&pieces, size);
        status = first_plan(solver, &cube, &plan, error);
    } while (status == RUBIK_OK && plan.length < (size == 2 ? 4 : 2));
    if (status == RUBIK_OK && size == 2) {
        status = pad_2x2(solver, &pieces, *random, &plan, error);
    }
    if (status == RUBIK_OK) {
        moves_invert(plan.moves, (size_t)plan.length);
        *scramble = plan;
    }
    return status;
}

static cube_plan random_walk(int size, int length, random_source *random) {
    /* On a 2x2, turning a face is the same as turning the opposite one. */
    const uint32_t choices = size == 2 ? TURN_COUNT / 2 : TURN_COUNT;
    turn_list turns = {0};
    while (turns.length < length) {
        const uint32_t turn = random_below(random, choices);
        if ((turns_after(turn_list_last_face(&turns)) >> turn & 1) != 0) {
            turns.turns[turns.length++] = (uint8_t)turn;
        }
    }
    return turn_list_to_plan(&turns, size, length);
}

/* Two-phase would find a near cube's short solution first. So it starts some random turns off, and
 * may not use the face that would take the last of them back. */
enum { DETOUR_LENGTH = 3 };

static rubik_status solve_by_detour(search_tables *tables, cubies cube, random_source *random,
                                    turn_list *turns) {
    const cube_group *group = &tables->solver->group;
    const cube_plan detour = random_walk(3, DETOUR_LENGTH, random);
    turn_list_from_plan(&detour, turns);
    cube = group_apply(group, cube, turns);
    const two_phase_rules rules = {.banned = turns_of_face(turn_list_last_face(turns))};
    two_phase_search search = two_phase_start(group, &cube, rules);
    const rubik_status status =
        two_phase_advance(&search, &tables->two_phase, 0, true, tables->monitor);
    for (int i = 0; search.best.length != NO_SOLUTION && i < search.best.length; i++) {
        turn_list_push(turns, search.best.turns[i]);
    }
    return status;
}

rubik_status solver_scramble_to(rubik_solver *solver, const cube_state *cube, random_source *random,
                                cube_plan *scramble, rubik_error *error) {
    cube_pieces pieces;
    if (cube_check(cube, &pieces).kind != FAULT_NONE) {
        return error_set(error, RUBIK_IMPOSSIBLE_CUBE, "no turns can solve this cube");
    }
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    search_tables tables = search_tables_open(solver, &monitor);
    rubik_error cause = usual_cause;
    rubik_status status = search_tables_for_two_phase(&tables, false, &cause);
    turn_list turns = {0};
    while (status == RUBIK_OK && turns.length != SOLVER_DISGUISED_LENGTH) {
        status = solve_by_detour(&tables, cubies_from_pieces(&pieces), random, &turns);
    }
    search_tables_close(&tables);
    if (status == RUBIK_OK) {
        turns = turn_list_inverse(&turns);
        *scramble = turn_list_to_plan(&turns, 3, 0);
    }
    return explain(status, &cause, error);
}

rubik_status solver_scramble_exactly(rubik_solver *solver, int size, int distance,
                                     random_source *random, cube_plan *scramble,
                                     rubik_error *error) {
    assert(distance >= 1 && distance <= solver_exact_distance(size));
    if (size >= BIG_CUBE_SIZE) {
        return explain(big_scramble_exactly(size, distance, random, scramble), &usual_cause, error);
    }
    for (;;) {
        const cube_plan walk = random_walk(size, distance, random);
        cube_state cube = cube_fresh(size);
        cube_apply_all(&cube, walk.moves, (size_t)walk.length);
        cube_plan plan = {0};
        const rubik_status status = first_plan(solver, &cube, &plan, error);
        if (status != RUBIK_OK) {
            return status;
        }
        if (plan.length == distance) {
            *scramble = walk;
            return RUBIK_OK;
        }
    }
}
