/* Everything is drawn in a face's own square, and a view says where that lands. Numbers are whole,
 * so no locale can put a comma in one. */
#include "core/text/svg.h"

#include "core/cube/legality.h"

/* Lengths, in the units of the picture. */
enum {
    SIDE = 1200,  /* of a face */
    STRIP = 170,  /* what the top view shows of a side */
    NET_GAP = 90, /* between faces */
    RIM = 18,     /* of plastic, round a face and again round each sticker */
    ROUNDING = 50,
    MARGIN = 60,
    UNITS_PER_PIXEL = 8
};

#define PLASTIC "#15161b"
#define GREY "#70747f"

typedef struct {
    int x, y;
} svg_point;

typedef struct {
    text_buffer *svg;
    const svg_style *style;
    int size;
} svg_picture;

/* ---- Views ---- */

/* How many of a face's rows are in view. */
static int rows_shown(const svg_picture *picture, cube_face face) {
    const rubik_view view = picture->style->view;
    if (view == RUBIK_VIEW_TOP && face != FACE_U) {
        return face != FACE_D;
    }
    return view != RUBIK_VIEW_3D || face_is_positive(face) ? picture->size : 0;
}

static int row_height(const svg_picture *picture, cube_face face) {
    return picture->style->view == RUBIK_VIEW_TOP && face != FACE_U ? STRIP : SIDE / picture->size;
}

static svg_point in_perspective(cube_vector point) {
    /* The eye's axes, in thousandths. It is 38 degrees to the right, and 30 above. */
    const cube_vector right = {{788, 0, -616}};
    const cube_vector down = {{308, -866, 394}};
    const cube_vector towards_eye = {{533, 500, 682}};
    const int distance = 1000 - vector_dot(point, towards_eye) / (5 * SIDE);
    return (svg_point){vector_dot(point, right) / distance, vector_dot(point, down) / distance};
}

/* `x` and `y` are from the face's top left corner, as it lies in the net. */
static svg_point project(const svg_picture *picture, cube_face face, int x, int y) {
    static const svg_point places_in_net[FACE_COUNT] = {{1, 0}, {2, 1}, {1, 1},
                                                        {1, 2}, {0, 1}, {3, 1}};
    const rubik_view view = picture->style->view;
    if (view == RUBIK_VIEW_NET) {
        return (svg_point){places_in_net[face].x * (SIDE + NET_GAP) + x,
                           places_in_net[face].y * (SIDE + NET_GAP) + y};
    }
    /* From above, the sides are folded up and outwards. */
    const int height = SIDE / 2 + (view == RUBIK_VIEW_TOP ? y : 0);
    const face_frame frame = face_frame_of(face);
    cube_vector point;
    for (int i = 0; i < AXIS_COUNT; i++) {
        point.at[i] = height * frame.normal.at[i] + (x - SIDE / 2) * frame.right.at[i] +
                      (y - SIDE / 2) * frame.down.at[i];
    }
    return view == RUBIK_VIEW_TOP ? (svg_point){point.at[AXIS_X], point.at[AXIS_Z]}
                                  : in_perspective(point);
}

static void add_start(const svg_picture *picture) {
    static const struct {
        svg_point corner, extent;
    } bounds[] = {
        [RUBIK_VIEW_3D] = {{-920, -850}, {1840, 1840}},
        [RUBIK_VIEW_NET] = {{0, 0}, {4 * SIDE + 3 * NET_GAP, 3 * SIDE + 2 * NET_GAP}},
        [RUBIK_VIEW_TOP] = {{-SIDE / 2 - STRIP, -SIDE / 2 - STRIP},
                            {SIDE + 2 * STRIP, SIDE + 2 * STRIP}},
    };
    const svg_point corner = bounds[picture->style->view].corner;
    const int width = bounds[picture->style->view].extent.x + 2 * MARGIN;
    const int height = bounds[picture->style->view].extent.y + 2 * MARGIN;
    const int scale = picture->style->view == RUBIK_VIEW_NET ? 12 : UNITS_PER_PIXEL;
    text_buffer_format(picture->svg,
                       "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                       "viewBox=\"%d %d %d %d\" stroke-linejoin=\"round\" role=\"img\" "
                       "aria-label=\"%dx%d cube\">\n",
                       width / scale, height / scale, corner.x - MARGIN, corner.y - MARGIN, width,
                       height, picture->size, picture->size);
}

