/* Cubes from 4x4 to 7x7: their uneven grids, and the fit of their wings and centres. */
#include "core/cube/legality.h"
#include "core/cube/orbits.h"
#include "core/scan/fit.h"
#include "core/scan/grid.h"
#include "core/scan/likeness.h"
#include "core/scan/pictures.h"
#include "support/cubes.h"
#include "support/face_painter.h"
#include "support/sightings.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* ---- Grids ---- */

static face_scene uneven_scene(int size, const uint8_t *colours, float outer_width, float pillow) {
    face_scene scene = scene_plain(size, colours);
    scene.width = scene.height = 300;
    scene.extent = 0.75F;
    scene.roll = 0.15F;
    scene.tilt.x = 0.1F;
    scene.noise = 4;
    scene.outer_width = outer_width;
    scene.pillow = pillow;
    return scene;
}

static void check_grid(const face_scene *scene) {
    const picture image = scene_paint(scene);
    scan_grid grid;
    REQUIRE(grid_find(&image, 0, &grid) == GRID_FOUND);
    REQUIRE(grid.size == scene->size);
    const scan_face face = grid_sample(&image, &grid);
    uint8_t colours[FACE_MAX_STICKERS];
    face_guess_colours(&face, colours);
    CU_ASSERT(memcmp(colours, scene->colours, (size_t)(grid.size * grid.size)) == 0);
    if (scene->pillow == 0) {
        CU_ASSERT_DOUBLE_EQUAL(1 + grid.shape.widening, scene->outer_width, 0.1);
    }
    /* The inner stickers are an even grid, but no face. */
    CU_ASSERT(grid_find(&image, scene->size - 2, &grid) == GRID_NOT_FOUND);
    free(image.pixels);
}

static void wide_outer_layers_and_pillows_are_found(void) {
    random_source random = {1};
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        const cube_state cube = random_coloured_cube(size, scheme_western(), &random);
        face_scene wide = uneven_scene(size, cube.stickers, 1.5F, 0);
        face_scene pillowed = uneven_scene(size, cube.stickers, 1.4F, 0.12F);
        wide.body = (cube_body)(size % BODY_COUNT);
        pillowed.body = (cube_body)((size + 1) % BODY_COUNT);
        check_grid(&wide);
        check_grid(&pillowed);
    }
}

/* Its outer stickers look narrower than the others. */
static void a_round_face_is_found_whole(void) {
    random_source random = {7};
    const cube_state cube = random_coloured_cube(7, scheme_western(), &random);
    const face_scene scene = uneven_scene(7, cube.stickers, 1, 0.16F);
    check_grid(&scene);
}

static void a_3x3_is_no_part_of_a_big_cube(void) {
    static const uint8_t colours[] = {0, 1, 2, 3, 4, 5, 2, 1, 0};
    face_scene scene = uneven_scene(3, colours, 1, 0);
    scene.extent = 0.4F;
    scene.clutter = 20;
    const picture image = scene_paint(&scene);
    for (int size = BIG_CUBE_SIZE; size <= 5; size++) {
        scan_grid grid;
        CU_ASSERT(grid_find(&image, size, &grid) == GRID_NOT_FOUND);
    }
    free(image.pixels);
}

/* ---- The fit ---- */

static scan_reading fitted(const scan_face faces[FACE_COUNT], const cube_state *real) {
    scan_reading reading;
    REQUIRE(scan_fit(faces, &reading));
    CU_ASSERT(cube_is_legal(&reading.colours));
    CU_ASSERT_EQUAL(reading.sure, sticker_set_is_empty(reading.doubtful));
    CU_ASSERT(same_cube_outside(&reading.colours, real, reading.doubtful));
    return reading;
}

static scan_reading photographed(const cube_state *cube, bool shuffled, random_source *random) {
    const photo_session session = session_random(1, random);
    scan_face faces[FACE_COUNT];
    sight_cube(&session, cube, shuffled, random, faces);
    return fitted(faces, cube);
}

static void scrambled_and_solved_cubes_are_sure_in_any_order(void) {
    random_source random = {2};
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        const cube_scheme scheme = size < 6 ? scheme_japanese() : scheme_western();
        const cube_state scrambled = random_coloured_cube(size, scheme, &random);
        const cube_state solved = cube_fresh(size);
        CU_ASSERT(photographed(&scrambled, true, &random).sure);
        CU_ASSERT(photographed(&solved, true, &random).sure);
    }
}

