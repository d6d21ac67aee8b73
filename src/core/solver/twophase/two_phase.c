#include "core/solver/twophase/two_phase.h"

#include "core/platform/system.h"
#include "core/platform/thread.h"

#include <assert.h>
#include <stdatomic.h>

enum {
    PHASE2_MAX_LENGTH = 10, /* trying another phase 1 is cheaper than searching deeper */
    CHECK_EVERY = 64        /* phase 1 solutions */
};

typedef struct {
    two_phase_search *search;
    const two_phase_tools *tools;
    int fixed_turns;
    atomic_int best_length;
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

two_phase_search two_phase_start(const cube_group *group, const cubies *cube) {
    two_phase_search search = {.length = ENDGAME_DEPTH, .best.length = NO_SOLUTION};
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry += AXIAL_SYMMETRY_COUNT) {
        const cubies image = group_conjugate(&group->symmetries[symmetry], cube);
        search.variants[search.variant_count++] = (cube_variant){image, symmetry, false};
        search.variants[search.variant_count++] =
            (cube_variant){cubies_inverse(&image), symmetry, true};
    }
    return search;
}

static bool is_repeat(const two_phase_search *search, const cube_group *group, const cubies *cube) {
    for (int symmetry = 0; symmetry < AXIAL_SYMMETRY_COUNT; symmetry++) {
        const cubies image = group_conjugate(&group->symmetries[symmetry], cube);
        for (int i = 0; i < search->variant_count; i++) {
            if (cubies_equal(&image, &search->variants[i].cube)) {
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
        if (!is_repeat(search, group, &search->variants[i].cube)) {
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
    thread_lock(&job->mutex);
    if (turns.length < job->search->best.length) {
        job->search->best = turns;
        atomic_store(&job->best_length, turns.length);
        pool_drain(walk->phase2.worker);
    }
    thread_unlock(&job->mutex);
}

static int phase2_limit(const worker_state *walk, int count) {
    const int room =
        atomic_load_explicit(&walk->job->best_length, memory_order_relaxed) - 1 - count;
    /* A very short phase 1 is rare, and may be the only way to a short solution. */
    const int longest = count < 16 - PHASE2_MAX_LENGTH ? 16 - count : PHASE2_MAX_LENGTH;
    return room < longest ? room : longest;
}

/* Tries phase 2 after a phase 1 solution, with the turns of its last axis in each direction. */
static void finish(worker_state *walk, const turn_list *phase1) {
    const two_phase_tools *tools = walk->job->tools;
    const uint8_t *turns = phase1->turns;
    const int count = phase1->length;
    turn_set reversible = 0; /* as the half turns that reverse them */
    turn_set first = ALL_TURNS;
    for (int i = count - 1;
         i >= walk->premoves && turn_face(turns[i]) % 3 == turn_face(turns[count - 1]) % 3; i--) {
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
        if (phase2_solve(&walk->phase2, &cube, first, phase2_limit(walk, count), &phase2)) {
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
    return ++walk->phase1_count % CHECK_EVERY != 0 || pool_poll(walk->phase2.worker);
}

static void run_tasks(void *context, pool_worker *worker) {
    shared_job *job = context;
    const two_phase_search *search = job->search;
    const frontier_table *frontier = job->tools->frontier;
    worker_state walk = {.job = job,
                         .phase2 = {&job->tools->tables->phase2,
                                    frontier != NULL ? &frontier->phase2 : NULL, worker},
                         .premoves = search->premoves};
    const uint64_t variants = (uint64_t)search->variant_count;
    for (uint64_t number = 0; pool_take_task(worker, &number);) {
        walk.variant = &search->variants[number % variants];
        const phase1_task task = {
            &walk.variant->cube, search->length,
            search->premoves,    turn_list_numbered(number / variants, job->fixed_turns),
            on_phase1_solution,  &walk};
        phase1_search(job->tools, &task);
    }
}

/* ---- Rounds ---- */

bool two_phase_is_exhausted(const two_phase_search *search) {
    const bool past_short_ones = search->length > ENDGAME_DEPTH;
    return past_short_ones &&
           (search->length >= search->best.length || search->length > PHASE1_MAX_LENGTH);
}

/* Premoves leave a prefix of at least one turn, so that the cost of making them is spread over many
 * look-ups. */
static void next_round(two_phase_search *search, const cube_group *group) {
    search->next = 0;
    if (++search->premoves >= search->length - ENDGAME_DEPTH) {
        search->premoves = 0;
        if (++search->length == ENDGAME_DEPTH + PHASE1_FREE_TURNS) {
            drop_repeated_variants(search, group);
        }
    }
}

rubik_status two_phase_advance(two_phase_search *search, const two_phase_tools *tools,
                               int64_t pause_ns, bool single_thread, progress_monitor *monitor) {
    const int length_before = search->best.length;
    shared_job job = {search, tools, .best_length = length_before};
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
        if (tasks.next == tasks.end) {
            next_round(search, tools->group);
        }
    } while (status == RUBIK_OK && search->best.length == length_before &&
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