/* ---- Faces ---- */

/* Starts a path: a rectangle on a face, whose corners are rounded. The caller ends the element. */
static void add_rectangle(const svg_picture *picture, cube_face face, svg_point from, svg_point to,
                          int radius) {
    text_buffer_add_string(picture->svg, "<path d=\"");
    for (int corner = 0; corner < 4; corner++) {
        const bool is_left = corner % 3 == 0;
        const bool is_top = corner < 2;
        const int x = is_left ? from.x : to.x;
        const int y = is_top ? from.y : to.y;
        const svg_point tip = project(picture, face, x, y);
        const svg_point ends[2] = {project(picture, face, x, y + (is_top ? radius : -radius)),
                                   project(picture, face, x + (is_left ? radius : -radius), y)};
        const svg_point in = ends[corner % 2];
        const svg_point out = ends[1 - corner % 2];
        text_buffer_format(picture->svg, "%c%d %dQ%d %d %d %d", corner == 0 ? 'M' : 'L', in.x, in.y,
                           tip.x, tip.y, out.x, out.y);
    }
    text_buffer_add_string(picture->svg, "Z\"");
}

static void add_plastic(const svg_picture *picture, cube_face face) {
    const svg_point end = {SIDE, rows_shown(picture, face) * row_height(picture, face)};
    if (end.y > 0) {
        /* In space the faces must meet at their corners. */
        add_rectangle(picture, face, (svg_point){0, 0}, end,
                      picture->style->view == RUBIK_VIEW_3D ? 0 : ROUNDING);
        text_buffer_format(picture->svg,
                           " fill=\"" PLASTIC "\" stroke=\"" PLASTIC "\" stroke-width=\"%d\"/>\n",
                           2 * RIM);
    }
}

static bool is_shown(const svg_picture *picture, int sticker) {
    const int size = picture->size;
    return sticker / size % size < rows_shown(picture, sticker_face(size, sticker));
}

/* A point on the diagonal of a sticker's cell, which runs from 0 to 2 `halves`, moved on by
 * `inset`. It is not projected. */
static svg_point in_cell(const svg_picture *picture, int sticker, int halves, int inset) {
    const int size = picture->size;
    const int height = row_height(picture, sticker_face(size, sticker));
    return (svg_point){(2 * (sticker % size) + halves) * SIDE / size / 2 + inset,
                       (2 * (sticker / size % size) + halves) * height / 2 + inset};
}

static void add_sticker(const svg_picture *picture, int sticker, int value) {
    static const char fills[COLOUR_COUNT][sizeof "#rrggbb"] = {"#ffffff", "#e0202c", "#12b84f",
                                                               "#ffe014", "#ff8c14", "#1c64f0"};
    const svg_style *style = picture->style;
    add_rectangle(picture, sticker_face(picture->size, sticker), in_cell(picture, sticker, 0, RIM),
                  in_cell(picture, sticker, 2, -RIM), ROUNDING);
    text_buffer_format(
        picture->svg, " fill=\"%s\"/>\n",
        sticker_set_has(style->coloured, sticker) ? fills[style->scheme.colour[value]] : GREY);
}

/* ---- Arrows ---- */

static svg_point middle_of(const svg_picture *picture, int sticker) {
    const svg_point middle = in_cell(picture, sticker, 1, 0);
    return project(picture, sticker_face(picture->size, sticker), middle.x, middle.y);
}

