/* The search that everything else calls. For a 3x3 it shares its time between two-phase, which
 * shortens the plan, and the optimal solver, which raises the lower bound, until they meet. */
#include "core/base/error.h"
#include "core/cube/legality.h"
#include "core/platform/system.h"
#include "core/solver/pocket.h"
#include "core/solver/toolbox.h"

enum { ALWAYS_PROVEN = SOLVER_MAX_EXACT_DISTANCE };

#define SHORTEST_STRETCH_NS (NS_PER_MS / 10)
#define LONGEST_STRETCH_NS (500 * NS_PER_MS)
#define FIRST_IMPRESSION_NS (300 * NS_PER_MS)

typedef struct {
    const solver_request *request;
    solver_watch watch;
    toolbox box;
    two_phase shortening; /* its best is the search's */
    cube_proof proof;
    int64_t started_ns;
    int64_t credit_ns; /* how much two-phase has had beyond its share */
    int told_length, told_bound;
} cube_search;

static int best_length(const cube_search *search) {
    return search->shortening.best.length;
}

static cube_plan plan_of(const cube_search *search) {
    const int bound = search->proof.lower_bound;
    return turn_list_to_plan(&search->shortening.best, 3,
                             bound < best_length(search) ? bound : best_length(search));
}

static void tell(cube_search *search) {
    search->watch.progress.lower_bound = search->proof.lower_bound;
    if (best_length(search) == NO_SOLUTION) {
        return;
    }
    const cube_plan plan = plan_of(search);
    search->watch.progress.best_length = plan.length;
    if (search->request->improved != NULL &&
        (plan.length < search->told_length || plan.lower_bound > search->told_bound)) {
        search->told_length = plan.length;
        search->told_bound = plan.lower_bound;
        search->request->improved(search->request->effort.context, &plan);
    }
}

static bool is_settled(const cube_search *search) {
    const solver_request *request = search->request;
    const int best = best_length(search);
    const int bound = search->proof.lower_bound;
    const bool too_far = request->enough > 0 && bound > request->enough;
    const bool short_enough = best <= request->enough && !request->past_enough;
    return best != NO_SOLUTION && (best <= bound || too_far || short_enough);
}

static rubik_status prove(cube_search *search, int64_t pause_ns, bool alone) {
    const rubik_status status =
        proof_advance(&search->proof, &search->box.proving, pause_ns, alone, &search->watch);
    if (search->proof.solved) {
        search->shortening.best = search->proof.solution;
    }
    return status;
}

/* The part of the time that goes to two-phase. */
static double shortening_share(const cube_search *search, int64_t elapsed_ns) {
    const solver_request *request = search->request;
    if (two_phase_is_spent(&search->shortening)) {
        return 0;
    }
    const int enough = request->past_enough ? 0 : request->enough;
    if (enough >= GODS_NUMBER) {
        return 1;
    }
    const int last_length = enough > 0 ? enough : best_length(search) - 1;
    double time_left = watch_seconds_left(&search->watch);
    if (enough > 0 && request->time_ms == 0) {
        /* Either may end the search, so the proof gets its turn once two-phase has had one. */
        time_left = 8 * (double)elapsed_ns / NS_PER_SECOND;
    }
    const bool in_reach = toolbox_proof_seconds(&search->box, last_length) < time_left;
    if (request->improved != NULL) {
        return elapsed_ns < FIRST_IMPRESSION_NS ? 0.7 : in_reach ? 0.1 : 0.25;
    }
    return in_reach ? 0.08 : 0.9;
}

/* Gives one stretch of time to whichever is owed it. */
static rubik_status work_a_while(cube_search *search, rubik_error *error) {
    rubik_solver *solver = search->box.solver;
    const int64_t elapsed_ns = system_clock_ns() - search->started_ns;
    const double share = shortening_share(search, elapsed_ns);
    const bool shorten = share >= 1 || (share > 0 && search->credit_ns < 0);
    rubik_status status = shorten ? toolbox_for_shortening(&search->box, true, error)
                                  : toolbox_for_proving(&search->box, search->proof.lower_bound,
                                                        search->request->may_make);
    if (status != RUBIK_OK) {
        return status;
    }
    const double part = shorten ? share : 1 - share;
    int64_t stretch_ns = SHORTEST_STRETCH_NS + (int64_t)(part * (double)elapsed_ns / 4);
    stretch_ns = stretch_ns < LONGEST_STRETCH_NS ? stretch_ns : LONGEST_STRETCH_NS;
    /* Threads are not worth starting for a moment, least of all ones that may have to wait. */
    const bool alone = elapsed_ns < (search->watch.effort.low_priority ? 30 : 2) * NS_PER_MS;

    const int64_t begun_ns = system_clock_ns();
    status = shorten ? two_phase_advance(&search->shortening, &search->box.shortening,
                                         begun_ns + stretch_ns, alone, &search->watch)
                     : prove(search, begun_ns + stretch_ns, alone);
    const int64_t taken_ns = system_clock_ns() - begun_ns;
    search->credit_ns += (int64_t)((double)taken_ns * (shorten ? 1 - share : -share));
    atomic_fetch_add(shorten ? &solver->shortening_ns : &solver->proving_ns, taken_ns);
    return status;
}

