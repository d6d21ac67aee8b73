/* From six faces to a cube: right when it can be, and never sure when it is wrong. */
#include "core/cube/legality.h"
#include "core/scan/fit.h"
#include "core/scan/pictures.h"
#include "support/sightings.h"
#include "support/suite.h"

#include <string.h>

enum { ROUNDS = 20, SLOW_ROUNDS = 4 };

/* Checks all that a reading promises of itself. */
static scan_reading fitted(const scan_face faces[FACE_COUNT]) {
    scan_reading reading;
    REQUIRE(scan_fit(faces, &reading));
    CU_ASSERT(cube_is_legal(&reading.colours));
    CU_ASSERT_EQUAL(reading.sure, sticker_set_is_empty(reading.doubtful));
    CU_ASSERT(sticker_set_includes(reading.doubtful, reading.unexplained));
    for (int i = 0; i < reading.rival_count; i++) {
        CU_ASSERT(cube_is_legal(&reading.rivals[i]));
        CU_ASSERT(!cube_equal(&reading.rivals[i], &reading.colours));
        CU_ASSERT(same_cube_outside(&reading.colours, &reading.rivals[i], reading.doubtful));
    }
    return reading;
}

/* And of the real cube. */
static scan_reading fitted_honestly(const scan_face faces[FACE_COUNT], const cube_state *real) {
    const scan_reading reading = fitted(faces);
    CU_ASSERT(same_cube_outside(&reading.colours, real, reading.doubtful));
    bool listed = same_cube_renamed(&reading.colours, real);
    for (int i = 0; i < reading.rival_count; i++) {
        listed = listed || same_cube_renamed(&reading.rivals[i], real);
    }
    CU_ASSERT(listed || !reading.all_listed);
    return reading;
}

static scan_reading fitted_after(mishap kind, int size, float harshness, random_source *random) {
    const photo_session session = session_random(harshness, random);
    cube_state cube = random_coloured_cube(size, scheme_western(), random);
    scan_face faces[FACE_COUNT];
    sight_with_mishap(&session, kind, &cube, random, faces);
    return fitted_honestly(faces, &cube);
}

static int count_sure(mishap kind, int size, float harshness, int rounds) {
    random_source random = {1};
    int sure = 0;
    for (int round = 0; round < rounds; round++) {
        sure += fitted_after(kind, size, harshness, &random).sure;
    }
    return sure;
}

static void ordinary_photos_are_sure(void) {
    CU_ASSERT(count_sure(MISHAP_NONE, 3, 1, ROUNDS) >= ROUNDS - 2);
    CU_ASSERT(count_sure(MISHAP_LOGO, 3, 1, ROUNDS) >= ROUNDS - 2);
    CU_ASSERT(count_sure(MISHAP_NONE, 2, 1, ROUNDS) >= ROUNDS * 2 / 3);
}

static void harsh_light_and_fingers_are_never_misread(void) {
    for (int size = 2; size <= 3; size++) {
        CU_ASSERT(count_sure(MISHAP_NONE, size, 2, ROUNDS) >= ROUNDS / 3);
    }
    CU_ASSERT(count_sure(MISHAP_FINGER, 3, 1, ROUNDS) >= ROUNDS / 2);
    CU_ASSERT(count_sure(MISHAP_FINGER, 2, 1, ROUNDS) <= ROUNDS / 2);
}

static void says_where_each_face_was_seen(void) {
    static const cube_face order[FACE_COUNT] = {FACE_U, FACE_B, FACE_D, FACE_R, FACE_L, FACE_F};
    random_source random = {2};
    const photo_session session = session_random(1, &random);
    const cube_state cube = random_coloured_cube(3, scheme_western(), &random);
    scan_face faces[FACE_COUNT];
    for (int i = 0; i < FACE_COUNT; i++) {
        faces[i] = sight_face(&session, &cube, order[i], i % 4, &random);
    }
    const scan_reading reading = fitted(faces);
    CU_ASSERT(reading.sure);
    CU_ASSERT(cube_equal(&reading.colours, &cube));
    for (int i = 0; i < FACE_COUNT; i++) {
        CU_ASSERT_EQUAL(reading.source[order[i]], i);
        CU_ASSERT_EQUAL(reading.turns[order[i]], (4 - i % 4) % 4);
    }
}

static void check_named(const photo_session *session, cube_scheme scheme, random_source *random) {
    const cube_state cube = random_coloured_cube(3, scheme, random);
    scan_face faces[FACE_COUNT];
    sight_cube(session, &cube, false, random, faces);
    const scan_reading reading = fitted(faces);
    CU_ASSERT(reading.sure);
    CU_ASSERT(cube_equal(&reading.colours, &cube));
}

