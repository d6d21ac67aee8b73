/* The search for any problem. As in anytime.c, shorteners and the prover take turns until they
 * meet. An easy goal, and a list of every solution, need only the prover. */
#include "core/solver/prover.h"
#include "core/solver/shortener.h"
#include "core/solver/time_share.h"

#include <limits.h>
#include <stdlib.h>

/* A goal that tells no more cubes apart than domino reduction does always gets a shortest plan. */
#define EASY_INDEX 2.3e9

enum { NO_PLAN = INT_MAX, HEAD_START_MS = 2, LAST_RESORT_MS = 1000 };

typedef struct {
    rubik_solver *solver;
    start_list starts;
    goal_request request;
    progress_monitor monitor;
    search_tables tables;
    goal_prover prover;
    goal_shortener *shorteners; /* one for each of the prover's lanes, or NULL */
    int turn;                   /* the lane whose shortener runs */
    int usual_length;           /* with the usual limits, a plan this short will do */
    time_share time;

    goal_plan *plan;
    int best; /* its length, or NO_PLAN */
    int reported_length, reported_bound;
} goal_search;

static void report_plan(goal_search *search) {
    const int bound = prover_bound(&search->prover);
    search->monitor.progress.lower_bound = bound;
    if (search->best == NO_PLAN) {
        return;
    }
    goal_plan *plan = search->plan;
    plan->lower_bound = bound < plan->length ? bound : plan->length;
    search->monitor.progress.best_length = plan->length;
    if (search->request.improved != NULL &&
        (plan->length < search->reported_length || plan->lower_bound > search->reported_bound)) {
        search->reported_length = plan->length;
        search->reported_bound = plan->lower_bound;
        search->request.improved(search->request.effort.context, plan);
    }
}

static bool keep_shortest(void *context, int start, const cube_move *moves, int count) {
    goal_search *search = context;
    starts_make_plan(&search->starts, start, moves, count, search->plan);
    search->best = search->plan->length;
    return false;
}

static bool is_too_far(const goal_search *search) {
    const int target = search->request.target_length;
    return target > 0 && prover_bound(&search->prover) > target;
}

static bool is_out_of_time(const goal_search *search, rubik_status status) {
    return status == RUBIK_CANCELLED && !search->monitor.cancelled;
}

/* ---- The prover alone ---- */

static bool pass_on(void *context, int start, const cube_move *moves, int count) {
    goal_search *search = context;
    if (starts_is_repeat(&search->starts, start, moves, count)) {
        return true;
    }
    if (search->best == NO_PLAN) {
        (void)keep_shortest(search, start, moves, count);
    }
    goal_plan plan;
    starts_make_plan(&search->starts, start, moves, count, &plan);
    plan.lower_bound = search->best;
    search->monitor.cancelled |= !search->request.each(search->request.effort.context, &plan);
    return !search->monitor.cancelled;
}

static bool prover_has_more(const goal_search *search) {
    const int bound = prover_bound(&search->prover);
    if (search->request.each == NULL || bound > SWEEP_MAX_LENGTH) {
        return search->best == NO_PLAN && !is_too_far(search) && bound <= SWEEP_MAX_LENGTH;
    }
    return search->request.target_length > 0 ? !is_too_far(search) : bound <= search->best;
}

static rubik_status prove_all_the_way(goal_search *search, rubik_error *error) {
    rubik_status status = RUBIK_OK;
    while (status == RUBIK_OK && prover_has_more(search)) {
        const time_slice slice = time_share_slice(&search->time, 0, &search->monitor);
        status = prover_advance(&search->prover, slice.pause_ns, slice.single_thread, error);
        status = search->monitor.cancelled ? RUBIK_CANCELLED : status;
        report_plan(search);
    }
    return status;
}

/* ---- In turns ---- */

static void offer(void *context, const cube_move *moves, int count) {
    goal_search *search = context;
    const prover_lane *lane = &search->prover.lanes[search->turn];
    cube_move merged[GOAL_PLAN_MAX_MOVES];
    int merged_count = 0;
    for (int i = 0; i < count; i++) {
        move_set_push(&lane->sweep.step->moves, merged, &merged_count, moves[i]);
    }
    if (move_set_cost(&lane->sweep.step->moves, merged, merged_count) < search->best) {
        (void)keep_shortest(search, lane->start, merged, merged_count);
    }
}

/* Moves `turn` on to a shortener that has something left to try. False if none has. */
static bool choose_shortener(goal_search *search) {
    for (int tried = 0; tried < search->prover.count; tried++) {
        if (!shortener_is_exhausted(&search->shorteners[search->turn], search->best)) {
            return true;
        }
        search->turn = (search->turn + 1) % search->prover.count;
    }
    return false;
}

