#include "viewer/app/solving.h"

#include "core/base/array.h"
#include "core/platform/folders.h"
#include "core/solver/solver.h"

#include <stdio.h>
#include <string.h>

enum {
    POLL_MS = 250,  /* in case a wake-up is lost, as one is when SDL's queue is full */
    TRIM_MS = 60000 /* without a search, after which the tables' memory is given back */
};

/* ---- On the workers' threads ---- */

static bool goes_on(void *context, const rubik_progress *progress) {
    (void)progress;
    return job_is_wanted(context);
}

static void report_plan(void *context, const cube_plan *plan) {
    worker_job *job = context;
    job->answer.has_plan = true;
    job->answer.plan = *plan;
    job_report(job);
}

static rubik_status search(worker_job *job) {
    const cube_plan *known = &job->search.known;
    const solver_request request = {
        .known = known->length > 0 ? known : NULL,
        .lower_bound = known->lower_bound,
        .time_ms = job->search.time_ms,
        .improved = report_plan,
        .effort = {.low_priority = true, .progress = goes_on, .context = job},
    };
    cube_plan plan;
    const rubik_status status =
        solver_search(job->solver, &job->search.cube, &request, &plan, &job->answer.error);
    if (status == RUBIK_OK) {
        report_plan(job, &plan);
    }
    return status;
}

static rubik_status scramble(worker_job *job) {
    const scramble_request *request = &job->scramble;
    job_answer *answer = &job->answer;
    random_source random = {request->seed};
    return request->distance == 0
               ? solver_scramble(job->solver, request->size, &random, &answer->plan, &answer->error)
               : solver_scramble_exactly(job->solver, request->size, request->distance, &random,
                                         &answer->plan, &answer->error);
}

static bool report_progress(void *context, const rubik_progress *progress) {
    worker_job *job = context;
    if (fabs(progress->fraction - job->answer.progress.fraction) >= 0.004) {
        job->answer.progress = *progress;
        job_report(job);
    }
    return job_is_wanted(job);
}

static rubik_status build(worker_job *job) {
    const solver_effort effort = {
        .low_priority = true, .progress = report_progress, .context = job};
    return solver_build_tables(job->solver, TABLES_DEFAULT, &effort, &job->answer.error);
}

static void hear_message(void *context, const char *text) {
    app_solving *solving = context;
    pthread_mutex_lock(&solving->lock);
    snprintf(solving->message, sizeof solving->message, "%s", text);
    pthread_mutex_unlock(&solving->lock);
}

/* ---- On the window's thread ---- */

rubik_status solving_start(app_solving *solving, void (*wake)(void), rubik_error *error) {
    *solving = (app_solving){.searcher = WORKER_AT_REST(wake),
                             .reviewer = WORKER_AT_REST(wake),
                             .scrambler = WORKER_AT_REST(wake),
                             .builder = WORKER_AT_REST(wake),
                             .trim_at = TIME_NEVER,
                             .lock = PTHREAD_MUTEX_INITIALIZER};
    char cache[FILES_PATH_SIZE];
    const rubik_solver_options options = {
        .struct_size = sizeof options,
        .cache_folder = files_folder(FILES_CACHE, cache) == 0 ? cache : NULL,
        .message = hear_message,
        .context = solving,
    };
    return rubik_solver_create(&options, &solving->solver, error);
}

void solving_stop(app_solving *solving) {
    worker *const workers[] = {&solving->searcher, &solving->reviewer, &solving->scrambler,
                               &solving->builder};
    for (size_t i = 0; solving->solver != NULL && i < COUNT_OF(workers); i++) {
        worker_stop(workers[i]);
    }
    rubik_solver_destroy(solving->solver);
    solving->solver = NULL;
}

void solving_look_for_tables(app_solving *solving, game_state *game) {
    const rubik_table_set set = solver_describe_tables(solving->solver, TABLES_DEFAULT);
    game->tables = (game_tables){.missing = !solver_tables_ready(solving->solver, TABLES_DEFAULT) &&
                                            !solver_tables_ready(solving->solver, TABLES_LARGE),
                                 .bytes = set.bytes,
                                 .seconds = set.seconds};
}

