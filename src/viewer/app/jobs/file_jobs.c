/* The settings and the saved games. A file that cannot be read is never replaced. */
#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "core/platform/system.h"
#include "core/platform/text_decoder.h"
#include "viewer/app/jobs/run.h"
#include "viewer/store/format.h"

#include <errno.h>
#include <stdlib.h>

enum { LARGEST_FILE = 1 << 30, LARGEST_KEY_FILE = 1 << 20 };
enum { LOCK_PATIENCE_MS = 2000, LOCK_POLL_MS = 5 };

typedef struct {
    files_purpose purpose;
    const char *name;
    const char *title; /* in messages */
} user_file;

static const user_file settings_file = {FILES_CONFIG, "settings", "settings file"};
static const user_file settings_lock = {FILES_CONFIG, ".settings.lock", NULL};
static const user_file keys_file = {FILES_CONFIG, "keys.conf", NULL};
static const user_file game_files[TAB_COUNT] = {
    [TAB_PLAY] = {FILES_STATE, "game", "saved game"},
    [TAB_MY_CUBE] = {FILES_STATE, "my-cube", "saved game of My Cube"},
    [TAB_LEARN] = {FILES_STATE, "learn", "saved game of Learn"},
    [TAB_TIMER] = {FILES_STATE, "timer", "saved game of the timer"},
};

static bool find(const user_file *file, char path[FILES_PATH_SIZE]) {
    return files_folder(file->purpose, path) == 0 && files_join(path, file->name, path) == 0;
}

/* ---- Reading ---- */

/* A file that is not there leaves `content` empty, and is no failure. */
static int read_file(const user_file *file, size_t limit, char path[FILES_PATH_SIZE],
                     text_buffer *content) {
    *content = (text_buffer){0};
    const int failure = find(file, path) ? text_decode_file(path, limit, content) : 0;
    return failure == ENOENT || failure == ENOTDIR ? 0 : failure;
}

/* Says whether the file is out of the way. */
static bool set_aside(const user_file *file, const char *path, bool read_only, bool newer,
                      const rubik_error *error, job_result *result) {
    char kept[FILES_PATH_SIZE];
    const bool moved = !read_only && files_set_aside(path, newer ? "newer" : "damaged", kept) == 0;
    job_result_add_notice(result, NOTICE_PROBLEM,
                          moved ? "The %s %s (%.232s). It is kept as %s"
                                : "The %s %s (%.232s). %s is left as it is, so no changes are "
                                  "saved.",
                          file->title, newer ? "is from a newer Rubik" : "is damaged",
                          short_text_of_error(error, true).text,
                          safe_text_of(moved ? kept : path).text);
    return moved;
}

/* Reads a game into `record`, or with none the settings into the result. Says whether the file may
 * be replaced. */
static bool load_file(const user_file *file, game_record *record, bool read_only,
                      job_result *result) {
    char path[FILES_PATH_SIZE];
    text_buffer text;
    rubik_error error = {0};
    int failure = read_file(file, LARGEST_FILE, path, &text);
    format_result outcome = FORMAT_READ;
    if (text.bytes != NULL && record != NULL) {
        outcome = game_format_read(text.bytes, text.length, record, &error);
    } else if (text.bytes != NULL) {
        outcome = settings_format_read(text.bytes, text.length, &result->load.settings, &error);
    }
    text_buffer_free(&text);
    failure = outcome == FORMAT_NO_MEMORY ? ENOMEM : failure;
    if (failure != 0) {
        job_result_add_notice(
            result, NOTICE_PROBLEM,
            "The %s cannot be read (%s). %s is left as it is, so no changes are saved.",
            file->title, files_explain(failure).text, safe_text_of(path).text);
        return false;
    }
    return outcome == FORMAT_READ
               ? !read_only
               : set_aside(file, path, read_only, outcome == FORMAT_NEWER, &error, result);
}

/* ---- Saving ---- */

