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

parallelogram homography_cell(const homography *map, float u, float v) {
    return (parallelogram){
        homography_apply(map, u, v),
        point_minus(homography_apply(map, u + 0.5F, v), homography_apply(map, u - 0.5F, v)),
        point_minus(homography_apply(map, u, v + 0.5F), homography_apply(map, u, v - 0.5F)),
    };
}

enum { UNKNOWNS = HOMOGRAPHY_UNKNOWNS, FIRST_OF_W = 6 };

static void add_equation(homography_fit *fit, const double terms[UNKNOWNS + 1], double weight) {
    for (int row = 0; row < UNKNOWNS; row++) {
        for (int column = 0; column <= UNKNOWNS; column++) {
            fit->equations[row][column] += weight * terms[row] * terms[column];
        }
    }
}

/* Multiplied by its denominator, each coordinate is linear in the unknowns. */
void homography_fit_add(homography_fit *fit, draw_point from, draw_point to, float weight) {
    const double u = from.x;
    const double v = from.y;
    add_equation(fit, (const double[]){u, v, 1, 0, 0, 0, -u * to.x, -v * to.x, to.x}, weight);
    add_equation(fit, (const double[]){0, 0, 0, u, v, 1, -u * to.y, -v * to.y, to.y}, weight);
}

/* Gauss-Jordan elimination. Normal equations need no exchange of rows. */
static bool eliminate(double equations[UNKNOWNS][UNKNOWNS + 1]) {
    static const double LEAST_PIVOT = 1e-9;
    for (int pivot = 0; pivot < UNKNOWNS; pivot++) {
        if (!(equations[pivot][pivot] > LEAST_PIVOT)) {
            return false;
        }
        for (int row = 0; row < UNKNOWNS; row++) {
            const double times = equations[row][pivot] / equations[pivot][pivot];
            for (int column = pivot; row != pivot && column <= UNKNOWNS; column++) {
                equations[row][column] -= times * equations[pivot][column];
            }
        }
    }
    return true;
}

bool homography_fit_solve(homography_fit fit, float stiffness, homography *map) {
    for (int i = FIRST_OF_W; i < UNKNOWNS; i++) {
        fit.equations[i][i] += stiffness;
    }
    if (!eliminate(fit.equations)) {
        return false;
    }
    float found[UNKNOWNS];
    for (int i = 0; i < UNKNOWNS; i++) {
        found[i] = (float)(fit.equations[i][UNKNOWNS] / fit.equations[i][i]);
    }
    *map = (homography){
        {found[0], found[1], found[2]}, {found[3], found[4], found[5]}, {found[6], found[7], 1}};
    return true;
}
