/* The 3x3 search, which has an answer whenever it is stopped. Two-phase shortens the plan and the
 * optimal search raises the lower bound, in turns, until they meet. */
#include "core/solver/search_tables.h"
#include "core/solver/solver_private.h"
#include "core/solver/time_share.h"

#define HEAD_START 0.07 /* for two-phase, as a part of the time that a length takes to rule out */

typedef struct {
    const solver_request *request;
    progress_monitor monitor;
    search_tables tables;
    two_phase_search two_phase; /* holds the best solution, whichever found it */
    cube_proof proof;
    time_share time;
    int reported_length, reported_bound;
} cube_search;

static int best_length(const cube_search *search) {
    return search->two_phase.best.length;
}

static cube_plan plan_of(const cube_search *search) {
    const int bound = search->proof.lower_bound;
    return turn_list_to_plan(&search->two_phase.best, 3,
                             bound < best_length(search) ? bound : best_length(search));
}

static void report_plan(cube_search *search) {
    search->monitor.progress.lower_bound = search->proof.lower_bound;
    if (best_length(search) == NO_SOLUTION) {
        return;
    }
    const cube_plan plan = plan_of(search);
    search->monitor.progress.best_length = plan.length;
    if (search->request->improved != NULL &&
        (plan.length < search->reported_length || plan.lower_bound > search->reported_bound)) {
        search->reported_length = plan.length;
        search->reported_bound = plan.lower_bound;
        search->request->improved(search->request->effort.context, &plan);
    }
}

static bool is_finished(const cube_search *search) {
    const solver_request *request = search->request;
    const int best = best_length(search);
    const int bound = search->proof.lower_bound;
    const bool too_far = request->target_length > 0 && bound > request->target_length;
    const bool short_enough = best <= request->target_length && !request->prove_shortest;
    return best != NO_SOLUTION && (best <= bound || too_far || short_enough);
}

static rubik_status prove(cube_search *search, int64_t pause_ns, bool single_thread) {
    cube_proof *proof = &search->proof;
    proof->wants_longer = best_length(search) > proof->lower_bound + 1;
    const rubik_status status =
        proof_advance(proof, &search->tables.optimal, pause_ns, single_thread, &search->monitor);
    if (proof->solved ||
        (proof->solution.length > 0 && proof->solution.length < best_length(search))) {
        search->two_phase.best = proof->solution;
    }
    return status;
}

/* Two-phase always gets to a plan of God's number, so such a search proves nothing on the way. */
static bool needs_no_proof(const solver_request *request) {
    return !request->prove_shortest && request->target_length >= GODS_NUMBER;
}

/* The share of the time that goes to two-phase. It is small when the proof can finish in time, but
 * starts large for a caller who shows each plan. */
static double two_phase_share(const cube_search *search) {
    const solver_request *request = search->request;
    if (two_phase_is_exhausted(&search->two_phase)) {
        return 0;
    }
    if (needs_no_proof(request)) {
        return 1;
    }
    const int target = request->prove_shortest ? 0 : request->target_length;
    const int last_length = target > 0 ? target : best_length(search) - 1;
    const double time_left = time_share_seconds_left(&search->time, target > 0, &search->monitor);
    const bool can_finish = search_tables_proof_seconds(&search->tables, last_length) < time_left;
    if (request->improved != NULL) {
        return time_share_is_early(&search->time) ? 0.7 : can_finish ? 0.1 : 0.25;
    }
    if (!can_finish) {
        return 0.9;
    }
    /* A solution of the length being searched saves the rest of it, and two-phase is likeliest to
     * find one early. So its part comes first. */
    const double seconds = search_tables_proof_seconds(&search->tables, search->proof.lower_bound);
    return (double)search->time.shortening_ns < HEAD_START * seconds * NS_PER_SECOND ? 1 : 0.02;
}

