/* The functions of rubik.h that need no solver. */
#include "core/base/array.h"
#include "core/cube/legality.h"
#include "core/cube/six_strings.h"
#include "core/text/net.h"
#include "core/text/public_cube.h"
#include "core/text/read/stickers.h"
#include "core/text/reader.h"

#include <string.h>

const char *rubik_version(void) {
    return RUBIK_VERSION_TEXT;
}

static const struct {
    const char *code, *text;
} statuses[] = {
    [RUBIK_OK] = {"ok", "done"},
    [RUBIK_BAD_ARGUMENT] = {"bad_argument", "an argument is missing or out of range"},
    [RUBIK_BAD_INPUT] = {"bad_input", "the input cannot be read"},
    [RUBIK_IMPOSSIBLE_CUBE] = {"impossible_cube", "the cube is impossible"},
    [RUBIK_LIMIT_NOT_MET] = {"limit_not_met", "no solution was found within the limits"},
    [RUBIK_CANCELLED] = {"cancelled", "cancelled"},
    [RUBIK_NO_MEMORY] = {"no_memory", NO_MEMORY_TEXT},
    [RUBIK_SYSTEM_ERROR] = {"system_error", "a file or a thread failed"},
};

const char *rubik_status_text(rubik_status status) {
    return (size_t)status < COUNT_OF(statuses) ? statuses[status].text : "unknown status";
}

const char *rubik_status_code(rubik_status status) {
    return (size_t)status < COUNT_OF(statuses) ? statuses[status].code : "unknown";
}

rubik_status rubik_rotate_cube(const rubik_sides *cube, const char *face, const char *direction,
                               rubik_bottom bottom, rubik_sides *result) {
    if (cube == NULL || face == NULL || direction == NULL || result == NULL ||
        (bottom != RUBIK_BOTTOM_FLIPPED && bottom != RUBIK_BOTTOM_NET)) {
        return RUBIK_BAD_ARGUMENT;
    }
    return six_string_turn(cube, face, direction, bottom, result);
}

static rubik_status refuse_null(rubik_error *error) {
    return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
}

/* One byte past the limit is enough for the reader to refuse it. */
static size_t bounded_length(const char *text) {
    return strnlen(text, READER_MAX_TEXT + 1);
}

rubik_status rubik_parse(const char *text, int size, rubik_cube *cube, rubik_error *error) {
    if (text == NULL || cube == NULL) {
        return refuse_null(error);
    }
    cube_reading reading = {0};
    const rubik_status status =
        reader_read_cube(text, bounded_length(text), size != 0 ? size : 3, &reading, error);
    if (status == RUBIK_OK) {
        const cube_state state = reader_result(&reading);
        *cube = cube_to_public(&state, reading.scheme);
    }
    reader_free_reading(&reading);
    return status;
}

rubik_status rubik_parse_sides(const char *text, rubik_sides *sides, rubik_error *error) {
    if (text == NULL || sides == NULL) {
        return refuse_null(error);
    }
    rubik_sides read = {0};
    const rubik_status status = stickers_read_six_strings(cursor_of(text), &read, NULL, error);
    if (status == RUBIK_OK) {
        *sides = read;
    }
    return status;
}

rubik_status rubik_apply(const rubik_cube *cube, const char *moves, rubik_cube *result,
                         rubik_error *error) {
    if (moves == NULL || result == NULL) {
        return refuse_null(error);
    }
    cube_reading reading = {0};
    rubik_status status = cube_from_public(cube, &reading.start, error);
    if (status == RUBIK_OK) {
        status = reader_read_moves(moves, bounded_length(moves), reading.start.size, &reading.moves,
                                   error);
    }
    if (status == RUBIK_OK) {
        const cube_state state = reader_result(&reading);
        *result = cube_to_public(&state, scheme_of_public(cube));
    }
    reader_free_reading(&reading);
    return status;
}

rubik_status rubik_validate(const rubik_cube *cube, rubik_error *error) {
    cube_state state;
    return cube_from_public(cube, &state, error);
}

bool rubik_is_solved(const rubik_cube *cube) {
    cube_state state;
    return cube != NULL && cube_from_letters(cube->state, &state) && cube_is_solved(&state) &&
           cube_is_legal(&state);
}

rubik_status rubik_format_net(const rubik_cube *cube, rubik_net_style style, char *text,
                              size_t capacity, rubik_error *error) {
    if (text == NULL || (style != RUBIK_NET_PLAIN && style != RUBIK_NET_ANSI)) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the text is NULL, or the style unknown");
    }
    cube_state state;
    rubik_status status = cube_from_public(cube, &state, error);
    if (status != RUBIK_OK) {
        return status;
    }
    text_buffer net = {0};
    net_write(&net, &state, scheme_of_public(cube), style);
    if (net.failed) {
        status = error_no_memory(error);
    } else if (net.length >= capacity) {
        status = error_set(error, RUBIK_BAD_ARGUMENT, "the net needs %zu bytes", net.length + 1);
    } else {
        memcpy(text, text_buffer_text(&net), net.length + 1);
    }
    text_buffer_free(&net);
    return status;
}
