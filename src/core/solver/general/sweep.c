#include "core/solver/general/sweep.h"

#include "core/solver/common/thread_pool.h"

#include <string.h>

#define SECONDS_PER_NODE 40e-9

enum { NODES_PER_TASK = 20000, MAX_PREFIX_LENGTH = 8, CHECK_EVERY = 4096 };

typedef struct {
    ida_sweep *sweep;
    const sweep_order *order;
    const goal_heuristic *heuristic;
    thread_mutex mutex; /* guards the callback, and the sweep's count of nodes */
    bool is_stopped;
} sweep_job;

/* ---- One thread's depth-first search ---- */

typedef struct {
    sweep_job *job;
    pool_worker *worker;
    const move_set *moves;
    const move_bits *after;
    move_bits prefix[MAX_PREFIX_LENGTH]; /* the task's first moves, a bit each */
    uint64_t nodes;
    uint8_t path[SWEEP_MAX_LENGTH];
} ida_walk;

/* The tables may not follow every piece, so the whole cube has the last word. */
static bool try_path(ida_walk *walk, int count) {
    sweep_job *job = walk->job;
    const search_step *step = job->sweep->step;
    cube_move moves[SWEEP_MAX_LENGTH];
    cube_permutation end = job->sweep->cube;
    for (int i = 0; i < count; i++) {
        moves[i] = walk->moves->moves[walk->path[i]];
        end = permutation_product(&end, &walk->moves->permutations[walk->path[i]]);
    }
    int goal = 0;
    while (goal < step->goal_count && !mask_holds(&step->goals[goal], &end)) {
        goal++;
    }
    if (goal == step->goal_count) {
        return true;
    }
    thread_lock(&job->mutex);
    const bool goes_on =
        !job->is_stopped && job->order->found(job->order->context, moves, count, &end);
    job->is_stopped = !goes_on;
    thread_unlock(&job->mutex);
    if (!goes_on) {
        pool_stop(walk->worker);
    }
    return pool_poll(walk->worker);
}

/* A table's look-ups for one node do not depend on each other, so their cache misses overlap. */
static inline move_bits moves_within(const ida_walk *walk, const heuristic_state *state,
                                     move_bits moves, int left) {
    const goal_heuristic *heuristic = walk->job->heuristic;
    const size_t width = (size_t)heuristic->width;
    const uint8_t *costs = walk->moves->costs;
    for (int i = 0; i < heuristic->count && moves != 0; i++) {
        const distance_table *table = &heuristic->tables[i];
        const uint16_t *rows = &table->rows.orbit.moves[state->rows[i] * width];
        const uint16_t *columns = &table->columns.orbit.moves[state->columns[i] * width];
        const size_t size = table->columns.orbit.size;
        move_bits kept = 0;
        while (moves != 0) {
            const int move = spot_pop(&moves);
            kept |= (move_bits)(table->distances[rows[move] * size + columns[move]] + costs[move] <=
                                left)
                    << move;
        }
        moves = kept;
    }
    return moves;
}

/* False once the search is to stop. */
static bool descend(ida_walk *walk, const heuristic_state *state, move_bits moves, int count,
                    int left) {
    if (left == 0) {
        return try_path(walk, count);
    }
    if (++walk->nodes % CHECK_EVERY == 0 && !pool_poll(walk->worker)) {
        return false;
    }
    const goal_heuristic *heuristic = walk->job->heuristic;
    const size_t width = (size_t)heuristic->width;
    moves &= count < MAX_PREFIX_LENGTH ? walk->prefix[count] : moves;
    for (moves = moves_within(walk, state, moves, left); moves != 0;) {
        const size_t move = (size_t)spot_pop(&moves);
        heuristic_state next = {0};
        for (int i = 0; i < heuristic->count; i++) {
            const distance_table *table = &heuristic->tables[i];
            next.rows[i] = table->rows.orbit.moves[state->rows[i] * width + move];
            next.columns[i] = table->columns.orbit.moves[state->columns[i] * width + move];
        }
        walk->path[count] = (uint8_t)move;
        if (!descend(walk, &next, walk->after[move], count + 1, left - walk->moves->costs[move])) {
            return false;
        }
    }
    return true;
}

static void run_tasks(void *context, pool_worker *worker) {
    sweep_job *job = context;
    ida_sweep *sweep = job->sweep;
    const move_set *moves = &sweep->step->moves;
    ida_walk walk = {job, worker, moves,
                     .after = sweep->wants_every ? moves->after : moves->thrifty_after};
    memset(walk.prefix, 0xFF, sizeof walk.prefix);
    for (uint64_t task = 0; pool_take_task(worker, &task);) {
        for (int i = sweep->prefix_length - 1; i >= 0; i--, task /= (uint64_t)moves->count) {
            walk.prefix[i] = (move_bits)1 << task % (uint64_t)moves->count;
        }
        (void)descend(&walk, &sweep->root, move_set_all(moves), 0,
                      sweep->length); /* the pool knows */
    }
    thread_lock(&job->mutex);
    sweep->nodes += (double)walk.nodes;
    thread_unlock(&job->mutex);
}

