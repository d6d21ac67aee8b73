#include "viewer/ui/panels/net.h"

#include "viewer/ui/spoken.h"

#define CORNER_SHARE 0.17F
#define FULL_TURN 6.2831853F

enum { ARC_POINTS = 20 };

/* The column and row of each face. */
static const draw_point face_cells[FACE_COUNT] = {
    [FACE_U] = {1, 0}, [FACE_L] = {0, 1}, [FACE_F] = {1, 1},
    [FACE_R] = {2, 1}, [FACE_B] = {3, 1}, [FACE_D] = {1, 2},
};

net_options net_cutout_options(const ui_state *ui) {
    const bool front_only = ui_setting(ui, SETTING_CUTOUT) == CUTOUT_FRONT;
    return (net_options){.front_only = front_only, .outlines_front = true};
}

static float face_width(const net_geometry *net) {
    return (float)net->size * net->pitch - net->gap;
}

net_geometry net_fit(draw_rect area, float scale, int size, bool front_only) {
    const float across = front_only ? 1 : 4;
    const float down = front_only ? 1 : 3;
    const float cell = scale * fminf(area.width / across, area.height / down);
    const float face_gap = front_only ? 0 : fmaxf(roundf(cell * 0.09F), 2);
    const float gap = fmaxf(roundf(cell * (size <= 3 ? 0.03F : 0.09F / (float)size)), 1);
    const float pitch = fmaxf(floorf((cell - face_gap * 0.75F + gap) / (float)size), gap + 1);
    net_geometry net = {.pitch = pitch / scale,
                        .gap = gap / scale,
                        .face_gap = face_gap / scale,
                        .size = size,
                        .front_only = front_only};
    const float step = face_width(&net) + net.face_gap;
    const draw_rect all =
        rect_centred(area, across * step - net.face_gap, down * step - net.face_gap);
    net.origin = (draw_point){roundf(all.x * scale) / scale, roundf(all.y * scale) / scale};
    return net;
}

draw_rect net_face(const net_geometry *net, cube_face face) {
    const draw_point cell = net->front_only ? (draw_point){0, 0} : face_cells[face];
    const float width = face_width(net);
    return (draw_rect){net->origin.x + cell.x * (width + net->face_gap),
                       net->origin.y + cell.y * (width + net->face_gap), width, width};
}

draw_rect net_sticker_rect(const net_geometry *net, int sticker) {
    const draw_rect face = net_face(net, sticker_face(net->size, sticker));
    const int column = sticker % net->size;
    const int row = sticker / net->size % net->size;
    return (draw_rect){face.x + (float)column * net->pitch, face.y + (float)row * net->pitch,
                       net->pitch - net->gap, net->pitch - net->gap};
}

static draw_colour sticker_colour(const ui_state *ui, int value) {
    return value < FACE_COUNT ? colour_of(ui->palette.rgb[value]) : ui->theme.blank;
}

void net_draw_sticker(ui_state *ui, draw_rect rect, int value) {
    const draw_colour colour = sticker_colour(ui, value);
    const float radius = rect.width * CORNER_SHARE;
    canvas_box(&ui->canvas, rect, radius, colour);
    const bool is_black = value < FACE_COUNT && (colour.red | colour.green | colour.blue) < 0x40;
    if (ui_setting(ui, SETTING_THEME) == THEME_LIGHT || is_black) {
        canvas_outline(&ui->canvas, rect, radius, 1, colour_faded(ui->theme.text, 0.3F));
    }
    if (ui->palette.symbols && value < FACE_COUNT) {
        canvas_symbol(&ui->canvas, rect, ui->palette.scheme.colour[value],
                      colour_faded(colour_readable_on(colour), 0.8F));
    }
}

/* The sign moves to a badge in the corner when a symbol has the middle. */
static void draw_suspect_mark(ui_state *ui, draw_rect rect, draw_colour colour) {
    if (ui->palette.symbols) {
        const float side = rect.width * 0.56F;
        rect = (draw_rect){rect_right(rect) - 0.9F * side, rect.y - 0.1F * side, side, side};
        canvas_box(&ui->canvas, rect_inset(rect, -1), side, ui->theme.card);
        canvas_box(&ui->canvas, rect, side, ui->theme.text);
        colour = ui->theme.card;
    }
    canvas_label(&ui->canvas, rect, 0.5F, style_bold(rect.width * 0.75F, colour), "!");
}

/* One that the program filled in is smaller, as it is on the 3D cube. */
static void draw_sticker_of(ui_state *ui, draw_rect rect, const cube_look *look, int sticker) {
    if (sticker_set_has(look->inferred, sticker)) {
        net_draw_sticker(ui, rect, STICKER_BLANK);
        rect = rect_inset(rect, roundf(rect.width * 0.2F));
    }
    net_draw_sticker(ui, rect, look_value(look, sticker));
}