static bool is_near(const goal_search *search) {
    return prover_bound(&search->prover) <= SOLVER_MAX_EXACT_DISTANCE;
}

static bool proof_can_finish(const goal_search *search) {
    const int target = search->request.prove_shortest ? 0 : search->request.target_length;
    const double seconds_left =
        time_share_seconds_left(&search->time, target > 0, &search->monitor);
    return search->best != NO_PLAN &&
           prover_seconds(&search->prover, target > 0 ? target : search->best - 1) < seconds_left;
}

static bool is_finished(const goal_search *search) {
    const goal_request *request = &search->request;
    if (search->best <= prover_bound(&search->prover) || is_too_far(search)) {
        return true;
    }
    if (request->usual_limits) {
        return search->best <= search->usual_length && !is_near(search) &&
               (search->shorteners->is_tuned || !proof_can_finish(search));
    }
    return search->best <= request->target_length && !request->prove_shortest;
}

static double shortener_share(goal_search *search) {
    if (!choose_shortener(search)) {
        return 0;
    }
    if (search->best == NO_PLAN) {
        return search->shorteners->is_tuned ? 1 : 0.7;
    }
    if (search->request.improved != NULL && time_share_is_early(&search->time)) {
        return 0.7;
    }
    if (search->request.usual_limits && search->shorteners->is_tuned) {
        return !is_near(search) ? 1 : search->best <= search->usual_length ? 0 : 0.5;
    }
    if (proof_can_finish(search)) {
        return 0.1;
    }
    const bool can_rule_out_near =
        is_near(search) && prover_seconds(&search->prover, SOLVER_MAX_EXACT_DISTANCE) <
                               monitor_seconds_left(&search->monitor);
    return can_rule_out_near ? 0.5 : search->request.time_ms > 0 ? 1 : 0.9;
}

static shortener_order order_of(goal_search *search, time_slice slice) {
    return (shortener_order){&search->tables,
                             {&search->best, offer, search},
                             {&search->solver->manager, &search->monitor, false},
                             slice.pause_ns,
                             slice.single_thread};
}

static rubik_status run_time_slice(goal_search *search, rubik_error *error) {
    if (!monitor_poll(&search->monitor)) {
        return RUBIK_CANCELLED;
    }
    const time_slice slice =
        time_share_slice(&search->time, shortener_share(search), &search->monitor);
    rubik_status status = RUBIK_OK;
    if (slice.shortens) {
        const shortener_order order = order_of(search, slice);
        status = shortener_advance(&search->shorteners[search->turn], &order, error);
        search->turn = (search->turn + 1) % search->prover.count;
    } else {
        status = prover_advance(&search->prover, slice.pause_ns, slice.single_thread, error);
    }
    (void)time_share_charge(&search->time, slice);
    return status;
}

/* Two-phase is further from the fewest with fewer faces, and in quarter turns. Other phases get to
 * about 15% above the length at which there are as many sequences as cubes. */
static int usual_length_of(const goal_search *search) {
    const goal_shortener *shortener = search->shorteners;
    if (shortener->is_tuned) {
        const two_phase_rules rules = shortener->two_phase.rules;
        return GODS_NUMBER + (rules.banned != 0 ? 2 : 0) + (rules.counts_quarters ? 7 : 0);
    }
    const double branching = search->prover.lanes->sweep.step->moves.branching;
    int length = 0;
    for (double cubes = search->prover.index; cubes > branching && length < SWEEP_MAX_LENGTH;
         length++) {
        cubes /= branching;
    }
    return length * 23 / 20 + 1;
}

/* A very near cube is solved before any table is made for shortening. */
static rubik_status give_prover_head_start(goal_search *search, rubik_error *error) {
    const goal_prover *prover = &search->prover;
    time_share_set_deadline(&search->time, HEAD_START_MS, &search->monitor);
    rubik_status status = RUBIK_OK;
    while (status == RUBIK_OK && !is_finished(search) &&
           prover_seconds(prover, prover_bound(prover)) < monitor_seconds_left(&search->monitor)) {
        status = prover_advance(&search->prover, 0, true, error);
    }
    search->monitor.deadline_ns = 0;
    return is_out_of_time(search, status) ? RUBIK_OK : status;
}

