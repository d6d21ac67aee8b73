#include "viewer/game/saving/autosave.h"

#include "viewer/game/saving/rescue.h"

enum { DELAY_MS = 400 }; /* a burst of moves is one write */

autosave_file autosave_file_of(bool allowed, uint64_t revision) {
    return (autosave_file){.allowed = allowed, .revision = revision, .batch_due = TIME_NEVER};
}

/* Says whether to save the file now, and otherwise brings `next` forward to when. A change waits
 * while the last one is still being written. */
static bool takes_turn(autosave_file *file, const game_services *services, job_kind kind,
                       uint64_t revision, game_time delay, game_time *next) {
    if (!file->allowed || jobs_is_pending(&services->jobs, kind)) {
        return false;
    }
    if (file->revision != revision) {
        file->batch_due = fmin(file->batch_due, services->now + delay);
    }
    const game_time due = fmin(file->batch_due, retry_due(&file->retry, services));
    if (services->now < due) {
        *next = fmin(*next, due);
        return false;
    }
    file->revision = revision;
    file->batch_due = TIME_NEVER;
    retry_begin(&file->retry, services);
    return true;
}

game_time autosave_update(game_autosave *autosave, game_services *services,
                          const game_board *const boards[TAB_COUNT], bool is_urgent) {
    const game_preferences *preferences = &services->preferences;
    const game_time delay = is_urgent ? 0 : DELAY_MS;
    game_time next = TIME_NEVER;
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        const game_history *history = &boards[tab]->history;
        if (takes_turn(&autosave->games[tab], services, JOB_SAVE_GAME, history->revision, delay,
                       &next)) {
            /* With no memory for the copy it stays empty, and the job reports that. */
            job_request request = {.kind = JOB_SAVE_GAME, .tab = tab};
            record_copy(&request.record, &history->record);
            jobs_ask(&services->jobs, request);
            autosave->saving = tab;
        }
    }
    if (takes_turn(&autosave->settings, services, JOB_SAVE_SETTINGS, preferences->revision, delay,
                   &next)) {
        jobs_ask(&services->jobs,
                 (job_request){.kind = JOB_SAVE_SETTINGS, .settings = preferences->unsaved});
    }
    return next;
}

void autosave_receive(game_autosave *autosave, game_services *services, const job_result *result) {
    const bool is_game = result->kind == JOB_SAVE_GAME;
    autosave_file *file = is_game ? &autosave->games[autosave->saving] : &autosave->settings;
    if (result->status != RUBIK_OK) {
        if (!file->retry.failing) {
            notices_add(&services->notices, NOTICE_PROBLEM, "%s", result->error.message);
        }
        retry_fail(&file->retry, services);
        return;
    }
    retry_succeed(&file->retry, services,
                  is_game ? "The game is saved now." : "The settings are saved now.");
    if (!is_game) {
        preferences_note_saved(&services->preferences, file->revision);
    }
}

void autosave_print_unsaved(const game_autosave *autosave, const game_services *services,
                            const game_board *const boards[TAB_COUNT]) {
    if (autosave->settings.retry.failing) {
        rescue_settings(&services->preferences.unsaved, &services->host);
    }
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        if (autosave->games[tab].retry.failing) {
            rescue_game(&boards[tab]->history, &services->host);
        }
    }
}