/* ---- Lengths ---- */

static bool corners_are_odd(const cube_permutation *cube) {
    uint8_t places[CORNER_COUNT];
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        places[corner] = (uint8_t)piece_of_spot(cube->to[spots_of_pieces[corner].spots[0]]);
    }
    return permutation_is_odd(places, CORNER_COUNT);
}

/* In quarter turns each unit of cost exchanges the corners' parity, which the goal then settles. */
static bool parity_is_settled(const search_step *step) {
    const cube_mask solved = mask_solved();
    bool is_settled = step->key.rules.metric == RUBIK_METRIC_QTM && step->goal_count == 1 &&
                      memcmp(step->goals, &solved, sizeof solved) == 0;
    for (int i = 0; is_settled && i < step->moves.count; i++) {
        is_settled =
            corners_are_odd(&step->moves.permutations[i]) == (step->moves.costs[i] % 2 != 0);
    }
    return is_settled;
}

static double grown(const ida_sweep *sweep, double nodes, int lengths) {
    while (lengths-- > 0) {
        nodes *= sweep->step->moves.branching;
    }
    return nodes;
}

ida_sweep sweep_start(search_step *step, const cube_permutation *cube, int lower_bound) {
    ida_sweep sweep = {step, *cube, .length = lower_bound, .stride = 1};
    if (parity_is_settled(step)) {
        sweep.stride = 2;
        sweep.length += (lower_bound + corners_are_odd(cube)) % 2;
    }
    sweep.expected_nodes = grown(&sweep, 1 / heuristic_tier_entries(0), sweep.length);
    return sweep;
}

double sweep_seconds(const ida_sweep *sweep, int length) {
    if (length < sweep->length) {
        return 0;
    }
    const int more = (length - sweep->length) / sweep->stride * sweep->stride;
    const int tier = step_tier(sweep->step);
    return SECONDS_PER_NODE * grown(sweep, sweep->expected_nodes, more) /
           (1 << 3 * (tier > 0 ? tier - sweep->tier : 0));
}

static void choose_prefix(ida_sweep *sweep) {
    const move_set *moves = &sweep->step->moves;
    const double tasks = sweep_seconds(sweep, sweep->length) / SECONDS_PER_NODE / NODES_PER_TASK;
    sweep->prefix_length = 0;
    while (sweep->prefix_length < MAX_PREFIX_LENGTH &&
           grown(sweep, 1, sweep->prefix_length) < tasks &&
           (sweep->prefix_length + 1) * moves->most_cost <= sweep->length) {
        sweep->prefix_length++;
    }
}

static rubik_status search_length(ida_sweep *sweep, sweep_job *job) {
    if (sweep->next == 0) {
        choose_prefix(sweep);
    }
    pool_job tasks = {run_tasks,
                      job,
                      sweep->next,
                      1,
                      .pause_ns = job->order->pause_ns,
                      .single_thread = job->order->single_thread || sweep->prefix_length == 0};
    for (int i = 0; i < sweep->prefix_length; i++) {
        tasks.end *= (uint64_t)sweep->step->moves.count;
    }
    const int64_t begun_ns = system_clock_ns();
    const rubik_status status = pool_run(&tasks, job->order->allowance.monitor);
    atomic_fetch_add(&sweep->step->tables.work_ns, system_clock_ns() - begun_ns);
    sweep->next = tasks.next;
    if (tasks.next == tasks.end && !job->is_stopped) {
        sweep->expected_nodes = grown(sweep, sweep->nodes, sweep->stride);
        sweep->tier = (int)(job->heuristic - sweep->step->tables.tiers);
        sweep->length += sweep->stride;
        sweep->next = 0;
        sweep->nodes = 0;
    }
    return status;
}

rubik_status sweep_advance(ida_sweep *sweep, const sweep_order *order) {
    const rubik_status status =
        step_grow_tables(sweep->step, sweep_seconds(sweep, sweep->length), &order->allowance);
    if (status != RUBIK_OK) {
        return status;
    }
    sweep_job job = {sweep, order, .heuristic = &sweep->step->tables.tiers[step_tier(sweep->step)]};
    if (sweep->located_by != job.heuristic) {
        sweep->located_by = job.heuristic;
        sweep->root_bound = heuristic_locate(job.heuristic, &sweep->cube, &sweep->root);
    }
    const int bound = sweep->root_bound;
    if (bound <= sweep->length) {
        return search_length(sweep, &job);
    }
    sweep->length += (bound - sweep->length + sweep->stride - 1) / sweep->stride * sweep->stride;
    sweep->next = 0;
    sweep->nodes = sweep->expected_nodes = 0;
    return RUBIK_OK;
}