/* Gives one time slice to two-phase or to the optimal search, whichever is behind its share. */
static rubik_status run_time_slice(cube_search *search, rubik_error *error) {
    rubik_solver *solver = search->tables.solver;
    const double share = two_phase_share(search);
    const bool shorten = time_share_shortens(&search->time, share);
    rubik_status status =
        shorten ? search_tables_for_two_phase(&search->tables, true, error)
                : search_tables_for_optimal(&search->tables, search->proof.lower_bound,
                                            search->request->may_make, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const time_slice slice = time_share_slice(&search->time, share, &search->monitor);
    status = shorten ? two_phase_advance(&search->two_phase, &search->tables.two_phase,
                                         slice.pause_ns, slice.single_thread, &search->monitor)
                     : prove(search, slice.pause_ns, slice.single_thread);
    atomic_fetch_add(shorten ? &solver->two_phase_ns : &solver->optimal_ns,
                     time_share_charge(&search->time, slice));
    return status;
}

/* Gets ready to tell whether the cube is near. Two-phase can show that it is not, and then a search
 * that needs no proof can do without the optimal search's tables. */
static rubik_status prepare_proof(cube_search *search, rubik_error *error) {
    search_tables *tables = &search->tables;
    if (tables->solver->is_threadless && needs_no_proof(search->request) &&
        table_manager_state(&tables->solver->manager, TABLE_NEAR_CUBES) != TABLE_IN_MEMORY) {
        bool is_near = false;
        rubik_status status = search_tables_for_two_phase(tables, false, error);
        if (status == RUBIK_OK) {
            status = two_phase_is_within(&tables->two_phase, &search->proof.cube,
                                         SOLVER_MAX_EXACT_DISTANCE, &search->monitor, &is_near);
        }
        if (status != RUBIK_OK) {
            return status;
        }
        if (!is_near) {
            if (search->proof.lower_bound <= SOLVER_MAX_EXACT_DISTANCE) {
                search->proof =
                    (cube_proof){search->proof.cube, .lower_bound = SOLVER_MAX_EXACT_DISTANCE + 1};
            }
            return RUBIK_OK;
        }
    }
    return search_tables_for_near_cubes(tables, error);
}

/* A shortest plan for a near cube, and otherwise any. No time limit applies to this. */
static rubik_status find_first_plan(cube_search *search, rubik_error *error) {
    rubik_status status = prepare_proof(search, error);
    while (status == RUBIK_OK && search->proof.lower_bound <= SOLVER_MAX_EXACT_DISTANCE &&
           search->proof.lower_bound < best_length(search)) {
        status = prove(search, 0, true);
    }
    if (status == RUBIK_OK && !is_finished(search)) {
        report_plan(search);
        /* In a long run of cubes, one may wait for a table that speeds up all the rest. */
        const solver_request *request = search->request;
        const bool can_wait = request->improved == NULL && request->target_length <= GODS_NUMBER &&
                              (request->time_ms == 0 || request->time_ms >= 1000);
        status = search_tables_for_two_phase(&search->tables, can_wait, error);
    }
    search->time = time_share_start();
    if (status == RUBIK_OK && best_length(search) == NO_SOLUTION) {
        status = two_phase_advance(&search->two_phase, &search->tables.two_phase, 0, true,
                                   &search->monitor);
        atomic_fetch_add(&search->tables.solver->two_phase_ns,
                         system_clock_ns() - search->time.started_ns);
    }
    return status;
}

static rubik_status run(cube_search *search, rubik_error *error) {
    rubik_status status = find_first_plan(search, error);
    time_share_set_deadline(&search->time, search->request->time_ms, &search->monitor);
    while (status == RUBIK_OK) {
        report_plan(search);
        if (is_finished(search)) {
            return RUBIK_OK;
        }
        status = run_time_slice(search, error);
    }
    if (status == RUBIK_CANCELLED && !search->monitor.cancelled) {
        report_plan(search);
        return RUBIK_OK; /* out of time */
    }
    return status;
}

/* Starts from what the caller knows, and from the checkpoint if that is of this cube. */
static void resume(cube_search *search, rubik_solver *solver, const cubies *cube) {
    const solver_request *request = search->request;
    const cubies solved = cubies_solved();
    int bound = request->lower_bound;
    turn_list known;
    if (request->known != NULL && turn_list_from_plan(request->known, &known)) {
        const cubies end = group_apply(&solver->group, *cube, &known);
        if (cubies_equal(&end, &solved)) {
            search->two_phase.best = known;
            bound = request->known->lower_bound > bound ? request->known->lower_bound : bound;
        }
    }
    search->proof = (cube_proof){*cube, .lower_bound = bound < 0             ? 0
                                                       : bound > GODS_NUMBER ? GODS_NUMBER
                                                                             : bound};
    thread_lock(&solver->mutex);
    if (cubies_equal(&solver->checkpoint.cube, cube) && solver->checkpoint.lower_bound >= bound) {
        search->proof = solver->checkpoint;
    }
    thread_unlock(&solver->mutex);
}

static void save_checkpoint(cube_search *search, rubik_solver *solver) {
    atomic_fetch_add(&solver->probes, search->proof.probes);
    search->proof.probes = 0;
    if (search->proof.next > 0 && !search->proof.solved) {
        thread_lock(&solver->mutex);
        solver->checkpoint = search->proof;
        thread_unlock(&solver->mutex);
    }
}

rubik_status anytime_search(rubik_solver *solver, const cubies *cube, const solver_request *request,
                            cube_plan *plan, rubik_error *error) {
    cube_search search = {
        .request = request,
        .monitor = monitor_start(&request->effort),
        .two_phase =
            two_phase_start(&solver->group, cube, (two_phase_rules){.hurry_ms = request->time_ms}),
        .reported_length = NO_SOLUTION};
    resume(&search, solver, cube);
    search.tables = search_tables_open(solver, &search.monitor);
    const rubik_status status = run(&search, error);
    search_tables_close(&search.tables);
    save_checkpoint(&search, solver);
    if (status == RUBIK_OK) {
        *plan = plan_of(&search);
    }
    return status;
}
