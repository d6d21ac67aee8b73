#include "viewer/game/jobs.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void sighting_free(cube_sighting *sighting) {
    free(sighting->image.pixels);
    *sighting = (cube_sighting){0};
}

void job_request_free(job_request *request) {
    text_buffer_free(&request->text);
    dictionary_free(&request->stored.changes);
    free(request->cubes.text);
    free(request->times.unsaved.items);
    free(request->statistics.results);
    record_free(&request->record);
    free(request->picture.image.pixels);
    free(request->picture.alpha);
    *request = (job_request){0};
}

void job_result_free(job_result *result) {
    text_buffer_free(&result->text);
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        record_free(&result->load.records[tab]);
    }
    for (stored_id id = 0; id < STORED_COUNT; id++) {
        dictionary_free(&result->load.stored[id]);
    }
    sighting_free(&result->sighting);
    cube_list_free(&result->cubes);
    times_database_destroy(result->times.database);
    free(result->times.news.items);
    *result = (job_result){0};
}

void job_result_add_notice(job_result *result, notice_kind kind, const char *format, ...) {
    assert(result->notice_count < JOB_MOST_NOTICES);
    game_notice *notice = &result->notices[result->notice_count++];
    notice->kind = kind;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
}

void jobs_free(game_jobs *jobs) {
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        job_request_free(&jobs->of[kind].request);
    }
}

void jobs_ask(game_jobs *jobs, job_request request) {
    request.id = ++jobs->of[request.kind].id;
    job_request_free(&jobs->of[request.kind].request);
    jobs->of[request.kind].request = request;
    jobs->of[request.kind].unsent = true;
    jobs->of[request.kind].pending = !request.only_cancels;
}

void jobs_cancel(game_jobs *jobs, job_kind kind) {
    if (jobs_is_pending(jobs, kind)) {
        jobs_ask(jobs, (job_request){.kind = kind, .only_cancels = true});
    }
}

bool jobs_is_pending(const game_jobs *jobs, job_kind kind) {
    return jobs->of[kind].pending;
}

bool jobs_are_saving(const game_jobs *jobs) {
    return jobs_is_pending(jobs, JOB_SAVE_GAME) || jobs_is_pending(jobs, JOB_SAVE_SETTINGS) ||
           jobs_is_pending(jobs, JOB_SAVE_DICTIONARY) || jobs_is_pending(jobs, JOB_SYNC_TIMES) ||
           jobs_is_pending(jobs, JOB_IMPORT_TIMES);
}

bool jobs_take(game_jobs *jobs, job_kind kind, job_request *request) {
    if (!jobs->of[kind].unsent) {
        return false;
    }
    *request = jobs->of[kind].request;
    jobs->of[kind].request = (job_request){0};
    jobs->of[kind].unsent = false;
    return true;
}

bool jobs_accept(game_jobs *jobs, const job_result *result) {
    if (!jobs_is_pending(jobs, result->kind) || result->id != jobs->of[result->kind].id) {
        return false;
    }
    jobs->of[result->kind].pending = !result->ended;
    return true;
}
