#include "viewer/app/jobs/user_file.h"

#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "core/platform/system.h"
#include "core/platform/text_decoder.h"
#include "viewer/app/jobs/run.h"

#include <errno.h>

enum { LARGEST_FILE = 1 << 30 };
enum { LOCK_PATIENCE_MS = 2000, LOCK_POLL_MS = 5 };

static bool find(const user_file *file, char path[FILES_PATH_SIZE]) {
    return files_folder(file->purpose, path) == 0 && files_join(path, file->name, path) == 0;
}

/* ---- Reading ---- */

int user_file_read_text(const user_file *file, size_t limit, char path[FILES_PATH_SIZE],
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

bool user_file_load(const user_file *file, void *value, bool read_only, job_result *result) {
    char path[FILES_PATH_SIZE];
    text_buffer text;
    rubik_error error = {0};
    int failure = user_file_read_text(file, LARGEST_FILE, path, &text);
    const format_result outcome =
        text.bytes != NULL ? file->read(&text, value, &error) : FORMAT_READ;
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

rubik_status user_file_save(const user_file *file, const void *value, rubik_error *error) {
    text_buffer text = {.failed = value == NULL};
    if (value != NULL) {
        file->write(value, &text);
    }
    char path[FILES_PATH_SIZE];
    int failure = text.failed ? ENOMEM : make_room(file, path);
    failure =
        failure != 0 ? failure : file_writer_replace(path, text_buffer_text(&text), text.length);
    text_buffer_free(&text);
    return explain(file, failure, error);
}

/* The wait has an end, so that a window that was stopped while saving holds up no other's exit. */
static int take_lock(const user_file *file, locked_file **lock) {
    char path[FILES_PATH_SIZE];
    int failure = make_room(&(user_file){.purpose = file->purpose, .name = file->lock}, path);
    failure = failure != 0 ? failure : locked_file_try(path, lock);
    for (int waited = 0; failure == EWOULDBLOCK && waited < LOCK_PATIENCE_MS;
         waited += LOCK_POLL_MS) {
        system_sleep_ms(LOCK_POLL_MS);
        failure = locked_file_try(path, lock);
    }
    return failure;
}

rubik_status user_file_edit(const user_file *file, void *value,
                            bool (*apply)(const void *edit, void *value), const void *edit,
                            job_result *result) {
    locked_file *lock = NULL;
    rubik_status status = explain(file, take_lock(file, &lock), &result->error);
    if (status == RUBIK_OK && !user_file_load(file, value, false, result)) {
        /* As an error it is told once, and not at each try. */
        status = error_set(&result->error, RUBIK_SYSTEM_ERROR, "%.500s",
                           result->notices[--result->notice_count].text);
    } else if (status == RUBIK_OK) {
        status = user_file_save(file, apply(edit, value) ? value : NULL, &result->error);
    }
    locked_file_close(lock);
    return status;
}
