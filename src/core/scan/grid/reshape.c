/* The stickers are looked for where one shape puts them, and the next shape is the one that comes
 * nearest to where they were found. */
#include "core/scan/grid/reshape.h"

#include "core/base/array.h"

enum { ROUNDS = 2, HALVINGS = 3 };

/* From here, a cell's rays reach the far edge of any outer sticker that is made. */
static const face_shape FIRST_GUESS = {.widening = 0.3F};

/* Seen from near, a pillowed cube's outer stickers are foreshortened. */
static const face_shape LEAST = {-0.15F, 0};
static const face_shape MOST = {0.8F, 0.15F};
static const face_shape STEPS[] = {{0.12F, 0}, {-0.12F, 0}, {0, 0.03F}, {0, -0.03F}};

/* The sum of the squared distances from the stickers to where this shape puts them. */
static float error_with(lattice *cells, face_shape shape) {
    cells->shape = shape;
    lattice_refit(cells, cells->face);
    return lattice_error(cells);
}

/* Goes downhill in steps that get ever smaller. */
static void fit_shape(lattice *cells) {
    face_shape best = cells->shape;
    float least = error_with(cells, best);
    for (int halving = 0; halving < HALVINGS; halving++) {
        const float scale = 1 / (float)(1 << halving);
        for (size_t i = 0; i < COUNT_OF(STEPS);) {
            const face_shape next = {
                clamped(best.widening + scale * STEPS[i].widening, LEAST.widening, MOST.widening),
                clamped(best.bulge + scale * STEPS[i].bulge, LEAST.bulge, MOST.bulge)};
            const float error = error_with(cells, next);
            if (error < least) {
                least = error;
                best = next;
            } else {
                i++;
            }
        }
    }
    error_with(cells, best);
}

void lattice_reshape(lattice *cells, cell_range square) {
    cells->face = square;
    cells->shape = FIRST_GUESS;
    /* Only the inner stickers were where an even lattice looked for them. */
    lattice_refit(
        cells, (cell_range){square.left + 1, square.top + 1, square.right - 1, square.bottom - 1});
    for (int round = 0; round < ROUNDS; round++) {
        lattice_search(cells, square);
        fit_shape(cells);
    }
}
