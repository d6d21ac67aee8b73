#include "records/times/log.h"

#include "core/base/safe_text.h"
#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "records/times/log_line.h"

#include <errno.h>
#include <string.h>

#define FORMAT_NAME "rubik-times "
#define FIRST_LINE                                                                                 \
    FORMAT_NAME "2" /* until a change needs more, so that older releases can read on */
enum { FORMAT_VERSION = 3, PART_SIZE = 1 << 20 };

/* ---- Reading ---- */

rubik_status times_log_path(char **path, rubik_error *error) {
    char joined[FILES_PATH_SIZE];
    if (files_folder(FILES_DATA, joined) != 0 || files_join(joined, "times", joined) != 0) {
        return error_set(
            error, RUBIK_SYSTEM_ERROR,
            "there is no folder for solve times: set HOME or XDG_DATA_HOME to an absolute path");
    }
    *path = strdup(joined);
    return *path != NULL ? RUBIK_OK : error_no_memory(error);
}

static text_cursor first_line(const char *bytes, size_t length) {
    text_cursor text = cursor_over(bytes, length);
    return cursor_trimmed(cursor_take_until(&text, '\n'));
}

static rubik_status check_format(const char *bytes, size_t length, rubik_error *error) {
    text_cursor line = first_line(bytes, length);
    /* A kill may have cut the very first write short. */
    const bool is_cut = cursor_left(line) <= strlen(FIRST_LINE) &&
                        memcmp(line.at, FIRST_LINE, cursor_left(line)) == 0;
    if ((is_cut && (!cursor_at_end(line) || length == 0)) ||
        cursor_is_word(line, FORMAT_NAME "1") || cursor_is_word(line, FORMAT_NAME "3")) {
        return RUBIK_OK;
    }
    uint32_t version = 0;
    if (cursor_take_word(&line, FORMAT_NAME) && cursor_take_number(&line, &version) > 0 &&
        version > FORMAT_VERSION) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "it is from a newer version of Rubik (format %u), and is left as it is",
                         version);
    }
    return error_set(error, RUBIK_BAD_INPUT, "it does not start with \"%s\", and is left as it is",
                     FIRST_LINE);
}

static bool take_change(times_database *database, times_changes *list, const times_change *change) {
    return times_database_apply(database, change) &&
           (list == NULL || times_changes_add(list, database, *change));
}

rubik_status times_log_parse(const char *bytes, size_t length, times_log_position *position,
                             times_database *database, rubik_error *error) {
    rubik_status status = position->offset == 0 ? check_format(bytes, length, error) : RUBIK_OK;
    text_buffer texts = {0};
    for (text_cursor rest = cursor_over(bytes, length);
         status == RUBIK_OK && !cursor_at_end(rest);) {
        const text_cursor line = cursor_take_until(&rest, '\n');
        times_change change;
        const bool is_change = position->offset > 0 && log_line_read(line, &change, &texts);
        if (texts.failed || (is_change && !take_change(database, position->changes, &change))) {
            status = error_no_memory(error);
        } else if (line.end != rest.end) {
            position->lines++;
            if (!is_change && position->offset > 0 && !cursor_at_end(cursor_trimmed(line)) &&
                position->damaged_count++ == 0) {
                position->first_damaged = position->lines;
            }
            position->offset += cursor_left(line) + 1;
        }
    }
    text_buffer_free(&texts);
    return status;
}

/* Puts the file's name before the cause, which is `code` or else already in `error`. */
static rubik_status fail(const char *doing, const char *path, int code, rubik_status status,
                         rubik_error *error) {
    if (code != 0) {
        status = error_set(error, RUBIK_SYSTEM_ERROR, "%s", files_explain(code).text);
    }
    if (status == RUBIK_OK || error == NULL) {
        return status;
    }
    return error_set(error, status, "cannot %s the times in %s: %.200s", doing,
                     safe_text_of(path).text, error->message);
}

/* What a log holds up to its size never changes, so the lock is not kept while it is read. */
static int size_of_log(const char *path, uint64_t *size) {
    locked_file *log = NULL;
    int code = locked_file_open(path, LOCKED_FILE_READ, &log);
    code = code != 0 ? code : files_size(path, size);
    locked_file_close(log);
    return code;
}

/* Reads up to `most` bytes of a file of this size, in place of those that `part` held. */
static int read_part(const char *path, uint64_t size, uint64_t offset, size_t most,
                     text_buffer *part) {
    const size_t length = size - offset < most ? (size_t)(size - offset) : most;
    text_buffer_clear(part);
    if (!text_buffer_reserve(part, length)) {
        return ENOMEM;
    }
    part->length = length;
    return files_read_part(path, offset, part->bytes, length);
}