/* Each of those faces could be any way up, so the way that it came is taken. */
static void three_stray_centres_are_not_overlooked(void) {
    random_source random = {3};
    cube_state cube = cube_fresh(6);
    cube.stickers[sticker_index(6, FACE_U, 1, 1)] = COLOUR_GREEN;
    cube.stickers[sticker_index(6, FACE_F, 1, 4)] = COLOUR_RED;
    cube.stickers[sticker_index(6, FACE_R, 4, 4)] = COLOUR_WHITE;
    const scan_reading reading = photographed(&cube, false, &random);
    CU_ASSERT(cube_equal(&reading.colours, &cube));
    CU_ASSERT(!reading.sure);
}

static void hidden_centres_are_doubted_only_if_they_could_change_places(void) {
    static const scan_rgb purple = {150, 40, 190};
    random_source random = {4};
    const photo_session session = session_random(0.5F, &random);
    const cube_state cube = random_coloured_cube(5, scheme_western(), &random);
    scan_face faces[FACE_COUNT];
    sight_cube(&session, &cube, false, &random, faces);
    const cube_orbit centres = orbits_of_size(5).of[3];
    REQUIRE(centres.kind == ORBIT_CENTRES);
    const int first = centres.stickers[0];
    int slot = FACE_TURNS;
    while (cube.stickers[centres.stickers[slot]] == cube.stickers[first]) {
        slot++;
    }
    const int second = centres.stickers[slot];
    faces[FACE_U].stickers[first] = purple;
    CU_ASSERT(fitted(faces, &cube).sure);
    faces[slot_face(slot)].stickers[second % (5 * 5)] = purple;
    ASSERT_STICKERS(fitted(faces, &cube).doubtful,
                    sticker_set_union(sticker_set_of(first), sticker_set_of(second)));
}

static scan_reading fitted_after(mishap kind, int size, scan_face faces[FACE_COUNT]) {
    random_source random = {5};
    const photo_session session = session_random(0.5F, &random);
    cube_state cube = random_coloured_cube(size, scheme_western(), &random);
    sight_with_mishap(&session, kind, &cube, &random, faces);
    return fitted(faces, &cube);
}

static void mishaps_are_not_sure(void) {
    scan_face faces[FACE_COUNT];
    const scan_reading twisted = fitted_after(MISHAP_TWISTED_CORNER, 6, faces);
    CU_ASSERT(twisted.misassembled);
    CU_ASSERT_EQUAL(sticker_set_count(twisted.doubtful), CORNER_SIDES);
    CU_ASSERT_EQUAL(sticker_set_count(fitted_after(MISHAP_FLIPPED_EDGE, 7, faces).doubtful),
                    EDGE_SIDES);
    CU_ASSERT(!fitted_after(MISHAP_TURNED_BETWEEN, 4, faces).sure);
    const scan_reading repeated = fitted_after(MISHAP_FACE_TWICE, 4, faces);
    int earlier = 0;
    int later = 0;
    CU_ASSERT(scan_find_twins(faces, &repeated, &earlier, &later));
}

static void a_face_is_known_again_under_a_finger(void) {
    random_source random = {6};
    const photo_session session = session_random(0.5F, &random);
    const cube_state cube = random_coloured_cube(7, scheme_western(), &random);
    const scan_face face = sight_face(&session, &cube, FACE_F, 0, &random);
    const scan_face other = sight_face(&session, &cube, FACE_B, 0, &random);
    scan_face again = sight_face(&session, &cube, FACE_F, 1, &random);
    again.stickers[0] = again.stickers[1] = (scan_rgb){200, 150, 120};
    CU_ASSERT(faces_alike(&face, &again));
    CU_ASSERT(!faces_alike(&face, &other));
}

SUITE(TEST(wide_outer_layers_and_pillows_are_found), TEST(a_round_face_is_found_whole),
      TEST(a_3x3_is_no_part_of_a_big_cube), TEST(scrambled_and_solved_cubes_are_sure_in_any_order),
      TEST(three_stray_centres_are_not_overlooked),
      TEST(hidden_centres_are_doubted_only_if_they_could_change_places), TEST(mishaps_are_not_sure),
      TEST(a_face_is_known_again_under_a_finger))
