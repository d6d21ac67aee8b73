/* The unfolded cube as text. In colour it has the same letters, so that a copy of what a terminal
 * shows reads back too. */
#include "core/base/text_buffer.h"
#include "core/text/public_cube.h"
#include "core/text/read/stickers.h"

#include <string.h>

static void add_sticker(text_buffer *net, uint8_t value, cube_scheme scheme,
                        rubik_net_style style) {
    /* From the 256-colour palette: the first 16 have no orange, and themes change them. */
    static const int papers[COLOUR_COUNT] = {231, 160, 34, 226, 208, 26};
    static const int inks[COLOUR_COUNT] = {16, 231, 16, 16, 16, 231};
    const uint8_t colour = scheme.colour[value];
    if (style == RUBIK_NET_ANSI) {
        buffer_format(net, "\x1b[38;5;%d;48;5;%dm%c \x1b[0m", inks[colour], papers[colour],
                      FACE_LETTERS[value]);
    } else {
        buffer_add(net, &FACE_LETTERS[value], 1);
    }
}

static void add_net(text_buffer *net, const cube_state *cube, cube_scheme scheme,
                    rubik_net_style style) {
    const int size = cube->size;
    int index = 0;
    for (int row = 0; row < 3 * size; row++) {
        const bool in_belt = row >= size && row < 2 * size;
        buffer_format(net, "%*s", in_belt ? 0 : 2 * size + 1, "");
        for (int face = 0; face < (in_belt ? 4 : 1); face++) {
            buffer_add_string(net, face > 0 ? " " : "");
            for (int column = 0; column < size; column++) {
                buffer_add_string(net, face + column > 0 && style == RUBIK_NET_PLAIN ? " " : "");
                add_sticker(net, cube->stickers[net_sticker(size, index++)], scheme, style);
            }
        }
        buffer_add_string(net, "\n");
    }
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
    add_net(&net, &state, scheme_of_public(cube), style);
    if (net.failed) {
        status = error_no_memory(error);
    } else if (net.length >= capacity) {
        status = error_set(error, RUBIK_BAD_ARGUMENT, "the net needs %zu bytes", net.length + 1);
    } else {
        memcpy(text, buffer_text(&net), net.length + 1);
    }
    buffer_free(&net);
    return status;
}
