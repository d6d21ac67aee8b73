/* Everything is drawn in a face's own square, and a view says where that lands. */
#include "core/text/diagram.h"

#include "core/cube/legality.h"
#include "core/cube/orbits.h"

/* Lengths, in the units of the picture. */
enum {
    SIDE = 1200,  /* of a face */
    STRIP = 170,  /* what the top view shows of a side */
    NET_GAP = 90, /* between faces */
    MARGIN = 60
};

typedef struct {
    const diagram_painter *painter;
    const diagram_style *style;
    int size;
} diagram_picture;

/* ---- Views ---- */

/* How many of a face's rows are in view. */
static int rows_shown(const diagram_picture *picture, cube_face face) {
    const rubik_view view = picture->style->view;
    if (view == RUBIK_VIEW_TOP && face != FACE_U) {
        return face != FACE_D;
    }
    const bool is_flipped = picture->style->from_below && face_axis(face) == AXIS_Y;
    return view != RUBIK_VIEW_3D || face_is_positive(face) != is_flipped ? picture->size : 0;
}

static int row_height(const diagram_picture *picture, cube_face face) {
    return picture->style->view == RUBIK_VIEW_TOP && face != FACE_U ? STRIP : SIDE / picture->size;
}

/* From below it is the mirror image of the mirrored cube. */
static diagram_point in_perspective(cube_vector point, bool from_below) {
    const int up = from_below ? -1 : 1;
    point.at[AXIS_Y] *= up;
    /* The eye's axes, in thousandths. It is 38 degrees to the right, and 30 above. */
    const cube_vector right = {{788, 0, -616}};
    const cube_vector down = {{308, -866, 394}};
    const cube_vector towards_eye = {{533, 500, 682}};
    const int distance = 1000 - vector_dot(point, towards_eye) / (5 * SIDE);
    return (diagram_point){vector_dot(point, right) / distance,
                           up * vector_dot(point, down) / distance};
}

