#include "core/base/array.h"
#include "support/slips.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/real_cube.h"

static const char scramble[] = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F";

static const game_paint *start_painting(player *you, int size) {
    player_start(you, size);
    player_do(you, COMMAND_OPEN_PAINT);
    return paint_of(you->view);
}

static void enter_by_keys(player *you, const cube_state *real) {
    player_type(you, real_cube_read(real).text);
}

static int painted_count(const game_paint *paint) {
    return sticker_count(paint->size) - paint->verdict.counts[STICKER_BLANK] -
           sticker_set_count(paint->verdict.forced);
}

static void any_cube_typed_blindly_comes_out_as_it_is_held(void) {
    random_source random = {5};
    for (int round = 0; round < 12; round++) {
        player you;
        const cube_state real = any_cube(2 + round % 2, &random);
        start_painting(&you, real.size);
        player_set(&you, SETTING_COLOURS, round % 3);
        enter_by_keys(&you, &real);
        player_press(&you, KEY_ENTER, 0);
        CU_ASSERT_EQUAL(you.view->in, PLACE_FOLLOW);
        CU_ASSERT(real_cube_is_shown(&you, you.view->cube, &real));

        /* Its values are a fresh cube's, and the first move is on show before it is made. */
        player_wait(&you, 0);
        CU_ASSERT(you.view->look.arrow.turns != 0);
        for (size_t left = you.view->timeline.count; left > 0; left--) {
            player_press(&you, KEY_RIGHT, 0);
        }
        const uint8_t *solved = you.view->cube->stickers;
        CU_ASSERT(cube_is_solved(you.view->cube));
        CU_ASSERT_EQUAL(face_opposite(solved[0]), solved[sticker_index(real.size, FACE_D, 0, 0)]);
        player_end(&you);
    }
}

static void spaces_capitals_tab_and_enter_between_faces_do_no_harm(void) {
    player you;
    const cube_state real = cube_after(cube_fresh(3), scramble);
    const cube_letters typed = real_cube_read(&real);
    start_painting(&you, 3);
    for (int i = 0; i < 54; i++) {
        player_press(&you, typed.text[i], i % 2 == 0 ? MODIFIER_SHIFT : 0);
        player_press(&you, i % 18 == 8 ? KEY_TAB : i % 9 == 8 ? KEY_ENTER : KEY_SPACE, 0);
    }
    CU_ASSERT(player_has(&you, 3, scramble));
    player_end(&you);
}

static void the_3d_cube_turns_as_the_real_one_does(void) {
    static const char *const holds[] = {"y", "y2", "y'", "x'", "x", "x x'"};
    player you;
    const cube_state real = cube_after(cube_fresh(3), scramble);
    const game_paint *paint = start_painting(&you, 3);
    enter_by_keys(&you, &real);
    player_press(&you, KEY_HOME, 0);
    player_wait(&you, 1500);
    for (size_t i = 0; i < COUNT_OF(holds); i++) {
        player_press(&you, KEY_TAB, 0);
        player_wait(&you, 100);
        CU_ASSERT(you.view->look.turned != 0);
        player_wait(&you, 1400);
        const cube_state held = cube_after(real, holds[i]);
        const cube_look look = you.view->look;
        const cube_look net = paint_net_look(paint);
        CU_ASSERT(cube_equal(&look.cube, &held));
        CU_ASSERT(cube_equal(&net.cube, &real));
        ASSERT_STICKERS(look.lit,
                        i < 5 ? sticker_set_of(sticker_index(3, FACE_F, 0, 0)) : (sticker_set){0});
    }
    CU_ASSERT_EQUAL(player_tick(&you, you.view->now), TIME_NEVER);
    player_end(&you);
}

static void clicks_paint_the_net_and_the_cube_as_it_is_held(void) {
    player you;
    const game_paint *paint = start_painting(&you, 3);
    player_do_with(&you, COMMAND_IN_PLACE, PAINT_BRUSH, COLOUR_BLUE);
    player_do_with(&you, COMMAND_STICKER, STICKER_ON_NET, sticker_index(3, FACE_D, 0, 1));
    CU_ASSERT_EQUAL(walk_face(paint->stage), FACE_D);
    player_do_with(&you, COMMAND_STICKER, STICKER_ON_CUBE, sticker_index(3, FACE_U, 2, 0));
    CU_ASSERT_EQUAL(walk_face(paint->stage), FACE_D);
    CU_ASSERT_EQUAL(paint->verdict.cube.stickers[sticker_index(3, FACE_F, 2, 0)], COLOUR_BLUE);
    CU_ASSERT_EQUAL(paint->verdict.counts[COLOUR_BLUE], 2);
    for (int i = 8; i >= 0; i--) {
        CU_ASSERT_EQUAL(walk_face(paint->stage), FACE_D);
        player_do_with(&you, COMMAND_STICKER, STICKER_ON_CUBE, FACE_F * 9 + i);
    }
    CU_ASSERT_EQUAL(paint->stage, STAGE_REVIEW);
    player_end(&you);
}

