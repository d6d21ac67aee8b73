#include "viewer/scene/front_mark.h"

#include "core/base/array.h"

#include <math.h>

/* In half widths of the cube. */
static const float GRID_STEP = 0.008F;
static const float LINE_OFFSET = 1.13F; /* of the letters' middle, from the face's */

/* Lines through points of a grid on which a letter is 10 high, with y up. */
static const struct {
    int count;
    int8_t points[13][2];
} LINES[] = {
    {2, {{-84, 0}, {-36, 0}}},
    {3, {{-28, -5}, {-28, 5}, {-22, 5}}}, /* F */
    {2, {{-28, 0}, {-23, 0}}},
    {7, {{-17, -5}, {-17, 5}, {-12, 5}, {-10, 3}, {-10, 1}, {-12, -1}, {-17, -1}}}, /* R */
    {2, {{-13, -1}, {-10, -5}}},
    {13,
     {{-2, 5},
      {0, 5},
      {2, 4},
      {3, 2},
      {3, -2},
      {2, -4},
      {0, -5},
      {-2, -5},
      {-4, -4},
      {-5, -2},
      {-5, 2},
      {-4, 4},
      {-2, 5}}},                               /* O */
    {4, {{8, -5}, {8, 5}, {15, -5}, {15, 5}}}, /* N */
    {2, {{20, 5}, {28, 5}}},                   /* T */
    {2, {{24, 5}, {24, -5}}},
    {2, {{36, 0}, {84, 0}}},
};

static draw_point on_screen(const scene_view *view, int size, const int8_t point[2]) {
    /* Under the face, unless the down face shows there. */
    const float offset = view->eye.y > -(float)size ? -LINE_OFFSET : LINE_OFFSET;
    const vec3s position = {{(float)point[0] * GRID_STEP, (float)point[1] * GRID_STEP + offset, 1}};
    return view_project(view, glms_vec3_scale(position, (float)size));
}

front_mark front_mark_of(const scene_view *view, int size) {
    const vec3s normal = view_axis(AXIS_Z);
    const float facing = view_facing(view, glms_vec3_scale(normal, (float)size), normal);
    front_mark mark = {.width = fmaxf(view->radius / 190, 1),
                       .strength = glm_smoothstep(0.1F, 0.45F, facing)};
    for (size_t line = 0; line < COUNT_OF(LINES) && mark.strength > 0; line++) {
        for (int i = 1; i < LINES[line].count; i++) {
            draw_point *stroke = mark.strokes[mark.stroke_count++];
            stroke[0] = on_screen(view, size, LINES[line].points[i - 1]);
            stroke[1] = on_screen(view, size, LINES[line].points[i]);
        }
    }
    return mark;
}
