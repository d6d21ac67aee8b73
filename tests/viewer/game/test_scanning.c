/* Scan and Check: sides from photos and the camera, and questions about what is in doubt. */
#include "core/scan/fit.h"
#include "support/face_painter.h"
#include "support/sightings.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/game/places/my_cube/real_lesson.h"
#include "viewer/game/places/my_cube/scanning.h"
#include "viewer/game/places/paint/doubts.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/real_cube.h"

#include <string.h>

static const char scramble[] = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F";

static const game_scanning *start_scanning(player *you) {
    player_start(you, 3);
    player_do(you, COMMAND_OPEN_MY_CUBE);
    return scanning_of(you->view);
}

static void act(player *you, int subject, int value) {
    player_do_with(you, COMMAND_IN_PLACE, subject, value);
}

static int count_read(const player *you) {
    return sides_count(&scanning_of(you->view)->sides, SIDE_READ);
}

static void photos_dropped_in_play_lead_to_follow(void) {
    for (int size = 2; size <= 3; size++) {
        player you;
        const cube_state real = cube_after(cube_after(cube_fresh(size), scramble), "x y");
        player_start(&you, 3);
        player_turn(&you, "R");
        for (cube_face face = 0; face < FACE_COUNT; face++) {
            real_cube_drop_photo(&you, &real, (face * 5 + 2) % FACE_COUNT);
        }
        CU_ASSERT_EQUAL(you.view->in, PLACE_PAINT);
        player_press(&you, KEY_ENTER, 0);
        player_wait(&you, 0);
        CU_ASSERT_EQUAL(you.view->in, PLACE_FOLLOW);
        CU_ASSERT(size == 3 ? player_has(&you, 3, scramble)
                            : same_cube_renamed(you.view->cube, &real));
        CU_ASSERT_EQUAL(count_read(&you), 0); /* no picture is kept */
        player_do(&you, COMMAND_ESCAPE);
        CU_ASSERT(player_has(&you, 3, "R"));
        player_end(&you);
    }
}

static void the_camera_takes_each_side_once_it_is_still(void) {
    player you;
    const cube_state real = cube_after(cube_fresh(3), scramble);
    const game_scanning *scanning = start_scanning(&you);
    real_cube_show(&you, &real, FACE_F, 1000, 0.1F);
    real_cube_show(&you, &real, FACE_U, STEADY_MS / 2.0, 0);
    CU_ASSERT_EQUAL(count_read(&you), 0);
    real_cube_show(&you, &real, FACE_F, 2000, 0.005F);
    CU_ASSERT_EQUAL(count_read(&you), 1);
    CU_ASSERT_EQUAL(scanning_aim(scanning), AIM_JUST_TAKEN);
    CU_ASSERT_EQUAL(sides_missing_centres(&scanning->sides), 63 & ~(1U << COLOUR_GREEN));
    const cube_state small = cube_after(cube_fresh(2), scramble);
    real_cube_show(&you, &small, FACE_U, 1000, 0);
    CU_ASSERT_EQUAL(scanning_aim(scanning), AIM_OTHER_SIZE);
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_show(&you, &real, face, 1000, 0);
    }
    CU_ASSERT(cube_equal(&paint_of(you.view)->verdict.cube, &real));
    CU_ASSERT(!you.pending[JOB_CAMERA]);

    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_MY_CUBE);
    act(&you, SCANNING_OPEN, 2);
    act(&you, SCANNING_REMOVE, 0);
    CU_ASSERT(you.pending[JOB_CAMERA]);
    player_do(&you, COMMAND_OPEN_TIMER);
    CU_ASSERT(!you.pending[JOB_CAMERA]);
    player_end(&you);
}

static void photos_of_a_big_cube_switch_the_size(void) {
    random_source random = {12};
    const cube_state real = random_coloured_cube(6, scheme_western(), &random);
    player you;
    player_start(&you, 3);
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_drop_photo(&you, &real, (face * 5 + 2) % FACE_COUNT);
        CU_ASSERT_EQUAL(sides_missing_centres(&scanning_of(you.view)->sides), 0);
    }
    CU_ASSERT_EQUAL(you.view->in, PLACE_PAINT);
    CU_ASSERT(same_cube_renamed(&paint_of(you.view)->verdict.cube, &real));
    player_end(&you);
}

