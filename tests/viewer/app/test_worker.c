#include "core/platform/system.h"
#include "support/suite.h"
#include "viewer/app/worker.h"

static void do_not_wake(void) {
}

static rubik_status report_until_cancelled(worker_job *job) {
    while (job_is_wanted(job)) {
        job->answer.plan.length++;
        job_report(job);
    }
    return RUBIK_CANCELLED;
}

static rubik_status echo_size(worker_job *job) {
    job->answer.plan.length = job->scramble.size;
    return RUBIK_OK;
}

static job_answer next_answer(worker *helper) {
    job_answer answer;
    while (!worker_collect(helper, &answer)) {
        files_sleep_ms(1);
    }
    return answer;
}

static void a_new_job_cancels_the_old_one_and_its_answers(void) {
    worker helper = WORKER_AT_REST(do_not_wake);
    for (uint64_t id = 0; id < 40; id += 2) {
        worker_give(&helper, &(worker_job){.run = report_until_cancelled, .answer = {.id = id}});
        const job_answer partial = next_answer(&helper);
        CU_ASSERT(partial.id == id);
        CU_ASSERT(!partial.ended);
        CU_ASSERT(helper.awaited);
        worker_give(
            &helper,
            &(worker_job){.run = echo_size, .scramble = {.size = 3}, .answer = {.id = id + 1}});
        const job_answer whole = next_answer(&helper);
        CU_ASSERT(whole.id == id + 1);
        CU_ASSERT(whole.ended);
        CU_ASSERT(whole.plan.length == 3);
        CU_ASSERT(!helper.awaited);
    }
    worker_give(&helper, &(worker_job){.run = report_until_cancelled});
    worker_stop(&helper);
    job_answer answer;
    CU_ASSERT_FALSE(worker_collect(&helper, &answer));
}

SUITE(TEST(a_new_job_cancels_the_old_one_and_its_answers))