static void add_arrow(const svg_picture *picture, svg_point from, svg_point to, bool two_heads) {
    /* Arrows stop short of the middles, so that those of one cycle stay apart. */
    enum { SHORT = 44, SHAFT = 19, HEAD_LENGTH = 130, HEAD_WIDTH = 66, CORNERS = 5 };
    const svg_point way = {to.x - from.x, to.y - from.y};
    int length = 1;
    while (length * length < way.x * way.x + way.y * way.y) {
        length++;
    }
    /* One side of the outline, as distances along and across. The other is its mirror image. */
    const int room = (length - 2 * SHORT) * 2 / 5;
    const int neck = SHORT + (room < HEAD_LENGTH ? room : HEAD_LENGTH);
    const svg_point outline[CORNERS + 1] = {{SHORT, two_heads ? 0 : SHAFT},
                                            {neck, two_heads ? HEAD_WIDTH : SHAFT},
                                            {neck, SHAFT},
                                            {length - neck, SHAFT},
                                            {length - neck, HEAD_WIDTH},
                                            {length - SHORT, 0}};
    text_buffer_add_string(picture->svg, "<polygon points=\"");
    for (int i = 0; i <= 2 * CORNERS; i++) {
        const svg_point corner = outline[i <= CORNERS ? i : 2 * CORNERS - i];
        const int across = i <= CORNERS ? corner.y : -corner.y;
        text_buffer_format(picture->svg, "%s%d,%d", i > 0 ? " " : "",
                           from.x + (corner.x * way.x - across * way.y) / length,
                           from.y + (corner.x * way.y + across * way.x) / length);
    }
    text_buffer_add_string(picture->svg,
                           "\" fill=\"" PLASTIC "\" stroke=\"#fff\" stroke-width=\"20\" "
                           "paint-order=\"stroke\"/>\n");
}

/* Joins two places by stickers that are in view, on one face if it can, and else along the way of
 * one sticker. `turned` is the piece's twist or flip. */
static void join_places(const svg_picture *picture, int sides, int from, int to, int turned,
                        bool two_heads) {
    const int size = picture->size;
    int best[2] = {0};
    int best_merit = 0;
    for (int pair = 0; pair < sides * sides; pair++) {
        const int start = piece_sticker(size, sides, from, pair / sides);
        const int end = piece_sticker(size, sides, to, pair % sides);
        const int merit = !is_shown(picture, start) || !is_shown(picture, end)   ? 0
                          : sticker_face(size, start) == sticker_face(size, end) ? 3
                          : pair / sides == (pair + turned) % sides              ? 2
                                                                                 : 1;
        if (merit > best_merit) {
            best_merit = merit;
            best[0] = start;
            best[1] = end;
        }
    }
    if (best_merit > 0) {
        add_arrow(picture, middle_of(picture, best[0]), middle_of(picture, best[1]), two_heads);
    }
}

static bool matters(const svg_picture *picture, int sides, int place) {
    const int size = picture->size;
    return !sticker_set_is_empty(sticker_set_intersection(
        picture->style->coloured, piece_stickers(size, piece_sticker(size, sides, place, 0))));
}

/* `homes` says where the piece in each place belongs. An exchange is one arrow with two heads. */
static void add_arrows(const svg_picture *picture, int sides, const uint8_t *homes,
                       const uint8_t *turned, int count) {
    for (int place = 0; place < count; place++) {
        const int home = homes[place];
        const bool is_exchange = homes[home] == place && matters(picture, sides, home);
        if (matters(picture, sides, place) && (!is_exchange || place < home)) {
            join_places(picture, sides, place, home, turned[place], is_exchange);
        }
    }
}

void svg_write(text_buffer *svg, const cube_state *cube, const svg_style *style) {
    const svg_picture picture = {svg, style, cube->size};
    add_start(&picture);
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        add_plastic(&picture, face);
    }
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        if (is_shown(&picture, sticker)) {
            add_sticker(&picture, sticker, cube->stickers[sticker]);
        }
    }
    cube_pieces pieces;
    if (style->arrows && cube_check(cube, &pieces).kind == FAULT_NONE) {
        add_arrows(&picture, CORNER_SIDES, pieces.corner, pieces.twist, CORNER_COUNT);
        add_arrows(&picture, EDGE_SIDES, pieces.edge, pieces.flip,
                   cube->size == 3 ? EDGE_COUNT : 0);
    }
    text_buffer_add_string(svg, "</svg>\n");
}
