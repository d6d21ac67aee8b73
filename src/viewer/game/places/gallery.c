#include "viewer/game/places/gallery.h"

#include "core/text/patterns.h"

typedef struct {
    int size; /* of the patterns on show. The game keeps its own until one is made */
    int picked[CUBE_MAX_SIZE + 1]; /* by size */
} game_gallery;

int gallery_size(const game_view *view) {
    const game_gallery *gallery = view->states[PLACE_GALLERY];
    return gallery->size;
}

int gallery_picked(const game_view *view) {
    const game_gallery *gallery = view->states[PLACE_GALLERY];
    return gallery->picked[gallery->size];
}

cube_state gallery_cube(int size, int number) {
    cube_state cube = cube_fresh(size);
    const cube_pattern pattern = pattern_at(size, number);
    cube_apply_all(&cube, pattern.moves, (size_t)pattern.move_count);
    return cube;
}

static void pick(game_gallery *gallery, int number) {
    const int last = pattern_count(gallery->size) - 1;
    gallery->picked[gallery->size] = number < 0 ? 0 : number > last ? last : number;
}

static void make_picked(place_context *context) {
    const game_setup setup = {.kind = SETUP_LOADED,
                              .cube = cube_fresh(gallery_size(context->view))};
    const cube_pattern pattern = pattern_at(setup.cube.size, gallery_picked(context->view));
    const size_t count = (size_t)pattern.move_count;
    if (board_set_up(context->board, context->services, &setup, pattern.moves, count)) {
        board_show_slowly(context->board, context->services, pattern.moves, count);
        context->go_to = place_of_tab(context->view->tab);
    }
}

bool gallery_can_reach(const game_view *view) {
    return view->tab == TAB_PLAY && gallery_size(view) == view->cube->size;
}

/* The cube stays as it is, and a hint shows the way. */
static void reach_picked(place_context *context) {
    const game_view *view = context->view;
    if (!gallery_can_reach(view)) {
        notices_add(&context->services->notices, NOTICE_PLAIN,
                    "A pattern can be reached only in Play, from a cube of its own size.");
        return;
    }
    advice_choose_goal(context->advice, context->services,
                       (goal_choice){.size = gallery_size(view),
                                     .pattern = gallery_picked(view),
                                     .down = context->advice->search.goal.down});
    context->go_to = PLACE_PLAY;
    context->then = (game_command){.id = COMMAND_HINT};
}

static bool take_key(void *gallery, place_context *context, const key_event *event) {
    if (!event->released && event->key == KEY_ENTER && event->modifiers == MODIFIER_SHIFT) {
        reach_picked(context);
        return true;
    }
    if (event->released || event->modifiers != 0) {
        return false;
    }
    switch (event->key) {
    case KEY_UP:
    case KEY_DOWN:
        pick(gallery, gallery_picked(context->view) + (event->key == KEY_UP ? -1 : 1));
        return true;
    case KEY_HOME:
    case KEY_END:
        pick(gallery, event->key == KEY_HOME ? 0 : INT32_MAX);
        return true;
    case KEY_ENTER:
        make_picked(context);
        return true;
    default:
        return false;
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_gallery *gallery = state;
    if (command->id == COMMAND_SWITCH_SIZE) {
        gallery->size = command->value;
        return true;
    }
    if (command->id != COMMAND_IN_PLACE) {
        return false;
    }
    pick(gallery, command->value);
    if (command->subject == GALLERY_MAKE) {
        make_picked(context);
    } else if (command->subject == GALLERY_REACH) {
        reach_picked(context);
    }
    return true;
}

static bool enter(void *state, place_context *context) {
    game_gallery *gallery = state;
    gallery->size = context->view->cube->size;
    return true;
}

static place_cube picked_cube(const game_view *view) {
    const cube_pattern pattern = pattern_at(gallery_size(view), gallery_picked(view));
    place_cube cube = {.state = cube_to_letters(&view->look.cube)};
    for (; cube.moves.length < pattern.move_count; cube.moves.length++) {
        cube.moves.moves[cube.moves.length] = pattern.moves[cube.moves.length];
    }
    return cube;
}

/* A pattern is made on a fresh cube, which does not have the current one's own scheme. */
static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    *look = (cube_look){.cube = gallery_cube(gallery_size(view), gallery_picked(view))};
    *palette = palette_of(view->settings, NULL);
}

const game_place gallery_place = {.visits = true,
                                  .state_size = sizeof(game_gallery),
                                  .hides_cube = true,
                                  .enter = enter,
                                  .command = take_command,
                                  .key = take_key,
                                  .other_cube = picked_cube,
                                  .show = show};
