#include "core/text/read/side_list.h"

#include "core/base/text_buffer.h"
#include "core/cube/six_strings.h"

#include <string.h>

static bool take_quote(text_cursor *cursor) {
    text_cursor ahead = *cursor;
    const uint32_t character = cursor_next(&ahead);
    if (character != '"' && character != '\'' && (character < 0x2018 || character > 0x201E)) {
        return false;
    }
    *cursor = ahead;
    return true;
}

bool side_list_starts(text_cursor text) {
    cursor_skip_blank(&text);
    if (!cursor_take(&text, '[')) {
        return false;
    }
    cursor_skip_blank(&text);
    return take_quote(&text);
}

/* The nearest. Only a whole face makes it a 2x2, as a short string is likelier a 3x3's slip. */
static int size_with_sides_of(size_t length) {
    size_t size = length == 4 ? 2 : 3;
    while (size < CUBE_MAX_SIZE && length > size * (size + 1)) {
        size++;
    }
    return (int)size;
}

/* If `size` is 0, this side sets it. */
static rubik_status take_side(text_cursor *cursor, int side, int *size, const char **place,
                              rubik_error *error) {
    static const char *const names[FACE_COUNT] = {"Front", "Back", "Left",
                                                  "Right", "Top",  "Bottom"};
    cursor_skip_blank(cursor);
    const bool quoted = take_quote(cursor);
    const text_cursor first = *cursor;
    while (ascii_is_alphanumeric(cursor_peek(*cursor))) {
        cursor->at++;
    }
    const size_t length = (size_t)(cursor->at - first.at);
    if (length == 0 && !quoted) {
        return cursor_refuse(first, error,
                             "%s is missing: there must be six strings, but there are %d",
                             names[side], side);
    }
    if (quoted && !take_quote(cursor)) {
        return cursor_refuse(*cursor, error,
                             "%s must hold only letters and digits up to its closing quote",
                             names[side]);
    }
    *size = *size != 0 ? *size : size_with_sides_of(length);
    if (length != (size_t)*size * (size_t)*size) {
        const short_text count =
            *size == 3 ? (short_text){"nine"} : short_text_of("%d", *size * *size);
        return cursor_refuse(
            first, error,
            "wrong length: %s has %zu, where each of the six strings has %s stickers%s",
            names[side], length, count.text,
            *size == CUBE_MAX_SIZE && length * FACE_COUNT > MOST_KEPT_SYMBOLS
                ? ", on the largest cube"
                : "");
    }
    *place = first.at;
    cursor_skip_blank(cursor);
    cursor_take(cursor, ',');
    return RUBIK_OK;
}

static rubik_status find_sides(text_cursor text, int *size, const char *places[FACE_COUNT],
                               rubik_error *error) {
    cursor_skip_blank(&text);
    const bool bracketed = cursor_take(&text, '[');
    for (int side = 0; side < FACE_COUNT; side++) {
        const rubik_status status = take_side(&text, side, size, &places[side], error);
        if (status != RUBIK_OK) {
            return status;
        }
    }
    cursor_skip_blank(&text);
    if (bracketed && !cursor_take(&text, ']')) {
        return cursor_refuse(text, error, "\"]\" should follow the sixth string");
    }
    cursor_skip_blank(&text);
    return cursor_at_end(text) ? RUBIK_OK
                               : cursor_refuse(text, error, "there is more after the six strings");
}

rubik_status side_list_read(text_cursor text, rubik_sides *sides, rubik_error *error) {
    const char *places[FACE_COUNT] = {0};
    const rubik_status status = find_sides(text, &(int){3}, places, error);
    for (int side = 0; status == RUBIK_OK && side < FACE_COUNT; side++) {
        memcpy(sides->side[side], places[side], SIX_STRING_LENGTH);
        sides->side[side][SIX_STRING_LENGTH] = '\0';
    }
    return status;
}

rubik_status side_list_scan(text_cursor text, sticker_text *stickers, rubik_error *error) {
    const char *places[FACE_COUNT] = {0};
    int size = 0;
    const rubik_status status = find_sides(text, &size, places, error);
    stickers->size = size;
    stickers->count = stickers->kept = (size_t)sticker_count(size);
    for (int side = 0; status == RUBIK_OK && side < FACE_COUNT; side++) {
        for (int i = 0; i < size * size; i++) {
            const int sticker = six_string_sticker(size, side, i, RUBIK_BOTTOM_FLIPPED);
            stickers->symbols[sticker] = (char)ascii_upper((uint8_t)places[side][i]);
            stickers->places[sticker] = places[side] + i;
        }
    }
    return status;
}
