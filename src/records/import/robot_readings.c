#include "records/import/robot_readings.h"

#include "core/base/safe_text.h"
#include "records/import/line_reader.h"

#include <jansson.h>
#include <stdlib.h>

enum { LONGEST_TEXT = 1 << 20, QUOTE_SIZE = 24, NUMBER_SIZE = 40 };

static rubik_status refuse_too_many(text_cursor at, rubik_error *error) {
    return cursor_refuse(at, error, "there are more readings than any cube has stickers");
}

/* ---- A list ---- */

static void skip_in_line(text_cursor *text) {
    while (cursor_take(text, ' ') || cursor_take(text, '\t') || cursor_take(text, '"')) {
    }
}

static void skip_between_stickers(text_cursor *text) {
    cursor_skip_blank(text);
    while (!cursor_at_end(*text) && ascii_index(",;\"()[]", cursor_peek(*text)) >= 0) {
        cursor_next(text);
        cursor_skip_blank(text);
    }
}

/* A comma or a semicolon, or else a space, with any spaces round it. */
static char take_separator(text_cursor *text) {
    skip_in_line(text);
    const char separator = (char)(cursor_take(text, ',')   ? ','
                                  : cursor_take(text, ';') ? ';'
                                                           : ' ');
    skip_in_line(text);
    return separator;
}

/* Only this order is skipped: b,g,r must be refused. */
static void skip_heading(text_cursor *text) {
    static const char *const names[PICTURE_CHANNELS][2] = {
        {"red", "r"}, {"green", "g"}, {"blue", "b"}};
    text_cursor rest = *text;
    for (int i = 0; i < PICTURE_CHANNELS; i++) {
        if (!cursor_take_word(&rest, names[i][0]) && !cursor_take_word(&rest, names[i][1])) {
            return;
        }
        take_separator(&rest);
    }
    *text = rest;
}

static rubik_status refuse_level(text_cursor at, const char *channel, rubik_error *error) {
    text_cursor rest = at;
    text_cursor run = cursor_take_run(&rest);
    const size_t length = cursor_left(cursor_take_until(&run, ','));
    if (length == 0) {
        return cursor_refuse(at, error, "%s is missing: each sticker is r,g,b", channel);
    }
    char quote[QUOTE_SIZE];
    safe_text_write(at.at, length, quote, sizeof quote);
    return cursor_refuse(at, error, "%s must be a number from 0 to 255, not \"%s\"", channel,
                         quote);
}

static bool round_level(double value, uint8_t *level) {
    const bool in_range = value >= 0 && value <= UINT8_MAX;
    *level = in_range ? (uint8_t)lround(value) : 0;
    return in_range;
}

static bool take_level(text_cursor *text, uint8_t *level) {
    char number[NUMBER_SIZE] = "";
    size_t length = 0;
    while (ascii_index("0123456789.eE+-", cursor_peek(*text)) >= 0) {
        if (length + 1 == sizeof number) {
            return false;
        }
        number[length++] = (char)cursor_next(text);
    }
    char *end = NULL;
    const double value = strtod(number, &end);
    return length > 0 && *end == '\0' && round_level(value, level);
}

/* Its three numbers are on one line with the same mark between them, so that one too few or too
 * many is caught here, and does not shift all the rest. */
static rubik_status take_sticker(text_cursor *text, uint8_t rgb[PICTURE_CHANNELS],
                                 rubik_error *error) {
    static const char *const channels[PICTURE_CHANNELS] = {"red", "green", "blue"};
    const text_cursor start = *text;
    char separators[PICTURE_CHANNELS] = {0};
    for (int i = 0; i < PICTURE_CHANNELS; i++) {
        if (i > 0) {
            separators[i] = take_separator(text);
        }
        const text_cursor number = *text;
        if (!take_level(text, &rgb[i])) {
            return refuse_level(number, channels[i], error);
        }
    }
    return separators[1] == separators[2]
               ? RUBIK_OK
               : cursor_refuse(start, error, "this is not three numbers: each sticker is r,g,b");
}