rubik_status times_log_read(const char *path, times_log_position *position,
                            times_database *database, rubik_error *error) {
    uint64_t size = 0;
    int code = size_of_log(path, &size);
    if (code == 0 && size < position->offset) { /* somebody has replaced the file */
        *position = (times_log_position){0};
    }
    rubik_status status = RUBIK_OK;
    text_buffer part = {0};
    size_t most = PART_SIZE;
    for (uint64_t end = position->offset; code == 0 && status == RUBIK_OK && end < size;) {
        const uint64_t start = position->offset;
        code = read_part(path, size, start, most, &part);
        end = start + part.length;
        if (code == 0) {
            status = times_log_parse(part.bytes, part.length, position, database, error);
        }
        most *= position->offset == start ? 2 : 1; /* the line is longer than the part */
    }
    text_buffer_free(&part);
    for (size_t i = 0; i < times_session_count(database); i++) {
        times_session_at(database, i); /* sorts it, on the thread that has time to read */
    }
    return fail("read", path, code == ENOENT ? 0 : code, status, error);
}

/* ---- Appending ---- */

bool times_log_batch_add(times_log_batch *batch, const times_change *change) {
    text_buffer_add_string(&batch->text, batch->text.length == 0 ? FIRST_LINE "\n" : "");
    log_line_write(change, &batch->text);
    const int version = log_line_version(change);
    batch->version = version > batch->version ? version : batch->version;
    if (version == FORMAT_VERSION && !batch->text.failed) {
        batch->text.bytes[strlen(FORMAT_NAME)] = '0' + FORMAT_VERSION;
    }
    return !batch->text.failed;
}

/* Replaces an older log by a copy with the batch's first line, and the new lines at its end. The
 * old ones keep their offsets, so a window that is open reads on. Whoever waits for the lock opens
 * the new file. `kept` is where the old first line's words end. */
static int upgrade(const char *path, uint64_t size, uint64_t kept, const times_log_batch *batch) {
    text_cursor lines = cursor_over(batch->text.bytes, batch->text.length);
    const text_cursor first = cursor_take_line(&lines);
    file_writer *writer = NULL;
    text_buffer part = {0};
    char last = '\0';
    int code = file_writer_open(path, &writer);
    code = code != 0 ? code : file_writer_append(writer, first.at, cursor_left(first));
    for (uint64_t offset = kept; code == 0 && offset < size; offset += part.length) {
        code = read_part(path, size, offset, PART_SIZE, &part);
        code = code != 0 ? code : file_writer_append(writer, part.bytes, part.length);
    }
    text_buffer_free(&part);
    code = code != 0 ? code : files_read_part(path, size - 1, &last, 1);
    code = code != 0 ? code : file_writer_append(writer, "\n", last != '\n');
    code = code != 0 ? code : file_writer_append(writer, lines.at, cursor_left(lines));
    if (code != 0) {
        file_writer_abandon(writer);
        return code;
    }
    return file_writer_commit(writer, true);
}

/* A first line that was cut short counts as the oldest version's. */
static int version_of(text_cursor first) {
    uint32_t version = 1;
    return cursor_take_word(&first, FORMAT_NAME) && cursor_take_number(&first, &version) > 0
               ? (int)version
               : 1;
}

/* Called with the lock held. `code` gets 0 or an errno value. */
static rubik_status append_to(locked_file *log, const char *path, const times_log_batch *batch,
                              uint64_t *seen, int *code, rubik_error *error) {
    char start[256];
    uint64_t size = 0;
    *code = files_size(path, &size);
    const size_t length = size < sizeof start ? (size_t)size : sizeof start;
    *code = *code != 0 ? *code : files_read_part(path, 0, start, length);
    const rubik_status status =
        *code == 0 ? check_format(start, length, error) : RUBIK_SYSTEM_ERROR;
    if (status != RUBIK_OK) {
        return status;
    }
    text_cursor lines = cursor_over(batch->text.bytes, batch->text.length);
    if (size > 0) {
        cursor_take_line(&lines);
    }
    const text_cursor first = first_line(start, length);
    if (size > 0 && batch->version > version_of(first)) {
        *code = upgrade(path, size, (uint64_t)(first.end - start), batch);
    } else {
        *code = locked_file_append(log, lines.at, cursor_left(lines));
    }
    if (*code == 0 && seen != NULL && *seen == size) {
        *seen += cursor_left(lines);
    }
    return RUBIK_OK;
}

rubik_status times_log_append_batch(const char *path, const times_log_batch *batch, uint64_t *seen,
                                    rubik_error *error) {
    if (batch->text.failed) {
        return fail("save", path, 0, error_no_memory(error), error);
    }
    if (batch->text.length == 0) {
        return RUBIK_OK;
    }
    char folder[FILES_PATH_SIZE];
    locked_file *log = NULL;
    int code = files_parent(path, folder);
    code = code != 0 ? code : files_make_folder(folder);
    code = code != 0 ? code : locked_file_open(path, LOCKED_FILE_APPEND, &log);
    const rubik_status status =
        code == 0 ? append_to(log, path, batch, seen, &code, error) : RUBIK_SYSTEM_ERROR;
    locked_file_close(log);
    return fail("save", path, code, status, error);
}

rubik_status times_log_append(const char *path, const times_change *changes, size_t count,
                              uint64_t *seen, rubik_error *error) {
    times_log_batch batch = {0};
    for (size_t i = 0; i < count; i++) {
        times_log_batch_add(&batch, &changes[i]);
    }
    const rubik_status status = times_log_append_batch(path, &batch, seen, error);
    text_buffer_free(&batch.text);
    return status;
}
