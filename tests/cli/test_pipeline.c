#include "cli/pipeline.h"
#include "core/platform/system.h"
#include "support/suite.h"

enum { JOBS = 6000 };

typedef struct {
    int taken, finished, wrong;
    int last; /* the job whose finish stops the run */
} tally;

typedef struct {
    int number, square;
} square_job;

static bool take(void *context, void *job) {
    tally *count = context;
    if (count->taken == JOBS) {
        return false;
    }
    ((square_job *)job)->number = count->taken++;
    return true;
}

/* One job is slow, so that the others run ahead until they have no slot left. */
static void work(void *context, void *slot) {
    square_job *job = slot;
    (void)context;
    if (job->number == 10) {
        system_sleep_ms(100);
    }
    job->square = job->number * job->number;
}

static bool finish(void *context, void *slot) {
    tally *count = context;
    const square_job *job = slot;
    count->wrong += job->square != count->finished * count->finished;
    return count->finished++ != count->last;
}

static tally run(int threads, int last) {
    tally count = {.last = last};
    CU_ASSERT(
        pipeline_run(&(pipeline_stages){sizeof(square_job), take, work, finish, &count}, threads));
    CU_ASSERT(count.wrong == 0);
    CU_ASSERT(count.finished == count.taken);
    return count;
}

static void jobs_finish_in_order(void) {
    CU_ASSERT_EQUAL(run(1, JOBS).taken, JOBS);
    CU_ASSERT_EQUAL(run(4, JOBS).taken, JOBS);
}

static void a_finish_can_stop_the_run(void) {
    CU_ASSERT_EQUAL(run(1, 10).taken, 11);
    CU_ASSERT(run(4, 10).taken < JOBS);
}

SUITE(TEST(jobs_finish_in_order), TEST(a_finish_can_stop_the_run))
