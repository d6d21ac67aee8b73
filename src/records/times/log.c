#include "records/times/log.h"

#include "core/base/array.h"
#include "core/base/cursor.h"
#include "core/base/safe_text.h"
#include "core/base/text_buffer.h"
#include "core/platform/locked_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT_NAME "rubik-times "
#define FIRST_LINE FORMAT_NAME "1"
enum { FORMAT_VERSION = 1, LARGEST_LOG = 1 << 30 };

/* ---- One change as a line ---- */

/* Tabs part the fields, and the last is a full stop. A line that was cut short lacks it, and so is
 * never mistaken for another. */
static const char *const kind_words[] = {[TIMES_ADD] = "solve",
                                         [TIMES_PENALTY] = "penalty",
                                         [TIMES_DELETE] = "delete",
                                         [TIMES_RESTORE] = "restore"};
static const char *const penalty_words[] = {
    [PENALTY_NONE] = "ok", [PENALTY_PLUS_TWO] = "+2", [PENALTY_DNF] = "dnf"};

static void write_text(const char *text, text_buffer *lines) {
    text_cursor rest = cursor_over(text, text != NULL ? strlen(text) : 0);
    while (!cursor_at_end(rest)) {
        const uint32_t character = cursor_next(&rest);
        if (character < 0x20 || character == '\\' || character == 0x7F) {
            text_buffer_format(lines, "\\x%02x", character);
        } else {
            text_buffer_add_character(lines, character);
        }
    }
    text_buffer_add_string(lines, "\t");
}

static void write_change(const times_change *change, text_buffer *lines) {
    const solve_record *solve = &change->solve;
    text_buffer_format(lines, "%s\t%016" PRIx64 "\t", kind_words[change->kind], solve->id);
    if (change->kind == TIMES_ADD || change->kind == TIMES_PENALTY) {
        write_text(penalty_words[solve->penalty], lines);
    }
    if (change->kind == TIMES_ADD) {
        text_buffer_format(lines, "%" PRIu32 "\t%" PRId64 "\t%" PRIu32 "\t",
                           solve->ms < SOLVE_MAX_MS ? solve->ms : SOLVE_MAX_MS,
                           solve->date > 0 ? solve->date : 0, solve->move_count);
        const char *const texts[] = {change->session, change->puzzle, solve->scramble, solve->moves,
                                     solve->comment};
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            write_text(texts[i], lines);
        }
    }
    text_buffer_add_string(lines, ".\n");
}

static int take_choice(text_cursor *line, const char *const *words, size_t count) {
    const text_cursor field = cursor_take_until(line, '\t');
    for (size_t i = 0; i < count; i++) {
        if (cursor_is_word(field, words[i])) {
            return (int)i;
        }
    }
    return -1;
}

/* Adds the field and a NUL to `texts`. */
static bool take_text(text_cursor *line, text_buffer *texts) {
    text_cursor field = cursor_take_until(line, '\t');
    for (;;) {
        const text_cursor plain = cursor_take_until(&field, '\\');
        text_buffer_add_as_utf8(texts, plain.at, cursor_left(plain));
        if (plain.end == field.end) {
            text_buffer_add(texts, "", 1);
            return true;
        }
        uint64_t code = 0;
        if (!cursor_take(&field, 'x') || cursor_left(field) < 2 ||
            !cursor_is_number(cursor_over(field.at, 2), 16, 0x7F, &code) || code == 0) {
            return false;
        }
        text_buffer_add_character(texts, (uint32_t)code);
        field.at += 2;
    }
}

static bool take_solve(text_cursor *line, times_change *change, text_buffer *texts) {
    solve_record *solve = &change->solve;
    uint64_t ms = 0;
    uint64_t date = 0;
    uint64_t move_count = 0;
    if (!cursor_is_number(cursor_take_until(line, '\t'), 10, SOLVE_MAX_MS, &ms) ||
        !cursor_is_number(cursor_take_until(line, '\t'), 10, INT64_MAX, &date) ||
        !cursor_is_number(cursor_take_until(line, '\t'), 10, UINT32_MAX, &move_count)) {
        return false;
    }
    solve->ms = (uint32_t)ms;
    solve->date = (int64_t)date;
    solve->move_count = (uint32_t)move_count;

    const char **const fields[] = {&change->session, &change->puzzle, &solve->scramble,
                                   &solve->moves, &solve->comment};
    size_t starts[COUNT_OF(fields)];
    text_buffer_clear(texts);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        starts[i] = texts->length;
        if (!take_text(line, texts) || texts->failed) {
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        *fields[i] = texts->bytes + starts[i];
    }
    return true;
}