/* A shortest plan for a near cube, and otherwise any. No time limit applies to this. */
static rubik_status find_first_plan(cube_search *search, rubik_error *error) {
    rubik_status status = RUBIK_OK;
    while (status == RUBIK_OK && search->proof.lower_bound <= ALWAYS_PROVEN &&
           search->proof.lower_bound < best_length(search)) {
        status = prove(search, 0, true);
    }
    if (status == RUBIK_OK && !is_settled(search)) {
        tell(search);
        /* In a long run of cubes, one may wait for a table that speeds up all the rest. */
        const solver_request *request = search->request;
        const bool can_wait = request->improved == NULL && request->enough <= GODS_NUMBER &&
                              (request->time_ms == 0 || request->time_ms >= 1000);
        status = toolbox_for_shortening(&search->box, can_wait, error);
    }
    search->started_ns = system_clock_ns();
    if (status == RUBIK_OK && best_length(search) == NO_SOLUTION) {
        status = two_phase_advance(&search->shortening, &search->box.shortening, 0, true,
                                   &search->watch);
        atomic_fetch_add(&search->box.solver->shortening_ns,
                         system_clock_ns() - search->started_ns);
    }
    return status;
}

static rubik_status run(cube_search *search, rubik_error *error) {
    rubik_status status = find_first_plan(search, error);
    if (search->request->time_ms > 0) {
        search->watch.deadline_ns = search->started_ns + search->request->time_ms * NS_PER_MS;
    }
    while (status == RUBIK_OK) {
        tell(search);
        if (is_settled(search)) {
            return RUBIK_OK;
        }
        status = work_a_while(search, error);
    }
    if (status == RUBIK_CANCELLED && !search->watch.cancelled) {
        tell(search);
        return RUBIK_OK; /* out of time */
    }
    return status;
}

/* Starts from what the caller knows, and from where the last search of this cube stopped. */
static void recall(cube_search *search, rubik_solver *solver, const cubies *cube) {
    const solver_request *request = search->request;
    const cubies solved = cubies_solved();
    int bound = request->lower_bound;
    turn_list known;
    if (request->known != NULL && turn_list_from_plan(request->known, &known)) {
        const cubies end = group_after(&solver->group, *cube, &known);
        if (cubies_equal(&end, &solved)) {
            search->shortening.best = known;
            bound = request->known->lower_bound > bound ? request->known->lower_bound : bound;
        }
    }
    search->proof = proof_start(cube, bound < 0 ? 0 : bound > GODS_NUMBER ? GODS_NUMBER : bound);
    pthread_mutex_lock(&solver->mutex);
    if (cubies_equal(&solver->bookmark.cube, cube) && solver->bookmark.lower_bound >= bound) {
        search->proof = solver->bookmark;
    }
    pthread_mutex_unlock(&solver->mutex);
}

static void leave_bookmark(cube_search *search, rubik_solver *solver) {
    atomic_fetch_add(&solver->probes, search->proof.probes);
    search->proof.probes = 0;
    if (search->proof.next > 0 && !search->proof.solved) {
        pthread_mutex_lock(&solver->mutex);
        solver->bookmark = search->proof;
        pthread_mutex_unlock(&solver->mutex);
    }
}

static rubik_status search_3x3(rubik_solver *solver, const cubies *cube,
                               const solver_request *request, cube_plan *plan, rubik_error *error) {
    cube_search search = {.request = request,
                          .watch = watch_start(&request->effort),
                          .shortening = two_phase_start(&solver->group, cube),
                          .told_length = NO_SOLUTION};
    recall(&search, solver, cube);
    rubik_status status = toolbox_open(&search.box, solver, &search.watch, error);
    if (status == RUBIK_OK) {
        status = run(&search, error);
    }
    toolbox_close(&search.box);
    leave_bookmark(&search, solver);
    if (status == RUBIK_OK) {
        *plan = plan_of(&search);
    }
    return status;
}

static rubik_status search_2x2(rubik_solver *solver, const cubies *cube,
                               const solver_request *request, cube_plan *plan, rubik_error *error) {
    solver_watch watch = watch_start(&request->effort);
    const void *table = NULL;
    const rubik_status status =
        store_fetch(&solver->store, TABLE_POCKET, true, &watch, &table, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const turn_list solution = pocket_solve(table, cube);
    store_release(&solver->store, TABLE_POCKET);
    *plan = turn_list_to_plan(&solution, 2, solution.length);
    if (request->improved != NULL) {
        request->improved(request->effort.context, plan);
    }
    return RUBIK_OK;
}

rubik_status solver_search(rubik_solver *solver, const cube_state *cube,
                           const solver_request *request, cube_plan *plan, rubik_error *error) {
    cube_pieces pieces;
    if (cube_check(cube, &pieces).kind != FAULT_NONE) {
        return error_set(error, RUBIK_IMPOSSIBLE_CUBE, "no turns can solve this cube");
    }
    const cubies start = cubies_from_pieces(&pieces);
    rubik_error cause = {.message = "there is not enough memory to search"};
    const rubik_status status =
        (cube->size == 2 ? search_2x2 : search_3x3)(solver, &start, request, plan, &cause);
    if (status == RUBIK_OK) {
        return RUBIK_OK;
    }
    return error_set(error, status, "%s",
                     status == RUBIK_CANCELLED ? "the search was cancelled" : cause.message);
}
