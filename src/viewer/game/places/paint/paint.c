#include "viewer/game/places/paint/paint.h"

#include "core/cube/legality.h"

/* Slow enough to copy with the real cube. */
enum { HOLD_TURN_MS = 520, HOLD_LAG_MS = 1300, GUIDANCE_EXTRA_MS = 15000 };

const game_paint *paint_of(const game_view *view) {
    return view->states[PLACE_PAINT];
}

const cube_painting *paint_painting(const game_paint *paint) {
    return &paint->paintings[paint->size - CUBE_MIN_SIZE];
}

static cube_painting *painting_of(game_paint *paint) {
    return &paint->paintings[paint->size - CUBE_MIN_SIZE];
}

/* ---- Holding the cube ---- */

cube_look paint_net_look(const game_paint *paint) {
    const painting_verdict *verdict = &paint->verdict;
    const cube_painting *painting = paint_painting(paint);
    if (paint->picked_offer != NO_OFFER) {
        const cube_repair *repair = &verdict->offers[paint->picked_offer];
        return (cube_look){.cube = repair->cube,
                           .lit = repair->changed,
                           .dimmed =
                               sticker_set_without(sticker_set_all(paint->size), repair->changed)};
    }
    const sticker_set lit = paint->stage == STAGE_REVIEW
                                ? painting_now(painting)->repaired
                                : sticker_set_of(walk_sticker_at(paint->size, painting->cursor));
    return (cube_look){.cube = verdict->cube,
                       .lit = lit,
                       .suspect = verdict->suspects,
                       .inferred = verdict->forced};
}

static void turn_look(cube_look *look, cube_move move) {
    cube_apply(&look->cube, move);
    look->lit = stickers_moved(look->lit, move);
    look->dimmed = stickers_moved(look->dimmed, move);
    look->suspect = stickers_moved(look->suspect, move);
    look->inferred = stickers_moved(look->inferred, move);
}

/* The painting as the real cube is being held. */
static cube_look held_look(const game_paint *paint) {
    cube_look look = paint_net_look(paint);
    const cube_look rotating = animation_look(&paint->hold);
    look.turning = rotating.turning;
    look.turned = rotating.turned;
    /* The picture is the stage's hold, less the rotations that are still to be shown. */
    turn_look(&look, walk_hold(paint->size, paint->stage));
    for (int i = paint->hold.count; i > 0; i--) {
        turn_look(&look, move_inverse(paint->hold.queue[i - 1].move));
    }
    return look;
}

static void show_rotation(game_paint *paint, place_context *context, cube_move rotation) {
    const bool at_once = services_setting(context->services, SETTING_REDUCED_MOTION) != 0;
    const game_time duration = at_once ? 0 : HOLD_TURN_MS * (rotation.turns == 2 ? 1.8 : 1);
    if (rotation.turns != 0) {
        animation_push(&paint->hold,
                       animation_of_move(rotation, duration, context->services->now + HOLD_LAG_MS));
    }
}

static void follow_cursor(game_paint *paint, place_context *context) {
    const int stage = walk_stage_at(paint->size, paint_painting(paint)->cursor);
    if (stage == paint->stage) {
        return;
    }
    const cube_move back = move_inverse(walk_hold(paint->size, paint->stage));
    const cube_move on = walk_hold(paint->size, stage);
    if (back.axis == on.axis) {
        show_rotation(paint, context, move_with_turns(on, back.turns + on.turns));
    } else {
        show_rotation(paint, context, back);
        show_rotation(paint, context, on);
    }
    paint->previous_stage = paint->stage;
    paint->stage = stage;
    paint->picked_offer = NO_OFFER;
    services_perform(context->services, COMMAND_RESET_VIEW);
}

static void judge(game_paint *paint) {
    paint->verdict = painting_judge(&painting_now(paint_painting(paint))->cube);
    paint->picked_offer = NO_OFFER;
}

static void switch_to(game_paint *paint, place_context *context, int size) {
    paint->size = size;
    if (paint_painting(paint)->count == 0) {
        painting_start(painting_of(paint), size);
    }
    judge(paint);
    paint->stage = walk_stage_at(size, paint_painting(paint)->cursor);
    paint->previous_stage =
        paint->verdict.counts[STICKER_BLANK] == sticker_count(size) ? -1 : paint->stage;
    paint->hold = (game_animation){.shown = cube_fresh(size), .clock = context->services->now};
    services_perform(context->services, COMMAND_RESET_VIEW);
}

/* ---- Painting ---- */

static void put(cube_painting *painting, int place, int value, int cursor) {
    cube_state cube = painting_now(painting)->cube;
    if (place >= 0 && place < sticker_count(cube.size)) {
        cube.stickers[walk_sticker_at(cube.size, place)] = (uint8_t)value;
        painting_change(painting, &cube, cursor, (sticker_set){0});
    }
}

