#include "core/solver/prover.h"

#include "core/solver/general/reach.h"

#include <stdlib.h>
#include <string.h>

/* ---- What the tuned solvers can do for it ---- */

/* No way to solve a whole cube has fewer face turns than the fewest. The optimal search rules out
 * the first ten of those in microseconds, or finds how many it takes. */
static rubik_status bound_by_face_turns(search_tables *tables, const goal_start *start, int *bound,
                                        rubik_error *error) {
    cube_proof proof = {.cube = start_cubies(start)};
    rubik_status status = search_tables_for_near_cubes(tables, error);
    while (status == RUBIK_OK && !proof.solved && proof.lower_bound <= SOLVER_MAX_EXACT_DISTANCE) {
        status = proof_advance(&proof, &tables->optimal, 0, true, tables->monitor);
    }
    *bound = proof.lower_bound;
    return status;
}

/* Domino reduction in face turns is two-phase's first phase. */
static bool is_first_phase(const goal_prover *prover) {
    const start_list *starts = prover->starts;
    return !prover->wants_every && starts->goal != NULL && strcmp(starts->goal->name, "dr") == 0 &&
           starts->rules.allowed == ALL_TURNS && starts->rules.metric != RUBIK_METRIC_QTM &&
           !starts->is_masked;
}

/* The shortest lengths all come at once. So every start is asked, and only the best is reported. */
static rubik_status advance_first_phase(goal_prover *prover, rubik_error *error) {
    search_tables *tables = prover->tables;
    const rubik_status status = search_tables_for_two_phase(tables, true, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const int64_t begun_ns = system_clock_ns();
    const int bound = prover_bound(prover);
    const int length = bound < ENDGAME_DEPTH ? ENDGAME_DEPTH : bound;
    turn_list best = {.length = NO_SOLUTION};
    int best_start = 0;
    for (int i = 0; i < prover->count && best.length > bound; i++) {
        const cubies cube = start_cubies(&prover->starts->items[prover->lanes[i].start]);
        turn_list turns;
        if (two_phase_reduce(&tables->two_phase, &cube, length, &turns) &&
            turns.length < best.length) {
            best = turns;
            best_start = prover->lanes[i].start;
        }
    }
    atomic_fetch_add(&tables->solver->two_phase_ns, system_clock_ns() - begun_ns);
    for (int i = 0; i < prover->count; i++) {
        prover->lanes[i].sweep.length = best.length <= length ? best.length : length + 1;
    }
    if (best.length <= length) {
        const cube_plan plan = turn_list_to_plan(&best, 3, 0);
        (void)prover->found(prover->context, best_start, plan.moves,
                            plan.length); /* it wants one */
    }
    return monitor_poll(tables->monitor) ? RUBIK_OK : RUBIK_CANCELLED;
}

/* ---- Lanes ---- */

/* Leaves `step` NULL if the start cannot reach its goal. */
static rubik_status fetch_reachable(goal_prover *prover, goal_start *start, search_step **step,
                                    double *index) {
    step_cache *cache = &prover->tables->solver->steps;
    *step = step_fetch(cache, &start->key);
    step_reach reach = {0};
    rubik_status status =
        *step != NULL ? step_find_reach(*step, &start->cube, prover->tables->monitor, &reach)
                      : RUBIK_NO_MEMORY;
    *index = reach.index;
    if (status == RUBIK_OK && reach.rotations == start->key.rotations) {
        return RUBIK_OK;
    }
    /* Goals that are out of reach would only weaken the tables. */
    step_release(cache, *step);
    start->key.rotations = reach.rotations;
    const bool is_wanted = status == RUBIK_OK && reach.rotations != 0;
    *step = is_wanted ? step_fetch(cache, &start->key) : NULL;
    return is_wanted && *step == NULL ? RUBIK_NO_MEMORY : status;
}

static rubik_status add_lane(goal_prover *prover, int index, rubik_error *error) {
    goal_start *start = &prover->starts->items[index];
    search_step *step = NULL;
    double size = 0;
    rubik_status status = fetch_reachable(prover, start, &step, &size);
    if (step == NULL) {
        return status;
    }
    prover->index = size > prover->index ? size : prover->index;
    const move_rules rules = start->key.rules;
    const bool slices_are_cheap =
        rules.metric == RUBIK_METRIC_STM && (rules.allowed & ~(move_bits)ALL_TURNS) != 0;
    int bound = 0;
    if (size > 1e19 && !slices_are_cheap && start_is_whole(start)) {
        status = bound_by_face_turns(prover->tables, start, &bound, error);
    }
    prover_lane *lane = &prover->lanes[prover->count++];
    *lane = (prover_lane){index, sweep_start(step, &start->cube, bound)};
    lane->sweep.wants_every = prover->wants_every;
    return status;
}

rubik_status prover_open(goal_prover *prover, rubik_error *error) {
    prover->lanes = malloc((size_t)(prover->starts->count + 1) * sizeof *prover->lanes);
    rubik_status status = prover->lanes != NULL ? RUBIK_OK : RUBIK_NO_MEMORY;
    for (int index = 0; status == RUBIK_OK && index < prover->starts->count; index++) {
        status = add_lane(prover, index, error);
    }
    return status;
}

void prover_close(goal_prover *prover) {
    while (prover->count > 0) {
        step_release(&prover->tables->solver->steps, prover->lanes[--prover->count].sweep.step);
    }
    free(prover->lanes);
}

static prover_lane *hindmost(const goal_prover *prover) {
    prover_lane *last = prover->lanes;
    for (int i = 1; i < prover->count; i++) {
        last = prover->lanes[i].sweep.length < last->sweep.length ? &prover->lanes[i] : last;
    }
    return last;
}

int prover_bound(const goal_prover *prover) {
    return hindmost(prover)->sweep.length;
}

static table_allowance allowance_of(const goal_prover *prover) {
    return (table_allowance){&prover->tables->solver->manager, prover->tables->monitor,
                             prover->may_make};
}

double prover_seconds(const goal_prover *prover, int length) {
    double seconds = 0;
    for (int i = 0; i < prover->count; i++) {
        seconds += sweep_seconds(&prover->lanes[i].sweep, length);
    }
    const table_allowance allowance = allowance_of(prover);
    return step_seconds_at_best(prover->lanes->sweep.step, seconds, &allowance);
}

typedef struct {
    const goal_prover *prover;
    const prover_lane *lane;
} lane_search;

static bool on_found(void *context, const cube_move *moves, int count,
                     const cube_permutation *end) {
    const lane_search *search = context;
    const search_step *step = search->lane->sweep.step;
    return (step->then != NULL && !step_is_done(step, end)) ||
           search->prover->found(search->prover->context, search->lane->start, moves, count);
}

rubik_status prover_advance(goal_prover *prover, int64_t pause_ns, bool single_thread,
                            rubik_error *error) {
    if (is_first_phase(prover)) {
        return advance_first_phase(prover, error);
    }
    prover_lane *lane = hindmost(prover);
    lane_search search = {prover, lane};
    const sweep_order order = {on_found, &search, pause_ns, single_thread || prover->wants_every,
                               allowance_of(prover)};
    return sweep_advance(&lane->sweep, &order);
}
