/* The functions of rubik.h that need no solver. */
#include "core/api/puzzle.h"
#include "core/api/reading.h"
#include "core/base/array.h"
#include "core/cube/six_strings.h"
#include "core/text/net.h"
#include "core/text/read/side_list.h"

#include <stdlib.h>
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

static rubik_status read_cube(const char *text, const rubik_read_options *options,
                              reading_needs needs, coloured_cube *cube, rubik_error *error) {
    cube_reading reading = {0};
    const rubik_status status = reading_from_public(text, options, needs, &reading, error);
    if (status == RUBIK_OK) {
        *cube = (coloured_cube){reader_result(&reading), reading.scheme};
    }
    reader_free_reading(&reading);
    return status;
}

rubik_status rubik_read(const char *text, const rubik_read_options *options, rubik_cube *cube,
                        rubik_error *error) {
    if (text == NULL || cube == NULL) {
        return refuse_null(error);
    }
    coloured_cube read;
    const rubik_status status =
        read_cube(text, options, (reading_needs){.is_for_value = true}, &read, error);
    if (status == RUBIK_OK) {
        *cube = cube_to_public(&read.state, read.scheme);
    }
    return status;
}

/* `from` may be NULL. */
static rubik_status read_puzzle(const char *text, const rubik_read_options *options,
                                const coloured_cube *from, rubik_puzzle **puzzle,
                                rubik_error *error) {
    if (text == NULL || puzzle == NULL) {
        return refuse_null(error);
    }
    coloured_cube read;
    const rubik_status status =
        read_cube(text, options, (reading_needs){.from = from}, &read, error);
    return status == RUBIK_OK ? puzzle_create(&read, puzzle, error) : status;
}

rubik_status rubik_puzzle_read(const char *text, const rubik_read_options *options,
                               rubik_puzzle **puzzle, rubik_error *error) {
    return read_puzzle(text, options, NULL, puzzle, error);
}

rubik_status rubik_puzzle_apply(const rubik_puzzle *puzzle, const char *moves,
                                const rubik_read_options *options, rubik_puzzle **result,
                                rubik_error *error) {
    return puzzle != NULL ? read_puzzle(moves, options, &puzzle->cube, result, error)
                          : refuse_null(error);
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
    const rubik_status status = side_list_read(cursor_of(text), &read, error);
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
    return cube != NULL &&
           (cube_from_letters_of_size(cube->state, 3, &state) ||
            cube_from_letters_of_size(cube->state, 2, &state)) &&
           cube_is_solved(&state) && cube_is_legal(&state);
}

static rubik_status format_net(const coloured_cube *cube, rubik_net_style style, char **text,
                               rubik_error *error) {
    text_buffer net = {0};
    net_write(&net, &cube->state, cube->scheme, style);
    if (net.failed) {
        text_buffer_free(&net);
        return error_no_memory(error);
    }
    *text = net.bytes;
    return RUBIK_OK;
}

static rubik_status check_net(const void *place, rubik_net_style style, rubik_error *error) {
    return place == NULL || (style != RUBIK_NET_PLAIN && style != RUBIK_NET_ANSI)
               ? error_set(error, RUBIK_BAD_ARGUMENT, "the text is NULL, or the style unknown")
               : RUBIK_OK;
}

rubik_status rubik_format_net(const rubik_cube *cube, rubik_net_style style, char *text,
                              size_t capacity, rubik_error *error) {
    coloured_cube given;
    char *net = NULL;
    rubik_status status = check_net(text, style, error);
    status = status != RUBIK_OK ? status : puzzle_unpack_value(cube, &given, error);
    status = status != RUBIK_OK ? status : format_net(&given, style, &net, error);
    if (net == NULL) {
        return status;
    }
    const size_t bytes = strlen(net) + 1;
    if (bytes > capacity) {
        status = error_set(error, RUBIK_BAD_ARGUMENT, "the net needs %zu bytes", bytes);
    } else {
        memcpy(text, net, bytes);
    }
    free(net);
    return status;
}

rubik_status rubik_puzzle_net(const rubik_puzzle *puzzle, rubik_net_style style, char **text,
                              rubik_error *error) {
    coloured_cube given;
    rubik_status status = check_net((const void *)text, style, error);
    status = status != RUBIK_OK ? status : puzzle_unpack(puzzle, &given, error);
    return status != RUBIK_OK ? status : format_net(&given, style, text, error);
}
