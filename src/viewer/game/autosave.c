#include "viewer/game/autosave.h"

enum { DELAY_MS = 400 }; /* a burst of moves is one write */

/* A change waits while the last one is still being written. */
static bool is_behind(const autosave_file *file, uint64_t revision, bool writing) {
    return file->allowed && file->revision != revision && !writing;
}

void autosave_update(game_autosave *autosave, game_services *services,
                     const game_history *history) {
    game_jobs *jobs = &services->jobs;
    const game_preferences *preferences = &services->preferences;
    const bool game =
        is_behind(&autosave->game, history->revision, jobs_is_pending(jobs, JOB_SAVE_GAME));
    const bool settings = is_behind(&autosave->settings, preferences->revision,
                                    jobs_is_pending(jobs, JOB_SAVE_SETTINGS));
    autosave->due = game || settings ? fmin(autosave->due, services->now + DELAY_MS) : TIME_NEVER;
    if (services->now < autosave->due && !autosave->at_once) {
        return;
    }
    if (game) {
        /* With no memory for the copy it stays empty, and the job reports that. */
        job_request request = {.kind = JOB_SAVE_GAME};
        record_copy(&request.record, &history->record);
        jobs_ask(jobs, request);
        autosave->game.revision = history->revision;
    }
    if (settings) {
        jobs_ask(jobs, (job_request){.kind = JOB_SAVE_SETTINGS, .settings = preferences->saved});
        autosave->settings.revision = preferences->revision;
    }
    autosave->due = TIME_NEVER;
}

void autosave_finish(game_autosave *autosave) {
    autosave->at_once = true;
    autosave->game.revision -= autosave->game.failing;
    autosave->settings.revision -= autosave->settings.failing;
}

void autosave_receive(game_autosave *autosave, game_notices *notices, const job_result *result) {
    autosave_file *file = result->kind == JOB_SAVE_GAME ? &autosave->game : &autosave->settings;
    if (result->status != RUBIK_OK && !file->failing) {
        notices_add(notices, NOTICE_PROBLEM, "%s", result->error.message);
    }
    file->failing = result->status != RUBIK_OK;
}
