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

static void one_wrong_colour_raises_the_mismatch(void) {
    random_source random = {3};
    int under_one = 0;
    int raised = 0;
    float added = 0;
    for (int round = 0; round < ROUNDS; round++) {
        sighting seen = any_sighting(2 + round % 2, &random);
        uint8_t *colours = seen.cube.stickers;
        const float right = face_mismatch(&seen.top, colours);
        colours[1] = (uint8_t)((colours[1] + 1 + round % 5) % COLOUR_COUNT);
        const float wrong = face_mismatch(&seen.top, colours);
        under_one += right < 1;
        raised += wrong > right;
        added += wrong - right;
    }
    CU_ASSERT(under_one >= ROUNDS - 2);
    CU_ASSERT(raised >= ROUNDS - 2);
    CU_ASSERT(added > ROUNDS);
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
    CU_ASSERT(face_mismatch(&top, cube.stickers) < 1);
    CU_ASSERT(face_mismatch(&top, fresh.stickers) > 1);
}

SUITE(TEST(a_face_is_like_itself_and_no_other), TEST(guesses_are_mostly_right),
      TEST(one_wrong_colour_raises_the_mismatch), TEST(the_largest_faces_are_compared_too))
