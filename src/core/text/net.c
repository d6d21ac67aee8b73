#include "core/text/net.h"

#include "core/text/read/stickers.h"

static void add_sticker(text_buffer *net, uint8_t value, cube_scheme scheme,
                        rubik_net_style style) {
    /* From the 256-colour palette: the first 16 have no orange, and themes change them. */
    static const int papers[COLOUR_COUNT] = {231, 160, 34, 226, 208, 26};
    static const int inks[COLOUR_COUNT] = {16, 231, 16, 16, 16, 231};
    const uint8_t colour = scheme.colour[value];
    if (style == RUBIK_NET_ANSI) {
        text_buffer_format(net, "\x1b[38;5;%d;48;5;%dm%c \x1b[0m", inks[colour], papers[colour],
                           FACE_LETTERS[value]);
    } else {
        text_buffer_add(net, &FACE_LETTERS[value], 1);
    }
}

void net_write(text_buffer *net, const cube_state *cube, cube_scheme scheme,
               rubik_net_style style) {
    const int size = cube->size;
    int index = 0;
    for (int row = 0; row < 3 * size; row++) {
        const bool in_belt = row >= size && row < 2 * size;
        text_buffer_format(net, "%*s", in_belt ? 0 : 2 * size + 1, "");
        for (int face = 0; face < (in_belt ? 4 : 1); face++) {
            text_buffer_add_string(net, face > 0 ? " " : "");
            for (int column = 0; column < size; column++) {
                text_buffer_add_string(net,
                                       face + column > 0 && style == RUBIK_NET_PLAIN ? " " : "");
                add_sticker(net, cube->stickers[stickers_net_index(size, index++)], scheme, style);
            }
        }
        text_buffer_add_string(net, "\n");
    }
}
