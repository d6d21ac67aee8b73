#include "core/scan/grid/homography.h"

/* The closed form for a square: the last row follows from how far the four points are from making
 * a parallelogram, and the rest from the three that would define one. */
homography homography_of_grid(const scan_grid *grid) {
    const draw_point *p = grid->corners;
    const draw_point right = {p[1].x - p[2].x, p[1].y - p[2].y};
    const draw_point bottom = {p[3].x - p[2].x, p[3].y - p[2].y};
    const draw_point excess = {p[0].x - p[1].x + p[2].x - p[3].x,
                               p[0].y - p[1].y + p[2].y - p[3].y};
    const float area = right.x * bottom.y - bottom.x * right.y;
    const float g = area == 0 ? 0 : (excess.x * bottom.y - bottom.x * excess.y) / area;
    const float h = area == 0 ? 0 : (right.x * excess.y - excess.x * right.y) / area;
    const float unit = 1 / (float)grid->size;
    return (homography){
        .x = {(p[1].x * (1 + g) - p[0].x) * unit, (p[3].x * (1 + h) - p[0].x) * unit, p[0].x},
        .y = {(p[1].y * (1 + g) - p[0].y) * unit, (p[3].y * (1 + h) - p[0].y) * unit, p[0].y},
        .w = {g * unit, h * unit, 1},
    };
}
