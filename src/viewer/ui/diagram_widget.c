#include "viewer/ui/diagram_widget.h"

/* The same in both themes, so that white and grey both stand out from it. */
enum { PLASTIC_RGB = 0x0E0F13, GREY_RGB = 0x4C505C };

/* In the diagram's units. */
enum {
    SHAFT = 44,
    HEAD_LENGTH = 170,
    HEAD_WIDTH = 90,
    ARROW_GAP = 44,
    RING = 150,
    RING_WIDTH = 50
};

typedef struct {
    ui_state *ui;
    draw_point origin;
    float scale;
    int size;     /* of the cube */
    bool is_flat; /* every patch is an upright rectangle */
    sticker_set marked;
} diagram_place;

static draw_point placed(const diagram_place *place, diagram_point point) {
    return (draw_point){place->origin.x + (float)point.x * place->scale,
                        place->origin.y + (float)point.y * place->scale};
}

static draw_colour colour_of_patch(const ui_state *ui, const diagram_patch *patch) {
    return colour_of(patch->sticker == DIAGRAM_PLASTIC ? PLASTIC_RGB
                     : patch->value < FACE_COUNT       ? ui->palette.rgb[patch->value]
                                                       : GREY_RGB);
}

static void draw_patch(void *context, const diagram_patch *patch) {
    const diagram_place *place = context;
    ui_state *ui = place->ui;
    const bool is_plastic = patch->sticker == DIAGRAM_PLASTIC;
    const draw_colour colour = colour_of_patch(ui, patch);
    draw_point tips[4];
    for (int i = 0; i < 4; i++) {
        tips[i] = placed(place, patch->corners[i].tip);
    }
    const draw_rect span = {fminf(tips[0].x, tips[2].x), fminf(tips[0].y, tips[2].y),
                            fabsf(tips[2].x - tips[0].x), fabsf(tips[2].y - tips[0].y)};
    if (place->is_flat) {
        canvas_box(
            &ui->canvas, rect_inset(span, is_plastic ? -DIAGRAM_RIM * place->scale : 0),
            (float)(is_plastic ? DIAGRAM_ROUNDING : diagram_scaled(place->size, DIAGRAM_ROUNDING)) *
                place->scale,
            colour);
    } else {
        canvas_quad(&ui->canvas, tips, colour);
    }
    if (is_plastic) {
        return;
    }
    const draw_colour ink = colour_readable_on(colour);
    const float ring =
        2 * (float)diagram_scaled(place->size, RING) * place->scale * (place->is_flat ? 1 : 0.7F);
    const draw_rect middle = rect_centred(span, ring, ring);
    if (sticker_set_has(place->marked, patch->sticker)) {
        canvas_outline(&ui->canvas, rect_inset(middle, ring / 8), ring, RING_WIDTH * place->scale,
                       ink);
    } else if (ui->palette.symbols && patch->value < FACE_COUNT) {
        canvas_symbol(&ui->canvas, middle, ui->palette.scheme.colour[patch->value],
                      colour_faded(ink, 0.8F));
    }
}

static draw_point moved(draw_point from, draw_point way, float along, float across) {
    return (draw_point){from.x + way.x * along - way.y * across,
                        from.y + way.y * along + way.x * across};
}

/* `way` is one of the diagram's units long, and `grown` is in those. */
static void draw_head(ui_canvas *canvas, draw_point tip, draw_point way, float grown,
                      draw_colour colour) {
    canvas_triangle(canvas, moved(tip, way, 2 * grown, 0),
                    moved(tip, way, -HEAD_LENGTH - grown, HEAD_WIDTH + 1.7F * grown),
                    moved(tip, way, -HEAD_LENGTH - grown, -HEAD_WIDTH - 1.7F * grown), colour);
}

/* Dark on a light edge, so that it shows on any sticker. */
static void draw_arrow(void *context, diagram_point start, diagram_point end, bool two_heads) {
    const diagram_place *place = context;
    ui_canvas *canvas = &place->ui->canvas;
    const float length = fmaxf(hypotf((float)(end.x - start.x), (float)(end.y - start.y)), 1);
    const draw_point way = {(float)(end.x - start.x) / length * place->scale,
                            (float)(end.y - start.y) / length * place->scale};
    const draw_point from = moved(placed(place, start), way, ARROW_GAP, 0);
    const draw_point to = moved(placed(place, end), way, -ARROW_GAP, 0);
    for (int layer = 0; layer < 2; layer++) {
        const float grown = layer == 0 ? 12 : 0;
        const draw_colour colour = colour_of(layer == 0 ? 0xFFFFFF : PLASTIC_RGB);
        canvas_line(canvas, moved(from, way, two_heads ? HEAD_LENGTH : 0, 0),
                    moved(to, way, -HEAD_LENGTH, 0), (SHAFT + 2 * grown) * place->scale, colour);
        draw_head(canvas, to, way, grown, colour);
        if (two_heads) {
            draw_head(canvas, from, (draw_point){-way.x, -way.y}, grown, colour);
        }
    }
}

void diagram_draw(ui_state *ui, draw_rect area, const cube_state *cube, const diagram_style *style,
                  sticker_set marked) {
    const draw_rect seen = rect_overlap(area, ui->canvas.clip);
    if (seen.width <= 0 || seen.height <= 0) {
        return;
    }
    const diagram_box box = diagram_bounds(style);
    const float scale = fminf(area.width / (float)box.extent.x, area.height / (float)box.extent.y);
    const draw_rect all =
        rect_centred(area, (float)box.extent.x * scale, (float)box.extent.y * scale);
    diagram_place place = {
        .ui = ui,
        .origin = {all.x - (float)box.corner.x * scale, all.y - (float)box.corner.y * scale},
        .scale = scale,
        .size = cube->size,
        .is_flat = style->view != RUBIK_VIEW_3D,
        .marked = marked};
    diagram_paint(cube, style, &(diagram_painter){&place, draw_patch, draw_arrow});
}
