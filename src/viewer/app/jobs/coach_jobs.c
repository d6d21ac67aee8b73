/* The coach's work that needs the solver: one solve's shortest lines, and a session's advice. */
#include "core/teach/review/shortest.h"
#include "viewer/app/jobs/run.h"
#include "viewer/game/places/coach/coached_solve.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    coached_solve solve;
    solve_review reviews[FOCUS_RECENT_SOLVES];
} coach_work;

static rubik_status find_shortest(const job_link *link, const coached_solve *solve,
                                  solve_review *review, rubik_error *error) {
    const review_input input = coached_input(solve);
    *review = solve->review;
    return review_find_shortest(link->solver, &input, review, error);
}

static const char *take_text(const char **next) {
    const char *text = *next;
    *next += strlen(text) + 1;
    return text;
}

static rubik_status take_record(const char **next, coached_solve *solve, rubik_error *error) {
    solve_record record = {.scramble = take_text(next)};
    record.moves = take_text(next);
    record.recording = take_text(next);
    return coached_from_record(&record, "", solve, error);
}

/* A solve that cannot be reviewed, such as a 2x2's, says nothing of the others and is left out. */
static rubik_status weigh_session(const job_request *request, const job_link *link,
                                  coach_work *work, job_result *result) {
    const char *next = request->text.bytes;
    size_t count = 0;
    for (int i = 0; i < request->coach.solve_count; i++) {
        if (!link->is_wanted(link->context, request->id)) {
            return error_set(&result->error, RUBIK_CANCELLED, "it was cancelled");
        }
        rubik_status status = (request->coach.is_packed ? coached_unpack : take_record)(
            &next, &work->solve, &result->error);
        if (status == RUBIK_OK) {
            status = find_shortest(link, &work->solve, &work->reviews[count++], &result->error);
        }
        if (status != RUBIK_OK && status != RUBIK_BAD_INPUT && status != RUBIK_IMPOSSIBLE_CUBE) {
            return status;
        }
    }
    result->coach.report = report_of_session(work->reviews, count);
    return RUBIK_OK;
}

rubik_status job_coach(const job_request *request, const job_link *link, job_result *result) {
    coach_work *work = malloc(sizeof *work);
    if (work == NULL) {
        return error_no_memory(&result->error);
    }
    rubik_status status = RUBIK_OK;
    if (request->kind == JOB_COACH_SESSION) {
        status = weigh_session(request, link, work, result);
    } else {
        memcpy(&work->solve, request->text.bytes, sizeof work->solve);
        status = find_shortest(link, &work->solve, &result->coach.review, &result->error);
    }
    free(work);
    return status;
}
