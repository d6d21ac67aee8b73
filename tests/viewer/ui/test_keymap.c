#include "core/base/array.h"
#include "core/base/text_buffer.h"
#include "core/platform/files.h"
#include "core/text/move_words.h"
#include "viewer/ui/screen.h"

#include <stdio.h>
#include <string.h>

static key_event event_of(const char *key) {
    key_chord chord;
    REQUIRE(chord_read(key, &chord) == NULL);
    return (key_event){.key = chord.key,
                       .modifiers = chord.modifiers,
                       .position = chord.key,
                       .position_modifiers = chord.modifiers};
}

static void expect_event(const keymap *keys, key_event event, const char *result) {
    const game_command command = keymap_command(keys, &event);
    ASSERT_TEXT(command.id == COMMAND_NONE   ? "none"
                : command.id == COMMAND_TURN ? text_move(command.move).text
                                             : command_info_of(command.id)->name,
                result);
}

/* "KEY RESULT KEY RESULT ..." */
static void expect_keys(const keymap *keys, const char *pairs) {
    char key[32];
    char result[32];
    for (int used = 0; sscanf(pairs, "%31s %31s%n", key, result, &used) == 2; pairs += used) {
        expect_event(keys, event_of(key), result);
    }
}

static void the_presets_turn_as_documented(void) {
    keymap keys = {0};
    keymap_load_preset(&keys, KEYS_CLASSIC);
    expect_keys(&keys, "b F B F' g R G R' h L H L' n B N B' j U J U' m D M D' w x W x a y A y s y' "
                       "S y' d x' D x' up x left y right y' down x' x shuffle X shuffle z reset "
                       "Z solve space solve r hint R hint ctrl+r none ctrl+b none ctrl+z undo");
    keymap_load_preset(&keys, KEYS_GAMER);
    expect_keys(&keys, "b F w x s x' S x' d y' D y' down x'");
    keymap_load_preset(&keys, KEYS_CSTIMER);
    expect_keys(&keys,
                "i R k R' j U f U' h F g F' d L e L' s D l D' w B o B' u Rw m Rw' v Lw r Lw' "
                ", Uw c Uw' z Dw / Dw' 5 M 6 M x M' . M' 2 E 9 E' 0 S 1 S' t x y x b x' n x' "
                "; y a y' p z q z' space shuffle");
}

static void every_preset_reaches_the_same_commands(void) {
    keymap classic = {0};
    keymap cstimer = {0};
    keymap_load_preset(&classic, KEYS_CLASSIC);
    keymap_load_preset(&cstimer, KEYS_CSTIMER);
    for (command_id id = COMMAND_NONE; id < COMMAND_COUNT; id++) {
        CU_ASSERT_EQUAL(keymap_keys(&classic, id).count > 0, keymap_keys(&cstimer, id).count > 0);
    }
}

static void cstimer_goes_by_positions_and_shows_the_layouts_letters(void) {
    keymap keys = {0};
    keymap_load_preset(&keys, KEYS_CSTIMER);
    expect_event(&keys, (key_event){.key = 'c', .position = 'i'}, "R"); /* Dvorak */
    snprintf(keys.caps.at['i'], sizeof keys.caps.at['i'], "c");
    ASSERT_TEXT(keymap_phrase(&keys, move_named(3, "R2")).text, "c twice");
}

static void holding_a_face_key_turns_once_but_undo_repeats(void) {
    keymap keys = {0};
    keymap_load_preset(&keys, KEYS_CLASSIC);
    expect_event(&keys, (key_event){.key = 'b', .repeated = true}, "none");
    expect_event(&keys, (key_event){.key = 'b', .released = true}, "none");
    expect_event(&keys, (key_event){.key = 'z', .modifiers = MODIFIER_CTRL, .repeated = true},
                 "undo");
}

static void hints_name_the_key_on_both_sizes(void) {
    keymap keys = {0};
    keymap_load_preset(&keys, KEYS_CLASSIC);
    for (int size = 2; size <= 3; size++) {
        ASSERT_TEXT(keymap_phrase(&keys, move_named(size, "R'")).text, "G");
        ASSERT_TEXT(keymap_phrase(&keys, move_named(size, "D2")).text, "m twice");
        ASSERT_TEXT(keymap_phrase(&keys, move_named(size, "y")).text, "a");
        ASSERT_TEXT(keymap_phrase(&keys, move_named(size, "z2")).text, "q twice");
    }
    ASSERT_TEXT(keymap_phrase(&keys, move_named(3, "M")).text, "");
}

static void note_fault(void *context, const rubik_error *error) {
    text_buffer_format(context, "%u: %s\n", error->line, error->message);
}

static void the_sample_of_version_1_applies(void) {
    text_buffer file;
    REQUIRE(files_read(TEST_DATA "/store/keys_v1.conf", 4096, &file) == 0);
    keymap keys = {0};
    text_buffer faults = {0};
    keymap_load_preset(&keys, KEYS_CLASSIC);
    keymap_read_file(&keys, file.bytes, file.length, note_fault, &faults);
    ASSERT_TEXT(text_buffer_text(&faults), "");
    expect_keys(&keys, "f F F F' b none ctrl+h hint = slower hash M2 ; z g R");
    ASSERT_TEXT(keymap_keys(&keys, COMMAND_HINT).names[0].text, "Ctrl+H");
    ASSERT_TEXT(keymap_phrase(&keys, move_named(3, "F")).text, "f");
    text_buffer_free(&file);
}

