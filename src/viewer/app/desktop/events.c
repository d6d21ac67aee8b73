#include "viewer/app/desktop/events.h"

#include "core/base/array.h"
#include "core/base/unicode.h"

#include <SDL_syswm.h>

/* ---- Keys ---- */

// clang-format off
static const struct {
    SDL_Scancode scancode;
    int key;
} positions[] = {
    {SDL_SCANCODE_MINUS, '-'}, {SDL_SCANCODE_EQUALS, '='}, {SDL_SCANCODE_LEFTBRACKET, '['},
    {SDL_SCANCODE_RIGHTBRACKET, ']'}, {SDL_SCANCODE_BACKSLASH, '\\'}, {SDL_SCANCODE_SEMICOLON, ';'},
    {SDL_SCANCODE_APOSTROPHE, '\''}, {SDL_SCANCODE_GRAVE, '`'}, {SDL_SCANCODE_COMMA, ','},
    {SDL_SCANCODE_PERIOD, '.'}, {SDL_SCANCODE_SLASH, '/'}, {SDL_SCANCODE_0, '0'},
};

static const struct {
    SDL_Keycode keycode;
    int key;
} named[] = {
    {SDLK_SPACE, KEY_SPACE}, {SDLK_RETURN, KEY_ENTER}, {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_ESCAPE, KEY_ESCAPE}, {SDLK_TAB, KEY_TAB}, {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE}, {SDLK_INSERT, KEY_INSERT}, {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT}, {SDLK_UP, KEY_UP}, {SDLK_DOWN, KEY_DOWN}, {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END}, {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_KP_PLUS, '+'}, {SDLK_KP_MINUS, '-'},
};
// clang-format on

static int position_of(SDL_Scancode scancode) {
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) {
        return 'a' + (int)(scancode - SDL_SCANCODE_A);
    }
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_9) {
        return '1' + (int)(scancode - SDL_SCANCODE_1);
    }
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        if (positions[i].scancode == scancode) {
            return positions[i].key;
        }
    }
    return KEY_NONE;
}

static int named_key_of(SDL_Keycode keycode) {
    if (keycode >= SDLK_F1 && keycode <= SDLK_F12) {
        return KEY_F1 + (keycode - SDLK_F1);
    }
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (named[i].keycode == keycode) {
            return named[i].key;
        }
    }
    return KEY_NONE;
}

/* The right Alt is left out, because many layouts type symbols with it. */
static uint8_t modifiers_of(Uint16 held) {
    return (uint8_t)(((held & KMOD_SHIFT) != 0 ? MODIFIER_SHIFT : 0) |
                     ((held & KMOD_CTRL) != 0 ? MODIFIER_CTRL : 0) |
                     ((held & (KMOD_LALT | KMOD_GUI)) != 0 ? MODIFIER_ALT : 0));
}

static bool is_printable(int32_t character) {
    return character > ' ' && character <= '~';
}

/* For when no text comes with the key, as under an input method. */
static int shifted_on_a_us_keyboard(int key) {
    const int index = ascii_index("1234567890-=[]\\;'`,./", (uint32_t)key);
    return index >= 0 ? "!@#$%^&*()_+{}|:\"~<>?"[index] : key;
}

key_event events_translate_key(const SDL_KeyboardEvent *event, const char *typed) {
    const SDL_Keycode keycode = event->keysym.sym;
    const uint8_t modifiers = modifiers_of(event->keysym.mod);
    key_event key = {.key = named_key_of(keycode),
                     .modifiers = modifiers,
                     .position = position_of(event->keysym.scancode),
                     .position_modifiers = modifiers,
                     .released = event->state == SDL_RELEASED,
                     .repeated = event->repeat != 0};
    if (key.key != KEY_NONE) {
        key.position = key.position != KEY_NONE ? key.position : key.key;
        return key;
    }
    /* A letter goes by its keycode, which Caps Lock does not touch, or where the layout is not
     * Latin by its position. A symbol goes by what was typed, since layouts put them anywhere. */
    key.key = is_printable(keycode) ? keycode : key.position;
    const bool typed_symbol =
        is_printable(typed[0]) && typed[1] == '\0' && !ascii_is_letter((uint32_t)typed[0]);
    if (typed_symbol) {
        key.key = (uint8_t)typed[0];
    } else if (ascii_is_letter((uint32_t)key.key)) {
        return key;
    } else if (modifiers == MODIFIER_SHIFT) {
        key.key = shifted_on_a_us_keyboard(key.key);
    }
    key.modifiers &= (uint8_t)~MODIFIER_SHIFT;
    return key;
}

void events_pass_layout(app_state *app) {
    key_caps caps = {0};
    for (SDL_Scancode scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_SLASH; scancode++) {
        const int position = position_of(scancode);
        const SDL_Keycode keycode = SDL_GetKeyFromScancode(scancode);
        if (position != KEY_NONE && keycode != position && keycode > ' ' && keycode < 0x2000) {
            unicode_put((uint32_t)keycode, caps.at[position]);
        }
    }
    app_handle(app, &(app_event){.kind = EVENT_LAYOUT, .layout = &caps});
}

/* ---- Events ---- */

static void pass_input(app_state *app, game_input input) {
    app_handle(app, &(app_event){.kind = EVENT_INPUT, .input = input});
}

static void pass_mouse(app_state *app, mouse_event mouse) {
    app_handle(app, &(app_event){.kind = EVENT_MOUSE, .mouse = mouse});
}

