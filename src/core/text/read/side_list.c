#include "core/text/read/side_list.h"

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

static rubik_status take_side(text_cursor *cursor, int side, rubik_sides *sides, const char **place,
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
    if (length != SIX_STRING_LENGTH) {
        return cursor_refuse(
            first, error,
            "wrong length: %s has %zu, where each of the six strings has nine stickers",
            names[side], length);
    }
    memcpy(sides->side[side], first.at, length);
    sides->side[side][length] = '\0';
    *place = first.at;
    cursor_skip_blank(cursor);
    cursor_take(cursor, ',');
    return RUBIK_OK;
}

rubik_status side_list_read(text_cursor text, rubik_sides *sides, const char *places[FACE_COUNT],
                            rubik_error *error) {
    cursor_skip_blank(&text);
    const bool bracketed = cursor_take(&text, '[');
    for (int side = 0; side < FACE_COUNT; side++) {
        const char *unused = NULL;
        const rubik_status status =
            take_side(&text, side, sides, places != NULL ? &places[side] : &unused, error);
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

rubik_status side_list_scan(text_cursor text, sticker_text *stickers, rubik_error *error) {
    rubik_sides sides = {0};
    const char *places[FACE_COUNT] = {0};
    const rubik_status status = side_list_read(text, &sides, places, error);
    *stickers = (sticker_text){.count = STICKERS_OF_3X3, .size = 3};
    for (int side = 0; status == RUBIK_OK && side < FACE_COUNT; side++) {
        for (int i = 0; i < SIX_STRING_LENGTH; i++) {
            const int sticker = six_string_sticker(side, i, RUBIK_BOTTOM_FLIPPED);
            stickers->symbols[sticker] = (char)ascii_upper((uint8_t)sides.side[side][i]);
            stickers->places[sticker] = places[side] + i;
        }
    }
    return status;
}
