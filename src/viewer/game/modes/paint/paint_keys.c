/* The keys of Enter My Cube. */
#include "viewer/game/game.h"

char paint_initial(const colour_names *names, int colour) {
    for (int earlier = 0; earlier < colour; earlier++) {
        if (names->of[earlier][0] == names->of[colour][0]) {
            return 0;
        }
    }
    return names->of[colour][0];
}

/* A digit also goes by its place, as some layouts need Shift for it. -1 if it is no colour's. */
static int colour_typed(const game_state *game, const key_event *event) {
    const cube_palette palette = game_palette(game);
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        const char initial = paint_initial(&palette.names, colour);
        if ((initial != 0 && event->key == initial) || event->key == '1' + colour ||
            event->place == '1' + colour) {
            return colour;
        }
    }
    return -1;
}

static game_command doing(paint_action action, int value) {
    return (game_command){.id = COMMAND_MODE, .subject = (int32_t)action, .value = value};
}

static game_command vertical(const game_paint *paint, int way) {
    const int count = paint->verdict.offer_count;
    if (paint->stage != STAGE_REVIEW || count == 0) {
        return doing(PAINT_MOVE, way * paint->size);
    }
    const int offer = paint->picked_offer + way;
    return doing(PAINT_PICK_OFFER, offer < count ? offer : count - 1);
}

static game_command plain_key(const game_state *game, const key_event *event) {
    const game_paint *paint = &game->paint;
    const int colour = colour_typed(game, event);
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
        return colour < 0 || event->repeated ? (game_command){0} : doing(PAINT_TYPE, colour);
    }
}

bool paint_key(game_state *game, const key_event *event) {
    game_command command;
    if (key_is_undo(event) || key_is_redo(event)) {
        command = doing(key_is_undo(event) ? PAINT_UNDO : PAINT_REDO, 0);
    } else if (key_is_for_typing(event->key, event->modifiers) && event->key != '?') {
        command = plain_key(game, event);
    } else {
        return false;
    }
    if (!event->released && command.id != COMMAND_NONE) {
        mode_takes_command(game, &command);
    }
    return true;
}
