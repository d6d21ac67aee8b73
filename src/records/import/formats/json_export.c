#include "records/import/formats/json_export.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "records/import/solve_reader.h"

#include <stdlib.h>

static const json_timer *const timers[] = {&cubedesk_json, &cstimer_json};

typedef struct {
    const json_timer *timer;
    void *state;
} json_reader;

static bool opens_json(text_cursor line, solve_purpose purpose) {
    line = cursor_trimmed(line);
    const bool in_array = cursor_take(&line, '[');
    cursor_skip_spaces(&line);
    if (!cursor_take(&line, '{')) {
        return in_array && purpose == WANT_TIMES && cursor_at_end(line);
    }
    cursor_skip_spaces(&line);
    return cursor_at_end(line) || ascii_index("\"}", cursor_peek(line)) >= 0;
}

static rubik_status list_members(text_cursor text, json_members *members, rubik_error *error) {
    json_walk walk = json_walk_start(text, '{');
    for (text_cursor value; json_walk_next(&walk, &value);) {
        const json_member member = {walk.key, value};
        if (!ARRAY_PUSH(members->items, members->count, members->capacity, member)) {
            return error_no_memory(error);
        }
    }
    if (!walk.is_damaged || cursor_peek(cursor_trimmed(text)) == '[') {
        return RUBIK_OK;
    }
    return cursor_refuse(walk.rest, error, "the JSON is damaged or cut short");
}

static const json_timer *find_timer(const json_members *members) {
    for (size_t timer = 0; timer < COUNT_OF(timers); timer++) {
        for (size_t i = 0; i < members->count; i++) {
            if (timers[timer]->recognises(members->items[i])) {
                return timers[timer];
            }
        }
    }
    return NULL;
}

/* As in "1": [216, 203, 46]. */
static bool is_colour_reading(json_member member) {
    json_walk walk = json_walk_start(member.value, '[');
    uint64_t number = 0;
    bool all = cursor_is_number(member.key, 10, UINT32_MAX, &number);
    for (text_cursor value; all && json_walk_next(&walk, &value);) {
        all = ascii_is_digit(cursor_peek(value));
    }
    all = all && walk.count == 3;
    json_walk_free(&walk);
    return all;
}

static rubik_status refuse_other_json(const json_members *members, bool is_array,
                                      rubik_error *error) {
    short_text look = short_text_of(is_array ? "it is an array" : "it is empty");
    if (members->count > 0 && is_colour_reading(members->items[0])) {
        look = short_text_of("it looks like a robot's red, green and blue for each sticker");
    } else if (members->count > 0) {
        char key[40];
        safe_text_write(members->items[0].key.at, cursor_left(members->items[0].key), key,
                        sizeof key);
        look = short_text_of("it is an object that starts with \"%s\"", key);
    }
    return error_set(error, RUBIK_BAD_INPUT,
                     "this JSON holds no cube or solves that can be read: %.100s. An export has "
                     "\"session1\" (csTimer, CubeTime) or \"solves\" (CubeDesk)",
                     look.text);
}

static rubik_status start_timer(json_reader *reader, text_cursor text, rubik_error *error) {
    json_members members = {0};
    rubik_status status = list_members(text, &members, error);
    reader->timer = status == RUBIK_OK ? find_timer(&members) : NULL;
    if (reader->timer != NULL) {
        reader->state = calloc(1, reader->timer->state_size);
        status = reader->state != NULL ? reader->timer->start(reader->state, &members, error)
                                       : error_no_memory(error);
    } else if (status == RUBIK_OK) {
        status = refuse_other_json(&members, cursor_peek(cursor_trimmed(text)) == '[', error);
    }
    free(members.items);
    return status;
}

/* The text is held whole, because the sessions' names and puzzles may come after their solves. */
static rubik_status start(void *state, line_reader *lines, solve_purpose purpose,
                          rubik_error *error) {
    (void)purpose;
    const bool may_fit = lines->size <= JSON_EXPORT_MAX_BYTES;
    const text_cursor text = line_reader_all(lines, may_fit ? JSON_EXPORT_MAX_BYTES : 0);
    if (!may_fit || cursor_left(text) > JSON_EXPORT_MAX_BYTES) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "the JSON export is larger than the limit of 1 GiB");
    }
    const rubik_status status = line_reader_status(lines, error);
    return status != RUBIK_OK ? status : start_timer(state, text, error);
}

static bool next_solve(void *state, line_reader *lines, imported_solve *solve) {
    (void)lines;
    const json_reader *reader = state;
    return reader->timer->next(reader->state, solve);
}

static void close_reader(void *state) {
    const json_reader *reader = state;
    if (reader->state != NULL) {
        reader->timer->close(reader->state);
    }
    free(reader->state);
}

const solve_format json_export_format = {.recognises = opens_json,
                                         .state_size = sizeof(json_reader),
                                         .is_read_whole = true,
                                         .start = start,
                                         .next = next_solve,
                                         .close = close_reader};