void solving_build_tables(app_solving *solving, game_state *game) {
    game->tables.building = true;
    worker_give(&solving->builder, &(worker_job){.run = build, .solver = solving->solver});
}

void solving_cancel_tables(app_solving *solving, game_state *game) {
    worker_cancel(&solving->builder);
    solving_look_for_tables(solving, game);
}

static bool has_failed(const job_answer *answer) {
    return answer->ended && answer->status != RUBIK_OK;
}

static void take_build_answer(app_solving *solving, game_state *game, const job_answer *answer) {
    if (!answer->ended) {
        const double left = answer->progress.seconds_left;
        game->tables.fraction = answer->progress.fraction;
        game->tables.seconds = left >= 0 ? left : game->tables.seconds;
        return;
    }
    solving_look_for_tables(solving, game);
    if (has_failed(answer)) {
        notify_error(game, "The solver's tables", &answer->error);
    } else {
        notify(game, NOTICE_PLAIN, "The solver's tables are ready.");
    }
    search_start_again(&game->search);
}

static void take_message(app_solving *solving, game_state *game) {
    char message[sizeof solving->message];
    pthread_mutex_lock(&solving->lock);
    memcpy(message, solving->message, sizeof message);
    solving->message[0] = '\0';
    pthread_mutex_unlock(&solving->lock);
    /* While tables are built, the card with the progress says all that there is to say. */
    if (message[0] != '\0' && !game->tables.building) {
        notify(game, NOTICE_PLAIN, "Solver: %s", message);
        solving_look_for_tables(solving, game);
    }
}

void solving_collect(app_solving *solving, game_state *game) {
    job_answer answer;
    take_message(solving, game);
    if (worker_collect(&solving->scrambler, &answer) && answer.ended) {
        if (has_failed(&answer) && game->shuffle.awaited) {
            notify_error(game, "The cube was not shuffled", &answer.error);
        }
        shuffle_receive(game, answer.id, has_failed(&answer) ? NULL : &answer.plan);
    }
    if (worker_collect(&solving->searcher, &answer)) {
        if (has_failed(&answer)) {
            notify_error(game, "The search stopped", &answer.error);
        }
        search_receive(game, answer.id, answer.has_plan ? &answer.plan : NULL, answer.ended);
    }
    if (worker_collect(&solving->reviewer, &answer)) {
        review_receive(&game->timer.review, answer.id, answer.has_plan ? &answer.plan : NULL,
                       answer.ended);
    }
    if (worker_collect(&solving->builder, &answer)) {
        take_build_answer(solving, game, &answer);
    }
}

/* Says whether the request was a new one. */
static bool pass_search_on(app_solving *solving, worker *searcher, uint64_t *last_id,
                           const search_request *request) {
    if (request->id == *last_id) {
        return false;
    }
    *last_id = request->id;
    if (request->wanted) {
        worker_give(searcher, &(worker_job){.run = search,
                                            .solver = solving->solver,
                                            .search = *request,
                                            .answer.id = request->id});
    } else {
        worker_cancel(searcher);
    }
    return true;
}

game_time solving_dispatch(app_solving *solving, game_state *game, bool watched) {
    const bool rests = !watched && search_is_settled(game);
    const search_request *request = rests ? &(search_request){0} : &game->search.request;
    bool searches = pass_search_on(solving, &solving->searcher, &solving->search_id, request);
    searches |= pass_search_on(solving, &solving->reviewer, &solving->review_id,
                               &game->timer.review.request);
    if (searches) {
        solving->trim_at = game->now + TRIM_MS;
    }
    worker_job job = {.solver = solving->solver};
    if (game->shuffle.request.id != solving->scramble_id) {
        solving->scramble_id = job.answer.id = game->shuffle.request.id;
        job.run = scramble;
        job.scramble = game->shuffle.request;
        worker_give(&solving->scrambler, &job);
    }
    if (solving->searcher.awaited || solving->reviewer.awaited || solving->scrambler.awaited ||
        solving->builder.awaited) {
        return game->now + POLL_MS;
    }
    if (game->now >= solving->trim_at) {
        solver_trim(solving->solver);
        solving->trim_at = TIME_NEVER;
    }
    return solving->trim_at;
}