static void any_scheme_gets_its_own_colours(void) {
    static const char *const schemes[] = {"WRGBOY", "WOGYRB", "GYWROB"};
    random_source random = {3};
    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++) {
        cube_scheme scheme;
        REQUIRE(scheme_from_initials(schemes[i], &scheme));
        const photo_session session = session_random(1, &random);
        check_named(&session, scheme, &random);
    }
}

static void black_is_called_white_and_pink_red(void) {
    random_source random = {4};
    photo_session session = session_random(1, &random);
    session_set_colour(&session, COLOUR_WHITE, (scan_rgb){30, 30, 32});
    check_named(&session, scheme_western(), &random);
    session_set_colour(&session, COLOUR_RED, (scan_rgb){250, 60, 160});
    check_named(&session, scheme_western(), &random);
}

static void a_twist_or_a_flip_leaves_one_piece_in_doubt(void) {
    random_source random = {5};
    for (int round = 0; round < SLOW_ROUNDS; round++) {
        const scan_reading twisted = fitted_after(MISHAP_TWISTED_CORNER, 3, 0.5F, &random);
        CU_ASSERT(twisted.misassembled);
        CU_ASSERT(!twisted.all_listed);
        CU_ASSERT_EQUAL(sticker_set_count(twisted.doubtful), CORNER_SIDES);
        const scan_reading flipped = fitted_after(MISHAP_FLIPPED_EDGE, 3, 0.5F, &random);
        CU_ASSERT(flipped.misassembled);
        CU_ASSERT_EQUAL(sticker_set_count(flipped.doubtful), EDGE_SIDES);
    }
    CU_ASSERT_EQUAL(count_sure(MISHAP_TWISTED_CORNER, 2, 1, ROUNDS), 0);
}

static void a_spoilt_face_is_blamed_alone(void) {
    enum { SPOILT = FACE_D, AREA = 9 };
    random_source random = {6};
    const photo_session session = session_random(1, &random);
    const cube_state cube = random_coloured_cube(3, scheme_western(), &random);
    const cube_state other = random_coloured_cube(3, scheme_western(), &random);
    scan_face faces[FACE_COUNT];
    sight_cube(&session, &cube, false, &random, faces);
    faces[SPOILT] = sight_face(&session, &other, FACE_U, 0, &random);
    const scan_reading reading = fitted_honestly(faces, &cube);
    CU_ASSERT_EQUAL(sticker_set_count(reading.unexplained), AREA);
    CU_ASSERT_EQUAL(sticker_set_next(reading.unexplained, 0), SPOILT * AREA);
    CU_ASSERT(sticker_set_count(reading.doubtful) < 2 * AREA);
}

static void faces_that_do_not_belong_together_are_not_sure(void) {
    static const mishap kinds[] = {MISHAP_FACE_TWICE, MISHAP_TURNED_BETWEEN, MISHAP_SLIPPED_GRID};
    random_source random = {7};
    for (int round = 0; round < 3 * SLOW_ROUNDS; round++) {
        const photo_session session = session_random(1, &random);
        cube_state cube = random_coloured_cube(2 + round % 2, scheme_western(), &random);
        scan_face faces[FACE_COUNT];
        sight_with_mishap(&session, kinds[round % 3], &cube, &random, faces);
        const scan_reading reading = fitted(faces);
        CU_ASSERT(!reading.sure || same_cube_renamed(&reading.colours, &cube));
    }
}

static void a_face_seen_twice_is_found(void) {
    random_source random = {8};
    const photo_session session = session_random(0.5F, &random);
    const cube_state cube = random_coloured_cube(3, scheme_western(), &random);
    scan_face faces[FACE_COUNT];
    sight_cube(&session, &cube, false, &random, faces);
    int earlier = 0;
    int later = 0;
    scan_reading reading = fitted(faces);
    CU_ASSERT(!scan_find_twins(faces, &reading, &earlier, &later));
    faces[FACE_L] = sight_face(&session, &cube, FACE_R, 1, &random);
    reading = fitted(faces);
    CU_ASSERT(scan_find_twins(faces, &reading, &earlier, &later));
    CU_ASSERT(earlier == FACE_R);
    CU_ASSERT(later == FACE_L);
}

