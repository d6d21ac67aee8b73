/* rubik_scan and rubik_scan_colours, and their twins for a puzzle. */
#include "core/cube/state.h"
#include "support/face_painter.h"
#include "support/sightings.h"
#include "support/suite.h"

#include <rubik/rubik.h>
#include <stdlib.h>
#include <string.h>

static rubik_picture painted(const cube_state *cube, cube_face face) {
    face_scene scene =
        scene_plain(cube->size, &cube->stickers[sticker_index(cube->size, face, 0, 0)]);
    scene.width /= 2;
    scene.height /= 2;
    const picture image = scene_paint(&scene);
    return (rubik_picture){image.width, image.height, image.pixels};
}

static void paint_all(const cube_state *cube, rubik_picture pictures[FACE_COUNT]) {
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        pictures[face] = painted(cube, face);
    }
}

static void free_all(rubik_picture pictures[FACE_COUNT]) {
    for (int i = 0; i < FACE_COUNT; i++) {
        free((void *)pictures[i].pixels);
    }
}

static void replace(rubik_picture *old, rubik_picture with) {
    free((void *)old->pixels);
    *old = with;
}

static void pictures_give_the_state_and_its_size(void) {
    random_source random = {4};
    for (int size = 2; size <= 3; size++) {
        const cube_state cube = random_coloured_cube(size, scheme_western(), &random);
        rubik_picture pictures[FACE_COUNT];
        paint_all(&cube, pictures);
        rubik_scanned scanned;
        REQUIRE(rubik_scan(pictures, NULL, &scanned, NULL) == RUBIK_OK);
        ASSERT_TEXT(scanned.cube.state, cube_to_letters(&cube).text);
        ASSERT_TEXT(scanned.cube.colours, "");
        CU_ASSERT(scanned.sure);
        CU_ASSERT(scanned.picture[FACE_L] == FACE_L);
        free_all(pictures);
    }
}

static void a_puzzle_carries_the_facts_of_its_scan(void) {
    cube_state cube = cube_fresh(5);
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        cube_apply(&cube, move_layers(5, face, 0, (int)face % 2, 1));
    }
    rubik_picture pictures[FACE_COUNT];
    paint_all(&cube, pictures);
    rubik_puzzle *puzzle = NULL;
    REQUIRE(rubik_puzzle_scan(pictures, NULL, &puzzle, NULL) == RUBIK_OK);
    ASSERT_TEXT(rubik_puzzle_state(puzzle), cube_to_letters(&cube).text);
    const rubik_scan_facts *facts = rubik_puzzle_scan_facts(puzzle);
    CU_ASSERT(facts->sure);
    CU_ASSERT_FALSE(facts->doubtful[sticker_count(5) - 1]);
    CU_ASSERT(facts->picture[FACE_L] == FACE_L);
    rubik_puzzle_destroy(puzzle);
    free_all(pictures);
}

static void a_bad_picture_is_named(void) {
    random_source random = {2};
    const cube_state cube = random_coloured_cube(3, scheme_western(), &random);
    rubik_picture pictures[FACE_COUNT];
    paint_all(&cube, pictures);
    rubik_scanned scanned = {.cube = {"untouched", ""}};
    rubik_error error;

    replace(&pictures[4], painted(&cube, FACE_R));
    CU_ASSERT_EQUAL(rubik_scan(pictures, NULL, &scanned, &error), RUBIK_BAD_INPUT);
    ASSERT_TEXT(error.message, "picture 5: it shows the same face as picture 2");
    CU_ASSERT_EQUAL(error.line, 5);

    replace(&pictures[2], (rubik_picture){1, 1, calloc(1, PICTURE_CHANNELS)});
    const rubik_scan_options options = {.struct_size = sizeof options, .names = {[2] = "dark.jpg"}};
    CU_ASSERT_EQUAL(rubik_scan(pictures, &options, &scanned, &error), RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "dark.jpg: no face of a 3x3");
    CU_ASSERT_EQUAL(error.line, 3);
    ASSERT_TEXT(scanned.cube.state, "untouched");
    free_all(pictures);
}

static void larger_cubes_and_bad_arguments_are_refused(void) {
    const cube_state cube = cube_fresh(4);
    rubik_picture pictures[FACE_COUNT];
    paint_all(&cube, pictures);
    rubik_scanned scanned;
    rubik_error error;
    CU_ASSERT_EQUAL(rubik_scan(pictures, NULL, &scanned, &error), RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "for a 4x4, call rubik_puzzle_scan");

    const rubik_scan_options options = {.struct_size = sizeof options, .size = 4};
    CU_ASSERT_EQUAL(rubik_scan(pictures, &options, &scanned, NULL), RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_scan(NULL, NULL, &scanned, NULL), RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_scan(pictures, NULL, NULL, NULL), RUBIK_BAD_ARGUMENT);
    pictures[5].height = 0;
    CU_ASSERT_EQUAL(rubik_scan(pictures, NULL, &scanned, NULL), RUBIK_BAD_ARGUMENT);
    free_all(pictures);
}

static void readings_keep_their_order_and_scheme(void) {
    random_source random = {3};
    const photo_session session = session_random(1, &random);
    cube_state state = cube_fresh(3);
    cube_apply(&state, move_face(3, FACE_R, 1));
    cube_state cube = state;
    for (int i = 0; i < STICKERS_OF_3X3; i++) {
        cube.stickers[i] = scheme_japanese().colour[state.stickers[i]];
    }
    scan_face faces[FACE_COUNT];
    sight_cube(&session, &cube, false, &random, faces);
    uint8_t rgb[CUBE_MAX_STICKERS * PICTURE_CHANNELS] = {0};
    for (size_t i = 0; i < STICKERS_OF_3X3; i++) {
        memcpy(&rgb[i * PICTURE_CHANNELS], &faces[i / 9].stickers[i % 9], PICTURE_CHANNELS);
    }
    rubik_scanned scanned;
    REQUIRE(rubik_scan_colours(rgb, STICKERS_OF_3X3, &scanned, NULL) == RUBIK_OK);
    CU_ASSERT(scanned.sure);
    ASSERT_TEXT(scanned.cube.state, cube_to_letters(&state).text);
    ASSERT_TEXT(scanned.cube.colours, "WRGBOY");

    rubik_error error;
    CU_ASSERT_EQUAL(rubik_scan_colours(rgb, 53, &scanned, &error), RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "53");
    CU_ASSERT_EQUAL(rubik_scan_colours(rgb, 150, &scanned, &error), RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "5x5");
    CU_ASSERT_EQUAL(rubik_scan_colours(NULL, 54, &scanned, NULL), RUBIK_BAD_ARGUMENT);
}

SUITE(TEST(pictures_give_the_state_and_its_size), TEST(a_puzzle_carries_the_facts_of_its_scan),
      TEST(a_bad_picture_is_named), TEST(larger_cubes_and_bad_arguments_are_refused),
      TEST(readings_keep_their_order_and_scheme))