static void draw_marks(ui_state *ui, draw_rect rect, const cube_look *look, int sticker) {
    const ui_theme *theme = &ui->theme;
    const draw_colour colour = colour_readable_on(sticker_colour(ui, look_value(look, sticker)));
    const float radius = rect.width * CORNER_SHARE;
    const float stroke = fmaxf(rect.width * 0.09F, 1.5F);
    if (sticker_set_has(look->home, sticker)) {
        const float ring = rect.width * 0.56F;
        canvas_outline(&ui->canvas, rect_centred(rect, ring, ring), ring / 2, stroke, colour);
    }
    if (sticker_set_has(look->suspect, sticker)) {
        draw_suspect_mark(ui, rect, colour);
    }
    if (sticker_set_has(look->lit, sticker)) {
        const float away = stroke * 0.6F;
        canvas_outline(&ui->canvas, rect_inset(rect, -away), radius + away, stroke * 2,
                       theme->card);
        canvas_outline(&ui->canvas, rect_inset(rect, -away), radius + away, stroke, theme->text);
    }
}

/* ---- A move's arrow ---- */

typedef struct {
    draw_point points[ARC_POINTS];
    int count;
} arrow_path;

static void draw_path(ui_canvas *canvas, const arrow_path *path, float width, float spread,
                      draw_colour colour) {
    for (int i = 1; i < path->count; i++) {
        canvas_line(canvas, path->points[i - 1], path->points[i], width + 2 * spread, colour);
    }
    const draw_point end = path->points[path->count - 1];
    const draw_point before = path->points[path->count - 2];
    const float length = hypotf(end.x - before.x, end.y - before.y);
    const draw_point along = {(end.x - before.x) / length, (end.y - before.y) / length};
    const float wing = 1.5F * width + 1.8F * spread;
    const float reach = 2.2F * width + 1.8F * spread;
    const draw_point base = {end.x - along.x * spread, end.y - along.y * spread};
    canvas_triangle(canvas, (draw_point){base.x - along.y * wing, base.y + along.x * wing},
                    (draw_point){base.x + along.y * wing, base.y - along.x * wing},
                    (draw_point){end.x + along.x * reach, end.y + along.y * reach}, colour);
}

static arrow_path around(draw_rect face, int amount) {
    const draw_point middle = rect_middle(face);
    const float sweep = FULL_TURN * (amount == 2 ? 0.62F : amount == 1 ? 0.36F : -0.36F);
    arrow_path path = {.count = ARC_POINTS};
    for (int i = 0; i < ARC_POINTS; i++) {
        const float angle = sweep * ((float)i / (ARC_POINTS - 1) - 0.56F);
        path.points[i] = (draw_point){middle.x + 0.33F * face.width * sinf(angle),
                                      middle.y - 0.33F * face.width * cosf(angle)};
    }
    return path;
}

/* On the front face, or for a turn about the front on the up face. */
static arrow_path across(draw_rect front, cube_move move) {
    float layers = 0;
    float sum = 0;
    for (int layer = 0; layer < move.size; layer++) {
        layers += move_has_layer(move, layer) ? 1.0F : 0.0F;
        sum += move_has_layer(move, layer) ? (float)layer + 0.5F : 0.0F;
    }
    /* Clockwise about x takes the front up, about y to the left, and about z the top to the right.
     */
    const float width = move.axis == AXIS_Z ? -front.width : front.width;
    const float side = (sum / layers / (float)move.size - 0.5F) * width;
    /* A half turn goes the way of its name and its key, as on the 3D cube. */
    const bool is_clockwise =
        move.turns == 2 ? face_is_positive(move_leading_face(move)) : move.turns == 1;
    const float way = is_clockwise ? -width : width;
    const draw_point middle = rect_middle(front);
    arrow_path path = {.count = 2};
    for (int i = 0; i < 2; i++) {
        const float along = way * (i == 0 ? -0.36F : 0.22F);
        path.points[i] = move.axis == AXIS_X ? (draw_point){middle.x + side, middle.y + along}
                                             : (draw_point){middle.x + along, middle.y - side};
    }
    return path;
}

/* One arrow does not tell how many layers of a big cube turn, so the others are shaded. */
static void shade_still_layers(ui_canvas *canvas, const net_geometry *net, cube_face face,
                               cube_move move) {
    const draw_rect all = net_face(net, face);
    for (int line = 0; line < move.size; line++) {
        const float offset = (float)line * net->pitch;
        if (!move_has_layer(move, move.axis == AXIS_Y ? move.size - 1 - line : line)) {
            canvas_box(canvas,
                       move.axis == AXIS_X ? rect_column(all, all.x + offset, net->pitch - net->gap)
                                           : rect_row(all, all.y + offset, net->pitch - net->gap),
                       0, colour_faded(colour_of(0x14151a), 0.5F));
        }
    }
}