static void of_several_arrangements_the_given_one_is_taken(void) {
    random_source random = {9};
    for (int size = 2; size <= 3; size++) {
        const photo_session session = session_random(0.5F, &random);
        cube_state cube = cube_fresh(size);
        cube_apply(&cube, move_face(size, FACE_R, 1));
        scan_face faces[FACE_COUNT];
        sight_cube(&session, &cube, false, &random, faces);
        scan_reading reading = fitted_honestly(faces, &cube);
        CU_ASSERT(cube_equal(&reading.colours, &cube));
        CU_ASSERT(!reading.sure);
        CU_ASSERT(reading.rival_count > 0);
        REQUIRE(scan_fit_in_order(faces, &reading));
        CU_ASSERT(reading.sure);
        CU_ASSERT(cube_equal(&reading.colours, &cube));
    }
}

static void a_solved_cube_is_sure_and_western_in_any_order(void) {
    random_source random = {10};
    for (int size = 2; size <= 3; size++) {
        const photo_session session = session_random(0.5F, &random);
        const cube_state cube = cube_fresh(size);
        scan_face faces[FACE_COUNT];
        sight_cube(&session, &cube, true, &random, faces);
        const scan_reading reading = fitted(faces);
        CU_ASSERT(reading.sure);
        CU_ASSERT(cube_is_solved(&reading.colours));
        const cube_scheme scheme = colouring_of(&reading.colours).scheme;
        CU_ASSERT(memcmp(scheme.colour, scheme_western().colour, FACE_COUNT) == 0);
    }
}

static void colours_that_cannot_be_told_apart_are_doubted(void) {
    random_source random = {11};
    photo_session session = session_random(0.5F, &random);
    session_set_colour(&session, COLOUR_RED, (scan_rgb){215, 70, 50});
    session_set_colour(&session, COLOUR_ORANGE, (scan_rgb){215, 70, 50});
    const cube_state cubes[] = {random_coloured_cube(3, scheme_western(), &random), cube_fresh(3)};
    for (size_t i = 0; i < 2; i++) {
        scan_face faces[FACE_COUNT];
        sight_cube(&session, &cubes[i], false, &random, faces);
        const scan_reading reading = fitted_honestly(faces, &cubes[i]);
        CU_ASSERT(!reading.sure);
        CU_ASSERT_EQUAL(cube_is_solved(&reading.colours), cube_is_solved(&cubes[i]));
    }
}

/* The first face's grid has slipped onto something purple. With that for white, these are a legal
 * cube, though not the real one. */
static void odd_stickers_do_not_pass_for_noise(void) {
    const scan_face faces[FACE_COUNT] = {
        {2, {{173, 169, 29}, {166, 85, 24}, {133, 69, 195}, {133, 69, 195}}},
        {2, {{17, 113, 70}, {168, 149, 35}, {16, 55, 134}, {152, 136, 23}}},
        {2, {{222, 107, 25}, {22, 81, 183}, {76, 176, 121}, {255, 255, 255}}},
        {2, {{168, 84, 22}, {167, 208, 210}, {173, 168, 70}, {175, 90, 23}}},
        {2, {{14, 123, 81}, {137, 23, 52}, {145, 29, 59}, {26, 76, 181}}},
        {2, {{18, 135, 88}, {135, 27, 61}, {17, 65, 169}, {133, 32, 58}}},
    };
    CU_ASSERT(!fitted(faces).sure);
}

static void blank_faces_give_a_legal_guess(void) {
    for (int size = 2; size <= 3; size++) {
        scan_face faces[FACE_COUNT];
        for (int face = 0; face < FACE_COUNT; face++) {
            faces[face] = (scan_face){.size = size};
        }
        CU_ASSERT(!fitted(faces).sure);
    }
}

SUITE(TEST(ordinary_photos_are_sure), TEST(harsh_light_and_fingers_are_never_misread),
      TEST(says_where_each_face_was_seen), TEST(any_scheme_gets_its_own_colours),
      TEST(black_is_called_white_and_pink_red), TEST(a_twist_or_a_flip_leaves_one_piece_in_doubt),
      TEST(a_spoilt_face_is_blamed_alone), TEST(faces_that_do_not_belong_together_are_not_sure),
      TEST(a_face_seen_twice_is_found), TEST(of_several_arrangements_the_given_one_is_taken),
      TEST(a_solved_cube_is_sure_and_western_in_any_order),
      TEST(colours_that_cannot_be_told_apart_are_doubted), TEST(odd_stickers_do_not_pass_for_noise),
      TEST(blank_faces_give_a_legal_guess))
