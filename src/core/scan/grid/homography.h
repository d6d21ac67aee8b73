/* The perspective map from a flat face to a picture of it. */
#ifndef CORE_SCAN_GRID_HOMOGRAPHY_H
#define CORE_SCAN_GRID_HOMOGRAPHY_H

#include "core/scan/face.h"
#include "core/scan/grid/vector.h"

/* (u, v) goes to (x . (u, v, 1), y . (u, v, 1)) / (w . (u, v, 1)). */
typedef struct {
    float x[3], y[3], w[3];
} homography;

/* Takes (0, 0) to the grid's first corner, (size, 0) to its second, and so on: a sticker is one
 * unit wide. Corners that no camera could have seen give a map whose points may be infinite. */
homography homography_of_grid(const scan_grid *grid);

static inline draw_point homography_apply(const homography *map, float u, float v) {
    const float scale = 1 / (map->w[0] * u + map->w[1] * v + map->w[2]);
    return (draw_point){(map->x[0] * u + map->x[1] * v + map->x[2]) * scale,
                        (map->y[0] * u + map->y[1] * v + map->y[2]) * scale};
}

/* The unit square around (u, v). */
parallelogram homography_cell(const homography *map, float u, float v);

/* Finds the map that best takes some points to others, by least squares. Start from all zeros. */
enum { HOMOGRAPHY_UNKNOWNS = 8 };
typedef struct {
    double equations[HOMOGRAPHY_UNKNOWNS][HOMOGRAPHY_UNKNOWNS + 1];
} homography_fit;

void homography_fit_add(homography_fit *fit, draw_point from, draw_point to, float weight);

/* False if the points do not settle it. Perspective is taken to be slight until they show more:
 * `stiffness` is the cost of w[0] or w[1] being 1, beside the weighted squares of the errors. */
bool homography_fit_solve(homography_fit fit, float stiffness, homography *map);

#endif
