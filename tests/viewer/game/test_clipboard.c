/* What is copied is the cube that is shown. */
#include "core/text/patterns.h"
#include "viewer/game/real_cube.h"

static const char *copied(player *you, command_id command) {
    you->clipboard[0] = '\0';
    player_do(you, command);
    return you->clipboard;
}

static cube_letters state_after(int size, const char *moves) {
    const cube_state cube = cube_after(cube_fresh(size), moves);
    return cube_to_letters(&cube);
}

static void in_patterns_it_is_the_pattern(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R");
    player_do(&you, COMMAND_OPEN_GALLERY);
    player_do(&you, COMMAND_SWITCH_SIZE);
    player_press(&you, KEY_DOWN, 0);
    const cube_letters state = state_after(2, pattern_at(2, 1).notation);
    ASSERT_TEXT(copied(&you, COMMAND_COPY_STATE), state.text);
    ASSERT_TEXT(state_after(2, copied(&you, COMMAND_COPY_MOVES)).text, state.text);
    player_do(&you, COMMAND_PICTURE_CUBE);
    ASSERT_CONTAINS(player_notice(&you), "No picture was saved");
    CU_ASSERT_NOT_EQUAL(you.performed, COMMAND_PICTURE_CUBE);
    player_end(&you);
}

static void in_painting_it_is_what_is_painted(void) {
    const cube_state real = cube_after(cube_fresh(3), "R U F2");
    player you;
    player_start(&you, 3);
    player_turn(&you, "D");
    player_do(&you, COMMAND_OPEN_PAINT);
    player_type(&you, "wr");
    ASSERT_TEXT(copied(&you, COMMAND_COPY_STATE),
                "??????????????????WR??????????????????????????????????");
    ASSERT_CONTAINS(player_notice(&you), "not painted");
    ASSERT_TEXT(copied(&you, COMMAND_COPY_MOVES), "");
    ASSERT_CONTAINS(player_notice(&you), "has no moves");
    player_press(&you, KEY_HOME, 0);
    player_type(&you, real_cube_read(&real).text);
    ASSERT_TEXT(copied(&you, COMMAND_COPY_STATE), cube_to_letters(&real).text);
    player_press(&you, KEY_HOME, 0);
    player_type(&you, "w");
    CU_ASSERT_EQUAL(copied(&you, COMMAND_COPY_STATE)[sticker_index(3, FACE_F, 0, 0)], 'W');
    ASSERT_CONTAINS(player_notice(&you), "no real cube");
    player_end(&you);
}

static void with_a_real_cube_it_is_the_scramble(void) {
    player you;
    player_start(&you, 2);
    player_turn(&you, "R");
    player_set(&you, SETTING_TIMED_CUBE, TIMED_REAL);
    player_do(&you, COMMAND_OPEN_TIMER);
    ASSERT_TEXT(copied(&you, COMMAND_COPY_STATE), "");
    ASSERT_CONTAINS(player_notice(&you), "no scramble yet");
    player_wait(&you, 0);
    const cube_letters shown = cube_to_letters(&timer_of(you.view)->real.cube);
    ASSERT_TEXT(copied(&you, COMMAND_COPY_STATE), shown.text);
    ASSERT_TEXT(state_after(2, copied(&you, COMMAND_COPY_MOVES)).text, shown.text);
    player_end(&you);
}

SUITE(TEST(in_patterns_it_is_the_pattern), TEST(in_painting_it_is_what_is_painted),
      TEST(with_a_real_cube_it_is_the_scramble))
