/* Searching, scrambling and building tables. */
#include "core/base/error.h"
#include "core/cube/orientation.h"
#include "core/solver/solver.h"
#include "viewer/app/jobs/run.h"

#include <string.h>

#define LEAST_PROGRESS 0.004 /* that is worth a frame */

typedef struct {
    const job_link *link;
    job_result *result;
} running_job;

static bool goes_on(void *context, const rubik_progress *progress) {
    (void)progress;
    const running_job *job = context;
    return job->link->is_wanted(job->link->context, job->result->id);
}

static void report_plan(void *context, const cube_plan *plan) {
    const running_job *job = context;
    job->result->has_plan = true;
    job->result->plan = *plan;
    job->link->report(job->link->context, job->result);
}

static rubik_status search(const search_request *asked, running_job *job) {
    const solver_request request = {
        .known = asked->known.length > 0 ? &asked->known : NULL,
        .lower_bound = asked->known.lower_bound,
        .time_ms = asked->time_ms,
        .improved = report_plan,
        .effort = {.low_priority = true, .progress = goes_on, .context = job},
    };
    cube_plan plan;
    const rubik_status status =
        solver_search(job->link->solver, &asked->cube, &request, &plan, &job->result->error);
    if (status == RUBIK_OK) {
        job->result->has_plan = true;
        job->result->plan = plan;
    }
    return status;
}

/* Leaves the rotations out, since the cube may be held another way by the time that it is shown. */
static void report_goal_plan(void *context, const goal_plan *found) {
    if (found->length > PLAN_MAX_MOVES) {
        return; /* a slow machine's first plan can run to hundreds of moves */
    }
    cube_plan plan = {.lower_bound = found->lower_bound};
    cube_orientation held = orientation_upright();
    for (int i = 0; i < found->count; i++) {
        cube_move blocks[2];
        for (int b = 0, count = orientation_take_rotation(&held, found->moves[i], blocks);
             b < count; b++) {
            plan.moves[plan.length++] = blocks[b];
        }
    }
    report_plan(context, &plan);
}

static rubik_status reach(const search_request *asked, running_job *job) {
    const goal_request request = {
        .time_ms = asked->time_ms,
        .improved = report_goal_plan,
        .effort = {.low_priority = true, .progress = goes_on, .context = job},
    };
    goal_plan plan;
    const rubik_status status = solver_reach(job->link->solver, &asked->cube, &asked->problem,
                                             &request, &plan, &job->result->error);
    if (status != RUBIK_OK) {
        return status;
    }
    report_goal_plan(job, &plan);
    return job->result->has_plan
               ? RUBIK_OK
               : error_set(&job->result->error, RUBIK_LIMIT_NOT_MET,
                           "no way of at most %d moves was found in time", PLAN_MAX_MOVES);
}

/* The solver can vouch for only a few moves of a big cube, so a longer way is made of such parts.
 */
static rubik_status scramble_by_distance(const scramble_request *asked, rubik_solver *solver,
                                         random_source *random, job_result *result) {
    cube_plan *all = &result->plan;
    const int most = solver_exact_distance(asked->size);
    rubik_status status = solver_scramble_exactly(solver, asked->size,
                                                  asked->distance < most ? asked->distance : most,
                                                  random, all, &result->error);
    while (status == RUBIK_OK && all->length < asked->distance) {
        const int left = asked->distance - all->length;
        cube_plan part;
        status = solver_scramble_exactly(solver, asked->size, left < most ? left : most, random,
                                         &part, &result->error);
        if (status == RUBIK_OK && part.moves[0].axis != all->moves[all->length - 1].axis) {
            memcpy(all->moves + all->length, part.moves, (size_t)part.length * sizeof(cube_move));
            all->length += part.length;
            all->lower_bound = 0;
        }
    }
    return status;
}

static rubik_status scramble(const scramble_request *asked, rubik_solver *solver,
                             job_result *result) {
    random_source random = {asked->seed};
    return asked->distance == 0
               ? solver_scramble(solver, asked->size, &random, &result->plan, &result->error)
               : scramble_by_distance(asked, solver, &random, result);
}

static tables_status describe_tables(rubik_solver *solver, table_set which) {
    const rubik_table_set set = solver_describe_tables(solver, which);
    const bool has_better = which == TABLES_DEFAULT && solver_tables_ready(solver, TABLES_LARGE);
    return (tables_status){.missing = !has_better && !solver_tables_ready(solver, which),
                           .bytes = set.bytes,
                           .seconds = set.seconds};
}

static bool report_progress(void *context, const rubik_progress *progress) {
    const running_job *job = context;
    tables_status *tables = &job->result->tables;
    if (fabs(progress->fraction - tables->fraction) >= LEAST_PROGRESS) {
        tables->fraction = progress->fraction;
        tables->seconds = progress->seconds_left >= 0 ? progress->seconds_left : tables->seconds;
        job->link->report(job->link->context, job->result);
    }
    return goes_on(context, progress);
}

static rubik_status tend_tables(tables_action action, table_set set, running_job *job) {
    rubik_solver *solver = job->link->solver;
    rubik_status status = RUBIK_OK;
    if (action == TABLES_BUILD) {
        const solver_effort effort = {
            .low_priority = true, .progress = report_progress, .context = job};
        job->result->tables = describe_tables(solver, set);
        status = solver_build_tables(solver, set, &effort, &job->result->error);
    } else if (action == TABLES_TRIM) {
        solver_trim(solver);
    }
    job->result->tables = describe_tables(solver, set);
    return status;
}

rubik_status job_solve(const job_request *request, const job_link *link, job_result *result) {
    running_job job = {link, result};
    const cube_problem *problem = &request->search.problem;
    const bool is_whole = problem->goal == 0 && problem->target.size == 0;
    return request->kind == JOB_SCRAMBLE ? scramble(&request->scramble, link->solver, result)
           : request->kind == JOB_TABLES
               ? tend_tables(request->tables, solver_tables_for_size(request->tables_size), &job)
           : is_whole ? search(&request->search, &job)
                      : reach(&request->search, &job);
}