static void the_camera_keeps_to_the_size_of_the_first_side(void) {
    random_source random = {13};
    const cube_state real = random_coloured_cube(5, scheme_western(), &random);
    const cube_state small = cube_after(cube_fresh(3), scramble);
    player you;
    const game_scanning *scanning = start_scanning(&you);
    real_cube_show(&you, &real, FACE_F, 800, 0);
    CU_ASSERT_EQUAL(count_read(&you), 1);
    CU_ASSERT_EQUAL(sides_missing_centres(&scanning->sides),
                    63 & ~(1U << real.stickers[middle_sticker(5, FACE_F)]));
    real_cube_show(&you, &small, FACE_U, 100, 0);
    CU_ASSERT_EQUAL(scanning_aim(scanning), AIM_OTHER_SIZE);
    act(&you, SCANNING_OPEN, 0);
    act(&you, SCANNING_SIZE, 7 - CUBE_MIN_SIZE);
    CU_ASSERT_EQUAL(scanning->sides.of[0].face.size, 7);
    CU_ASSERT_EQUAL(scanning->sides.of[0].state, SIDE_NOT_FOUND);
    player_end(&you);
}

static void a_camera_that_fails_is_tried_again_only_on_request(void) {
    player you;
    const game_scanning *scanning = start_scanning(&you);
    player_answer(&you,
                  (job_result){.kind = JOB_CAMERA, .ended = true, .error.message = "no camera"});
    player_wait(&you, 100);
    ASSERT_TEXT(scanning->finder.problem.text, "No camera.");
    CU_ASSERT(!you.pending[JOB_CAMERA]);
    act(&you, SCANNING_CAMERA, 0);
    CU_ASSERT(you.pending[JOB_CAMERA]);
    player_end(&you);
}

static void chosen_files_that_are_bad_are_named_and_cost_no_side(void) {
    static const char paths[] = "/no/such/first.jpg\0/dev/null/second.PNG";
    player you;
    const cube_state real = cube_after(cube_fresh(3), scramble);
    start_scanning(&you);
    real_cube_drop_photo(&you, &real, FACE_U);
    act(&you, SCANNING_PHOTOS, 0);
    job_result chosen = {.kind = JOB_CHOOSE_FILES, .ended = true};
    text_buffer_add(&chosen.text, paths, sizeof paths);
    player_answer(&you, chosen);
    CU_ASSERT_EQUAL(you.warnings, 2);
    CU_ASSERT(strncmp(player_notice(&you), "second.PNG: ", 12) == 0);
    CU_ASSERT_EQUAL(count_read(&you), 1);
    player_end(&you);
}

static void a_side_in_doubt_waits_for_the_person_or_a_better_photo(void) {
    player you;
    const cube_state real = cube_after(cube_fresh(3), scramble);
    const game_scanning *scanning = start_scanning(&you);
    for (cube_face face = 0; face < FACE_L; face++) {
        real_cube_drop_photo(&you, &real, face);
    }
    real_cube_drop_photo(&you, &real, FACE_R);
    real_cube_drop_photo(&you, &(cube_state){0}, FACE_U);
    CU_ASSERT_EQUAL(scanning->sides.of[4].state, SIDE_REPEATED);
    CU_ASSERT_EQUAL(scanning->sides.of[5].state, SIDE_NOT_FOUND);
    CU_ASSERT_EQUAL(you.view->in, PLACE_MY_CUBE);
    real_cube_drop_photo(&you, &real, FACE_B);
    real_cube_drop_photo(&you, &real, FACE_L);
    CU_ASSERT(cube_equal(&paint_of(you.view)->verdict.cube, &real));
    player_end(&you);
}

static void a_photo_too_many_costs_no_side(void) {
    player you;
    const cube_state real = cube_after(cube_fresh(3), scramble);
    const cube_state other = cube_after(real, "R U F L");
    start_scanning(&you);
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_drop_photo(&you, &real, face);
    }
    real_cube_drop_photo(&you, &(cube_state){0}, FACE_U);
    real_cube_drop_photo(&you, &other, FACE_U);
    CU_ASSERT(strstr(player_notice(&you), "side.jpg was left out") != NULL);
    CU_ASSERT_EQUAL(count_read(&you), FACE_COUNT);
    CU_ASSERT_EQUAL(you.view->in, PLACE_PAINT);
    CU_ASSERT(cube_equal(&paint_of(you.view)->verdict.cube, &real));
    player_end(&you);
}

static void mirrored_photos_are_noticed_and_put_right(void) {
    player you;
    const cube_state real = cube_after(cube_fresh(3), scramble);
    cube_state flipped = real;
    for (int i = 0; i < sticker_count(3); i++) {
        flipped.stickers[i] = real.stickers[i / 3 * 3 + 2 - i % 3];
    }
    start_scanning(&you);
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_drop_photo(&you, &flipped, face);
    }
    const cube_state *shown = &paint_of(you.view)->verdict.cube;
    CU_ASSERT(painting_is_mirrored(shown));
    act(&you, PAINT_MIRROR, 0);
    CU_ASSERT(cube_equal(shown, &real));
    CU_ASSERT(!painting_is_mirrored(shown));
    player_end(&you);
}

