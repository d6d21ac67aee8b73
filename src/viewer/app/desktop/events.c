#include "viewer/app/desktop/events.h"

#include <assert.h>
#include <string.h>

enum { NATIVE_KEY_EVENT = SDL_USEREVENT + 1 }; /* its code holds a native_key */
static_assert(sizeof(native_key) == sizeof(Sint32), "a native_key must fit in an event's code");

/* ---- Events ---- */

static void pass_input(app_state *app, game_input input) {
    app_handle(app, &(app_event){.kind = EVENT_INPUT, .input = input});
}

static void pass_mouse(app_state *app, mouse_event mouse) {
    app_handle(app, &(app_event){.kind = EVENT_MOUSE, .mouse = mouse});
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

/* A touchpad has fingers too, but they move the pointer. */
static void pass_finger(app_state *app, const SDL_TouchFingerEvent *finger, app_surface surface,
                        game_time time) {
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(finger->touchId);
    if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return;
    }
    const touch_event touch = {
        .kind = finger->type == SDL_FINGERDOWN ? TOUCH_DOWN
                : finger->type == SDL_FINGERUP ? TOUCH_UP
                                               : TOUCH_MOVE,
        .finger = (int32_t)(finger->fingerId & INT32_MAX),
        .at = {finger->x * (float)surface.width, finger->y * (float)surface.height},
        .time = time};
    app_handle(app, &(app_event){.kind = EVENT_TOUCH, .touch = touch});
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

void events_pass(desktop_events *events, app_state *app, const SDL_Event *event,
                 const app_window *window) {
    const float pixel_ratio = window_pixel_ratio(window);
    /* SDL has a clock of its own, in whole milliseconds. */
    const game_time time =
        app_clock() - (game_time)(Sint32)(SDL_GetTicks() - event->common.timestamp);
    switch (event->type) {
    case SDL_QUIT:
        app_handle(app, &(app_event){.kind = EVENT_QUIT});
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        keyboard_pass(&events->keyboard, app, &event->key, time);
        break;
    case NATIVE_KEY_EVENT: {
        native_key key;
        memcpy(&key, &event->user.code, sizeof key);
        keyboard_pass_native(&events->keyboard, app, key, time);
        break;
    }
    case SDL_TEXTINPUT:
        pass_input(app, (game_input){.kind = INPUT_TEXT, .text = event->text.text});
        break;
    case SDL_KEYMAPCHANGED:
        keyboard_pass_layout(app);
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
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        pass_finger(app, &event->tfinger, window_surface(window), time);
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

/* ---- The system's own events ---- */

enum { LONGEST_LAG_MS = 5000 }; /* more than this is a clock that has jumped */

static Uint32 lag_of(event_times *times, Uint32 now, Uint32 happened) {
    const Uint32 offset = now - happened;
    /* A lesser offset wraps round to a huge lag, so it is taken too. */
    if (!times->has_offset || offset - times->offset > LONGEST_LAG_MS) {
        times->has_offset = true;
        times->offset = offset;
    }
    return offset - times->offset;
}

/* Under sdl2-compat the message has no time and does not outlast the filter, so a key is queued
 * as an event of our own. */
static void hear_system(event_times *times, const SDL_SysWMmsg *message) {
    const native_input input = native_read(message);
    const Uint32 now = SDL_GetTicks();
    times->lag = input.time != 0 ? lag_of(times, now, input.time) : 0;
    if (input.key.number != 0) {
        SDL_Event event = {.user = {.type = NATIVE_KEY_EVENT, .timestamp = now - times->lag}};
        memcpy(&event.user.code, &input.key, sizeof input.key);
        SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0,
                       0); /* a full queue has no room for the key either */
    }
}

/* SDL offers each of the system's events as it is, and then what it has made of it. */
static int filter(void *context, SDL_Event *event) {
    event_times *times = context;
    switch (event->type) {
    case SDL_SYSWMEVENT:
        hear_system(times, event->syswm.msg);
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

void events_start(desktop_events *events) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); /* or each finger would count twice */
    SDL_SetEventFilter(filter, &events->times);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}