static int blanks_on_stage(const cube_state *cube, int stage) {
    const int per_face = cube->size * cube->size;
    int blanks = 0;
    for (int place = stage * per_face; place < (stage + 1) * per_face; place++) {
        blanks += cube->stickers[walk_sticker_at(cube->size, place)] == STICKER_BLANK;
    }
    return blanks;
}

/* The cursor follows a click, but the 3D cube does not turn away from one on its side, nor from a
 * correction in the review. */
static void click(game_paint *paint, int sticker, bool on_net) {
    cube_painting *painting = painting_of(paint);
    const cube_state *cube = &painting_now(painting)->cube;
    const int size = paint->size;
    if (sticker < 0 || sticker >= sticker_count(size)) {
        return;
    }
    if (!on_net) {
        const cube_move back = move_inverse(walk_hold(size, paint->stage));
        sticker = sticker_set_next(stickers_moved(sticker_set_of(sticker), back), 0);
    }
    const int place = walk_place_of(size, sticker);
    const int stage = walk_stage_at(size, place);
    const bool reviewing =
        paint->stage == STAGE_REVIEW && paint->verdict.counts[STICKER_BLANK] == 0;
    const bool follows = !reviewing && (on_net || stage == paint->stage);
    const bool ends_face = paint->brush != STICKER_BLANK && blanks_on_stage(cube, stage) == 1 &&
                           cube->stickers[sticker] == STICKER_BLANK;
    const int next_face = (stage + 1) * size * size;
    const int cursor = ends_face ? next_face : place + (place + 1 < next_face);
    put(painting, place, paint->brush, follows ? cursor : painting->cursor);
}

static void move_cursor(game_paint *paint, int place) {
    const int end = sticker_count(paint->size);
    painting_of(paint)->cursor = place < 0 ? 0 : place > end ? end : place;
}

static void take_offer(game_paint *paint, int offer) {
    if (offer >= 0 && offer < paint->verdict.offer_count) {
        const cube_repair *repair = &paint->verdict.offers[offer];
        painting_change(painting_of(paint), &repair->cube, sticker_count(paint->size),
                        repair->changed);
    }
}

/* ---- Accepting ---- */

static void accept(const game_paint *paint, place_context *context) {
    game_notices *notices = &context->services->notices;
    const coloured_cube cube = colouring_of(&paint->verdict.cube);
    const game_setup setup = {
        .kind = SETUP_PAINTED, .cube = cube.state, .has_scheme = true, .scheme = cube.scheme};
    if (!board_set_up(context->board, context->services, &setup, NULL, 0)) {
        return;
    }
    context->go_to = PLACE_PLAY;
    services_perform(context->services, COMMAND_RESET_VIEW);
    if (cube_is_solved(&setup.cube)) {
        notices_add(notices, NOTICE_PLAIN, "Your cube is in, and it is solved already.")->topic =
            TOPIC_CUBE;
        return;
    }
    context->then.id = COMMAND_FOLLOW;
    game_notice *notice = notices_add(
        notices, NOTICE_PLAIN, "Hold it with %s. Make the move shown, then step forward.",
        walk_landmarks(&paint->verdict.cube, STAGE_REVIEW, &context->view->palette.names).text);
    notice->offer = COMMAND_STEP_FORWARD;
    notice->topic = TOPIC_CUBE;
    notice->extra_ms += GUIDANCE_EXTRA_MS;
}

static int first_blank_place(const cube_state *cube) {
    int place = 0;
    while (cube->stickers[walk_sticker_at(cube->size, place)] != STICKER_BLANK) {
        place++;
    }
    return place;
}

/* A cube is accepted only from the review, which says how to hold the real one, and a repair is
 * taken only once it has been shown. Enter after each face, out of habit, does nothing. */
static void proceed(game_paint *paint, place_context *context) {
    const painting_verdict *verdict = &paint->verdict;
    const bool has_blanks = verdict->counts[STICKER_BLANK] > 0;
    if (paint->stage != STAGE_REVIEW) {
        move_cursor(paint, has_blanks ? paint_painting(paint)->cursor : sticker_count(paint->size));
    } else if (has_blanks) {
        move_cursor(paint, first_blank_place(&verdict->cube));
    } else if (verdict->kind == VERDICT_LEGAL) {
        accept(paint, context);
    } else if (paint->picked_offer != NO_OFFER) {
        take_offer(paint, paint->picked_offer);
    } else if (verdict->offer_count > 0) {
        paint->picked_offer = 0;
    }
}

/* ---- Commands ---- */