static void dragged_corners_read_a_side_that_was_not_found(void) {
    static const uint8_t colours[] = {0, 1, 2, 3, 4, 5, 2, 1, 0};
    face_scene scene = scene_plain(3, colours);
    scene.middle = (draw_point){0.3F, 0.6F};
    scene.extent = 0.4F;
    const scan_grid grid = scene_grid(&scene);
    player you;
    const cube_side *side = &start_scanning(&you)->sides.of[0];
    player_answer(&you, (job_result){.kind = JOB_CAMERA, .sighting.image = scene_paint(&scene)});
    act(&you, SCANNING_TAKE, 0);
    for (int i = 0; i < GRID_CORNERS; i++) {
        const int x = (int)(grid.corners[i].x / (float)scene.width * CORNER_STEPS);
        const int y = (int)(grid.corners[i].y / (float)scene.height * CORNER_STEPS);
        act(&you, SCANNING_CORNER + i, x * (CORNER_STEPS + 1) + y);
    }
    CU_ASSERT_EQUAL(side->state, SIDE_NOT_FOUND);
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT_EQUAL(side->state, SIDE_READ);
    CU_ASSERT(memcmp(side->colours, colours, sizeof colours) == 0);
    player_end(&you);
}

/* ---- Check ---- */

static void give_reading(player *you, const scan_reading *reading) {
    const cube_state any = cube_after(cube_fresh(3), scramble);
    start_scanning(you);
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_drop_photo(you, &any, face);
    }
    act(you, PAINT_LEAVE, 0);
    you->slow_disk = true;
    act(you, SCANNING_CHECK, 0);
    player_answer(you, (job_result){.kind = JOB_FIT, .ended = true, .reading = *reading});
    you->slow_disk = false;
}

/* Returns how many there were. */
static int answer_questions(player *you, const cube_state *real) {
    const game_paint *paint = paint_of(you->view);
    int questions = 0;
    for (; paint_is_asking(paint); questions++) {
        player_press(you, KEY_ENTER, 0);
        act(you, PAINT_ACCEPT, 0);
        REQUIRE(you->view->in == PLACE_PAINT);
        act(you, PAINT_TYPE,
            real->stickers[walk_sticker_at(real->size, paint_painting(paint)->cursor)]);
    }
    return questions;
}

static void one_answer_chooses_between_two_cubes(void) {
    scan_reading reading = {
        .colours = cube_after(cube_fresh(3), scramble), .rival_count = 1, .all_listed = true};
    reading.rivals[0] = cube_after(reading.colours, "U2");
    for (int i = 0; i < sticker_count(3); i++) {
        sticker_set_add_if(&reading.doubtful, i,
                           reading.colours.stickers[i] != reading.rivals[0].stickers[i]);
    }
    for (int i = 0; i < 2; i++) {
        player you;
        const cube_state *real = i == 0 ? &reading.colours : &reading.rivals[0];
        give_reading(&you, &reading);
        ASSERT_STICKERS(paint_net_look(paint_of(you.view)).suspect, reading.doubtful);
        CU_ASSERT_EQUAL(answer_questions(&you, real), 1);
        CU_ASSERT(cube_equal(&paint_of(you.view)->verdict.cube, real));
        player_end(&you);
    }
}

static void a_piece_that_the_rules_would_fill_in_is_looked_at(void) {
    scan_reading reading = {.colours = cube_after(cube_fresh(3), scramble),
                            .doubtful = piece_stickers(3, 7)};
    cube_state flipped = reading.colours;
    flipped.stickers[7] = reading.colours.stickers[19];
    flipped.stickers[19] = reading.colours.stickers[7];
    player you;
    give_reading(&you, &reading);
    CU_ASSERT_EQUAL(answer_questions(&you, &reading.colours), 1);
    player_press(&you, 'z', MODIFIER_CTRL);
    CU_ASSERT_EQUAL(answer_questions(&you, &flipped), 2);
    CU_ASSERT_EQUAL(paint_of(you.view)->verdict.fault.kind, FAULT_FLIPPED);
    player_end(&you);
}

static void the_best_guess_settles_a_big_cube_at_once(void) {
    random_source random = {14};
    scan_reading reading = {.colours = random_coloured_cube(6, scheme_western(), &random)};
    for (int sticker = 0; sticker < 6 * 6; sticker++) {
        sticker_set_add_if(&reading.doubtful, sticker, true);
    }
    player you;
    give_reading(&you, &reading);
    const game_paint *paint = paint_of(you.view);
    CU_ASSERT(paint_is_asking(paint));
    player_press(&you, 'a', 0);
    CU_ASSERT(!paint_is_asking(paint));
    CU_ASSERT(cube_equal(&paint->verdict.cube, &reading.colours));
    ASSERT_STICKERS(paint_net_look(paint).lit, reading.doubtful);
    player_end(&you);
}

