#include "core/solver/big_search.h"

#include "core/base/array.h"
#include "core/cube/legality.h"
#include "core/solver/big/finish.h"
#include "core/solver/big/near_search.h"
#include "core/solver/search_tables.h"

#include <stdlib.h>

/* A search goes down the chain again and again, each time with wider beams. 1 is the usual effort.
 */
#define FIRST_EFFORT 0.06
#define EFFORT_GROWTH 4
/* In place of 1 for whoever goes without the larger table, and so wants a quick answer. */
#define HURRIED_EFFORT 0.25

typedef struct {
    rubik_solver *solver;
    const cube_state *cube;
    const solver_request *request;
    progress_monitor monitor;
    search_tables tables;
    phase_tools tools;
    cube_plan best; /* longer than PLAN_MAX_MOVES until there is one */
} reduction_search;

static bool has_plan(const reduction_search *search) {
    return search->best.length <= PLAN_MAX_MOVES;
}

/* ---- Tables ---- */

/* A lack of memory for it is no error, since the small one will do. */
static rubik_status fetch_larger(reduction_search *search) {
    rubik_error why = {0};
    const rubik_status status =
        search_tables_fetch(&search->tables, TABLE_LARGER_5X5, search->request->may_make, &why);
    if (status == RUBIK_NO_MEMORY) {
        table_manager_report(&search->solver->manager, "%s; going on without it", why.message);
    }
    search->tools.tables[PHASES_5X5] = search->tables.held[TABLE_LARGER_5X5];
    return status == RUBIK_CANCELLED ? status : RUBIK_OK;
}

static rubik_status fetch_tables(reduction_search *search, rubik_error *error) {
    const bool can_wait = search->request->usual_limits;
    rubik_status status = search_tables_for_two_phase(&search->tables, can_wait, error);
    if (status == RUBIK_OK && search->cube->size > 4) {
        status = fetch_larger(search);
    }
    for (const chain_link *link = chain_of_size(search->cube->size)->links;
         status == RUBIK_OK && link->width != 0; link++) {
        const phase_family family = big_phases[link->phase].family;
        if (search->tools.tables[family] == NULL) {
            const table_id id = (table_id)(TABLE_4X4 + family);
            status = search_tables_fetch(&search->tables, id, true, error);
            search->tools.tables[family] = search->tables.held[id];
        }
    }
    return status;
}

/* ---- Rounds ---- */

static void report_plan(reduction_search *search) {
    cube_plan *best = &search->best;
    if (has_plan(search) && best->length != search->monitor.progress.best_length) {
        best->lower_bound = search->monitor.progress.lower_bound;
        search->monitor.progress.best_length = best->length;
        if (search->request->improved != NULL) {
            search->request->improved(search->request->effort.context, best);
        }
    }
}

/* Goes down the whole chain once. */
static rubik_status run_round(reduction_search *search, double effort) {
    const big_chain *chain = chain_of_size(search->cube->size);
    reduction_list cubes = {0};
    if (!ARRAY_PUSH(cubes.items, cubes.count, cubes.capacity,
                    reduction_start(&search->tools, search->cube))) {
        return RUBIK_NO_MEMORY;
    }
    rubik_status status = RUBIK_OK;
    for (const chain_link *link = chain->links; status == RUBIK_OK && link->width != 0; link++) {
        status = phase_run(link, &search->tools, effort, &cubes);
    }
    const int64_t reduced_ns = system_clock_ns();
    if (status == RUBIK_OK) {
        const finish_tools tools = {&search->tables.two_phase, &search->monitor,
                                    chain->finish_work * effort};
        status = finish_reductions(search->cube, &cubes, &tools, &search->best);
    }
    atomic_fetch_add(&search->solver->two_phase_ns, system_clock_ns() - reduced_ns);
    free(cubes.items);
    report_plan(search);
    return status;
}

static bool is_finished(const reduction_search *search) {
    const int target = search->request->target_length;
    const int bound = search->monitor.progress.lower_bound;
    return has_plan(search) && (search->best.length <= (target > bound ? target : bound) ||
                                (target > 0 && bound > target));
}

/* The first round has no time limit. A later one is worth nothing unless it ends, so it is sized to
 * the time that is left. */
