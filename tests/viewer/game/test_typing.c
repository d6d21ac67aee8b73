#include "core/base/array.h"
#include "core/text/reading.h"
#include "viewer/game/places/typing.h"
#include "viewer/game/player.h"

#include <string.h>

static const game_typing *start_typing(player *you) {
    player_start(you, 3);
    player_turn(you, "F");
    player_do(you, COMMAND_OPEN_TYPING);
    return typing_of(you->view);
}

static void an_algorithm_is_played_as_one_step_and_can_be_played_again(void) {
    player you;
    start_typing(&you);
    player_type(&you, "[R, U] x");
    CU_ASSERT(player_has(&you, 3, "F"));
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(you.view->in == PLACE_PLAY);
    CU_ASSERT(player_has(&you, 3, "F R U R' U' x"));
    player_do(&you, COMMAND_OPEN_TYPING);
    player_offer(&you, (key_event){.key = KEY_ENTER, .repeated = true});
    CU_ASSERT(player_has(&you, 3, "F R U R' U' x"));
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(player_has(&you, 3, "F R U R' U' x R U R' U' x"));
    player_do(&you, COMMAND_UNDO);
    player_do(&you, COMMAND_OPEN_TYPING);
    player_type(&you, "D");
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(player_has(&you, 3, "F R U R' U' x D"));
    player_end(&you);
}

static void a_state_sets_a_cube_up(void) {
    player you;
    start_typing(&you);
    player_type(&you, "UFUFRRRRFDFDDBDBLLLLUBUB");
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(you.view->in == PLACE_PLAY);
    CU_ASSERT(player_has(&you, 2, "R"));
    player_end(&you);
}

static void a_refusal_marks_the_place_and_changes_nothing(void) {
    player you;
    const game_typing *typing = start_typing(&you);
    player_paste(&you, "R’ // é\r\nU’\tQ2 D");
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(typing->refused);
    CU_ASSERT(player_has(&you, 3, "F"));
    ASSERT_TEXT(typing->field.text, "R’ // é\nU’ Q2 D");
    ASSERT_TEXT(typing->field.text + typing->fault.start, "Q2 D");
    ASSERT_TEXT(typing->field.text + typing->fault.end, " D");
    player_press(&you, KEY_DELETE, 0);
    CU_ASSERT_FALSE(typing->refused);
    player_type(&you, "L");
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(player_has(&you, 3, "F R' U' L2 D"));
    player_end(&you);
}

static void the_field_edits_whole_characters_and_words(void) {
    player you;
    const text_field *field = &start_typing(&you)->field;
    player_take(&you, (game_input){.kind = INPUT_TEXT, .text = "R’ U² F"});
    player_press(&you, KEY_LEFT, MODIFIER_CTRL);
    player_press(&you, KEY_LEFT, 0);
    player_press(&you, KEY_BACKSPACE, 0);
    ASSERT_TEXT(field->text, "R’ U F");
    player_press(&you, KEY_HOME, 0);
    player_press(&you, KEY_RIGHT, MODIFIER_SHIFT);
    player_press(&you, KEY_RIGHT, MODIFIER_SHIFT);
    player_press(&you, 'x', MODIFIER_CTRL);
    player_press(&you, KEY_END, 0);
    player_do(&you, COMMAND_PASTE);
    player_press(&you, 'a', MODIFIER_CTRL);
    player_press(&you, 'c', MODIFIER_CTRL);
    ASSERT_TEXT(you.clipboard, " U FR’");
    player_press(&you, KEY_END, 0);
    player_press(&you, KEY_BACKSPACE, MODIFIER_CTRL);
    ASSERT_TEXT(field->text, " U ");
    player_press(&you, 'a', MODIFIER_CTRL);
    player_paste(&you, "R’\x1b");
    ASSERT_TEXT(field->text, "R’\xef\xbf\xbd");
    player_do_with(&you, COMMAND_IN_PLACE, TYPING_PUT_CARET, 2);
    CU_ASSERT_EQUAL(field->caret, 1);
    player_end(&you);
}

static void a_paste_that_does_not_fit_is_refused_whole(void) {
    player you;
    const game_typing *typing = start_typing(&you);
    char text[FIELD_CAPACITY + 1] = "";
    memset(text, 'R', FIELD_CAPACITY);
    player_type(&you, "U");
    player_paste(&you, text);
    ASSERT_TEXT(typing->field.text, "U");
    ASSERT_CONTAINS(typing->refusal.message, "8000 bytes");
    player_press(&you, 'a', MODIFIER_CTRL);
    player_paste(&you, text);
    CU_ASSERT(!typing->refused);
    CU_ASSERT(typing->field.length == FIELD_CAPACITY);
    player_end(&you);
}

static void the_field_undoes_word_by_word_and_leaves_the_cube_alone(void) {
    player you;
    const text_field *field = &start_typing(&you)->field;
    player_type(&you, "R2 Uw'");
    player_press(&you, 'a', MODIFIER_CTRL);
    player_type(&you, "D");
    const char *const earlier[] = {"R2 Uw'", "R2 ", "R2", "", ""};
    for (size_t i = 0; i < COUNT_OF(earlier); i++) {
        CU_ASSERT(player_press(&you, 'z', MODIFIER_CTRL));
        ASSERT_TEXT(field->text, earlier[i]);
    }
    player_press(&you, 'y', MODIFIER_CTRL);
    player_press(&you, 'z', MODIFIER_CTRL | MODIFIER_SHIFT);
    player_type(&you, "L");
    player_press(&you, 'y', MODIFIER_CTRL);
    ASSERT_TEXT(field->text, "R2 L");
    CU_ASSERT(player_has(&you, 3, "F"));

    for (int i = 0; i < 2 * FIELD_UNDOS; i++) {
        player_type(&you, " ");
    }
    for (int i = 0; i < 2 * FIELD_UNDOS; i++) {
        player_press(&you, 'z', MODIFIER_CTRL);
    }
    CU_ASSERT_EQUAL(field->length, strlen("R2 L") + FIELD_UNDOS);
    player_end(&you);
}

static void a_choice_between_two_readings_is_told(void) {
    player you;
    start_typing(&you);
    player_type(&you, "(R U) x2");
    player_press(&you, KEY_ENTER, 0);
    ASSERT_CONTAINS(player_notice(&you), reading_note_text(NOTE_X_AS_ROTATION));
    player_end(&you);
}

SUITE(TEST(a_choice_between_two_readings_is_told),
      TEST(an_algorithm_is_played_as_one_step_and_can_be_played_again),
      TEST(a_state_sets_a_cube_up), TEST(a_refusal_marks_the_place_and_changes_nothing),
      TEST(the_field_edits_whole_characters_and_words),
      TEST(a_paste_that_does_not_fit_is_refused_whole),
      TEST(the_field_undoes_word_by_word_and_leaves_the_cube_alone))