static void a_click_in_the_review_asks_about_that_sticker(void) {
    player you;
    const cube_state real = cube_after(cube_fresh(3), scramble);
    cube_state entered = real;
    entered.stickers[10] = (uint8_t)face_opposite(entered.stickers[10]);
    const game_paint *paint = start_painting(&you, 3);
    enter_by_keys(&you, &entered);
    player_do_with(&you, COMMAND_STICKER, STICKER_ON_CUBE, 3);
    CU_ASSERT(paint_is_asking(paint));
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(cube_equal(&paint->verdict.cube, &entered));
    player_do_with(&you, COMMAND_STICKER, STICKER_ON_NET, 10);
    player_do_with(&you, COMMAND_IN_PLACE, PAINT_TYPE, real.stickers[10]);
    CU_ASSERT_EQUAL(paint->stage, STAGE_REVIEW);
    CU_ASSERT(cube_equal(&paint->verdict.cube, &real));
    player_end(&you);
}

static void forced_stickers_finish_a_cube_early(void) {
    player you;
    const cube_state real = cube_after(cube_fresh(2), scramble);
    cube_letters typed = real_cube_read(&real);
    const game_paint *paint = start_painting(&you, 2);
    typed.text[21] = '\0';
    player_type(&you, typed.text);
    CU_ASSERT_EQUAL(sticker_set_count(you.view->look.inferred), 3);
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(paint->stage == STAGE_REVIEW);
    CU_ASSERT(player_has(&you, 2, ""));
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(player_has(&you, 2, scramble));
    player_end(&you);
}

static void a_slip_is_marked_and_repaired_only_on_request(void) {
    random_source random = {9};
    for (int round = 0; round < 4; round++) {
        player you;
        cube_state meant;
        const repair_kind kind = round < 2 ? REPAIR_WRONG_STICKER : REPAIR_FACE_TURNED;
        const cube_state entered = slipped_cube(3, kind, &random, &meant);
        const game_paint *paint = start_painting(&you, 3);
        enter_by_keys(&you, &entered);
        CU_ASSERT(paint->verdict.kind == VERDICT_IMPOSSIBLE);
        CU_ASSERT(!sticker_set_is_empty(you.view->look.suspect));
        player_press(&you, KEY_ENTER, 0);
        const cube_look preview = you.view->look;
        CU_ASSERT(cube_equal(&preview.cube, &meant));
        CU_ASSERT(cube_equal(&paint->verdict.cube, &entered));
        player_press(&you, KEY_ENTER, 0);
        CU_ASSERT(cube_equal(&paint->verdict.cube, &meant));
        CU_ASSERT(player_has(&you, 3, ""));
        player_press(&you, 'z', MODIFIER_CTRL);
        CU_ASSERT(cube_equal(&paint->verdict.cube, &entered));
        player_end(&you);
    }
}

static void a_wrongly_assembled_cube_can_be_mended(void) {
    player you;
    cube_state real = cube_after(cube_fresh(3), scramble);
    const uint8_t top = real.stickers[7];
    real.stickers[7] = real.stickers[19];
    real.stickers[19] = top;
    const painting_verdict *verdict = &start_painting(&you, 3)->verdict;
    enter_by_keys(&you, &real);
    REQUIRE(verdict->fault.kind == FAULT_FLIPPED);
    REQUIRE(verdict->offer_count > 0);
    CU_ASSERT_EQUAL(verdict->offers[verdict->offer_count - 1].kind, REPAIR_REASSEMBLE);
    player_do_with(&you, COMMAND_IN_PLACE, PAINT_TAKE_OFFER, verdict->offer_count - 1);
    CU_ASSERT_EQUAL(verdict->kind, VERDICT_LEGAL);
    player_end(&you);
}

