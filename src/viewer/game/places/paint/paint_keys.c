#include "viewer/game/places/paint/paint_keys.h"

#include "viewer/game/places/paint/doubts.h"

char paint_initial(const colour_names *names, int colour) {
    for (int earlier = 0; earlier < colour; earlier++) {
        if (names->of[earlier][0] == names->of[colour][0]) {
            return 0;
        }
    }
    return names->of[colour][0];
}

/* A digit also goes by its place, as some layouts need Shift for it. */
int paint_colour_typed(const colour_names *names, const key_event *event) {
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        const char initial = paint_initial(names, colour);
        if ((initial != 0 && event->key == initial) || event->key == '1' + colour ||
            event->position == '1' + colour) {
            return colour;
        }
    }
    return -1;
}

static game_command doing(paint_action action, int value) {
    return (game_command){.id = COMMAND_IN_PLACE, .subject = (int32_t)action, .value = value};
}

static game_command vertical(const game_paint *paint, int way) {
    const int count = paint->verdict.offer_count;
    if (paint->stage != STAGE_REVIEW || count == 0) {
        return doing(PAINT_MOVE, way * paint->size);
    }
    const int offer = paint->picked_offer + way;
    return doing(PAINT_PICK_OFFER, offer < count ? offer : count - 1);
}

static game_command plain_key(const game_paint *paint, int colour, const key_event *event) {
    switch (event->key) {
    case KEY_LEFT:
    case KEY_RIGHT:
        return doing(PAINT_MOVE, event->key == KEY_LEFT ? -1 : 1);
    case KEY_UP:
    case KEY_DOWN:
        return vertical(paint, event->key == KEY_UP ? -1 : 1);
    case KEY_TAB:
        return doing(PAINT_STAGE, paint->stage + (event->modifiers == MODIFIER_SHIFT ? -1 : 1));
    case KEY_HOME:
    case KEY_END:
        return doing(PAINT_STAGE, event->key == KEY_HOME ? 0 : STAGE_REVIEW);
    case KEY_BACKSPACE:
    case KEY_DELETE:
        return doing(PAINT_ERASE, event->key == KEY_BACKSPACE ? -1 : 0);
    case KEY_ENTER:
        return event->repeated ? (game_command){0} : doing(PAINT_PROCEED, 0);
    default:
        if (colour < 0 && event->key == 'a' && paint->size > 3) {
            return doing(PAINT_GUESS, 0);
        }
        if (colour < 0 && event->key == 's' && paint->scan.colours.size == paint->size &&
            doubts_are_many(&paint->scan, &paint->verdict.cube)) {
            return doing(PAINT_RESCAN, 0);
        }
        return colour < 0 || event->repeated ? (game_command){0} : doing(PAINT_TYPE, colour);
    }
}

bool paint_key_command(const game_paint *paint, const colour_names *names, const key_event *event,
                       game_command *command) {
    if (key_is_undo(event) || key_is_redo(event)) {
        *command = doing(key_is_undo(event) ? PAINT_UNDO : PAINT_REDO, 0);
        return true;
    }
    *command = plain_key(paint, paint_colour_typed(names, event), event);
    const bool is_keymaps = event->key == '?' || event->key == '[' || event->key == ']';
    return key_is_for_typing(event->key, event->modifiers) && !is_keymaps;
}