static rubik_status run_rounds(reduction_search *search) {
    const solver_request *request = search->request;
    const double most = chain_of_size(search->cube->size)->most_effort;
    const int64_t deadline_ns = system_clock_ns() + request->time_ms * NS_PER_MS;
    const bool is_hurried = search->tables.held[TABLE_5X5] != NULL;
    double effort = !request->usual_limits ? FIRST_EFFORT : is_hurried ? HURRIED_EFFORT : 1;
    for (;;) {
        search->monitor.deadline_ns = has_plan(search) && request->time_ms > 0 ? deadline_ns : 0;
        const int64_t begun_ns = system_clock_ns();
        const rubik_status status = run_round(search, effort);
        const double seconds = (double)(system_clock_ns() - begun_ns + 1) / NS_PER_SECOND;
        if (status != RUBIK_OK) {
            return has_plan(search) && !search->monitor.cancelled ? RUBIK_OK : status;
        }
        search->monitor.deadline_ns = request->time_ms > 0 ? deadline_ns : 0;
        const double fitting = 0.8 * monitor_seconds_left(&search->monitor) / seconds;
        /* One round is enough if there would be no time for another after it. */
        const double growth = fitting < EFFORT_GROWTH * EFFORT_GROWTH ? fitting : EFFORT_GROWTH;
        if (request->usual_limits || is_finished(search) || effort >= most || growth < 1) {
            return RUBIK_OK;
        }
        effort = effort * growth < most ? effort * growth : most;
    }
}

static rubik_status reduce(reduction_search *search, cube_plan *plan, rubik_error *error) {
    search->tools = (phase_tools){search->cube->size, .monitor = &search->monitor};
    big_geometry_init(&search->tools.geometry);
    search->tables = search_tables_open(search->solver, &search->monitor);
    rubik_status status = is_finished(search) ? RUBIK_OK : fetch_tables(search, error);
    if (status == RUBIK_OK && !is_finished(search)) {
        status = run_rounds(search);
    }
    search_tables_close(&search->tables);
    if (status == RUBIK_LIMIT_NOT_MET) {
        return error_set(error, status, "no way to reduce this cube was found");
    }
    if (status == RUBIK_OK) {
        *plan = search->best;
    }
    return status;
}

rubik_status big_search_refuse_proof(int size, rubik_error *error) {
    return error_set(
        error, RUBIK_LIMIT_NOT_MET,
        "a %dx%d's solution can be proven shortest only within %d turns, and this cube "
        "is further off",
        size, size, BIG_EXACT_DISTANCE);
}

static bool solves(const cube_plan *plan, cube_state cube) {
    for (int i = 0; i < plan->length; i++) {
        if (plan->moves[i].size != cube.size || move_length(plan->moves[i]) != 1) {
            return false;
        }
        cube_apply(&cube, plan->moves[i]);
    }
    return cube_is_solved(&cube);
}

/* Its colours may be of any scheme. */
static cube_state solved_like(const cube_state *cube) {
    uint8_t values[FACE_COUNT];
    cube_face_values(cube, values);
    cube_state solved = cube_fresh(cube->size);
    for (int i = 0; i < sticker_count(cube->size); i++) {
        solved.stickers[i] = values[solved.stickers[i]];
    }
    return solved;
}

rubik_status big_search(rubik_solver *solver, const cube_state *cube, const solver_request *request,
                        cube_plan *plan, rubik_error *error) {
    reduction_search search = {solver, cube, request, .monitor = monitor_start(&request->effort)};
    const cube_state solved = solved_like(cube);
    const rubik_status status = near_search(cube, &solved, &search.monitor, &search.best);
    if (status != RUBIK_OK) {
        return status;
    }
    search.monitor.progress.lower_bound = search.best.lower_bound;
    if (search.best.length < 0 && request->prove_shortest) {
        return big_search_refuse_proof(cube->size, error);
    }
    if (search.best.length < 0 && request->known != NULL && solves(request->known, *cube)) {
        search.best = *request->known;
    } else if (search.best.length < 0) {
        search.best.length = PLAN_MAX_MOVES + 1;
    }
    report_plan(&search);
    return reduce(&search, plan, error);
}

rubik_status big_search_plainly(rubik_solver *solver, const cube_state *cube, cube_plan *plan,
                                rubik_error *error) {
    const solver_request request = {.target_length = PLAN_MAX_MOVES};
    reduction_search search = {solver, cube, &request, .monitor = monitor_start(&request.effort),
                               .best.length = PLAN_MAX_MOVES + 1};
    return reduce(&search, plan, error);
}
