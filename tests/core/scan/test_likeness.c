#include "core/scan/likeness.h"
#include "support/sightings.h"
#include "support/suite.h"

enum { ROUNDS = 200 };

typedef struct {
    photo_session session;
    cube_state cube;
    scan_face top;
} sighting;

static sighting any_sighting(int size, random_source *random) {
    sighting seen = {.session = session_random(1, random)};
    seen.cube = random_coloured_cube(size, scheme_western(), random);
    seen.top = sight_face(&seen.session, &seen.cube, FACE_U, 0, random);
    return seen;
}

static void a_face_is_like_itself_and_no_other(void) {
    random_source random = {1};
    int same = 0;
    int others = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const sighting seen = any_sighting(2 + round % 2, &random);
        const scan_face again = sight_face(&seen.session, &seen.cube, FACE_U, round / 2, &random);
        const scan_face other = sight_face(&seen.session, &seen.cube, FACE_F, 0, &random);
        same += faces_alike(&seen.top, &again);
        others += faces_alike(&seen.top, &other);
    }
    CU_ASSERT(same >= ROUNDS * 93 / 100);
    CU_ASSERT(others <= 1);
    CU_ASSERT(!faces_alike(&(scan_face){.size = 2}, &(scan_face){.size = 3}));
}

static void guesses_are_mostly_right(void) {
    enum { AREA = 9 };
    random_source random = {2};
    int wrong = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const sighting seen = any_sighting(3, &random);
        uint8_t colours[FACE_MAX_STICKERS];
        face_guess_colours(&seen.top, colours);
        for (int i = 0; i < AREA; i++) {
            wrong += colours[i] != seen.cube.stickers[i];
        }
    }
    CU_ASSERT(wrong < ROUNDS * AREA * 3 / 100);
}

static void one_wrong_colour_raises_every_measure(void) {
    random_source random = {3};
    int fits_well = 0;
    int raised = 0;
    int costs_more = 0;
    float added = 0;
    for (int round = 0; round < ROUNDS; round++) {
        sighting seen = any_sighting(2 + round % 2, &random);
        uint8_t *colours = seen.cube.stickers;
        float costs[FACE_MAX_STICKERS][COLOUR_COUNT];
        face_colour_costs(&seen.top, costs);
        const float right = faces_misfit(&seen.top, 1, colours);
        const float right_cost = costs[1][colours[1]];
        const float right_mismatch = faces_mismatch(&seen.top, 1, colours);
        fits_well += right_mismatch < 6;
        colours[1] = (uint8_t)((colours[1] + 1 + round % 5) % COLOUR_COUNT);
        raised += faces_misfit(&seen.top, 1, colours) > right;
        costs_more += costs[1][colours[1]] > right_cost;
        added += faces_mismatch(&seen.top, 1, colours) - right_mismatch;
    }
    CU_ASSERT(fits_well >= ROUNDS - 2);
    CU_ASSERT(raised >= ROUNDS - 2);
    CU_ASSERT(costs_more >= ROUNDS * 97 / 100);
    CU_ASSERT(added > 6 * ROUNDS);
}

static void a_red_on_one_face_tells_the_orange_on_another(void) {
    const scan_rgb white = {210, 210, 210};
    const scan_rgb deep_red = {150, 15, 35};
    const scan_rgb reddish = {205, 60, 42};
    const scan_rgb bright_orange = {240, 125, 40};
    uint8_t colours[] = {COLOUR_WHITE, COLOUR_WHITE, COLOUR_RED,   COLOUR_RED,
                         COLOUR_WHITE, COLOUR_WHITE, COLOUR_WHITE, COLOUR_RED};
    for (int beside_red = 0; beside_red <= 1; beside_red++) {
        const scan_rgb known = beside_red ? deep_red : bright_orange;
        const scan_face faces[] = {{2, {white, white, known, known}},
                                   {2, {white, white, white, reddish}}};
        colours[2] = colours[3] = beside_red ? COLOUR_RED : COLOUR_ORANGE;
        colours[7] = COLOUR_RED;
        const float as_red = faces_misfit(faces, 2, colours);
        colours[7] = COLOUR_ORANGE;
        CU_ASSERT_EQUAL(faces_misfit(faces, 2, colours) < as_red, beside_red);
    }
}

static void the_largest_faces_are_compared_too(void) {
    random_source random = {4};
    const photo_session session = session_random(0.5F, &random);
    cube_state cube = cube_fresh(CUBE_MAX_SIZE);
    const cube_state fresh = cube;
    cube_apply(&cube, move_face(CUBE_MAX_SIZE, FACE_R, 1));
    const scan_face top = sight_face(&session, &cube, FACE_U, 0, &random);
    const scan_face turned = sight_face(&session, &cube, FACE_U, 1, &random);
    CU_ASSERT(faces_alike(&top, &turned));
    CU_ASSERT(faces_mismatch(&top, 1, cube.stickers) < 6);
    CU_ASSERT(faces_mismatch(&top, 1, fresh.stickers) > 6);
}

SUITE(TEST(a_face_is_like_itself_and_no_other), TEST(guesses_are_mostly_right),
      TEST(one_wrong_colour_raises_every_measure),
      TEST(a_red_on_one_face_tells_the_orange_on_another), TEST(the_largest_faces_are_compared_too))
