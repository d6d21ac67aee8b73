#include "viewer/ui/panels/net.h"

#include "viewer/ui/toolkit/widgets.h"

#define CORNER_SHARE 0.17F

static draw_point place_in_net(cube_face face) {
    static const draw_point places[FACE_COUNT] = {
        [FACE_U] = {1, 0}, [FACE_L] = {0, 1}, [FACE_F] = {1, 1},
        [FACE_R] = {2, 1}, [FACE_B] = {3, 1}, [FACE_D] = {1, 2},
    };
    return places[face];
}

static float face_width(const net_geometry *net) {
    return (float)net->size * net->pitch - net->gap;
}

net_geometry net_fit(draw_rect area, float scale, int size, bool front_only) {
    const float across = front_only ? 1 : 4;
    const float down = front_only ? 1 : 3;
    const float cell = scale * fminf(area.width / across, area.height / down);
    const float face_gap = front_only ? 0 : fmaxf(roundf(cell * 0.09F), 2);
    const float gap = fmaxf(roundf(cell * 0.03F), 1);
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
    const draw_point place = net->front_only ? (draw_point){0, 0} : place_in_net(face);
    const float width = face_width(net);
    return (draw_rect){net->origin.x + place.x * (width + net->face_gap),
                       net->origin.y + place.y * (width + net->face_gap), width, width};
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

void sticker_draw(ui_state *ui, draw_rect rect, int value) {
    const draw_colour colour = sticker_colour(ui, value);
    const float radius = rect.width * CORNER_SHARE;
    canvas_box(ui, rect, radius, colour);
    const bool is_black = value < FACE_COUNT && (colour.red | colour.green | colour.blue) < 0x40;
    if (game_setting(ui->game, SETTING_THEME) == THEME_LIGHT || is_black) {
        canvas_outline(ui, rect, radius, 1, colour_faded(ui->theme.text, 0.3F));
    }
    if (ui->palette.symbols && value < FACE_COUNT) {
        canvas_symbol(ui, rect, ui->palette.scheme.colour[value],
                      colour_faded(colour_ink_on(colour), 0.8F));
    }
}

/* The sign moves to a badge in the corner when a symbol has the middle. */
static void draw_suspicion(ui_state *ui, draw_rect rect, draw_colour ink) {
    if (ui->palette.symbols) {
        const float side = rect.width * 0.56F;
        rect = (draw_rect){rect_right(rect) - 0.9F * side, rect.y - 0.1F * side, side, side};
        canvas_box(ui, rect_inset(rect, -1), side, ui->theme.card);
        canvas_box(ui, rect, side, ui->theme.text);
        ink = ui->theme.card;
    }
    canvas_label(ui, rect, 0.5F, bold(rect.width * 0.75F, ink), "!");
}

/* One that the program filled in is smaller, as it is on the 3D cube. */
static void draw_sticker_of(ui_state *ui, draw_rect rect, const cube_look *look, int sticker) {
    if (sticker_set_has(look->inferred, sticker)) {
        sticker_draw(ui, rect, STICKER_BLANK);
        rect = rect_inset(rect, roundf(rect.width * 0.2F));
    }
    sticker_draw(ui, rect, look->cube.stickers[sticker]);
}

static void draw_marks(ui_state *ui, draw_rect rect, const cube_look *look, int sticker) {
    const ui_theme *theme = &ui->theme;

    const draw_colour ink = colour_ink_on(sticker_colour(ui, look->cube.stickers[sticker]));
    const float radius = rect.width * CORNER_SHARE;
    const float stroke = fmaxf(rect.width * 0.09F, 1.5F);
    const bool dimmed = sticker_set_has(look->dimmed, sticker);
    if (dimmed) {
        canvas_box(ui, rect_inset(rect, -0.5F), radius, colour_faded(theme->card, 0.72F));
    }
    if (sticker_set_has(look->home, sticker)) {
        const float ring = rect.width * 0.56F;
        canvas_outline(ui, rect_centred(rect, ring, ring), ring / 2, stroke,
                       dimmed ? theme->text : ink);
    }
    if (sticker_set_has(look->suspect, sticker)) {
        draw_suspicion(ui, rect, ink);
    }
    if (sticker_set_has(look->lit, sticker)) {
        canvas_outline(ui, rect_inset(rect, -stroke * 0.6F), radius + stroke * 0.6F, stroke * 2,
                       theme->card);
        canvas_outline(ui, rect_inset(rect, -stroke * 0.6F), radius + stroke * 0.6F, stroke,
                       theme->text);
    }
}

void net_draw(ui_state *ui, draw_rect area, const cube_look *look, net_options options) {
    const int size = look->cube.size;
    const net_geometry net = net_fit(area, ui->layout.scale, size, options.front_only);
    const int first = options.front_only ? sticker_index(size, FACE_F, 0, 0) : 0;
    const int end = options.front_only ? first + size * size : sticker_count(size);
    if (options.outlines_front && !options.front_only) {
        const float away = net.face_gap / 2 + 0.5F;
        canvas_outline(ui, rect_inset(net_face(&net, FACE_F), -away),
                       net.pitch * CORNER_SHARE + away, 1, colour_faded(ui->theme.text, 0.75F));
    }
    for (int sticker = first; sticker < end; sticker++) {
        draw_sticker_of(ui, net_sticker_rect(&net, sticker), look, sticker);
    }
    for (int sticker = first; sticker < end; sticker++) {
        const draw_rect rect = net_sticker_rect(&net, sticker);
        draw_marks(ui, rect, look, sticker);
        if (options.clickable &&
            canvas_button(ui, rect, command_with(COMMAND_STICKER, STICKER_ON_NET, sticker)) !=
                TOUCH_NONE) {
            canvas_outline(ui, rect, rect.width * CORNER_SHARE, 2, ui->theme.accent_hovered);
        }
    }
    if (look->arrow.turns != 0) {
        net_draw_arrow(ui, &net, look->arrow);
    }
}
