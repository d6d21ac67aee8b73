#include "core/base/array.h"
#include "core/text/move_words.h"
#include "support/suite.h"
#include "viewer/app/desktop/events.h"

static void each_layouts_keys_mean_what_they_show(void) {
    static const struct {
        SDL_Scancode scancode;
        SDL_Keycode keycode;
        Uint16 held;
        const char *typed;
        const char *result;
    } cases[] = {
        {SDL_SCANCODE_B, 'b', KMOD_CAPS, "B", "F"},
        {SDL_SCANCODE_B, 'b', KMOD_CAPS | KMOD_LSHIFT, "b", "F'"},
        {SDL_SCANCODE_SLASH, '/', KMOD_RSHIFT, "?", "commands"},
        {SDL_SCANCODE_SLASH, '/', KMOD_RSHIFT, "", "commands"},
        {SDL_SCANCODE_KP_PLUS, SDLK_KP_PLUS, KMOD_NUM, "+", "faster"},
        /* German */
        {SDL_SCANCODE_Y, 'z', KMOD_LCTRL, "", "undo"},
        {SDL_SCANCODE_MINUS, 0xdf, KMOD_LSHIFT, "?", "commands"},
        {SDL_SCANCODE_RIGHTBRACKET, '+', KMOD_NONE, "+", "faster"},
        /* French */
        {SDL_SCANCODE_Q, 'a', KMOD_NONE, "a", "y"},
        {SDL_SCANCODE_M, ',', KMOD_LSHIFT, "?", "commands"},
        {SDL_SCANCODE_COMMA, ';', KMOD_LSHIFT, ".", "step-forward"},
        /* Dvorak */
        {SDL_SCANCODE_N, 'b', KMOD_NONE, "b", "F"},
        {SDL_SCANCODE_W, ',', KMOD_NONE, ",", "step-back"},
        /* Russian */
        {SDL_SCANCODE_G, 0x43f, KMOD_LSHIFT, "\xd0\x9f", "R'"},
        {SDL_SCANCODE_C, 0x441, KMOD_LCTRL, "", "copy"},
        {SDL_SCANCODE_7, '7', KMOD_LSHIFT, "?", "commands"},
        {SDL_SCANCODE_COMMA, 0x431, KMOD_LCTRL, "", "settings"},
    };
    keymap keys = {0};
    keymap_load_preset(&keys, KEYS_CLASSIC);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const SDL_KeyboardEvent event = {.state = SDL_PRESSED,
                                         .keysym = {.scancode = cases[i].scancode,
                                                    .sym = cases[i].keycode,
                                                    .mod = cases[i].held}};
        const key_event key = events_translate_key(&event, cases[i].typed);
        const game_command command = keymap_command(&keys, &key);
        REQUIRE(command.id != COMMAND_NONE);
        ASSERT_TEXT(command.id == COMMAND_TURN ? text_move(command.move).text
                                               : command_info_of(command.id)->name,
                    cases[i].result);
    }
}

SUITE(TEST(each_layouts_keys_mean_what_they_show))