static void nothing_loses_the_game_or_the_painting(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R U");
    const game_paint *paint = paint_of(you.view);
    player_do(&you, COMMAND_OPEN_PAINT);
    player_type(&you, "wrg");
    player_do(&you, COMMAND_SWITCH_SIZE);
    const cube_state real = cube_after(cube_fresh(2), scramble);
    enter_by_keys(&you, &real);
    player_do(&you, COMMAND_SHUFFLE);
    player_turn(&you, "F");
    player_do(&you, COMMAND_OPEN_PLAY);
    CU_ASSERT(player_has(&you, 3, "R U"));

    player_do(&you, COMMAND_OPEN_PAINT);
    player_do_with(&you, COMMAND_IN_PLACE, PAINT_CLEAR, 0);
    CU_ASSERT(painted_count(paint) == 0);
    CU_ASSERT(paint->stage == 0);
    player_press(&you, 'z', MODIFIER_CTRL);
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(player_has(&you, 2, scramble));
    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT(player_has(&you, 3, "R U"));

    player_do(&you, COMMAND_OPEN_PAINT);
    CU_ASSERT(cube_equal(&paint->verdict.cube, &real));
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT_EQUAL(painted_count(paint), 3);
    player_end(&you);
}

static void keys_correct_the_painting(void) {
    player you;
    const game_paint *paint = start_painting(&you, 2);
    player_press(&you, KEY_BACKSPACE, 0);
    player_type(&you, "12x3");
    player_offer(&you, (key_event){.key = '\'', .position = '4'}); /* a French keyboard's 4 */
    player_offer(&you, (key_event){.key = 'w', .repeated = true});
    player_offer(&you, (key_event){.key = 'w', .released = true});
    ASSERT_TEXT(cube_to_letters(&paint->verdict.cube).text, "........URFD............");
    player_press(&you, KEY_BACKSPACE, 0);
    player_press(&you, KEY_UP, 0);
    player_type(&you, "b");
    player_press(&you, KEY_DELETE, 0);
    ASSERT_TEXT(cube_to_letters(&paint->verdict.cube).text, "........UB..............");
    player_press(&you, 'z', MODIFIER_CTRL);
    player_press(&you, 'z', MODIFIER_CTRL);
    player_press(&you, 'y', MODIFIER_CTRL);
    ASSERT_TEXT(cube_to_letters(&paint->verdict.cube).text, "........UBF.............");
    CU_ASSERT_FALSE(player_press(&you, 'q', MODIFIER_CTRL));
    CU_ASSERT_FALSE(player_press(&you, KEY_ESCAPE, 0));
    player_end(&you);
}

static void undo_forgets_only_the_oldest_changes(void) {
    cube_painting painting;
    cube_state cube = painting_blank(2);
    painting_start(&painting, &cube, 0);
    for (int change = 1; change <= 1000; change++) {
        cube.stickers[0] = (uint8_t)(change % COLOUR_COUNT);
        painting_change(&painting, &cube, 0, (sticker_set){0});
    }
    int change = 1000;
    for (; painting_can_undo(&painting); change--) {
        CU_ASSERT_EQUAL(painting_now(&painting)->cube.stickers[0], change % COLOUR_COUNT);
        painting_undo(&painting);
    }
    CU_ASSERT_EQUAL(change, 1001 - PAINTING_VERSIONS);
}

static void own_colours_are_typed_by_their_own_initials(void) {
    const colour_names names = {{"black", "red", "green", "pink", "grey", "blue"}};
    CU_ASSERT(paint_initial(&names, 0) == 'b');
    CU_ASSERT(paint_initial(&names, 5) == 0);
    player you;
    const game_paint *paint = start_painting(&you, 3);
    player_do_with(&you, COMMAND_SET_COLOUR, COLOUR_YELLOW, 6);
    player_set(&you, SETTING_COLOURS, COLOURS_OWN);
    player_type(&you, "yp");
    CU_ASSERT(painted_count(paint) == 1);
    CU_ASSERT(paint->verdict.counts[COLOUR_YELLOW] == 1);
    player_end(&you);
}

SUITE(TEST(any_cube_typed_blindly_comes_out_as_it_is_held),
      TEST(spaces_capitals_tab_and_enter_between_faces_do_no_harm),
      TEST(the_3d_cube_turns_as_the_real_one_does),
      TEST(clicks_paint_the_net_and_the_cube_as_it_is_held),
      TEST(a_click_in_the_review_asks_about_that_sticker),
      TEST(forced_stickers_finish_a_cube_early),
      TEST(a_slip_is_marked_and_repaired_only_on_request),
      TEST(a_wrongly_assembled_cube_can_be_mended), TEST(nothing_loses_the_game_or_the_painting),
      TEST(keys_correct_the_painting), TEST(undo_forgets_only_the_oldest_changes),
      TEST(own_colours_are_typed_by_their_own_initials))
