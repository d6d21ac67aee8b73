/* Any picture: a grid that is found is sound, and any grid can be sampled. Random pixels would
 * never make a lattice, so the input gives a mosaic: its shape, and then each tile's colour. With
 * tiles one pixel wide, that is any picture at all. */
#include "checks.h"
#include "core/scan/grid.h"
#include "core/scan/grid/vector.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 160, MAX_TILE = 48, SHEAR_UNIT = 128 };

typedef struct {
    uint8_t width, height, columns, tile, gap, shear, size;
    uint8_t corners[sizeof(draw_point) * GRID_CORNERS]; /* any floats */
} mosaic;

static void paint(const mosaic *shape, const uint8_t *colours, size_t count, const picture *image) {
    const int tile = 1 + shape->tile % MAX_TILE;
    const int gap = shape->gap % tile;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const int across = x + y * shape->shear / SHEAR_UNIT;
            const int place = y / tile * shape->columns + across / tile;
            const size_t first = (size_t)place * PICTURE_CHANNELS;
            for (size_t i = 0; i < PICTURE_CHANNELS; i++) {
                picture_pixel(image, x, y)[i] =
                    across % tile < gap || y % tile < gap ? 0 : colours[(first + i) % count];
            }
        }
    }
}

static void check_grid(const scan_grid *grid, int size) {
    CHECK(grid->size >= CUBE_MIN_SIZE);
    CHECK(grid->size <= CUBE_MAX_SIZE);
    CHECK(size == 0 || grid->size == size);
    const draw_point *corners = grid->corners;
    for (int i = 0; i < GRID_CORNERS; i++) {
        const draw_point next = corners[(i + 1) % GRID_CORNERS];
        const draw_point after = corners[(i + 2) % GRID_CORNERS];
        CHECK(isfinite(corners[i].x + corners[i].y));
        CHECK(point_cross(point_minus(next, corners[i]), point_minus(after, next)) > 0);
        CHECK(corners[0].x + corners[0].y <= corners[i].x + corners[i].y);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    mosaic shape;
    if (size <= sizeof shape) {
        return 0;
    }
    memcpy(&shape, data, sizeof shape);
    picture image = {1 + shape.width % MAX_SIDE, 1 + shape.height % MAX_SIDE, NULL};
    image.pixels = malloc((size_t)image.width * (size_t)image.height * PICTURE_CHANNELS);
    CHECK(image.pixels != NULL);
    paint(&shape, data + sizeof shape, size - sizeof shape, &image);

    const int wanted = shape.size >= CUBE_MIN_SIZE && shape.size <= CUBE_MAX_SIZE ? shape.size : 0;
    scan_grid grid = {.size = wanted == 0 ? CUBE_MIN_SIZE : wanted};
    memcpy(grid.corners, shape.corners, sizeof grid.corners);
    CHECK(grid_sample(&image, &grid).size == grid.size);
    if (grid_find(&image, wanted, &grid) == GRID_FOUND) {
        check_grid(&grid, wanted);
        CHECK(grid_sample(&image, &grid).size == grid.size);
    }
    free(image.pixels);
    return 0;
}
