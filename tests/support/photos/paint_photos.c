/* Writes made-up photos of a cube, for tests that run the programs:
 *
 *     paint_photos STATE SEED U.jpg R.jpg F.jpg D.png L.png B.png
 *
 * The faces are upright, in the Western colours. Seed 0 gives perfect photos. */
#include "core/platform/files.h"
#include "core/platform/program.h"
#include "support/face_painter.h"
#include "support/photos/photo_writer.h"

#include <stdio.h>
#include <stdlib.h>

enum { STATE_AT = 1, SEED_AT, PATHS_AT };

static bool read_state(const char *letters, cube_state *cube) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        if (cube_from_letters_of_size(letters, size, cube)) {
            return true;
        }
    }
    return false;
}

int main(int count, char **arguments) {
    cube_state cube;
    if (program_start(PROGRAM_FOR_TERMINAL, &count, &arguments) != 0 ||
        count != PATHS_AT + FACE_COUNT || !read_state(arguments[STATE_AT], &cube)) {
        fputs("usage: paint_photos STATE SEED PATH PATH PATH PATH PATH PATH\n", stderr);
        return 2;
    }
    const uint64_t seed = strtoull(arguments[SEED_AT], NULL, 10);
    random_source random = {seed};
    for (int face = 0; face < FACE_COUNT; face++) {
        const int first = face * cube.size * cube.size;
        const face_scene scene =
            seed == 0 ? scene_plain(cube.size, &cube.stickers[first])
                      : scene_careless(cube.size, &cube.stickers[first],
                                       (cube_body)((seed - 1) % BODY_COUNT), &random);
        const picture image = scene_paint(&scene);
        const int error = photo_write(&image, arguments[PATHS_AT + face]);
        free(image.pixels);
        if (error != 0) {
            fprintf(stderr, "%s: %s\n", arguments[PATHS_AT + face], files_explain(error).text);
            return 1;
        }
    }
    return 0;
}
