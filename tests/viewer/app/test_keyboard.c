#include "core/base/array.h"
#include "core/text/move_words.h"
#include "support/suite.h"
#include "viewer/app/desktop/keyboard.h"

static void each_layouts_keys_mean_what_they_show(void) {
    static const struct {
        SDL_Scancode scancode;
        SDL_Keycode keycode;
        uint8_t held;
        char typed;
        const char *result;
    } cases[] = {
        {SDL_SCANCODE_B, 'b', 0, 'B', "F"},
        {SDL_SCANCODE_B, 'b', MODIFIER_SHIFT, 'b', "F'"},
        {SDL_SCANCODE_SLASH, '/', MODIFIER_SHIFT, '?', "commands"},
        {SDL_SCANCODE_SLASH, '/', MODIFIER_SHIFT, '\0', "commands"},
        {SDL_SCANCODE_KP_PLUS, SDLK_KP_PLUS, 0, '+', "faster"},
        /* German */
        {SDL_SCANCODE_Y, 'z', MODIFIER_CTRL, '\0', "undo"},
        {SDL_SCANCODE_MINUS, 0xdf, MODIFIER_SHIFT, '?', "commands"},
        {SDL_SCANCODE_RIGHTBRACKET, '+', 0, '+', "faster"},
        /* French */
        {SDL_SCANCODE_Q, 'a', 0, 'a', "y"},
        {SDL_SCANCODE_M, ',', MODIFIER_SHIFT, '?', "commands"},
        {SDL_SCANCODE_COMMA, ';', MODIFIER_SHIFT, '.', "step-forward"},
        /* German, Swedish, Spanish and French, where the system does not tell what was typed */
        {SDL_SCANCODE_MINUS, 0xdf, MODIFIER_SHIFT, '\0', "commands"},
        {SDL_SCANCODE_MINUS, '+', MODIFIER_SHIFT, '\0', "commands"},
        {SDL_SCANCODE_MINUS, '\'', MODIFIER_SHIFT, '\0', "commands"},
        {SDL_SCANCODE_M, ',', MODIFIER_SHIFT, '\0', "commands"},
        {SDL_SCANCODE_COMMA, ';', MODIFIER_SHIFT, '\0', "step-forward"},
        /* Dvorak */
        {SDL_SCANCODE_N, 'b', 0, 'b', "F"},
        {SDL_SCANCODE_W, ',', 0, ',', "step-back"},
        /* Russian */
        {SDL_SCANCODE_G, 0x43f, MODIFIER_SHIFT, '\0', "R'"},
        {SDL_SCANCODE_C, 0x441, MODIFIER_CTRL, '\0', "copy"},
        {SDL_SCANCODE_7, '7', MODIFIER_SHIFT, '?', "commands"},
        {SDL_SCANCODE_COMMA, 0x431, MODIFIER_CTRL, '\0', "settings"},
    };
    keymap keys = {0};
    keymap_load_preset(&keys, KEYS_CLASSIC);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const SDL_Keysym keysym = {.scancode = cases[i].scancode, .sym = cases[i].keycode};
        const key_event key = keyboard_translate(keysym, cases[i].held, cases[i].typed);
        const game_command command = keymap_command(&keys, &key);
        REQUIRE(command.id != COMMAND_NONE);
        ASSERT_TEXT(command.id == COMMAND_TURN ? text_move(command.move).text
                                               : command_info_of(command.id)->name,
                    cases[i].result);
    }
}

SUITE(TEST(each_layouts_keys_mean_what_they_show))
