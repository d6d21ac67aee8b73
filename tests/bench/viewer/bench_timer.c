/* Opens the timer on one long session. It prints the median of how long the jobs take, and of the
 * longest that the game is busy with a result, during which the window draws no frame. */
#include "core/base/array.h"
#include "core/platform/system.h"
#include "records/times/log.h"
#include "viewer/app/jobs/run.h"
#include "viewer/game/player.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 7 };

typedef struct {
    double read, statistics, window;
} timings;

static double ms_since(int64_t start_ns) {
    return (double)(system_clock_ns() - start_ns) / NS_PER_MS;
}

static bool write_log(const char *path, uint32_t count) {
    random_source random = {1};
    times_log_batch batch = {0};
    for (uint32_t i = 0; i < count; i++) {
        solve_record solve = {.date = 1600000000 + 40 * (int64_t)i,
                              .ms = 8000 + random_below(&random, 22000),
                              .penalty =
                                  random_below(&random, 100) == 0 ? PENALTY_DNF : PENALTY_NONE,
                              .scramble = "R U2 F' D L2 B R' U F2 D' L B2 R2 U' F D2 L' B' R U"};
        solve.id = times_solve_id(&solve, 0);
        times_log_batch_add(&batch, &(times_change){.session = "Real 3x3", .solve = solve});
    }
    const rubik_status status = times_log_append_batch(path, &batch, NULL, NULL);
    text_buffer_free(&batch.text);
    return status == RUBIK_OK;
}

/* Runs the job that is waiting, and gives the game its result. Returns the job's time. */
static double run(player *you, job_kind kind, double *window) {
    job_result result = {.kind = kind, .ended = true};
    int64_t start_ns = system_clock_ns();
    job_run(&you->asked[kind], NULL, &result);
    const double job = ms_since(start_ns);
    start_ns = system_clock_ns();
    player_answer(you, result);
    *window = fmax(*window, ms_since(start_ns));
    return job;
}

static int by_total(const void *one, const void *other) {
    const timings *a = one;
    const timings *b = other;
    const double difference = a->read + a->statistics - b->read - b->statistics;
    return (difference > 0) - (difference < 0);
}

static bool measure(uint32_t count) {
    player owner;
    player_start(&owner, 3);
    bool is_good = write_log(player_log_path(&owner).text, count);
    timings runs[RUNS] = {0};
    for (int i = 0; is_good && i < RUNS; i++) {
        player you;
        player_start(&you, 3);
        you.log = owner.log;
        you.slow_disk = you.slow_statistics = true;
        player_open_real_timer(&you);
        runs[i].read = run(&you, JOB_SYNC_TIMES, &runs[i].window);
        runs[i].statistics = run(&you, JOB_STATISTICS, &runs[i].window);
        is_good = timer_of(you.view)->session.statistics.count == count;
        player_end(&you);
    }
    player_end(&owner);
    qsort(runs, RUNS, sizeof *runs, by_total);
    const timings *middle = &runs[RUNS / 2];
    printf("| %u | %.1f | %.1f | %.1f | %.2f |\n", count, middle->read, middle->statistics,
           middle->read + middle->statistics + middle->window, middle->window);
    return is_good;
}

int main(void) {
    static const uint32_t counts[] = {1000, 100000, 1000000};
    puts("| Solves | Reading the log, ms | Six averages, up to ao1000 | In all | The window's "
         "thread |");
    puts("|---|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        if (!measure(counts[i])) {
            fputs("bench_timer: the session was not opened whole\n", stderr);
            return EXIT_FAILURE;
        }
    }
    return fflush(stdout) != 0;
}