/* Gives the file's path, in a folder that exists. */
static int make_room(const user_file *file, char path[FILES_PATH_SIZE]) {
    char folder[FILES_PATH_SIZE];
    const int failure = find(file, path) ? files_parent(path, folder) : ENOENT;
    return failure != 0 ? failure : files_make_folder(folder);
}

static rubik_status explain(const user_file *file, int failure, rubik_error *error) {
    char path[FILES_PATH_SIZE];
    if (failure == 0) {
        return RUBIK_OK;
    }
    if (!find(file, path)) {
        return error_set(error, RUBIK_SYSTEM_ERROR,
                         "The %s cannot be saved, as HOME is not set. You can go on playing.",
                         file->title);
    }
    return error_set(error, RUBIK_SYSTEM_ERROR,
                     "The %s cannot be saved to %s (%s). " SAVE_IS_RETRIED, file->title,
                     safe_text_of(path).text, files_explain(failure).text);
}

/* It frees the text. */
static rubik_status save(const user_file *file, text_buffer *text, rubik_error *error) {
    char path[FILES_PATH_SIZE];
    int failure = text->failed ? ENOMEM : make_room(file, path);
    failure =
        failure != 0 ? failure : file_writer_replace(path, text_buffer_text(text), text->length);
    text_buffer_free(text);
    return explain(file, failure, error);
}

rubik_status job_save_game(game_record *record, tab_id tab, rubik_error *error) {
    text_buffer text = {.failed = record->line.count == 0};
    record_forget_oldest(record, SAVED_CUBES);
    game_format_write(record, &text);
    return save(&game_files[tab], &text, error);
}

/* The wait has an end, so that a window that was stopped while saving holds up no other's exit. */
static int lock_settings(locked_file **lock) {
    char path[FILES_PATH_SIZE];
    int failure = make_room(&settings_lock, path);
    failure = failure != 0 ? failure : locked_file_try(path, lock);
    for (int waited = 0; failure == EWOULDBLOCK && waited < LOCK_PATIENCE_MS;
         waited += LOCK_POLL_MS) {
        system_sleep_ms(LOCK_POLL_MS);
        failure = locked_file_try(path, lock);
    }
    return failure;
}

static rubik_status merge_settings(const settings_edit *edit, job_result *result) {
    result->load.settings = settings_initial();
    if (!load_file(&settings_file, NULL, false, result)) {
        /* As an error it is told once, and not at each try. */
        return error_set(&result->error, RUBIK_SYSTEM_ERROR, "%.500s",
                         result->notices[--result->notice_count].text);
    }
    text_buffer text = {0};
    settings_edit_apply(edit, &result->load.settings);
    settings_format_write(&result->load.settings, &text);
    return save(&settings_file, &text, &result->error);
}

rubik_status job_save_settings(const settings_edit *edit, job_result *result) {
    locked_file *lock = NULL;
    const int failure = lock_settings(&lock);
    const rubik_status status = failure == 0 ? merge_settings(edit, result)
                                             : explain(&settings_file, failure, &result->error);
    locked_file_close(lock);
    return status;
}

/* ---- Loading ---- */

void job_load(bool read_only, bool with_game, job_result *result) {
    result->load.settings = settings_initial();
    result->load.may_save_settings = load_file(&settings_file, NULL, read_only, result);
    if (result->load.may_save_settings && result->notice_count > 0) {
        /* What was rescued from a file that has been set aside goes into a new one. */
        const settings_edit all = settings_edit_of_all(&result->load.settings);
        result->load.settings_unsaved = job_save_settings(&all, result) != RUBIK_OK;
    }
    char path[FILES_PATH_SIZE];
    const int failure = read_file(&keys_file, LARGEST_KEY_FILE, path, &result->text);
    if (failure != 0) {
        job_result_add_notice(result, NOTICE_PROBLEM, "%s cannot be read: %s",
                              safe_text_of(path).text, files_explain(failure).text);
    }
    for (tab_id tab = 0; with_game && tab < TAB_COUNT; tab++) {
        result->load.may_save_game[tab] =
            load_file(&game_files[tab], &result->load.records[tab], read_only, result);
    }
}