/* False if the line is damaged, or if `texts`, into which the change points, has failed. */
static bool read_change(text_cursor line, times_change *change, text_buffer *texts) {
    const int kind = take_choice(&line, kind_words, COUNT_OF(kind_words));
    *change = (times_change){.kind = kind >= 0 ? (times_change_kind)kind : TIMES_ADD};
    if (kind < 0 ||
        !cursor_is_number(cursor_take_until(&line, '\t'), 16, UINT64_MAX, &change->solve.id) ||
        change->solve.id == 0) {
        return false;
    }
    if (kind == TIMES_ADD || kind == TIMES_PENALTY) {
        const int penalty = take_choice(&line, penalty_words, COUNT_OF(penalty_words));
        if (penalty < 0) {
            return false;
        }
        change->solve.penalty = (solve_penalty)penalty;
    }
    return (kind != TIMES_ADD || take_solve(&line, change, texts)) &&
           cursor_is_word(cursor_trimmed(line), ".");
}

/* ---- The file ---- */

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
        const bool is_change = position->offset > 0 && read_change(line, &change, &texts);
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

rubik_status times_log_read(const char *path, times_log_position *position,
                            times_database *database, rubik_error *error) {
    locked_file *log = NULL;
    uint64_t size = 0;
    int code = locked_file_open(path, LOCKED_FILE_READ, &log);
    code = code != 0 ? code : files_size(path, &size);
    code = size > LARGEST_LOG ? EFBIG : code;
    if (code == 0 && size < position->offset) { /* somebody has replaced the file */
        *position = (times_log_position){0};
    }
    const size_t length = code == 0 ? (size_t)(size - position->offset) : 0;
    char *bytes = NULL;
    if (length > 0) {
        bytes = malloc(length);
        code = bytes != NULL ? files_read_part(path, position->offset, bytes, length) : ENOMEM;
    }
    locked_file_close(log);
    const rubik_status status =
        code == 0 ? times_log_parse(bytes, length, position, database, error) : RUBIK_OK;
    free(bytes);
    return fail("read", path, code == ENOENT ? 0 : code, status, error);
}

/* Called with the lock held. `code` gets 0 or an errno value. */
static rubik_status append_to(locked_file *log, const char *path, const times_change *changes,
                              size_t count, uint64_t *seen, int *code, rubik_error *error) {
    char start[256];
    uint64_t size = 0;
    *code = files_size(path, &size);
    const size_t length = size < sizeof start ? (size_t)size : sizeof start;
    if (*code == 0) {
        /* A larger log could not be read again. */
        *code = size > LARGEST_LOG ? EFBIG : files_read_part(path, 0, start, length);
    }
    rubik_status status = *code == 0 ? check_format(start, length, error) : RUBIK_SYSTEM_ERROR;
    text_buffer lines = {0};
    text_buffer_add_string(&lines, size == 0 ? FIRST_LINE "\n" : "");
    for (size_t i = 0; status == RUBIK_OK && i < count; i++) {
        write_change(&changes[i], &lines);
    }
    if (status == RUBIK_OK && lines.failed) {
        status = error_no_memory(error);
    } else if (status == RUBIK_OK) {
        *code = locked_file_append(log, lines.bytes, lines.length);
        if (*code == 0 && seen != NULL && *seen == size) {
            *seen += lines.length;
        }
    }
    text_buffer_free(&lines);
    return status;
}

rubik_status times_log_append(const char *path, const times_change *changes, size_t count,
                              uint64_t *seen, rubik_error *error) {
    if (count == 0) {
        return RUBIK_OK;
    }
    char folder[FILES_PATH_SIZE];
    locked_file *log = NULL;
    int code = files_parent(path, folder);
    code = code != 0 ? code : files_make_folder(folder);
    code = code != 0 ? code : locked_file_open(path, LOCKED_FILE_APPEND, &log);
    const rubik_status status =
        code == 0 ? append_to(log, path, changes, count, seen, &code, error) : RUBIK_SYSTEM_ERROR;
    locked_file_close(log);
    return fail("save", path, code, status, error);
}
