#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/player.h"

static void expect_retrace(const char *moves, const char *way_home) {
    player you;
    player_start(&you, 3);
    player_turn(&you, moves);
    const cube_route *route = &you.view->board->history.now.retrace;
    cube_move turns[32];
    REQUIRE(route->known);
    REQUIRE(route_length(route) <= COUNT_OF(turns));
    for (size_t i = 0; i < route_length(route); i++) {
        turns[i] = route_move(route, i);
    }
    char text[160];
    text_moves(turns, route_length(route), text, sizeof text);
    ASSERT_TEXT(text, way_home);
    player_end(&you);
}

static void circular_moves_vanish(void) {
    expect_retrace("F R R'", "F'");
    expect_retrace("U F F F F", "U'");
    expect_retrace("F R U U' R'", "F'");
}

static void turns_of_one_face_merge_also_across_the_opposite_one(void) {
    expect_retrace("F F", "F2");
    expect_retrace("F F F", "F");
    expect_retrace("R L R", "L' R2");
    expect_retrace("R L R'", "L'");
    expect_retrace("R U R", "R' U' R'");
}

static void it_survives_rotations_and_holds_face_turns_only(void) {
    expect_retrace("R y", "F'");
    expect_retrace("R y F'", "");
    expect_retrace("M", "L R'");
    expect_retrace("r", "L'");
}

static void it_empties_whenever_the_cube_is_solved(void) {
    expect_retrace("R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 F", "F'");
}

static void it_always_leads_home(void) {
    random_source random = {1};
    for (int size = 2; size <= 3; size++) {
        player you;
        player_start(&you, size);
        player_shuffle(&you);
        for (int i = 0; i < 400; i++) {
            player_make(&you, any_move(size, &random));
            if (i % 7 == 0) {
                player_do(&you, COMMAND_UNDO);
            }
            CU_ASSERT(player_route_solves(&you, &you.view->board->history.now.retrace));
        }
        player_end(&you);
    }
}

static void a_solver_fills_it_for_a_cube_with_no_history(void) {
    player you;
    player_start(&you, 3);
    player_set(&you, SETTING_METHOD, METHOD_RETRACE);
    const cube_state cube = cube_after(cube_fresh(3), "R U F");
    player_paste(&you, cube_to_letters(&cube).text);
    CU_ASSERT_FALSE(you.view->advice->retrace.known);
    ASSERT_CONTAINS(player_hint(&you), "Hint: F' - front face anticlockwise (3 moves");
    player_turn(&you, "D");
    ASSERT_CONTAINS(player_hint(&you), "Hint: D' - down face anticlockwise (4 moves, at most)");
    player_end(&you);
}

SUITE(TEST(circular_moves_vanish), TEST(turns_of_one_face_merge_also_across_the_opposite_one),
      TEST(it_survives_rotations_and_holds_face_turns_only),
      TEST(it_empties_whenever_the_cube_is_solved), TEST(it_always_leads_home),
      TEST(a_solver_fills_it_for_a_cube_with_no_history))