/* The cube of `real`, held as the reading is, where that can be told from what is not in doubt. */
static bool hold_like(const scan_reading *reading, cube_state *real) {
    for (int way = 0; way < ORIENTATION_COUNT; way++) {
        const cube_state held = cube_held(*real, way);
        bool fits = true;
        FOR_EACH_STICKER(i, sticker_set_without(sticker_set_all(held.size), reading->doubtful)) {
            fits &= held.stickers[i] == reading->colours.stickers[i];
        }
        if (fits) {
            *real = held;
            return true;
        }
    }
    return false;
}

static void the_answers_lead_to_the_real_cube_after_any_mishap(void) {
    random_source random = {11};
    int asked = 0;
    for (int round = 0; round < 4 * MISHAP_COUNT; round++) {
        cube_state real =
            random_coloured_cube(2 + round / MISHAP_COUNT % 2, scheme_western(), &random);
        const photo_session session = session_random(1, &random);
        scan_face faces[FACE_COUNT];
        scan_reading reading;
        sight_with_mishap(&session, (mishap)(round % MISHAP_COUNT), &real, &random, faces);
        REQUIRE(scan_fit(faces, &reading));
        doubts_hold_as_usual(&reading);
        if (!hold_like(&reading, &real)) {
            continue; /* the person corrects what was not asked about, or scans again */
        }
        cube_state painted = doubts_painting(&reading);
        for (int sticker; (sticker = doubts_next(&painted)) != STICKER_NONE; asked++) {
            painted.stickers[sticker] = real.stickers[sticker];
            doubts_settle(&reading, &painted);
        }
        CU_ASSERT(cube_equal(&painted, &real));
    }
    CU_ASSERT(asked > 0);
}

static void the_cube_after_a_solve_can_be_scanned_for_a_lesson(void) {
    player you;
    const cube_state real = cube_after(cube_fresh(3), scramble);
    start_scanning(&you);
    player_paste(&you, "R");
    player_wait(&you, 0);
    player_press(&you, KEY_RIGHT, 0);
    act(&you, FOLLOW_SCAN, 1);
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_drop_photo(&you, &real, face);
    }
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT_EQUAL(you.view->in, PLACE_REAL_LESSON);
    CU_ASSERT(real_cube_is_shown(&you, you.view->cube, &real));
    player_do(&you, COMMAND_OPEN_MY_CUBE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_MY_CUBE);
    CU_ASSERT_EQUAL(count_read(&you), 0);

    /* The words alone solve it, whatever else is pressed. */
    player_do(&you, COMMAND_OPEN_LEARN);
    cube_state in_hand = real;
    for (int moves = 0; !cube_is_solved(you.view->cube); moves++) {
        REQUIRE(moves < 400);
        if (real_lesson_finished_stage(you.view) != STAGE_NONE) {
            player_press(&you, KEY_RIGHT, 0);
        }
        const turn_words words = words_for_turn(you.view->cube, advice_move(you.view->advice, 0),
                                                &you.view->palette.names);
        cube_apply(&in_hand, real_cube_move_for(&in_hand, words.turn.text));
        player_do(&you, COMMAND_SHUFFLE);
        player_do_with(&you, COMMAND_PRACTISE, 0, 1);
        player_turn(&you, "y");
        player_press(&you, KEY_RIGHT, 0);
    }
    CU_ASSERT(cube_is_solved(&in_hand));
    act(&you, REAL_LESSON_PUT_DOWN, 0);
    CU_ASSERT_EQUAL(you.view->in, PLACE_LEARN);
    player_end(&you);
}

SUITE(TEST(photos_dropped_in_play_lead_to_follow),
      TEST(the_camera_takes_each_side_once_it_is_still), TEST(photos_of_a_big_cube_switch_the_size),
      TEST(the_camera_keeps_to_the_size_of_the_first_side),
      TEST(a_camera_that_fails_is_tried_again_only_on_request),
      TEST(chosen_files_that_are_bad_are_named_and_cost_no_side),
      TEST(a_side_in_doubt_waits_for_the_person_or_a_better_photo),
      TEST(a_photo_too_many_costs_no_side), TEST(mirrored_photos_are_noticed_and_put_right),
      TEST(dragged_corners_read_a_side_that_was_not_found),
      TEST(one_answer_chooses_between_two_cubes),
      TEST(a_piece_that_the_rules_would_fill_in_is_looked_at),
      TEST(the_best_guess_settles_a_big_cube_at_once),
      TEST(the_answers_lead_to_the_real_cube_after_any_mishap),
      TEST(the_cube_after_a_solve_can_be_scanned_for_a_lesson))