static void a_mistake_is_reported_with_its_line_and_the_rest_applies(void) {
    static const char text[] =
        "\xef\xbb\xbfrubik-keys 2\r\nf = shufle\r\n\r\nu = U2\r\nctrl+foo = R\r\n"
        "just words\r\nshift+1 = R\r\n\xc3\xb6 = R\r\ni = R U\r\n\x1b[2J = R\r\no=quit\nf =\n= R";
    keymap keys = {0};
    text_buffer faults = {0};
    keymap_load_preset(&keys, KEYS_CLASSIC);
    keymap_read_file(&keys, text, sizeof text - 1, note_fault, &faults);
    static const char *const expected[] = {"1: this program reads",
                                           "2: \"shufle\" is neither",
                                           "5: \"ctrl+foo\": there is no such key",
                                           "6: a line should read",
                                           "7: \"shift+1\": write the",
                                           "8: \"\xc3\xb6\": name such a key",
                                           "9: \"R U\" is neither",
                                           "10: \"<U+001B>[2J\"",
                                           "12: \"\" is neither",
                                           "13: \"\": there is no such key"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        ASSERT_CONTAINS(text_buffer_text(&faults), expected[i]);
    }
    expect_keys(&keys, "u U2 o quit f none b F");
    text_buffer_free(&faults);
}

static void expect_file(const char *text, const char *pairs) {
    keymap keys = {0};
    text_buffer faults = {0};
    keymap_read_file(&keys, text, strlen(text), note_fault, &faults);
    ASSERT_TEXT(text_buffer_text(&faults), "");
    expect_keys(&keys, pairs);
    text_buffer_free(&faults);
}

static void letter_case_and_any_space_will_do(void) {
    expect_file("Rubik-Keys\u00A01\nh\u00A0=\u00A0Hint\n\u3000CTRL + K\u202F=\u2009SWITCH_CUBE\n"
                "Page\u00A0Up = Step\u00A0Back\nControl-Del = Undo\nctrl++ = R\nctrl+- = r\n"
                "i = hint\ni = NONE\no = \"Stop\"\np = 3d view",
                "h hint ctrl+k switch-cube pageup step-back ctrl+delete undo ctrl+plus R "
                "ctrl+minus Rw i none o solve p view");
}

static void what_the_window_shows_can_be_written(void) {
    for (command_id id = COMMAND_NONE; id < COMMAND_COUNT; id++) {
        const command_info *info = command_info_of(id);
        if (info->name != NULL) {
            expect_file(short_text_of("a = %s\nb = %s", info->label, info->help).text,
                        short_text_of("a %s b %s", info->name, info->name).text);
        }
    }
    keymap keys = {0};
    keymap_load_preset(&keys, KEYS_CLASSIC);
    for (int i = 0; i < keys.count; i++) {
        const key_chord chord = keys.bindings[i].chord;
        key_chord read;
        REQUIRE(chord_read(chord_name_of(chord, "").text, &read) == NULL);
        CU_ASSERT_EQUAL(read.key, chord.key);
        CU_ASSERT_EQUAL(read.modifiers, chord.modifiers);
    }
}

static void add_keys(text_buffer *row, const keymap *keys, command_id command) {
    const key_names names = keymap_keys(keys, command);
    for (int i = 0; i < names.count; i++) {
        text_buffer_format(row, " `%s`", names.names[i].text);
    }
    text_buffer_add_string(row, " |");
}

static void the_manual_lists_every_command_with_its_keys(void) {
    text_buffer manual;
    REQUIRE(files_read(TEST_DATA "/../../docs/controls.md", 1 << 20, &manual) == 0);
    keymap classic = {0};
    keymap cstimer = {0};
    keymap_load_preset(&classic, KEYS_CLASSIC);
    keymap_load_preset(&cstimer, KEYS_CSTIMER);
    text_buffer table = {0};
    for (unsigned row = 0; row < GROUP_COUNT * COMMAND_COUNT; row++) {
        const command_id id = (command_id)(row % COMMAND_COUNT);
        if (command_info_of(id)->name != NULL &&
            command_info_of(id)->group == row / COMMAND_COUNT) {
            text_buffer_format(&table, "| %s |", command_info_of(id)->help);
            add_keys(&table, &classic, id);
            add_keys(&table, &cstimer, id);
            text_buffer_format(&table, " `%s` |\n", command_info_of(id)->name);
        }
    }
    if (strstr(manual.bytes, text_buffer_text(&table)) == NULL) {
        printf("\ndocs/controls.md should hold:\n%s", text_buffer_text(&table));
        CU_FAIL("the table of commands is out of date");
    }
    text_buffer_free(&table);
    text_buffer_free(&manual);
}

SUITE(TEST(the_presets_turn_as_documented), TEST(every_preset_reaches_the_same_commands),
      TEST(cstimer_goes_by_positions_and_shows_the_layouts_letters),
      TEST(holding_a_face_key_turns_once_but_undo_repeats), TEST(hints_name_the_key_on_both_sizes),
      TEST(the_sample_of_version_1_applies),
      TEST(a_mistake_is_reported_with_its_line_and_the_rest_applies),
      TEST(letter_case_and_any_space_will_do), TEST(what_the_window_shows_can_be_written),
      TEST(the_manual_lists_every_command_with_its_keys))
