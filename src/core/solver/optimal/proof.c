#include "core/solver/optimal/proof.h"

#include "core/platform/thread.h"

#include <string.h>

enum { MAX_PREFIX_LENGTH = 4 };

typedef struct {
    cube_proof *proof;
    const ida_tools *tools;
    const cube_symmetry *own_symmetries[SYMMETRY_COUNT]; /* of the cube, but for number 0 */
    int own_symmetry_count;
    thread_mutex mutex; /* guards the proof's results */
} proof_job;

cube_proof proof_start(const cubies *cube, int lower_bound) {
    return (cube_proof){.cube = *cube, .lower_bound = lower_bound};
}

static void find_own_symmetries(proof_job *job) {
    for (int i = 1; i < SYMMETRY_COUNT; i++) {
        const cube_symmetry *symmetry = &job->tools->group->symmetries[i];
        const cubies image = group_conjugate(symmetry, &job->proof->cube);
        if (cubies_equal(&image, &job->proof->cube)) {
            job->own_symmetries[job->own_symmetry_count++] = symmetry;
        }
    }
}

/* Of the prefixes that the cube's own symmetries make alike, only the first is searched. */
static bool is_worth_trying(const proof_job *job, const turn_list *prefix) {
    if (!turn_list_is_canonical(prefix)) {
        return false;
    }
    for (int i = 0; i < job->own_symmetry_count; i++) {
        const turn_list image = group_conjugate_turns(job->own_symmetries[i], prefix);
        if (memcmp(image.turns, prefix->turns, (size_t)prefix->length) < 0) {
            return false;
        }
    }
    return true;
}

static bool solve_after(const proof_job *job, ida_search *search, turn_list *turns) {
    const int last_face = turn_list_last_face(turns);
    /* A symmetry may exchange opposite faces, and then neither order of them can be left out. */
    const turn_set first = job->own_symmetry_count > 0 ? ALL_TURNS & ~turns_of_face(last_face)
                                                       : turns_after(last_face);
    const cubies cube = group_apply(job->tools->group, job->proof->cube, turns);
    turn_list rest;
    if (!ida_solve(search, &cube, first, job->proof->lower_bound - turns->length, &rest)) {
        return false;
    }
    for (int i = 0; i < rest.length; i++) {
        turn_list_push(turns, rest.turns[i]);
    }
    return true;
}

static void try_prefixes(void *context, pool_worker *worker) {
    proof_job *job = context;
    ida_search *search = ida_create(job->tools, worker);
    if (search == NULL) {
        pool_out_of_memory(worker);
        return;
    }
    bool solved = false;
    turn_list turns = {0};
    for (uint64_t task = 0; !solved && pool_take_task(worker, &task);) {
        turns = turn_list_numbered(task, job->proof->prefix_length);
        solved = is_worth_trying(job, &turns) && solve_after(job, search, &turns);
    }
    thread_lock(&job->mutex);
    job->proof->probes += ida_probes(search);
    if (solved) {
        job->proof->solved = true;
        job->proof->solution = turns;
        pool_stop(worker);
    }
    thread_unlock(&job->mutex);
    ida_destroy(search);
}

rubik_status proof_advance(cube_proof *proof, const ida_tools *tools, int64_t pause_ns,
                           bool single_thread, progress_monitor *monitor) {
    if (proof->next == 0) {
        /* A task needs about four turns more than the table's depth to fill its batches of
         * nodes. */
        const int spare = proof->lower_bound - (int)tools->pruning->depth - 4;
        proof->prefix_length = spare < 0                   ? 0
                               : spare > MAX_PREFIX_LENGTH ? MAX_PREFIX_LENGTH
                                                           : spare;
    }
    proof_job job = {.proof = proof, .tools = tools};
    if (proof->prefix_length > 0) {
        find_own_symmetries(&job);
    }
    pool_job tasks = {
        try_prefixes,         &job,
        proof->next,          turn_list_count(proof->prefix_length),
        .pause_ns = pause_ns, .single_thread = single_thread || proof->prefix_length == 0};
    const rubik_status status = pool_run(&tasks, monitor);
    proof->next = tasks.next;
    if (!proof->solved && tasks.next == tasks.end) {
        proof->lower_bound++;
        proof->next = 0;
    }
    return status;
}
