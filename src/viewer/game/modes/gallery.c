#include "viewer/game/modes/gallery.h"

#include "core/text/patterns.h"
#include "viewer/game/play.h"

enum { PATTERN_TURN_MS = 230 };

int gallery_picked(const game_state *game) {
    return game->gallery.picked[game_cube(game)->size];
}

cube_state gallery_cube(const game_state *game, int number) {
    cube_state cube = cube_fresh(game_cube(game)->size);
    const cube_pattern pattern = pattern_at(cube.size, number);
    cube_apply_all(&cube, pattern.moves, (size_t)pattern.move_count);
    return cube;
}

static void pick(game_state *game, int number) {
    const int size = game_cube(game)->size;
    const int last = pattern_count(size) - 1;
    game->gallery.picked[size] = number < 0 ? 0 : number > last ? last : number;
}

static void make_picked(game_state *game) {
    const game_setup setup = {.kind = SETUP_LOADED, .cube = cube_fresh(game_cube(game)->size)};
    const cube_pattern pattern = pattern_at(setup.cube.size, gallery_picked(game));
    if (!play_set_up(game, &setup, pattern.moves, (size_t)pattern.move_count)) {
        return;
    }
    mode_leave(game);
    if (game_setting(game, SETTING_REDUCED_MOTION)) {
        return;
    }
    /* Slowly enough to follow. A key hurries it along, by its own deadline. */
    animation_jump(&game->animation, &setup.cube);
    for (int i = 0; i < pattern.move_count; i++) {
        animation_push(&game->animation, animated(pattern.moves[i], PATTERN_TURN_MS,
                                                  game->now + (i + 2) * PATTERN_TURN_MS));
    }
}

static bool take_key(game_state *game, const key_event *event) {
    const int picked = gallery_picked(game);
    if (event->released || event->modifiers != 0) {
        return false;
    }
    switch (event->key) {
    case KEY_UP:
    case KEY_DOWN:
        pick(game, picked + (event->key == KEY_UP ? -1 : 1));
        return true;
    case KEY_HOME:
    case KEY_END:
        pick(game, event->key == KEY_HOME ? 0 : INT32_MAX);
        return true;
    case KEY_ENTER:
        make_picked(game);
        return true;
    default:
        return false;
    }
}

static bool take_command(game_state *game, const game_command *command) {
    if (command->id == COMMAND_MODE) {
        pick(game, command->value);
        make_picked(game);
    }
    return command->id == COMMAND_MODE;
}

static bool enter(game_state *game) {
    mode_clear_stage(game);
    return true;
}

static void change_look(const game_state *game, cube_look *look) {
    *look = (cube_look){.cube = gallery_cube(game, gallery_picked(game))};
}

/* A pattern is made on a fresh cube, which does not have the current one's own scheme. */
static void change_palette(const game_state *game, cube_palette *palette) {
    *palette = palette_of(&game->settings, NULL);
}

const game_mode mode_gallery = {.enter = enter,
                                .allows = mode_allows_while_cube_is_hidden,
                                .command = take_command,
                                .key = take_key,
                                .look = change_look,
                                .palette = change_palette};

void act_patterns(game_state *game, const game_command *command) {
    (void)command;
    mode_toggle(game, &mode_gallery);
}
