#include "viewer/game/places/my_cube/scramble_guide.h"

#include "viewer/game/places/my_cube/demonstration.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"

const scramble_guide *scramble_guide_of(const game_view *view) {
    return view->states[PLACE_SCRAMBLE_GUIDE];
}

cube_move scramble_guide_move(const scramble_guide *guide) {
    return guide->made < guide->moves.count ? guide->moves.moves[guide->made] : (cube_move){0};
}

static place_id variant(const game_view *view) {
    return view->tab == TAB_TIMER ? PLACE_TIMER_GUIDE : PLACE_SCRAMBLE_GUIDE;
}

/* As in Follow, the centres stay where they are: a turn that would move them becomes turns of outer
 * blocks and a rotation. */
static bool add_moves(move_list *list, const cube_move *moves, size_t count) {
    bool added = true;
    for (size_t i = 0; added && i < count; i++) {
        const move_parts parts = move_split(moves[i]);
        added = move_list_append(list, parts.blocks, (size_t)parts.block_count) &&
                (parts.rotation.turns == 0 || move_list_push(list, parts.rotation));
    }
    return added;
}

static void load(scramble_guide *guide, place_context *context, const cube_state *start,
                 const cube_move *moves, size_t count) {
    move_list_free(&guide->moves);
    *guide = (scramble_guide){
        .cube = *start, .palette = context->view->palette, .back = context->view->in};
    if (!add_moves(&guide->moves, moves, count)) {
        move_list_free(&guide->moves);
        notices_add_no_memory(&context->services->notices);
    } else if (count == 0) {
        notices_add(&context->services->notices, NOTICE_PLAIN,
                    "There is no scramble to follow. Shuffle makes one.");
    }
}

void scramble_guide_start(place_context *context, const cube_state *start, const cube_move *moves,
                          size_t count) {
    scramble_guide *guide = context->states[PLACE_SCRAMBLE_GUIDE];
    load(guide, context, start, moves, count);
    if (guide->moves.count > 0) {
        guide->is_given = true;
        context->go_to = variant(context->view);
    }
}

void scramble_guide_then(place_context *context, game_command command) {
    scramble_guide *guide = context->states[PLACE_SCRAMBLE_GUIDE];
    guide->then = command;
}

/* The view still has the place that is being left. */
static void load_own_scramble(scramble_guide *guide, place_context *context) {
    const game_view *view = context->view;
    const cube_plan other =
        view->place->other_cube != NULL ? view->place->other_cube(view).moves : (cube_plan){0};
    const move_list *own = &history_setup(&context->board->history)->scramble;
    const cube_move *moves = other.length > 0 ? other.moves : own->moves;
    const size_t count = other.length > 0 ? (size_t)other.length : own->count;
    const cube_state fresh = cube_fresh(count > 0 ? moves[0].size : view->cube->size);
    load(guide, context, &fresh, moves, count);
}

static void say_move(const scramble_guide *guide, const game_services *services) {
    const cube_move move = scramble_guide_move(guide);
    if (move.turns != 0 && services_setting(services, SETTING_READ_ALOUD)) {
        const turn_words words = words_for_turn(&guide->cube, move, &guide->palette.names);
        services->host.say(services->host.context, words.turn.text);
    }
}

static bool enter(void *state, place_context *context) {
    scramble_guide *guide = state;
    if (!guide->is_given) {
        load_own_scramble(guide, context);
    }
    guide->is_given = false;
    guide->shown_at = context->services->now;
    services_perform(context->services, COMMAND_RESET_VIEW);
    say_move(guide, context->services);
    return true;
}

/* The finished cube stays on show for one more press, to be compared with. */
static void step(scramble_guide *guide, place_context *context, bool forwards) {
    if (forwards && guide->made == guide->moves.count) {
        context->go_to = guide->back;
        context->then = guide->then;
        return;
    }
    if (forwards) {
        cube_apply(&guide->cube, guide->moves.moves[guide->made++]);
    } else if (guide->made > 0) {
        cube_apply(&guide->cube, move_inverse(guide->moves.moves[--guide->made]));
    }
    guide->shown_at = context->services->now;
    say_move(guide, context->services);
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    scramble_guide *guide = state;
    const bool is_own = command->id == COMMAND_IN_PLACE;
    if (is_own && command->subject != GUIDE_CLOSE) {
        step(guide, context, command->subject == GUIDE_NEXT);
        return true;
    }
    if (is_own || command->id == COMMAND_OPEN_SCRAMBLE_GUIDE ||
        (command->id == COMMAND_ESCAPE && context->view->panel == PANEL_NONE)) {
        context->go_to = guide->back;
        return true;
    }
    return false;
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    int steps = 0;
    const bool taken = follow_takes_key(event, &steps);
    if (taken && steps != 0) {
        step(state, context, steps > 0);
    }
    return taken;
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    const scramble_guide *guide = state;
    if (guide->moves.count == 0) {
        context->go_to = guide->back;
    }
    return demonstration_next_change(context->view, context->services->now, guide->shown_at,
                                     scramble_guide_move(guide));
}

static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    const scramble_guide *guide = scramble_guide_of(view);
    *look = demonstration_look(view, guide->shown_at, &guide->cube, scramble_guide_move(guide));
    *palette = guide->palette;
}

static place_cube other_cube(const game_view *view) {
    return (place_cube){.state = cube_to_letters(&scramble_guide_of(view)->cube)};
}

static void free_guide(void *state) {
    scramble_guide *guide = state;
    move_list_free(&guide->moves);
}

#define GUIDE_FUNCTIONS                                                                            \
    .keeps_awake = true, .hides_cube = true, .fixes_view = true, .enter = enter,                   \
    .command = take_command, .key = take_key, .update = update, .allows = follow_allows,           \
    .other_cube = other_cube, .show = show

const game_place scramble_guide_place = {.visits = true,
                                         .variant = variant,
                                         .state_size = sizeof(scramble_guide),
                                         .free = free_guide,
                                         GUIDE_FUNCTIONS};

const game_place timer_guide_place = {
    .tab = TAB_TIMER, .shares = PLACE_SCRAMBLE_GUIDE, GUIDE_FUNCTIONS};