/* Round the face that turns, or straight across the front. */
static void draw_arrow(ui_canvas *canvas, const net_geometry *net, cube_move move) {
    const draw_rect front = net_face(net, FACE_F);
    arrow_path path;
    if (move_kind_of(move) == MOVE_FACE && !net->front_only) {
        path = around(net_face(net, move_leading_face(move)), move_amount(move));
    } else if (move.size >= BIG_CUBE_SIZE && move_kind_of(move) != MOVE_ROTATION &&
               (move.axis != AXIS_Z || !net->front_only)) {
        const cube_face face = move.axis == AXIS_Z ? FACE_U : FACE_F;
        shade_still_layers(canvas, net, face, move);
        path = across(net_face(net, face), move);
    } else if (move.axis != AXIS_Z) {
        path = across(front, move);
    } else if (move_leading_face(move) == FACE_F) {
        path = around(front, move.turns);
    } else {
        return; /* drawn on the front face, the back's arrow would be taken for the front's */
    }
    const float width = fmaxf(front.width * 0.065F, 2);
    draw_path(canvas, &path, width, fmaxf(width * 0.35F, 1), colour_of(0x14151a));
    draw_path(canvas, &path, width, 0, colour_of(0xffffff));
}

static short_text sticker_in_words(const ui_state *ui, const cube_look *look, int sticker) {
    const int size = look->cube.size;
    return short_text_of("%s, row %d, column %d: %s%s%s",
                         short_text_capital(face_name(sticker_face(size, sticker))).text,
                         sticker / size % size + 1, sticker % size + 1,
                         spoken_colour(&ui->palette.names, look->cube.stickers[sticker]),
                         sticker_set_has(look->suspect, sticker) ? ", in doubt" : "",
                         sticker_set_has(look->lit, sticker) ? ", outlined" : "");
}

static ui_action sticker_action(int sticker) {
    return action_with(COMMAND_STICKER, STICKER_ON_NET, sticker);
}

static void draw_stickers(ui_state *ui, const net_geometry *net, const cube_look *look, int first,
                          int end, bool clickable) {
    for (int sticker = first; sticker < end; sticker++) {
        draw_sticker_of(ui, net_sticker_rect(net, sticker), look, sticker);
    }
    for (int sticker = first; sticker < end; sticker++) {
        const draw_rect rect = net_sticker_rect(net, sticker);
        draw_marks(ui, rect, look, sticker);
        if (clickable && canvas_button(&ui->canvas, rect, sticker_action(sticker),
                                       sticker_in_words(ui, look, sticker).text)) {
            canvas_outline(&ui->canvas, rect, rect.width * CORNER_SHARE, 2,
                           ui->theme.accent_hovered);
        }
    }
}

void net_draw_face(ui_state *ui, draw_rect area, const cube_look *look, cube_face face) {
    const int size = look->cube.size;
    const net_geometry net = net_fit(area, ui->layout.scale, size, true);
    const int first = sticker_index(size, face, 0, 0);
    draw_stickers(ui, &net, look, first, first + size * size, true);
}

void net_describe_face(ui_state *ui, const cube_look *look, cube_face face) {
    const int size = look->cube.size;
    const int first = sticker_index(size, face, 0, 0);
    for (int sticker = first; sticker < first + size * size; sticker++) {
        canvas_describe(&ui->canvas, (draw_rect){0},
                        (ui_element){.label = sticker_in_words(ui, look, sticker).text,
                                     .action = sticker_action(sticker)});
    }
}

/* A big cube's faces are too many words for one text, so each has its own. */
static void describe(ui_state *ui, draw_rect area, const cube_state *cube, bool every_face) {
    const colour_names *names = &ui->palette.names;
    const bool in_parts = every_face && cube->size >= BIG_CUBE_SIZE;
    canvas_describe_as(
        &ui->canvas, area, ROLE_IMAGE,
        short_text_of("Unfolded %s", spoken_cube(names, cube, every_face && !in_parts).text).text);
    for (cube_face face = 0; in_parts && face < FACE_COUNT && !cube_is_solved(cube); face++) {
        const uint8_t *stickers = &cube->stickers[sticker_index(cube->size, face, 0, 0)];
        if (face != FACE_F) {
            canvas_describe_as(&ui->canvas, (draw_rect){0}, ROLE_TEXT,
                               short_text_of("%s: %s", short_text_capital(face_name(face)).text,
                                             spoken_face(names, cube->size, stickers).text)
                                   .text);
        }
    }
}

void net_draw(ui_state *ui, draw_rect area, const cube_look *look, net_options options) {
    ui_canvas *canvas = &ui->canvas;
    const int size = look->cube.size;
    const net_geometry net = net_fit(area, ui->layout.scale, size, options.front_only);
    const int first = options.front_only ? sticker_index(size, FACE_F, 0, 0) : 0;
    const int end = options.front_only ? first + size * size : sticker_count(size);
    if (!options.clickable) {
        describe(ui, area, &look->cube, !options.front_only);
    }
    if (options.outlines_front && !options.front_only) {
        const float away = net.face_gap / 2 + 0.5F;
        canvas_outline(canvas, rect_inset(net_face(&net, FACE_F), -away),
                       net.pitch * CORNER_SHARE + away, 1, colour_faded(ui->theme.text, 0.75F));
    }
    draw_stickers(ui, &net, look, first, end, options.clickable);
    if (look->arrow.turns != 0) {
        draw_arrow(canvas, &net, look->arrow);
    }
}
