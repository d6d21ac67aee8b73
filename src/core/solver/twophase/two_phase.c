#include "core/solver/twophase/two_phase.h"

#include "core/platform/system.h"
#include "core/platform/thread.h"

#include <assert.h>
#include <stdatomic.h>

enum {
    PHASE2_MAX_LENGTH = 10, /* trying another phase 1 is cheaper than searching deeper */
    PHASE2_LONGEST = 16,
    TRIES_PER_TURN = 128, /* in a hurry, phase 2 gets one more after so many phase 1 solutions */
    LATE_TURNS = 4, /* and so many when time runs short. Still more would take longer to succeed */
    CHECK_EVERY = 64, /* phase 1 solutions */
    NO_COST = 2 * NO_SOLUTION
};

typedef struct {
    two_phase_search *search;
    const two_phase_tools *tools;
    int fixed_turns;
    atomic_int best_cost;
    atomic_uint_fast64_t tries;
    thread_mutex mutex; /* guards the best */
} shared_job;

/* One thread's part. */
typedef struct {
    shared_job *job;
    phase2_tools phase2;
    const cube_variant *variant;
    int premoves;
    unsigned phase1_count;
} worker_state;

static int cost_of(two_phase_rules rules, const turn_list *turns) {
    if (turns->length == NO_SOLUTION) {
        return NO_COST;
    }
    return turns->length + (rules.counts_quarters ? turn_list_half_turns(turns) : 0);
}

two_phase_search two_phase_start(const cube_group *group, const cubies *cube,
                                 two_phase_rules rules) {
    two_phase_search search = {rules, .length = ENDGAME_DEPTH, .best.length = NO_SOLUTION};
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry += AXIAL_SYMMETRY_COUNT) {
        const cubies image = group_conjugate(&group->symmetries[symmetry], cube);
        const turn_set banned = group_conjugate_set(&group->symmetries[symmetry], rules.banned);
        search.variants[search.variant_count++] = (cube_variant){image, symmetry, false, banned};
        search.variants[search.variant_count++] =
            (cube_variant){cubies_inverse(&image), symmetry, true, banned};
    }
    return search;
}

static bool is_repeat(const two_phase_search *search, const cube_group *group,
                      const cube_variant *variant) {
    for (int symmetry = 0; symmetry < AXIAL_SYMMETRY_COUNT; symmetry++) {
        const cubies image = group_conjugate(&group->symmetries[symmetry], &variant->cube);
        const turn_set banned = group_conjugate_set(&group->symmetries[symmetry], variant->banned);
        for (int i = 0; i < search->variant_count; i++) {
            if (cubies_equal(&image, &search->variants[i].cube) &&
                banned == search->variants[i].banned) {
                return true;
            }
        }
    }
    return false;
}

static void drop_repeated_variants(two_phase_search *search, const cube_group *group) {
    const int count = search->variant_count;
    search->variant_count = 1;
    for (int i = 1; i < count; i++) {
        if (!is_repeat(search, group, &search->variants[i])) {
            search->variants[search->variant_count++] = search->variants[i];
        }
    }
}

/* ---- Finishing ---- */

