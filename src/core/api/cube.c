/* The functions of rubik.h that need no solver. */
#include "core/api/reading.h"
#include "core/base/array.h"
#include "core/cube/legality.h"
#include "core/cube/six_strings.h"
#include "core/text/net.h"
#include "core/text/public_cube.h"
#include "core/text/read/side_list.h"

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
    [RUBIK_UNREACHABLE] = {"unreachable", "the allowed moves cannot reach the goal"},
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

rubik_status rubik_read(const char *text, const rubik_read_options *options, rubik_cube *cube,
                        rubik_error *error) {
    if (text == NULL || cube == NULL) {
        return refuse_null(error);
    }
    cube_reading reading = {0};
    const rubik_status status = reading_from_public(text, options, false, &reading, error);
    if (status == RUBIK_OK) {
        *cube = cube_of_reading(&reading);
    }
    reader_free_reading(&reading);
    return status;
}

rubik_status rubik_parse(const char *text, int size, rubik_cube *cube, rubik_error *error) {
    const rubik_read_options options = {.struct_size = sizeof options, .size = size};
    return rubik_read(text, &options, cube, error);
}

rubik_status rubik_parse_sides(const char *text, rubik_sides *sides, rubik_error *error) {
    if (text == NULL || sides == NULL) {
        return refuse_null(error);
    }
    rubik_sides read = {0};
    const rubik_status status = side_list_read(cursor_of(text), &read, NULL, error);
    if (status == RUBIK_OK) {
        *sides = read;
    }
    return status;
}

rubik_status rubik_apply(const rubik_cube *cube, const char *moves, rubik_cube *result,
                         rubik_error *error) {
    const rubik_read_options options = {.struct_size = sizeof options, .from = cube};
    return cube != NULL ? rubik_read(moves, &options, result, error) : refuse_null(error);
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
