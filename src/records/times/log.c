#include "records/times/log.h"

#include "core/base/safe_text.h"
#include "core/platform/files.h"
#include "core/platform/locked_file.h"
#include "records/times/log_line.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT_NAME "rubik-times "
#define FIRST_LINE FORMAT_NAME "1"
enum { FORMAT_VERSION = 1, LARGEST_LOG = 1 << 30 };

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

static rubik_status check_format(const char *bytes, size_t length, rubik_error *error) {
    text_cursor text = cursor_over(bytes, length);
    text_cursor line = cursor_trimmed(cursor_take_until(&text, '\n'));
    /* A kill may have cut the very first write short. */
    if (cursor_left(line) <= strlen(FIRST_LINE) &&
        memcmp(line.at, FIRST_LINE, cursor_left(line)) == 0 &&
        (!cursor_at_end(line) || length == 0)) {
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

rubik_status times_log_parse(const char *bytes, size_t length, times_log_position *position,
                             times_database *database, rubik_error *error) {
    rubik_status status = position->offset == 0 ? check_format(bytes, length, error) : RUBIK_OK;
    text_buffer texts = {0};
    for (text_cursor rest = cursor_over(bytes, length);
         status == RUBIK_OK && !cursor_at_end(rest);) {
        const text_cursor line = cursor_take_until(&rest, '\n');
        times_change change;
        const bool is_change = position->offset > 0 && log_line_read(line, &change, &texts);
        if (texts.failed || (is_change && !times_database_apply(database, &change))) {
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

rubik_status times_log_read(const char *path, times_log_position *position,
                            times_database *database, rubik_error *error) {
    locked_file *log = NULL;
    files_content content = {0};
    uint64_t size = 0;
    int code = locked_file_open(path, LOCKED_FILE_READ, &log);
    code = code != 0 ? code : locked_file_size(log, &size);
    const bool is_new = code == 0 && size != position->offset;
    code = is_new ? locked_file_read(log, LARGEST_LOG, &content) : code;
    locked_file_close(log);
    rubik_status status = RUBIK_OK;
    if (is_new && code == 0) {
        if (content.size < position->offset) { /* somebody has replaced the file */
            *position = (times_log_position){0};
        }
        const size_t offset = (size_t)position->offset;
        status = times_log_parse(content.data + offset, content.size - offset, position, database,
                                 error);
    }
    files_content_free(&content);
    return fail("read", path, code == ENOENT ? 0 : code, status, error);
}

/* Called with the lock held. `code` gets 0 or an errno value. */
static rubik_status append_to(locked_file *log, const char *path, const times_change *changes,
                              size_t count, int *code, rubik_error *error) {
    char start[256];
    uint64_t size = 0;
    *code = locked_file_size(log, &size);
    const size_t length = size < sizeof start ? (size_t)size : sizeof start;
    if (*code == 0) {
        /* A larger log could not be read again. */
        *code = size > LARGEST_LOG ? EFBIG : files_read_part(path, 0, start, length);
    }
    rubik_status status = *code == 0 ? check_format(start, length, error) : RUBIK_SYSTEM_ERROR;
    text_buffer lines = {0};
    text_buffer_add_string(&lines, size == 0 ? FIRST_LINE "\n" : "");
    for (size_t i = 0; status == RUBIK_OK && i < count; i++) {
        log_line_write(&changes[i], &lines);
    }
    if (status == RUBIK_OK && lines.failed) {
        status = error_no_memory(error);
    } else if (status == RUBIK_OK) {
        *code = locked_file_append(log, lines.bytes, lines.length);
    }
    text_buffer_free(&lines);
    return status;
}

rubik_status times_log_append(const char *path, const times_change *changes, size_t count,
                              rubik_error *error) {
    if (count == 0) {
        return RUBIK_OK;
    }
    char folder[FILES_PATH_SIZE];
    locked_file *log = NULL;
    int code = files_parent(path, folder);
    code = code != 0 ? code : files_make_folder(folder);
    code = code != 0 ? code : locked_file_open(path, LOCKED_FILE_APPEND, &log);
    const rubik_status status =
        code == 0 ? append_to(log, path, changes, count, &code, error) : RUBIK_SYSTEM_ERROR;
    locked_file_close(log);
    return fail("save", path, code, status, error);
}
