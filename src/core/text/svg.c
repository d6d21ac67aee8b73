/* Numbers are whole, so no locale can put a comma in one. */
#include "core/text/svg.h"

#define PLASTIC "#15161b"

typedef struct {
    text_buffer *svg;
    cube_scheme scheme;
    int size;
} svg_picture;

static void add_patch(void *context, const diagram_patch *patch) {
    static const char fills[COLOUR_COUNT][sizeof "#rrggbb"] = {"#ffffff", "#e0202c", "#12b84f",
                                                               "#ffe014", "#ff8c14", "#1c64f0"};
    const svg_picture *picture = context;
    text_buffer_add_string(picture->svg, "<path d=\"");
    for (int i = 0; i < 4; i++) {
        const diagram_point in = patch->corners[i].in;
        const diagram_point tip = patch->corners[i].tip;
        const diagram_point out = patch->corners[i].out;
        text_buffer_format(picture->svg, "%c%d %dQ%d %d %d %d", i == 0 ? 'M' : 'L', in.x, in.y,
                           tip.x, tip.y, out.x, out.y);
    }
    if (patch->sticker == DIAGRAM_PLASTIC) {
        text_buffer_format(
            picture->svg, "Z\" fill=\"" PLASTIC "\" stroke=\"" PLASTIC "\" stroke-width=\"%d\"/>\n",
            2 * DIAGRAM_RIM);
    } else {
        text_buffer_format(picture->svg, "Z\" fill=\"%s\"/>\n",
                           patch->value < FACE_COUNT ? fills[picture->scheme.colour[patch->value]]
                                                     : "#70747f");
    }
}

static void add_arrow(void *context, diagram_point from, diagram_point to, bool two_heads) {
    const svg_picture *picture = context;
    /* Arrows stop short of the middles, so that those of one cycle stay apart. */
    enum { CORNERS = 5 };
    const int gap = diagram_scaled(picture->size, 44);
    const int shaft = diagram_scaled(picture->size, 19);
    const int head_length = diagram_scaled(picture->size, 130);
    const int head_width = diagram_scaled(picture->size, 66);
    const diagram_point way = {to.x - from.x, to.y - from.y};
    int length = 1;
    while (length * length < way.x * way.x + way.y * way.y) {
        length++;
    }
    /* One side of the outline, as distances along and across. The other is its mirror image. */
    const int room = (length - 2 * gap) * 2 / 5;
    const int neck = gap + (room < head_length ? room : head_length);
    const diagram_point outline[CORNERS + 1] = {{gap, two_heads ? 0 : shaft},
                                                {neck, two_heads ? head_width : shaft},
                                                {neck, shaft},
                                                {length - neck, shaft},
                                                {length - neck, head_width},
                                                {length - gap, 0}};
    text_buffer_add_string(picture->svg, "<polygon points=\"");
    for (int i = 0; i <= 2 * CORNERS; i++) {
        const diagram_point corner = outline[i <= CORNERS ? i : 2 * CORNERS - i];
        const int across = i <= CORNERS ? corner.y : -corner.y;
        text_buffer_format(picture->svg, "%s%d,%d", i > 0 ? " " : "",
                           from.x + (corner.x * way.x - across * way.y) / length,
                           from.y + (corner.x * way.y + across * way.x) / length);
    }
    text_buffer_format(picture->svg,
                       "\" fill=\"" PLASTIC "\" stroke=\"#fff\" stroke-width=\"%d\" "
                       "paint-order=\"stroke\"/>\n",
                       diagram_scaled(picture->size, 20));
}

void svg_write(text_buffer *svg, const cube_state *cube, const diagram_style *style,
               cube_scheme scheme) {
    const diagram_box box = diagram_bounds(style);
    const int units_per_pixel = style->view == RUBIK_VIEW_NET ? 12 : 8;
    text_buffer_format(svg,
                       "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                       "viewBox=\"%d %d %d %d\" stroke-linejoin=\"round\" role=\"img\" "
                       "aria-label=\"%dx%d cube\">\n",
                       box.extent.x / units_per_pixel, box.extent.y / units_per_pixel, box.corner.x,
                       box.corner.y, box.extent.x, box.extent.y, cube->size, cube->size);
    diagram_paint(
        cube, style,
        &(diagram_painter){&(svg_picture){svg, scheme, cube->size}, add_patch, add_arrow});
    text_buffer_add_string(svg, "</svg>\n");
}
