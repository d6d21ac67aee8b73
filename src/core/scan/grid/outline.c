#include "core/scan/grid/outline.h"

#include "core/cube/orbits.h"
#include "core/scan/grid/reshape.h"

#include <string.h>

/* No sticker is black, though blue comes close. These are shares of the stickers' usual glow. */
static const float DIM = 0.45F;
static const float BLACK = 0.18F;
static const float BLACK_COST = 0.8F;

/* A row or column with less than this share of the best one's score costs the shortfall again,
 * several times. */
static const float SOUND_LINE = 0.5F;
static const float WEAK_LINE_COST = 1.5F;

static const float PRINTED = 0.75F; /* a purity */

/* With more, the marks are a pattern, such as the letters on keys. */
static const int MAX_BLEMISHES = 2;

static const float EXPECTED_BONUS = 1.25F;

/* Wide outer layers are tried if they promise so many times the evidence. */
static const float WORTH_RESHAPING = 1.03F;

static float glow(tint colour) {
    return tint_value(colour) + tint_chroma(colour);
}

static float usual_glow(lattice *cells) {
    float sum = 1;
    int count = 0;
    for (int row = cells->range.top; row <= cells->range.bottom; row++) {
        for (int column = cells->range.left; column <= cells->range.right; column++) {
            const lattice_node *node = lattice_at(cells, column, row);
            sum += node->is_sticker ? glow(node->cell.colour) : 0;
            count += node->is_sticker;
        }
    }
    return count > 0 ? sum / (float)count : sum;
}

static float score_of(const lattice_node *node, float usual) {
    if (!node->cell.seen) {
        return -INFINITY;
    }
    return greater(node->score - BLACK_COST * ramp(glow(node->cell.colour) / usual, DIM, BLACK),
                   -1);
}

/* A logo is on the centre, or on any sticker of a face that has none. */
static bool may_be_logo(const grid_cell *cell, int size, int column, int row, float usual) {
    if (size % 2 == 1) {
        return cell->seen && row == size / 2 && column == size / 2;
    }
    return cell->seen && cell->purity < PRINTED && glow(cell->colour) > DIM * usual;
}

static float rim_allowance(const lattice *cells, const grid_cell *cell, int last, int column,
                           int row) {
    const bool is_outside[EDGE_COUNT] = {[EDGE_RIGHT] = column == last,
                                         [EDGE_BOTTOM] = row == last,
                                         [EDGE_LEFT] = column == 0,
                                         [EDGE_TOP] = row == 0};
    float sum = 0;
    for (edge_side side = 0; side < EDGE_COUNT; side++) {
        sum += is_outside[side] ? cell_allowance(cell, cells->radius, side) : 0;
    }
    return sum;
}

/* The sums of the scores along each row and each column. */
typedef struct {
    float rows[CUBE_MAX_SIZE], columns[CUBE_MAX_SIZE];
} line_scores;

static line_scores score_lines(lattice *cells, face_outline square, float usual) {
    line_scores lines = {0};
    bool has_logo = false;
    int blemishes = 0;
    for (int row = 0; row < square.size; row++) {
        for (int column = 0; column < square.size; column++) {
            const lattice_node *node = lattice_at(cells, square.left + column, square.top + row);
            float score = score_of(node, usual);
            if (square.lenient) {
                score += rim_allowance(cells, &node->cell, square.size - 1, column, row);
            }
            if (score < 0 && !has_logo &&
                may_be_logo(&node->cell, square.size, column, row, usual)) {
                has_logo = true;
                score = 0;
            } else if (node->cell.blemished && ++blemishes > MAX_BLEMISHES) {
                score = lesser(score, 0);
            }
            lines.rows[row] += score;
            lines.columns[column] += score;
        }
    }
    return lines;
}

/* Stickers count for a square and other cells against it. A few bad cells may be glare or fingers,
 * but a whole line of them lies beyond the face. */
static float evidence_for(lattice *cells, face_outline square, float usual) {
    const line_scores lines = score_lines(cells, square, usual);
    const float *rows = lines.rows;
    const float *columns = lines.columns;
    float sound = 0;
    for (int i = 0; i < square.size; i++) {
        sound = greater(sound, SOUND_LINE * greater(rows[i], columns[i]));
    }
    float sum = 0;
    for (int i = 0; i < square.size; i++) {
        sum +=
            rows[i] + WEAK_LINE_COST * (lesser(rows[i] - sound, 0) + lesser(columns[i] - sound, 0));
    }
    return sum;
}

/* Among those that reach at most one cell beyond the lattice's range. */
static face_outline best_square(lattice *cells, int expected_size, bool lenient) {
    const cell_range known = cells->range;
    const float usual = usual_glow(cells);
    face_outline best = {0};
    for (int size = lenient ? BIG_CUBE_SIZE : CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (int top = known.top - 1; top + size <= known.bottom + 2; top++) {
            for (int left = known.left - 1; left + size <= known.right + 2; left++) {
                face_outline square = {left, top, size, 0, lenient};
                square.evidence = evidence_for(cells, square, usual);
                square.evidence *= size == expected_size ? EXPECTED_BONUS : 1;
                best = square.evidence > best.evidence ? square : best;
            }
        }
    }
    return best;
}

static cell_range range_of(face_outline square) {
    return (cell_range){square.left, square.top, square.left + square.size - 1,
                        square.top + square.size - 1};
}

face_outline outline_find(lattice *cells, int expected_size) {
    const face_outline first = best_square(cells, expected_size, false);
    const cell_range square = range_of(first);
    if (first.size == 0 || memcmp(&square, &cells->range, sizeof square) == 0) {
        return first;
    }
    /* Stickers of another side, or things behind, may have bent the map. */
    lattice_refit(cells, square);
    return best_square(cells, expected_size, false);
}

face_outline outline_find_wide(lattice *cells, int expected_size) {
    const face_outline wide = best_square(cells, expected_size, true);
    const bool promises =
        wide.size != 0 &&
        wide.evidence > WORTH_RESHAPING * best_square(cells, expected_size, false).evidence;
    return promises ? wide : (face_outline){0};
}

face_outline outline_reshape(lattice *cells, face_outline wide, int expected_size) {
    lattice_reshape(cells, range_of(wide));
    wide.lenient = false;
    wide.evidence = evidence_for(cells, wide, usual_glow(cells));
    wide.evidence *= wide.size == expected_size ? EXPECTED_BONUS : 1;
    return wide;
}

scan_grid outline_to_grid(const lattice *cells, face_outline outline) {
    static const draw_point UNIT[GRID_CORNERS] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const draw_point origin = {(float)outline.left - 0.5F, (float)outline.top - 0.5F};
    draw_point corners[GRID_CORNERS];
    int first = 0;
    for (int i = 0; i < GRID_CORNERS; i++) {
        const draw_point at = point_plus(origin, (float)outline.size, UNIT[i]);
        corners[i] = homography_apply(&cells->map, at.x, at.y);
        first = corners[i].x + corners[i].y < corners[first].x + corners[first].y ? i : first;
    }
    scan_grid grid = {.size = outline.size, .shape = cells->shape};
    for (int i = 0; i < GRID_CORNERS; i++) {
        grid.corners[i] = corners[(first + i) % GRID_CORNERS];
    }
    return grid;
}
