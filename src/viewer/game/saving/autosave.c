#include "viewer/game/saving/autosave.h"

#include "viewer/game/saving/rescue.h"

enum { DELAY_MS = 400 }; /* a burst of moves is one write */

/* The file holds this revision. */
static autosave_file autosave_file_of(bool allowed, uint64_t revision) {
    return (autosave_file){.allowed = allowed, .revision = revision, .batch_due = TIME_NEVER};
}

void autosave_start_stored(game_autosave *autosave, game_services *services, job_result *loaded) {
    for (stored_id id = 0; id < STORED_COUNT; id++) {
        dictionary *all = &services->stored[id];
        dictionary *file = &loaded->load.stored[id];
        autosave->stored[id] = autosave_file_of(loaded->load.may_save_stored[id], all->revision);
        /* What was rescued from a file that has been set aside counts as changed. */
        if (loaded->load.stored_unsaved[id]) {
            dictionary_free(all);
            *all = *file;
            *file = (dictionary){0};
        } else {
            dictionary_take_file(all, file, all->revision);
        }
    }
}

void autosave_start(game_autosave *autosave, game_services *services,
                    game_board *const boards[TAB_COUNT], job_result *loaded) {
    if (loaded->load.settings_unsaved) {
        preferences_choose_all(&services->preferences, &loaded->load.settings);
    }
    autosave->settings = autosave_file_of(loaded->load.may_save_settings, 0);
    autosave_start_stored(autosave, services, loaded);
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        game_board *board = boards[tab];
        if (loaded->load.records[tab].line.count > 0) {
            board_resume(board, services, &loaded->load.records[tab]);
        }
        autosave->games[tab] =
            autosave_file_of(loaded->load.may_save_game[tab], board->history.revision);
    }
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
    for (stored_id id = 0; id < STORED_COUNT; id++) {
        const dictionary *all = &services->stored[id];
        if (takes_turn(&autosave->stored[id], services, JOB_SAVE_DICTIONARY, all->revision, delay,
                       &next)) {
            job_request request = {.kind = JOB_SAVE_DICTIONARY, .stored.id = id};
            if (!dictionary_copy_changes(&request.stored.changes, all, 0)) {
                dictionary_free(&request.stored.changes);
            }
            jobs_ask(&services->jobs, request);
            autosave->saving_stored = id;
        }
    }
    return next;
}

void autosave_receive(game_autosave *autosave, game_services *services, job_result *result) {
    const stored_id id = autosave->saving_stored;
    autosave_file *file = result->kind == JOB_SAVE_GAME       ? &autosave->games[autosave->saving]
                          : result->kind == JOB_SAVE_SETTINGS ? &autosave->settings
                                                              : &autosave->stored[id];
    if (result->status != RUBIK_OK) {
        if (!file->retry.failing) {
            notices_add(&services->notices, NOTICE_PROBLEM, "%s", result->error.message);
        }
        retry_fail(&file->retry, services);
        return;
    }
    if (result->kind == JOB_SAVE_GAME) {
        retry_succeed(&file->retry, services, "The game is saved now.");
    } else if (result->kind == JOB_SAVE_SETTINGS) {
        retry_succeed(&file->retry, services, "The settings are saved now.");
        preferences_note_saved(&services->preferences, file->revision);
    } else {
        retry_succeed(&file->retry, services,
                      id == STORED_PROGRESS ? "Your progress is saved now."
                                            : "Your algorithms are saved now.");
        dictionary_take_file(&services->stored[id], &result->load.stored[id], file->revision);
    }
}

void autosave_print_unsaved(const game_autosave *autosave, const game_services *services,
                            const game_board *const boards[TAB_COUNT]) {
    if (autosave->settings.retry.failing) {
        rescue_settings(&services->preferences.unsaved, &services->host);
    }
    for (stored_id id = 0; id < STORED_COUNT; id++) {
        if (autosave->stored[id].retry.failing) {
            rescue_dictionary(id, &services->stored[id], &services->host);
        }
    }
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        if (autosave->games[tab].retry.failing) {
            rescue_game(&boards[tab]->history, &services->host);
        }
    }
}