/* The caller's time limit does not apply to this. */
static rubik_status find_first_plan(goal_search *search, rubik_error *error) {
    rubik_status status = give_prover_head_start(search, error);
    if (status == RUBIK_OK && !is_finished(search) && search->shorteners->is_tuned) {
        status = search_tables_for_two_phase(
            &search->tables, search->request.time_ms == 0 || search->request.time_ms >= 1000,
            error);
    }
    search->time = time_share_start();
    time_share_set_deadline(&search->time, LAST_RESORT_MS, &search->monitor);
    while (status == RUBIK_OK && search->best == NO_PLAN && !is_too_far(search)) {
        status = run_time_slice(search, error);
        report_plan(search);
    }
    search->monitor.deadline_ns = 0;
    if (!is_out_of_time(search, status)) {
        return status;
    }
    const shortener_order order = order_of(search, (time_slice){0});
    return search->best == NO_PLAN
               ? shortener_last_resort(&search->shorteners[search->turn], &order)
               : RUBIK_OK;
}

static rubik_status take_turns(goal_search *search, rubik_error *error) {
    search->shorteners = calloc((size_t)search->prover.count, sizeof *search->shorteners);
    if (search->shorteners == NULL) {
        return RUBIK_NO_MEMORY;
    }
    for (int i = 0; i < search->prover.count; i++) {
        search->shorteners[i] =
            shortener_start(search->solver, &search->starts.items[search->prover.lanes[i].start],
                            search->request.time_ms);
    }
    search->usual_length = usual_length_of(search);
    rubik_status status = find_first_plan(search, error);
    time_share_set_deadline(&search->time, search->request.time_ms, &search->monitor);
    while (report_plan(search), status == RUBIK_OK && !is_finished(search)) {
        status = run_time_slice(search, error);
    }
    for (int i = 0; i < search->prover.count; i++) {
        shortener_finish(&search->shorteners[i], search->solver);
    }
    free(search->shorteners);
    return is_out_of_time(search, status) ? RUBIK_OK : status;
}

/* ---- The whole search ---- */

static rubik_status refuse_unreachable(const start_list *starts, rubik_error *error) {
    if (starts->problem->move_count == 0 || starts->count == 0) {
        return error_set(error, RUBIK_UNREACHABLE,
                         "no turns can give this cube the target's stickers");
    }
    const bool has_target = starts->problem->target.size != 0;
    return error_set(error, RUBIK_UNREACHABLE, "the allowed moves can never %s%s%s",
                     starts->goal != NULL ? "take this cube to the goal "
                     : has_target         ? "take this cube to the target"
                                          : "solve this cube",
                     starts->goal != NULL ? starts->goal->name : "",
                     starts->goal != NULL && has_target ? " of the target" : "");
}

static rubik_status run(goal_search *search, rubik_error *error) {
    const goal_request *request = &search->request;
    if (request->each != NULL && request->target_length > SWEEP_MAX_LENGTH) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "solutions can be listed up to a length of %d",
                         SWEEP_MAX_LENGTH);
    }
    rubik_status status = prover_open(&search->prover, error);
    if (status != RUBIK_OK || search->prover.count == 0) {
        return status != RUBIK_OK ? status : refuse_unreachable(&search->starts, error);
    }
    search->time = time_share_start();
    if (request->each != NULL) {
        time_share_set_deadline(&search->time, request->time_ms, &search->monitor);
    }
    const bool is_easy = search->prover.index <= EASY_INDEX;
    status = is_easy || request->each != NULL ? prove_all_the_way(search, error)
                                              : take_turns(search, error);
    const int bound = prover_bound(&search->prover);
    if (is_out_of_time(search, status)) {
        return error_set(error, RUBIK_LIMIT_NOT_MET,
                         "not every solution was listed in %d ms; none under %d moves is missing",
                         request->time_ms, bound);
    }
    if (status == RUBIK_OK && search->best == NO_PLAN) {
        const int most = is_too_far(search) ? request->target_length : SWEEP_MAX_LENGTH;
        return error_set(error, RUBIK_LIMIT_NOT_MET,
                         "there is no solution within %d move%s: this cube needs at least %d", most,
                         most == 1 ? "" : "s", bound);
    }
    return status;
}

rubik_status goal_search_run(rubik_solver *solver, const start_list *starts,
                             const goal_request *request, goal_plan *plan, rubik_error *error) {
    goal_search search = {solver,
                          *starts,
                          *request,
                          monitor_start(&request->effort),
                          .plan = plan,
                          .best = NO_PLAN,
                          .reported_length = NO_PLAN};
    search.request.time_ms = request->usual_limits ? SOLVER_USUAL_TIME_MS : request->time_ms;
    search.tables = search_tables_open(solver, &search.monitor);
    search.prover = (goal_prover){&search.tables,
                                  &search.starts,
                                  .found = request->each != NULL ? pass_on : keep_shortest,
                                  .context = &search,
                                  .wants_every = request->each != NULL,
                                  .may_make = request->may_make};
    const rubik_status status = run(&search, error);
    prover_close(&search.prover);
    search_tables_close(&search.tables);
    return status;
}
