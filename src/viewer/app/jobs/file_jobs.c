/* The settings, the saved games, and what a learner keeps. */
#include "viewer/app/jobs/run.h"
#include "viewer/app/jobs/user_file.h"

enum { LARGEST_KEY_FILE = 1 << 20 };

/* ---- The saved games ---- */

static format_result read_game(const text_buffer *text, void *record, rubik_error *error) {
    return game_format_read(text->bytes, text->length, record, error);
}

static void write_game(const void *record, text_buffer *text) {
    game_format_write(record, text);
}

static const user_file game_files[TAB_COUNT] = {
    [TAB_PLAY] = {FILES_STATE, "game", "saved game", NULL, read_game, write_game},
    [TAB_MY_CUBE] = {FILES_STATE, "my-cube", "saved game of My Cube", NULL, read_game, write_game},
    [TAB_LEARN] = {FILES_STATE, "learn", "saved game of Learn", NULL, read_game, write_game},
    [TAB_TIMER] = {FILES_STATE, "timer", "saved game of the timer", NULL, read_game, write_game},
};

rubik_status job_save_game(game_record *record, tab_id tab, rubik_error *error) {
    record_forget_oldest(record, SAVED_CUBES);
    return user_file_save(&game_files[tab], record->line.count > 0 ? record : NULL, error);
}

/* ---- The settings ---- */

static format_result read_settings(const text_buffer *text, void *settings, rubik_error *error) {
    return settings_format_read(text->bytes, text->length, settings, error);
}

static void write_settings(const void *settings, text_buffer *text) {
    settings_format_write(settings, text);
}

static bool edit_settings(const void *edit, void *settings) {
    settings_edit_apply(edit, settings);
    return true;
}

static const user_file settings_file = {FILES_CONFIG,     "settings",    "settings file",
                                        ".settings.lock", read_settings, write_settings};

rubik_status job_save_settings(const settings_edit *edit, job_result *result) {
    game_settings merged = settings_initial();
    return user_file_edit(&settings_file, &merged, edit_settings, edit, result);
}

/* ---- Progress and own algorithms ---- */

static format_result read_dictionary(const text_buffer *text, void *file, rubik_error *error) {
    return dictionary_format_read(text->bytes, text->length, file, error);
}

static void write_dictionary(const void *file, text_buffer *text) {
    dictionary_format_write(file, text);
}

static bool edit_dictionary(const void *changes, void *file) {
    return dictionary_copy_changes(&((dictionary_file *)file)->all, changes, 0);
}

static const user_file dictionary_files[STORED_COUNT] = {
    [STORED_PROGRESS] = {FILES_DATA, DICTIONARY_FOLDER "/progress", "file of your progress",
                         DICTIONARY_FOLDER "/.progress.lock", read_dictionary, write_dictionary},
    [STORED_ALGORITHMS] = {FILES_DATA, DICTIONARY_FOLDER "/algorithms", "file of your algorithms",
                           DICTIONARY_FOLDER "/.algorithms.lock", read_dictionary,
                           write_dictionary},
};

rubik_status job_save_dictionary(stored_id id, const dictionary *changes, job_result *result) {
    dictionary_file file = {.id = id};
    const rubik_status status =
        changes->count > 0
            ? user_file_edit(&dictionary_files[id], &file, edit_dictionary, changes, result)
            : user_file_save(&dictionary_files[id], NULL, &result->error);
    result->load.stored[id] = file.all;
    return status;
}

static void load_dictionary(stored_id id, bool read_only, job_result *result) {
    const int notices = result->notice_count;
    dictionary_file file = {.id = id};
    result->load.may_save_stored[id] =
        user_file_load(&dictionary_files[id], &file, read_only, result);
    result->load.stored[id] = file.all;
    result->load.stored_unsaved[id] = result->notice_count > notices;
}

/* ---- All of them, at the start ---- */

void job_load(bool read_only, bool with_game, job_result *result) {
    result->load.settings = settings_initial();
    result->load.may_save_settings =
        user_file_load(&settings_file, &result->load.settings, read_only, result);
    if (result->load.may_save_settings && result->notice_count > 0) {
        /* What was rescued from a file that has been set aside goes into a new one. */
        const settings_edit all = settings_edit_of_all(&result->load.settings);
        result->load.settings_unsaved = job_save_settings(&all, result) != RUBIK_OK;
    }
    char path[FILES_PATH_SIZE];
    const int failure =
        user_file_read_text(&(user_file){.purpose = FILES_CONFIG, .name = "keys.conf"},
                            LARGEST_KEY_FILE, path, &result->text);
    if (failure != 0) {
        job_result_add_notice(result, NOTICE_PROBLEM, "%s cannot be read: %s",
                              safe_text_of(path).text, files_explain(failure).text);
    }
    for (stored_id id = 0; id < STORED_COUNT; id++) {
        load_dictionary(id, read_only, result);
    }
    for (tab_id tab = 0; with_game && tab < TAB_COUNT; tab++) {
        result->load.may_save_game[tab] =
            user_file_load(&game_files[tab], &result->load.records[tab], read_only, result);
    }
}
