#include "core/solver/optimal/proof.h"

#include <pthread.h>
#include <string.h>

enum { MAX_OPENING = 4 };

typedef struct {
    cube_proof *proof;
    const sweep_tools *tools;
    const cube_symmetry *own_symmetries[SYMMETRY_COUNT]; /* of the cube, but for number 0 */
    int own_symmetry_count;
    pthread_mutex_t mutex; /* guards the proof's results */
} proof_job;

cube_proof proof_start(const cubies *cube, int lower_bound) {
    return (cube_proof){.cube = *cube, .lower_bound = lower_bound};
}

static void find_own_symmetries(proof_job *job) {
    for (int i = 1; i < SYMMETRY_COUNT; i++) {
        const cube_symmetry *symmetry = &job->tools->group->symmetries[i];
        const cubies image = symmetry_of_cube(symmetry, &job->proof->cube);
        if (cubies_equal(&image, &job->proof->cube)) {
            job->own_symmetries[job->own_symmetry_count++] = symmetry;
        }
    }
}

/* Of openings that the cube's own symmetries make alike, only the first is searched. */
static bool is_worth_trying(const proof_job *job, const turn_list *opening) {
    if (!turn_list_is_tidy(opening)) {
        return false;
    }
    for (int i = 0; i < job->own_symmetry_count; i++) {
        const turn_list image = symmetry_of_turns(job->own_symmetries[i], opening);
        if (memcmp(image.turns, opening->turns, (size_t)opening->length) < 0) {
            return false;
        }
    }
    return true;
}

static bool solve_after(const proof_job *job, sweep *search, turn_list *turns) {
    const int last_face = turn_list_last_face(turns);
    /* A symmetry may exchange opposite faces, and then neither order of them can be left out. */
    const turn_set first = job->own_symmetry_count > 0 ? ALL_TURNS & ~turns_of_face(last_face)
                                                       : turns_after(last_face);
    const cubies cube = group_after(job->tools->group, job->proof->cube, turns);
    turn_list rest;
    if (!sweep_solve(search, &cube, first, job->proof->lower_bound - turns->length, &rest)) {
        return false;
    }
    for (int i = 0; i < rest.length; i++) {
        turn_list_push(turns, rest.turns[i]);
    }
    return true;
}

static void try_openings(void *context, crew_member *member) {
    proof_job *job = context;
    sweep *search = sweep_create(job->tools, member);
    if (search == NULL) {
        crew_lack_memory(member);
        return;
    }
    bool solved = false;
    turn_list turns = {0};
    for (uint64_t task = 0; !solved && crew_take(member, &task);) {
        turns = turn_list_numbered(task, job->proof->opening);
        solved = is_worth_trying(job, &turns) && solve_after(job, search, &turns);
    }
    pthread_mutex_lock(&job->mutex);
    job->proof->probes += sweep_probes(search);
    if (solved) {
        job->proof->solved = true;
        job->proof->solution = turns;
        crew_succeed(member);
    }
    pthread_mutex_unlock(&job->mutex);
    sweep_destroy(search);
}

rubik_status proof_advance(cube_proof *proof, const sweep_tools *tools, int64_t pause_ns,
                           bool alone, solver_watch *watch) {
    if (proof->next == 0) {
        /* A task that begins this far above the filter has enough nodes to fill its batches. */
        const int spare = proof->lower_bound - (int)tools->filter->depth - 4;
        proof->opening = spare < 0 ? 0 : spare > MAX_OPENING ? MAX_OPENING : spare;
    }
    proof_job job = {.proof = proof, .tools = tools, .mutex = PTHREAD_MUTEX_INITIALIZER};
    if (proof->opening > 0) {
        find_own_symmetries(&job);
    }
    crew_job tasks = {try_openings,         &job,
                      proof->next,          turn_list_count(proof->opening),
                      .pause_ns = pause_ns, .alone = alone || proof->opening == 0};
    const rubik_status status = crew_run(&tasks, watch);
    pthread_mutex_destroy(&job.mutex);
    proof->next = tasks.next;
    if (!proof->solved && tasks.next == tasks.end) {
        proof->lower_bound++;
        proof->next = 0;
    }
    return status;
}
