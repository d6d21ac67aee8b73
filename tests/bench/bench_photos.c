/* The time to find a grid in a camera's frame, and to decode and search six large photos.
 *
 *     bench_photos                    painted frames, with and without a cube
 *     bench_photos --write FILE...    paints a 12-megapixel photo into each file
 *     bench_photos FILE...            decodes and searches those
 */
#include "core/scan/grid.h"
#include "records/import/photo.h"
#include "support/face_painter.h"
#include "support/photos/photo_writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { FRAMES = 300, PHOTO_WIDTH = 4032, PHOTO_HEIGHT = 3024, PHOTO_NOISE = 8 };

static double ms_since(clock_t start) {
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static face_scene any_scene(int size, int round, random_source *random) {
    uint8_t colours[FACE_MAX_STICKERS];
    for (int i = 0; i < FACE_MAX_STICKERS; i++) {
        colours[i] = (uint8_t)random_below(random, COLOUR_COUNT);
    }
    return scene_careless(size, colours, (cube_body)(round % BODY_COUNT), random);
}

/* Within a third of a sticker at every corner. */
static bool is_right(const scan_grid *found, const scan_grid *truth) {
    const draw_point *corners = truth->corners;
    const float width = hypotf(corners[1].x - corners[0].x, corners[1].y - corners[0].y);
    bool right = found->size == truth->size;
    for (int i = 0; right && truth->size > 0 && i < GRID_CORNERS; i++) {
        right = hypotf(found->corners[i].x - corners[i].x, found->corners[i].y - corners[i].y) <
                width / (float)truth->size / 3;
    }
    return right;
}

typedef struct {
    const char *name;
    float outer_width, pillow;
} cube_make;

static const cube_make MAKES[] = {{"even layers", 1, 0},
                                  {"outer layers 1.2 wide", 1.2F, 0},
                                  {"outer layers 1.5 wide", 1.5F, 0},
                                  {"pillowed", 1.4F, 0.12F}};

static void measure_frames(int size, const cube_make *make) {
    random_source random = {1};
    double times[FRAMES];
    int right = 0;
    for (int round = 0; round < FRAMES; round++) {
        face_scene scene = any_scene(size, round, &random);
        scene.outer_width = make->outer_width;
        scene.pillow = make->pillow;
        const scan_grid truth = scene_grid(&scene);
        const picture image = scene_paint(&scene);
        scan_grid found = {0};
        const clock_t start = clock();
        if (grid_find(&image, 0, &found) == GRID_FOUND) {
            grid_sample(&image, &found);
        }
        times[round] = ms_since(start);
        right += is_right(&found, &truth);
        free(image.pixels);
    }
    qsort(times, FRAMES, sizeof times[0], ascending);
    printf("size %d, %s: %d of %d right; median %.1f ms, 99th percentile %.1f, worst %.1f\n", size,
           make->name, right, FRAMES, times[FRAMES / 2], times[FRAMES * 99 / 100],
           times[FRAMES - 1]);
}

static bool write_photos(char **paths, int count) {
    random_source random = {1};
    for (int i = 0; i < count; i++) {
        face_scene scene = any_scene(3, i, &random);
        scene.width = PHOTO_WIDTH;
        scene.height = PHOTO_HEIGHT;
        scene.noise = PHOTO_NOISE;
        const picture image = scene_paint(&scene);
        const int error = photo_write(&image, paths[i]);
        free(image.pixels);
        if (error != 0) {
            fprintf(stderr, "%s: %s\n", paths[i], strerror(error));
            return false;
        }
    }
    return true;
}

static bool measure_photos(char **paths, int count) {
    double decoding = 0;
    double finding = 0;
    int found = 0;
    for (int i = 0; i < count; i++) {
        picture image;
        rubik_error error;
        clock_t start = clock();
        if (photo_read(paths[i], &image, &error) != RUBIK_OK) {
            fprintf(stderr, "%s: %s\n", paths[i], error.message);
            return false;
        }
        decoding += ms_since(start);
        start = clock();
        scan_grid grid;
        found += grid_find(&image, 0, &grid) == GRID_FOUND;
        finding += ms_since(start);
        free(image.pixels);
    }
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) != 0) {
        perror("getrusage");
        return false;
    }
    printf("%d of %d found; decoding %.0f ms, finding %.0f ms; peak %.0f MiB\n", found, count,
           decoding, finding, (double)usage.ru_maxrss / 1024);
    return true;
}

int main(int count, char **arguments) {
    if (count > 1) {
        const bool done = strcmp(arguments[1], "--write") == 0
                              ? write_photos(arguments + 2, count - 2)
                              : measure_photos(arguments + 1, count - 1);
        return done ? 0 : 1;
    }
    measure_frames(0, &MAKES[0]);
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (size_t i = 0; i < (size > 3 ? sizeof MAKES / sizeof *MAKES : 1); i++) {
            measure_frames(size, &MAKES[i]);
        }
    }
    return 0;
}