/* `x` and `y` are from the face's top left corner, as it lies in the net. */
static diagram_point project(const diagram_picture *picture, cube_face face, int x, int y) {
    static const diagram_point places_in_net[FACE_COUNT] = {{1, 0}, {2, 1}, {1, 1},
                                                            {1, 2}, {0, 1}, {3, 1}};
    const rubik_view view = picture->style->view;
    if (view == RUBIK_VIEW_NET) {
        return (diagram_point){places_in_net[face].x * (SIDE + NET_GAP) + x,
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
    return view == RUBIK_VIEW_TOP ? (diagram_point){point.at[AXIS_X], point.at[AXIS_Z]}
                                  : in_perspective(point, picture->style->from_below);
}

diagram_box diagram_bounds(const diagram_style *style) {
    static const diagram_box bounds[] = {
        [RUBIK_VIEW_3D] = {{-920, -850}, {1840, 1840}},
        [RUBIK_VIEW_NET] = {{0, 0}, {4 * SIDE + 3 * NET_GAP, 3 * SIDE + 2 * NET_GAP}},
        [RUBIK_VIEW_TOP] = {{-SIDE / 2 - STRIP, -SIDE / 2 - STRIP},
                            {SIDE + 2 * STRIP, SIDE + 2 * STRIP}},
    };
    diagram_box box = bounds[style->view];
    if (style->view == RUBIK_VIEW_3D && style->from_below) {
        box.corner.y = -box.corner.y - box.extent.y;
    }
    return (diagram_box){{box.corner.x - MARGIN, box.corner.y - MARGIN},
                         {box.extent.x + 2 * MARGIN, box.extent.y + 2 * MARGIN}};
}

/* ---- Faces ---- */

/* `patch` gets the corners of a rectangle on a face. */
static void add_rectangle(const diagram_picture *picture, diagram_patch patch, cube_face face,
                          diagram_point from, diagram_point to, int radius) {
    for (int corner = 0; corner < 4; corner++) {
        const bool is_left = corner % 3 == 0;
        const bool is_top = corner < 2;
        const int x = is_left ? from.x : to.x;
        const int y = is_top ? from.y : to.y;
        const diagram_point tip = project(picture, face, x, y);
        const diagram_point ends[2] = {project(picture, face, x, y + (is_top ? radius : -radius)),
                                       project(picture, face, x + (is_left ? radius : -radius), y)};
        patch.corners[corner].in = ends[corner % 2];
        patch.corners[corner].tip = tip;
        patch.corners[corner].out = ends[1 - corner % 2];
    }
    picture->painter->patch(picture->painter->context, &patch);
}

static void add_plastic(const diagram_picture *picture, cube_face face) {
    const diagram_point end = {SIDE, rows_shown(picture, face) * row_height(picture, face)};
    if (end.y > 0) {
        /* In space the faces must meet at their corners. */
        add_rectangle(picture, (diagram_patch){.sticker = DIAGRAM_PLASTIC}, face,
                      (diagram_point){0, 0}, end,
                      picture->style->view == RUBIK_VIEW_3D ? 0 : DIAGRAM_ROUNDING);
    }
}

static bool is_shown(const diagram_picture *picture, int sticker) {
    const int size = picture->size;
    return sticker / size % size < rows_shown(picture, sticker_face(size, sticker));
}

/* A point on the diagonal of a sticker's cell, which runs from 0 to 2 `halves`, moved on by
 * `inset`. It is not projected. */
static diagram_point in_cell(const diagram_picture *picture, int sticker, int halves, int inset) {
    const int size = picture->size;
    const int height = row_height(picture, sticker_face(size, sticker));
    return (diagram_point){(2 * (sticker % size) + halves) * SIDE / size / 2 + inset,
                           (2 * (sticker / size % size) + halves) * height / 2 + inset};
}

static void add_sticker(const diagram_picture *picture, int sticker, int value) {
    const int rim = diagram_scaled(picture->size, DIAGRAM_RIM);
    const bool is_coloured =
        value < FACE_COUNT && sticker_set_has(picture->style->coloured, sticker);
    add_rectangle(
        picture, (diagram_patch){.sticker = sticker, .value = is_coloured ? value : STICKER_BLANK},
        sticker_face(picture->size, sticker), in_cell(picture, sticker, 0, rim),
        in_cell(picture, sticker, 2, -rim), diagram_scaled(picture->size, DIAGRAM_ROUNDING));
}

/* ---- Arrows ---- */

static diagram_point middle_of(const diagram_picture *picture, int sticker) {
    const diagram_point middle = in_cell(picture, sticker, 1, 0);
    return project(picture, sticker_face(picture->size, sticker), middle.x, middle.y);
}

static void add_arrow(const diagram_picture *picture, int from, int to, bool two_heads) {
    picture->painter->arrow(picture->painter->context, middle_of(picture, from),
                            middle_of(picture, to), two_heads);
}

/* The places of one kind of piece. */
typedef struct {
    int sides, count;
    const cube_orbit *wings; /* or NULL for corners, and for edges in the middle */
    const uint8_t *homes;    /* where the piece in each place belongs */
    const uint8_t *turned;   /* its twist or flip */
} place_family;

static int place_sticker(int size, const place_family *family, int place, int side) {
    if (family->wings != NULL) {
        return side == 0 ? family->wings->stickers[place] : family->wings->partners[place];
    }
    return piece_sticker(size, family->sides, place, side);
}

/* Joins a place to its piece's home by stickers that are in view, on one face if it can, and else
 * along the way of one sticker. */
static void join_places(const diagram_picture *picture, const place_family *family, int from,
                        bool two_heads) {
    const int size = picture->size;
    const int sides = family->sides;
    const int turned = family->turned[from];
    int best[2] = {0};
    int best_merit = 0;
    for (int pair = 0; pair < sides * sides; pair++) {
        const int start = place_sticker(size, family, from, pair / sides);
        const int end = place_sticker(size, family, family->homes[from], pair % sides);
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
        add_arrow(picture, best[0], best[1], two_heads);
    }
}

static bool matters(const diagram_picture *picture, const place_family *family, int place) {
    const int size = picture->size;
    return !sticker_set_is_empty(sticker_set_intersection(
        picture->style->coloured, piece_stickers(size, place_sticker(size, family, place, 0))));
}

/* An exchange is one arrow with two heads. */
static void add_arrows(const diagram_picture *picture, const place_family *family) {
    for (int place = 0; place < family->count; place++) {
        const int home = family->homes[place];
        const bool is_exchange = family->homes[home] == place && matters(picture, family, home);
        if (matters(picture, family, place) && (!is_exchange || place < home)) {
            join_places(picture, family, place, is_exchange);
        }
    }
}

/* Centres get none, as those of one colour look alike and so have no home of their own. */
static void add_wing_arrows(const diagram_picture *picture, const cube_state *cube) {
    static const uint8_t never_flipped[ORBIT_SLOTS] = {0};
    const cube_state faces = colouring_as_held(cube).state;
    const cube_orbits orbits = orbits_of_size(cube->size);
    for (const cube_orbit *orbit = orbits.of; orbit < orbits.of + orbits.count; orbit++) {
        if (orbit->kind == ORBIT_WINGS) {
            uint8_t homes[ORBIT_SLOTS];
            for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
                homes[slot] =
                    (uint8_t)slot_between((cube_face)faces.stickers[orbit->stickers[slot]],
                                          (cube_face)faces.stickers[orbit->partners[slot]]);
            }
            add_arrows(picture,
                       &(place_family){EDGE_SIDES, ORBIT_SLOTS, orbit, homes, never_flipped});
        }
    }
}

void diagram_paint(const cube_state *cube, const diagram_style *style,
                   const diagram_painter *painter) {
    const diagram_picture picture = {painter, style, cube->size};
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        add_plastic(&picture, face);
    }
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        if (is_shown(&picture, sticker)) {
            add_sticker(&picture, sticker, cube->stickers[sticker]);
        }
    }
    cube_pieces pieces;
    if (style->shows_homes && cube_check(cube, &pieces).kind == FAULT_NONE) {
        add_arrows(&picture,
                   &(place_family){CORNER_SIDES, CORNER_COUNT, NULL, pieces.corner, pieces.twist});
        if (has_fixed_centres(cube->size)) {
            add_arrows(&picture,
                       &(place_family){EDGE_SIDES, EDGE_COUNT, NULL, pieces.edge, pieces.flip});
        }
        if (cube->size >= BIG_CUBE_SIZE) {
            add_wing_arrows(&picture, cube);
        }
    }
    for (int i = 0; i < style->arrow_count; i++) {
        add_arrow(&picture, style->arrows[i].from, style->arrows[i].to, style->arrows[i].two_heads);
    }
}