/* Joins the phases into a solution of the cube as it is held, and keeps that if it is the best. */
static void keep_if_best(worker_state *walk, const turn_list *phase1, turn_set halves,
                         const turn_list *phase2) {
    turn_list turns = {0};
    for (int i = walk->premoves; i < phase1->length; i++) {
        turn_list_push(&turns, phase1->turns[i]);
    }
    while (halves != 0) {
        turn_list_push(&turns, pop_lowest_bit(&halves));
    }
    for (int i = 0; i < phase2->length; i++) {
        turn_list_push(&turns, phase2->turns[i]);
    }
    for (int i = walk->premoves - 1; i >= 0; i--) {
        turn_list_push(&turns, phase1->turns[i]);
    }
    shared_job *job = walk->job;
    const cube_symmetry *symmetries = job->tools->group->symmetries;
    turns = group_conjugate_turns(&symmetries[symmetries[walk->variant->symmetry].inverse], &turns);
    if (walk->variant->inverted) {
        turns = turn_list_inverse(&turns);
    }
    const two_phase_rules *rules = &job->search->rules;
    if (rules->accepts != NULL && !rules->accepts(rules->context, &turns)) {
        return;
    }
    thread_lock(&job->mutex);
    const int cost = cost_of(job->search->rules, &turns);
    if (cost < atomic_load(&job->best_cost)) {
        job->search->best = turns;
        atomic_store(&job->best_cost, cost);
        pool_drain(walk->phase2.worker);
    }
    thread_unlock(&job->mutex);
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* The deep search that comes then needs the rest of the time. */
static bool is_late(const worker_state *walk) {
    const two_phase_search *search = walk->job->search;
    const int64_t hurry_ns = search->rules.hurry_ms * NS_PER_MS;
    return hurry_ns > 0 && system_clock_ns() - search->begun_ns > NS_PER_MS + hurry_ns / 4;
}

/* How many turns of phase 2 are worth trying after `count` of phase 1. */
static int longest_phase2(const worker_state *walk, int count, bool has_solution) {
    const two_phase_search *search = walk->job->search;
    if (search->rules.longest_phase2 != 0) {
        return search->rules.longest_phase2;
    }
    /* A very short phase 1 is rare, and may be the only way to a short solution. */
    int longest =
        count < PHASE2_LONGEST - PHASE2_MAX_LENGTH ? PHASE2_LONGEST - count : PHASE2_MAX_LENGTH;
    if (has_solution) {
        return longest;
    }
    longest += search->rules.banned != 0 ? 2 : 0;
    /* A symmetric cube has few different first phases, and they may all end far from solved. */
    if (search->rules.hurry_ms > 0) {
        longest += is_late(walk) ? LATE_TURNS : 0;
        longest += (int)((search->tries + walk->phase1_count) / TRIES_PER_TURN);
    }
    return least(least(longest, PHASE2_LONGEST), MAX_TURNS - count);
}

static phase2_limit limit_after(const worker_state *walk, int count, int cost) {
    const int best = atomic_load_explicit(&walk->job->best_cost, memory_order_relaxed);
    const int longest = longest_phase2(walk, count, best != NO_COST);
    /* In quarter turns the corners' parity is that of the cost, so a better solution saves two. */
    phase2_limit limit =
        phase2_limit_of(&walk->phase2, longest, best - walk->phase2.half_turn_cost - cost);
    limit.any_will_do = best == NO_COST && is_late(walk);
    return limit;
}

/* Tries phase 2 after a phase 1 solution, with the turns of its last axis in each direction. */
static void finish(worker_state *walk, const turn_list *phase1) {
    const two_phase_tools *tools = walk->job->tools;
    const uint8_t *turns = phase1->turns;
    const int count = phase1->length;
    const int cost = cost_of(walk->job->search->rules, phase1);
    if (limit_after(walk, count, cost).turns < 0) {
        return;
    }
    turn_set reversible = 0; /* as the half turns that reverse them */
    turn_set first = ALL_TURNS;
    for (int i = count - 1;
         i >= walk->premoves && turn_axis(turns[i]) == turn_axis(turns[count - 1]); i--) {
        reversible |= 1U << turn_of(turn_face(turns[i]), 2);
        first &= ~turns_of_face(turn_face(turns[i]));
    }
    cubies reached = walk->variant->cube;
    for (int i = 0; i < walk->premoves; i++) {
        tools->kernel->multiply(&tools->group->turns[turns[i]], &reached, &reached);
    }
    tools->kernel->permute(tools->group, turns + walk->premoves, count - walk->premoves, &reached);
    turn_set halves = 0;
    do {
        cubies cube = reached;
        for (turn_set rest = halves; rest != 0;) {
            tools->kernel->multiply(&cube, &tools->group->turns[pop_lowest_bit(&rest)], &cube);
        }
        turn_list phase2;
        if (phase2_solve(&walk->phase2, &cube, first, limit_after(walk, count, cost), &phase2)) {
            keep_if_best(walk, phase1, halves, &phase2);
        }
        halves = (halves - reversible) & reversible; /* the next subset */
    } while (halves != 0);
}

static bool on_phase1_solution(void *context, const turn_list *phase1) {
    worker_state *walk = context;
    finish(walk, phase1);
    if (walk->premoves > 0) {
        turn_list reversed = *phase1;
        uint8_t *outermost = &reversed.turns[walk->premoves - 1];
        *outermost = (uint8_t)turn_inverse(*outermost);
        finish(walk, &reversed);
    }
    if (++walk->phase1_count % CHECK_EVERY != 0) {
        return true;
    }
    two_phase_search *search = walk->job->search;
    if (search->rules.most_phase1_count != 0 &&
        walk->phase1_count > search->rules.most_phase1_count) {
        search->is_flooded = true;
        pool_stop(walk->phase2.worker);
    }
    return pool_poll(walk->phase2.worker);
}

static void run_tasks(void *context, pool_worker *worker) {
    shared_job *job = context;
    const two_phase_search *search = job->search;
    const frontier_table *frontier = job->tools->frontier;
    worker_state walk = {.job = job,
                         .phase2 = {&job->tools->tables->phase2,
                                    frontier != NULL ? &frontier->phase2 : NULL, worker, 0,
                                    search->rules.counts_quarters ? 2 : 1},
                         .premoves = search->premoves};
    const uint64_t variants = (uint64_t)search->variant_count;
    for (uint64_t number = 0; pool_take_task(worker, &number);) {
        walk.variant = &search->variants[number % variants];
        walk.phase2.steps = phase2_steps(~walk.variant->banned);
        const phase1_task task = {&walk.variant->cube,
                                  search->length,
                                  search->premoves,
                                  turn_list_numbered(number / variants, job->fixed_turns),
                                  walk.variant->banned,
                                  search->rules.counts_quarters,
                                  search->halves,
                                  on_phase1_solution,
                                  &walk};
        phase1_search(job->tools, &task);
    }
    if (atomic_load(&job->best_cost) == NO_COST) {
        atomic_fetch_add(&job->tries, walk.phase1_count);
    }
}

/* ---- Rounds ---- */

bool two_phase_is_exhausted(const two_phase_search *search) {
    const bool past_short_ones = search->length > ENDGAME_DEPTH;
    const int longest = search->rules.longest_phase1;
    return search->is_flooded ||
           (past_short_ones &&
            (search->length + search->halves >= cost_of(search->rules, &search->best) ||
             search->length > (longest != 0 ? longest : PHASE1_MAX_LENGTH)));
}

/* Premoves leave a prefix of at least one turn, so that the cost of making them is spread over many
 * look-ups. Counting quarters, the rounds go by cost: a half turn takes the place of two others. */
static void next_round(two_phase_search *search, const cube_group *group) {
    search->next = 0;
    if (++search->premoves < search->length - ENDGAME_DEPTH) {
        return;
    }
    search->premoves = 0;
    if (search->rules.counts_quarters && search->halves + 2 <= search->length - ENDGAME_DEPTH) {
        search->halves++;
        search->length--;
        return;
    }
    search->length += search->halves + 1;
    search->halves = 0;
    if (search->length == ENDGAME_DEPTH + 2) {
        drop_repeated_variants(search, group);
    }
}

rubik_status two_phase_advance(two_phase_search *search, const two_phase_tools *tools,
                               int64_t pause_ns, bool single_thread, progress_monitor *monitor) {
    search->begun_ns = search->begun_ns != 0 ? search->begun_ns : system_clock_ns();
    const int cost_before = cost_of(search->rules, &search->best);
    shared_job job = {search, tools, .best_cost = cost_before};
    rubik_status status = RUBIK_OK;
    do {
        const int spare = search->length - ENDGAME_DEPTH - PHASE1_FREE_TURNS;
        job.fixed_turns = spare > 0 ? spare : 0;
        pool_job tasks = {run_tasks,
                          &job,
                          search->next,
                          (uint64_t)search->variant_count * turn_list_count(job.fixed_turns),
                          .pause_ns = pause_ns,
                          .single_thread = single_thread || spare <= 0};
        status = pool_run(&tasks, monitor);
        search->next = tasks.next;
        search->tries += atomic_exchange(&job.tries, 0);
        if (tasks.next == tasks.end) {
            next_round(search, tools->group);
        }
    } while (status == RUBIK_OK && job.best_cost == cost_before &&
             !two_phase_is_exhausted(search) && (pause_ns == 0 || system_clock_ns() < pause_ns));
    return status;
}

/* Any solution is a phase 1, up to its last turn out of the subgroup, and then a phase 2. Where no
 * phase 2 is too long to be tried, one variant of the cube is enough to miss none. */
rubik_status two_phase_is_within(const two_phase_tools *tools, const cubies *cube, int length,
                                 progress_monitor *monitor, bool *is_within) {
    assert(length <= PHASE2_MAX_LENGTH);
    two_phase_search search = {.variants = {{.cube = *cube}},
                               .variant_count = 1,
                               .length = ENDGAME_DEPTH,
                               .best.length = length + 1};
    const rubik_status status = two_phase_advance(&search, tools, 0, true, monitor);
    *is_within = search.best.length <= length;
    return status;
}

/* ---- Phase 1 alone ---- */

static bool keep_shortest(void *context, const turn_list *found) {
    turn_list *turns = context;
    *turns = found->length < turns->length ? *found : *turns;
    return found->length <= ENDGAME_DEPTH;
}

bool two_phase_reduce(const two_phase_tools *tools, const cubies *cube, int length,
                      turn_list *turns) {
    turns->length = NO_SOLUTION;
    phase1_search(tools, &(phase1_task){cube, length, .found = keep_shortest, .context = turns});
    return turns->length != NO_SOLUTION;
}
