#include "core/solver/optimal/proof.h"

#include "core/platform/thread.h"
#include "core/solver/optimal/meeting.h"

typedef struct {
    cube_proof *proof;
    const proof_tools *tools;
    meeting_plan *plan; /* NULL for a short length, which is one task for IDA* alone */
    thread_mutex mutex; /* guards the proof's results */
} proof_job;

static bool search_whole(const proof_job *job, pool_worker *worker, turn_list *solution,
                         uint64_t *probes) {
    ida_search *search = ida_create(job->tools, worker);
    if (search == NULL) {
        pool_out_of_memory(worker);
        return false;
    }
    bool solved = false;
    for (uint64_t task = 0; !solved && pool_take_task(worker, &task);) {
        ida_start(search, &job->proof->cube, job->proof->lower_bound, 0);
        solved = ida_finish(search, solution);
    }
    *probes = ida_probes(search);
    ida_destroy(search);
    return solved;
}

static void work(void *context, pool_worker *worker) {
    proof_job *job = context;
    turn_list solution = {0};
    uint64_t probes = 0;
    const bool is_found = job->plan != NULL ? meeting_work(job->plan, worker, &solution, &probes)
                                            : search_whole(job, worker, &solution, &probes);
    thread_lock(&job->mutex);
    job->proof->probes += probes;
    if (is_found && !job->proof->solved) {
        job->proof->solved = solution.length == job->proof->lower_bound;
        job->proof->solution = (turn_list){0};
        for (int i = 0; i < solution.length; i++) {
            turn_list_push(&job->proof->solution, solution.turns[i]); /* puts it in order */
        }
        if (job->proof->solved) {
            pool_stop(worker);
        } else {
            pool_drain(worker);
        }
    }
    thread_unlock(&job->mutex);
}

rubik_status proof_advance(cube_proof *proof, const proof_tools *tools, int64_t pause_ns,
                           bool single_thread, progress_monitor *monitor) {
    const pruning_shape shape = {.depth = (int)tools->pruning->depth,
                                 .listed = (int)tools->pruning->lists.depth};
    if (proof->shape.depth != shape.depth || proof->shape.listed != shape.listed) {
        proof->shape = shape;
        proof->next = 0;
    }
    proof_job job = {.proof = proof, .tools = tools};
    meeting_plan plan;
    const int depth = meeting_depth(shape, proof->lower_bound);
    if (depth > 0) {
        meeting_plan_init(&plan, tools, &proof->cube, proof->lower_bound, depth);
        plan.tries_longer =
            proof->wants_longer && depth == shape.depth && proof->lower_bound < GODS_NUMBER;
        job.plan = &plan;
    }
    pool_job tasks = {work,
                      &job,
                      proof->next,
                      depth > 0 ? CLASS_COUNT : 1,
                      .pause_ns = pause_ns,
                      .single_thread = single_thread || depth == 0};
    const rubik_status status = pool_run(&tasks, monitor);
    proof->next = tasks.next;
    if (!proof->solved && tasks.next == tasks.end) {
        proof->lower_bound++;
        proof->next = 0;
    }
    return status;
}

double proof_seconds(pruning_shape shape, int length) {
    return meeting_seconds(shape, length, meeting_depth(shape, length));
}