static void act(game_paint *paint, place_context *context, paint_action action, int value) {
    cube_painting *painting = painting_of(paint);
    const cube_state blank = painting_blank(paint->size);
    switch (action) {
    case PAINT_BRUSH:
        paint->brush = value;
        break;
    case PAINT_TYPE:
        /* The cursor stops at forced stickers too, so that typing needs no look at the screen. */
        paint->brush = value;
        put(painting, painting->cursor, value, painting->cursor + 1);
        break;
    case PAINT_ERASE:
        put(painting, painting->cursor + value, STICKER_BLANK, painting->cursor + value);
        break;
    case PAINT_MOVE:
        move_cursor(paint, painting->cursor + value);
        break;
    case PAINT_STAGE:
        move_cursor(paint, value * paint->size * paint->size);
        break;
    case PAINT_PICK_OFFER:
        paint->picked_offer = value >= 0 && value < paint->verdict.offer_count ? value : NO_OFFER;
        break;
    case PAINT_TAKE_OFFER:
        take_offer(paint, value);
        break;
    case PAINT_PROCEED:
        proceed(paint, context);
        break;
    case PAINT_UNDO:
        painting_undo(painting);
        break;
    case PAINT_REDO:
        painting_redo(painting);
        break;
    case PAINT_CLEAR:
        painting_change(painting, &blank, 0, (sticker_set){0});
        switch_to(paint, context, paint->size);
        break;
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_paint *paint = state;
    if (command->id == COMMAND_SWITCH_SIZE) {
        switch_to(paint, context, place_other_size(paint->size));
        return true;
    }
    const cube_state before = painting_now(paint_painting(paint))->cube;
    if (command->id == COMMAND_STICKER) {
        click(paint, command->value, command->subject == STICKER_ON_NET);
    } else if (command->id == COMMAND_IN_PLACE) {
        act(paint, context, (paint_action)command->subject, command->value);
    } else {
        return false;
    }
    if (!cube_equal(&before, &painting_now(paint_painting(paint))->cube)) {
        judge(paint);
    }
    follow_cursor(paint, context);
    return true;
}

/* ---- Keys ---- */

char paint_initial(const colour_names *names, int colour) {
    for (int earlier = 0; earlier < colour; earlier++) {
        if (names->of[earlier][0] == names->of[colour][0]) {
            return 0;
        }
    }
    return names->of[colour][0];
}

/* A digit also goes by its place, as some layouts need Shift for it. -1 if it is no colour's. */
static int colour_typed(const colour_names *names, const key_event *event) {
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
        return colour < 0 || event->repeated ? (game_command){0} : doing(PAINT_TYPE, colour);
    }
}

static bool take_key(void *paint, place_context *context, const key_event *event) {
    game_command command;
    if (key_is_undo(event) || key_is_redo(event)) {
        command = doing(key_is_undo(event) ? PAINT_UNDO : PAINT_REDO, 0);
    } else if (key_is_for_typing(event->key, event->modifiers) && event->key != '?') {
        command = plain_key(paint, colour_typed(&context->view->palette.names, event), event);
    } else {
        return false;
    }
    if (!event->released) {
        take_command(paint, context, &command);
    }
    return true;
}

/* ---- The place ---- */

/* The size that was chosen here is kept, unless the game's has changed since. */
static bool enter(void *state, place_context *context) {
    game_paint *paint = state;
    const int size = context->view->cube->size;
    switch_to(paint, context, size == paint->game_size ? paint->size : size);
    paint->game_size = size;
    return true;
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    game_paint *paint = state;
    animation_tick(&paint->hold, context->services->now);
    return paint->hold.count > 0 ? context->services->now : TIME_NEVER;
}

static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    const cube_scheme by_colour = scheme_western();
    *look = held_look(paint_of(view));
    *palette = palette_of(view->settings, &by_colour);
}

/* Only a legal cube has faces to name its stickers after, so any other goes by its colours. */
static place_cube painted_cube(const game_view *view) {
    const game_paint *paint = paint_of(view);
    const cube_state colours = paint_net_look(paint).cube;
    if (cube_is_legal(&colours)) {
        const coloured_cube legal = colouring_of(&colours);
        return (place_cube){.state = cube_to_letters(&legal.state)};
    }
    place_cube cube = {
        .note = paint->verdict.counts[STICKER_BLANK] > 0
                    ? "Copied the colours so far, with ? for each sticker that is not painted."
                    : "Copied the colours as they are painted, which no real cube has."};
    for (int i = 0; i < sticker_count(paint->size); i++) {
        cube.state.text[i] = (COLOUR_INITIALS "?")[colours.stickers[i]];
    }
    return cube;
}

const game_place paint_place = {.state_size = sizeof(game_paint),
                                .hides_cube = true,
                                .takes_letters = true,
                                .enter = enter,
                                .command = take_command,
                                .key = take_key,
                                .update = update,
                                .other_cube = painted_cube,
                                .show = show};