static void pass_key(app_state *app, const SDL_KeyboardEvent *event, game_time time) {
    /* The text that a press types comes as the next keyboard event. */
    SDL_Event next;
    const bool typed = event->type == SDL_KEYDOWN &&
                       SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                       next.type == SDL_TEXTINPUT;
    key_event key = events_translate_key(event, typed ? next.text.text : "");
    key.time = time;
    pass_input(app, (game_input){.kind = INPUT_KEY, .key = key});
}

static draw_point in_pixels(Sint32 x, Sint32 y, float ratio) {
    return (draw_point){((float)x + 0.5F) * ratio, ((float)y + 0.5F) * ratio};
}

static void pass_button(app_state *app, const SDL_MouseButtonEvent *click, float ratio,
                        game_time time) {
    if (click->button == SDL_BUTTON_LEFT || click->button == SDL_BUTTON_RIGHT) {
        pass_mouse(app, (mouse_event){
                            click->state == SDL_PRESSED ? MOUSE_PRESS : MOUSE_RELEASE,
                            in_pixels(click->x, click->y, ratio),
                            click->button == SDL_BUTTON_LEFT ? POINTER_LEFT : POINTER_RIGHT, time});
    }
}

static void pass_window_change(app_state *app, Uint8 change, game_time time) {
    if (change == SDL_WINDOWEVENT_FOCUS_GAINED || change == SDL_WINDOWEVENT_FOCUS_LOST) {
        const game_command focus = {.value = change == SDL_WINDOWEVENT_FOCUS_GAINED, .time = time};
        pass_input(app, (game_input){.kind = INPUT_FOCUS, .command = focus});
    } else if (change == SDL_WINDOWEVENT_LEAVE) {
        pass_mouse(app, (mouse_event){.kind = MOUSE_LEAVE, .time = time});
    } else if (change == SDL_WINDOWEVENT_EXPOSED || change == SDL_WINDOWEVENT_SHOWN ||
               change == SDL_WINDOWEVENT_RESTORED) {
        app_handle(app, &(app_event){.kind = EVENT_EXPOSED});
    }
}

void events_pass(app_state *app, const SDL_Event *event, float pixel_ratio) {
    /* SDL has a clock of its own, in whole milliseconds. */
    const game_time time =
        app_clock() - (game_time)(Sint32)(SDL_GetTicks() - event->common.timestamp);
    switch (event->type) {
    case SDL_QUIT:
        app_handle(app, &(app_event){.kind = EVENT_QUIT});
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        pass_key(app, &event->key, time);
        break;
    case SDL_TEXTINPUT:
        pass_input(app, (game_input){.kind = INPUT_TEXT, .text = event->text.text});
        break;
    case SDL_KEYMAPCHANGED:
        events_pass_layout(app);
        break;
    case SDL_MOUSEMOTION:
        pass_mouse(app,
                   (mouse_event){.kind = MOUSE_MOVE,
                                 .at = in_pixels(event->motion.x, event->motion.y, pixel_ratio),
                                 .time = time});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        pass_button(app, &event->button, pixel_ratio, time);
        break;
    case SDL_MOUSEWHEEL:
        pass_mouse(app, (mouse_event){.kind = MOUSE_WHEEL,
                                      .at = {event->wheel.preciseX, event->wheel.preciseY},
                                      .time = time});
        break;
    case SDL_WINDOWEVENT:
        pass_window_change(app, event->window.event, time);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        pass_input(app, (game_input){.kind = event->type == SDL_DROPFILE ? INPUT_FILE : INPUT_PASTE,
                                     .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    default:
        break;
    }
}

/* ---- Times ---- */

#ifdef SDL_VIDEO_DRIVER_X11

enum { LONGEST_LAG_MS = 5000 }; /* more than this is a clock that has jumped */

/* 0 for an event that is not input, or that another program made up. */
static Uint32 server_time(const XEvent *event) {
    switch (event->xany.send_event ? 0 : event->type) {
    case KeyPress:
    case KeyRelease:
        return (Uint32)event->xkey.time;
    case ButtonPress:
    case ButtonRelease:
        return (Uint32)event->xbutton.time;
    case MotionNotify:
        return (Uint32)event->xmotion.time;
    default:
        return 0;
    }
}

static Uint32 lag_of(event_times *times, const SDL_SysWMEvent *event) {
    const bool from_x11 = event->msg->subsystem == SDL_SYSWM_X11;
    const Uint32 happened = from_x11 ? server_time(&event->msg->msg.x11.event) : 0;
    if (happened == 0) {
        return 0;
    }
    const Uint32 offset = event->timestamp - happened;
    /* A lesser offset wraps round to a huge lag, so it is taken too. */
    if (!times->has_offset || offset - times->offset > LONGEST_LAG_MS) {
        times->has_offset = true;
        times->offset = offset;
    }
    return offset - times->offset;
}

/* SDL offers each of the server's events as it is, and then what it has made of it. */
static int filter(void *context, SDL_Event *event) {
    event_times *times = context;
    switch (event->type) {
    case SDL_SYSWMEVENT:
        times->lag = lag_of(times, &event->syswm);
        return 0;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        event->common.timestamp -= times->lag;
        return 1;
    default:
        return 1;
    }
}

void events_correct_times(event_times *times) {
    SDL_SetEventFilter(filter, times);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

#else

void events_correct_times(event_times *times) {
    (void)times;
}

#endif