static rubik_status parse_list(text_cursor text, robot_readings *readings, rubik_error *error) {
    skip_between_stickers(&text);
    skip_heading(&text);
    for (skip_between_stickers(&text); !cursor_at_end(text); skip_between_stickers(&text)) {
        if (readings->count == CUBE_MAX_STICKERS) {
            return refuse_too_many(text, error);
        }
        const rubik_status status = take_sticker(&text, readings->rgb[readings->count++], error);
        if (status != RUBIK_OK) {
            return status;
        }
    }
    return RUBIK_OK;
}

/* ---- JSON ---- */

static bool levels_of(const json_t *value, uint8_t rgb[PICTURE_CHANNELS]) {
    for (size_t i = 0; i < PICTURE_CHANNELS; i++) {
        const json_t *number = json_array_get(value, i);
        if (!json_is_number(number) || !round_level(json_number_value(number), &rgb[i])) {
            return false;
        }
    }
    return json_array_size(value) == PICTURE_CHANNELS;
}

/* With a count that six faces cannot share there is no order to keep. */
static size_t place_in_state(size_t index, size_t count) {
    const size_t area = count / FACE_COUNT;
    return count % FACE_COUNT != 0 ? index
                                   : face_lettered("ULFRBD"[index / area]) * area + index % area;
}

static rubik_status take_object(const json_t *object, robot_readings *readings,
                                rubik_error *error) {
    readings->count = json_object_size(object);
    for (size_t i = 0; i < readings->count; i++) {
        const json_t *value = json_object_get(object, short_text_of("%zu", i + 1).text);
        if (value == NULL) {
            return error_set(error, RUBIK_BAD_INPUT,
                             "sticker \"%zu\" is missing: the keys must count up from \"1\"",
                             i + 1);
        }
        if (!levels_of(value, readings->rgb[place_in_state(i, readings->count)])) {
            return error_set(error, RUBIK_BAD_INPUT,
                             "sticker \"%zu\" must be [r, g, b], each from 0 to 255", i + 1);
        }
    }
    return RUBIK_OK;
}

static rubik_status parse_json(text_cursor text, robot_readings *readings, rubik_error *error) {
    json_error_t fault;
    json_t *object = json_loadb(text.at, cursor_left(text), JSON_REJECT_DUPLICATES, &fault);
    if (object == NULL && (fault.line < 1 || json_error_code(&fault) == json_error_out_of_memory)) {
        return error_no_memory(error);
    }
    if (object == NULL) {
        /* The position is just past the fault. */
        text.at += fault.position > 0 ? fault.position - 1 : 0;
        return cursor_refuse(text, error, "this is not valid JSON: %s",
                             safe_text_of(fault.text).text);
    }
    const rubik_status status = json_object_size(object) > CUBE_MAX_STICKERS
                                    ? refuse_too_many(text, error)
                                    : take_object(object, readings, error);
    json_decref(object);
    return status;
}

rubik_status robot_readings_parse(text_cursor text, robot_readings *readings, rubik_error *error) {
    readings->count = 0;
    cursor_skip_blank(&text);
    return cursor_peek(text) == '{' ? parse_json(text, readings, error)
                                    : parse_list(text, readings, error);
}

rubik_status robot_readings_read(const char *path, robot_readings *readings, rubik_error *error) {
    line_reader reader = line_reader_of_file(path);
    const text_cursor text = line_reader_all(&reader, LONGEST_TEXT);
    rubik_status status = line_reader_status(&reader, error);
    if (status == RUBIK_OK) {
        status = cursor_left(text) > LONGEST_TEXT
                     ? error_set(error, RUBIK_BAD_INPUT, "it is over 1 MiB, too long for readings")
                     : robot_readings_parse(text, readings, error);
    }
    line_reader_close(&reader);
    return status;
}
