#include "render/scenery.h"

#include "cube/error.h"
#include "scene/arrow.h"

#include <math.h>

void scenery_add_backdrop(shape_pass *pass, const scene_view *view, draw_colour background,
                          draw_colour glow) {
    const float radius = view->radius;
    const draw_point centre = {view->centre.x, view->centre.y};
    glow.alpha = UINT8_MAX;
    shapes_add(pass, figure_blur(centre, 1.5F * radius, 1.2F * radius, 0.3F), glow, pass->drawable);

    /* The same shadow looks much heavier on a light floor. */
    const draw_colour shadow = {4, 5, 12, background.green > UINT8_MAX / 2 ? 72 : 170};
    const draw_point floor = {centre.x, centre.y + 0.84F * radius};
    shapes_add(pass, figure_blur(floor, 0.92F * radius, 0.2F * radius, 0.15F), shadow,
               pass->drawable);
}

static void add_arrow(shape_pass *pass, const scene_arrow *arrow, float growth,
                      draw_colour colour) {
    for (const arrow_piece *piece = arrow->pieces; piece < arrow->pieces + arrow->piece_count;
         piece++) {
        draw_point corners[COUNT_OF(piece->corners)];
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            corners[i] = (draw_point){piece->corners[i].x, piece->corners[i].y};
        }
        shapes_add(pass, figure_polygon(corners, piece->corner_count, growth), colour,
                   pass->drawable);
    }
}

/* A dark rim and a white one set the arrow off from every colour that it may lie on. */
void scenery_add_arrows(shape_pass *pass, const cube_scene *scene, const scene_view *view) {
    const draw_colour dark = {12, 13, 18, UINT8_MAX};
    const draw_colour white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const draw_colour accent = {scene->accent.red, scene->accent.green, scene->accent.blue,
                                UINT8_MAX};
    const float seam = 0.6F; /* pieces overlap by this much, so that no line shows between them */
    const float rim = fmaxf(view->radius / 110, 1);
    scene_arrow arrows[CUBE_MAX_SIZE];
    const int count = arrows_of(scene, view, arrows);
    for (int i = 0; i < count; i++) {
        add_arrow(pass, &arrows[i], seam + 1.8F * rim, dark);
        add_arrow(pass, &arrows[i], seam + rim, white);
        add_arrow(pass, &arrows[i], seam, accent);
    }
}
