#include "viewer/render/scenery.h"

#include "viewer/scene/arrow.h"
#include "viewer/scene/front_mark.h"

#include <math.h>

static draw_point flat(scene_point point) {
    return (draw_point){point.x, point.y};
}

static draw_colour opaque_mix(draw_colour from, draw_colour to, float part) {
    return (draw_colour){(uint8_t)lroundf(glm_lerp(from.red, to.red, part)),
                         (uint8_t)lroundf(glm_lerp(from.green, to.green, part)),
                         (uint8_t)lroundf(glm_lerp(from.blue, to.blue, part)), UINT8_MAX};
}

static bool is_light(draw_colour colour) {
    return colour.green > UINT8_MAX / 2;
}

static void add_glow(wash_pass *pass, const render_frame *frame, const scene_view *view) {
    /* However its layers are turned, the cube covers the ball that fits inside it. */
    const float covered =
        0.95F * view->focal * (float)frame->scene->look.cube.size / view->distance;
    wash_halo glow = {.centre = flat(view->centre),
                      .half_width = 1.32F * view->radius,
                      .half_height = 1.16F * view->radius,
                      .inner = frame->glow,
                      .outer = frame->background};
    glow.hole = covered / glow.half_width;
    glow.inner.alpha = glow.outer.alpha = UINT8_MAX;
    washes_add_halo(pass, &glow);
}

static void add_shadow(wash_pass *pass, const render_frame *frame, const scene_view *view) {
    /* The same shadow looks much heavier on a light floor. */
    const wash_halo shadow = {.centre = {view->centre.x, view->centre.y + 0.86F * view->radius},
                              .half_width = 0.9F * view->radius,
                              .half_height = 0.17F * view->radius,
                              .inner = {4, 5, 9, is_light(frame->background) ? 76 : 170},
                              .outer = {4, 5, 9, 0}};
    washes_add_halo(pass, &shadow);
}

/* Its strokes overlap, so it is opaque, and fades by taking the background's colour. */
static void add_front_mark(shape_pass *pass, const render_frame *frame, const scene_view *view) {
    const front_mark mark = front_mark_of(view, frame->scene->look.cube.size);
    const draw_colour ink = is_light(frame->background) ? (draw_colour){104, 110, 128, UINT8_MAX}
                                                        : (draw_colour){128, 134, 154, UINT8_MAX};
    const draw_colour colour = opaque_mix(frame->background, ink, mark.strength);
    for (int i = 0; i < mark.stroke_count; i++) {
        shapes_add(pass,
                   figure_line(flat(mark.strokes[i][0]), flat(mark.strokes[i][1]), mark.width),
                   colour, pass->drawable);
    }
}

void scenery_add_backdrop(shape_pass *pass, const render_frame *frame, const scene_view *view) {
    add_glow(&pass->washes, frame, view);
    add_shadow(&pass->washes, frame, view);
    if (frame->scene->front_mark) {
        add_front_mark(pass, frame, view);
    }
}

static void add_arrow(shape_pass *pass, const scene_arrow *arrow, float growth,
                      draw_colour colour) {
    for (int i = 1; i < arrow->shaft_count; i++) {
        const figure piece = figure_line(flat(arrow->shaft[i - 1]), flat(arrow->shaft[i]),
                                         arrow->width + 2 * growth);
        shapes_add(pass, piece, colour, pass->drawable);
    }
    for (int i = 0; i < arrow->head_count; i++) {
        const scene_point *head = arrow->heads[i];
        const draw_point corners[] = {flat(head[0]), flat(head[1]), flat(head[2])};
        shapes_add(pass, figure_polygon(corners, 3, growth), colour, pass->drawable);
    }
}

/* A dark rim and a white one set the arrow off from every colour that it may lie on. */
void scenery_add_arrows(shape_pass *pass, const cube_scene *scene, const scene_view *view) {
    const draw_colour dark = {12, 13, 18, UINT8_MAX};
    const draw_colour white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const draw_colour accent = {scene->accent.red, scene->accent.green, scene->accent.blue,
                                UINT8_MAX};
    const float rim = fmaxf(view->radius / 100, 1);
    scene_arrow arrows[CUBE_MAX_SIZE];
    const int count = arrows_of(scene, view, arrows);
    for (int i = 0; i < count; i++) {
        add_arrow(pass, &arrows[i], 1.7F * rim, dark);
        add_arrow(pass, &arrows[i], rim, white);
        add_arrow(pass, &arrows[i], 0, accent);
    }
}
