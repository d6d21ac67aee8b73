/* The stickers are looked for where one shape puts them, and the next shape is the one that comes
 * nearest to where they were found. */
#include "core/scan/grid/reshape.h"

#include "core/base/array.h"

enum { ROUNDS = 2, HALVINGS = 3 };

/* Wide outer layers, and a pillow. From one of these, a cell's rays reach the far edge of any outer
 * sticker that is made. */
static const face_shape FIRST_GUESSES[] = {{0.3F, 0}, {-0.1F, 0.06F}};

/* Seen from near, a pillowed cube's outer stickers are foreshortened. */
static const face_shape LEAST = {-0.35F, 0};
static const face_shape MOST = {0.8F, 0.2F};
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

/* Only the inner stickers were where an even lattice looked for them. */
static void fit_to_inner(lattice *cells) {
    const cell_range face = cells->face;
    lattice_refit(cells,
                  (cell_range){face.left + 1, face.top + 1, face.right - 1, face.bottom - 1});
}

static float rim_score(lattice *cells) {
    const cell_range face = cells->face;
    float sum = 0;
    for (int i = 1; i < face.right - face.left; i++) {
        sum += lattice_at(cells, face.left + i, face.top)->score +
               lattice_at(cells, face.left + i, face.bottom)->score +
               lattice_at(cells, face.left, face.top + i)->score +
               lattice_at(cells, face.right, face.top + i)->score;
    }
    return sum;
}

static face_shape best_first_guess(lattice *cells) {
    face_shape best = FIRST_GUESSES[0];
    float most = -INFINITY;
    for (size_t i = 0; i < COUNT_OF(FIRST_GUESSES); i++) {
        cells->shape = FIRST_GUESSES[i];
        fit_to_inner(cells);
        const float score = rim_score(cells);
        if (score > most) {
            most = score;
            best = FIRST_GUESSES[i];
        }
    }
    return best;
}

void lattice_reshape(lattice *cells, cell_range square) {
    cells->face = square;
    cells->shape = best_first_guess(cells);
    fit_to_inner(cells);
    for (int round = 0; round < ROUNDS; round++) {
        lattice_search(cells, square);
        fit_shape(cells);
    }
}
