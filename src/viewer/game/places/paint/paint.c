#include "viewer/game/places/paint/paint.h"

#include "core/cube/legality.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/paint/doubts.h"

/* Slow enough to copy with the real cube. */
enum { HOLD_TURN_MS = 520, HOLD_LAG_MS = 1300 };

const game_paint *paint_of(const game_view *view) {
    return view->states[PLACE_PAINT];
}

const cube_painting *paint_painting(const game_paint *paint) {
    return &paint->paintings[paint->size - CUBE_MIN_SIZE];
}

static cube_painting *painting_of(game_paint *paint) {
    return &paint->paintings[paint->size - CUBE_MIN_SIZE];
}

bool paint_is_scanned(const game_paint *paint) {
    return paint->scan.colours.size == paint->size;
}

bool paint_is_asking(const game_paint *paint) {
    return paint->stage != STAGE_REVIEW && (paint->corrects || paint_is_scanned(paint));
}

/* ---- Holding the cube ---- */

cube_look paint_net_look(const game_paint *paint) {
    const painting_verdict *verdict = &paint->verdict;
    const cube_painting *painting = paint_painting(paint);
    if (paint->picked_offer != NO_OFFER) {
        const cube_repair *repair = &verdict->offers[paint->picked_offer];
        /* The rest keep their colours, by which these are found on the real cube. */
        return (cube_look){.cube = repair->cube, .lit = repair->changed};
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
    paint->corrects &= stage != STAGE_REVIEW;
    paint->picked_offer = NO_OFFER;
    services_perform(context->services, COMMAND_RESET_VIEW);
}

static void judge(game_paint *paint) {
    const cube_state *cube = &painting_now(paint_painting(paint))->cube;
    const bool has_doubts = paint_is_scanned(paint) && doubts_next(cube) != STICKER_NONE;
    paint->verdict = has_doubts ? painting_in_doubt(cube) : painting_judge(cube);
    paint->picked_offer = NO_OFFER;
}

static void switch_to(game_paint *paint, place_context *context, int size) {
    paint->size = size;
    paint->corrects = false;
    if (paint_painting(paint)->count == 0) {
        const cube_state blank = painting_blank(size);
        painting_start(painting_of(paint), &blank, 0);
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

static int place_of_next_doubt(const cube_state *cube) {
    const int sticker = doubts_next(cube);
    return sticker != STICKER_NONE ? walk_place_of(cube->size, sticker) : sticker_count(cube->size);
}

static void answer(game_paint *paint, int colour) {
    cube_painting *painting = painting_of(paint);
    cube_state cube = painting_now(painting)->cube;
    const int sticker = walk_sticker_at(cube.size, painting->cursor);
    /* Correcting one guess leaves the others to be compared. */
    const sticker_set guesses =
        paint_is_scanned(paint)
            ? sticker_set_intersection(painting_now(painting)->repaired, paint->scan.doubtful)
            : (sticker_set){0};
    cube.stickers[sticker] = (uint8_t)colour;
    if (paint_is_scanned(paint)) {
        doubts_settle(&paint->scan, &cube);
    }
    painting_change(painting, &cube,
                    paint_is_scanned(paint) ? place_of_next_doubt(&cube) : sticker_count(cube.size),
                    sticker_set_without(guesses, sticker_set_of(sticker)));
}

static int blanks_on_stage(const cube_state *cube, int stage) {
    const int per_face = cube->size * cube->size;
    int blanks = 0;
    for (int place = stage * per_face; place < (stage + 1) * per_face; place++) {
        blanks += cube->stickers[walk_sticker_at(cube->size, place)] == STICKER_BLANK;
    }
    return blanks;
}

/* While a cube is checked, a click asks about the sticker. Otherwise it paints, and the cursor
 * follows, but the 3D cube does not turn away from a click on its side. */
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
    if (reviewing || paint_is_asking(paint)) {
        paint->corrects = true;
        painting->cursor = place;
        return;
    }
    const bool follows = on_net || stage == paint->stage;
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

/* The guessed stickers are outlined in the review, as a repair's are. */
static void take_guess(game_paint *paint) {
    cube_painting *painting = painting_of(paint);
    cube_state cube = painting_now(painting)->cube;
    sticker_set guessed = {0};
    for (int i = 0; i < sticker_count(cube.size); i++) {
        if (cube.stickers[i] == STICKER_BLANK) {
            cube.stickers[i] = paint->scan.colours.stickers[i];
            sticker_set_add_if(&guessed, i, true);
        }
    }
    painting_change(painting, &cube, sticker_count(cube.size), guessed);
}

/* ---- Accepting ---- */

static void accept(game_paint *paint, place_context *context, bool for_lesson) {
    if (paint->verdict.kind != VERDICT_LEGAL) {
        return;
    }
    const coloured_cube cube = colouring_of(&paint->verdict.cube);
    const game_setup setup = {
        .kind = SETUP_PAINTED, .cube = cube.state, .has_scheme = true, .scheme = cube.scheme};
    if (for_lesson) {
        follow_teach(context, &setup, true);
    } else {
        follow_start(context, &setup);
    }
    paint->accepted = true;
    services_perform(context->services, COMMAND_RESET_VIEW);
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
    if (paint_is_asking(paint)) {
        move_cursor(paint, place_of_next_doubt(&verdict->cube));
    } else if (paint->stage != STAGE_REVIEW) {
        move_cursor(paint, has_blanks ? paint_painting(paint)->cursor : sticker_count(paint->size));
    } else if (has_blanks) {
        move_cursor(paint, first_blank_place(&verdict->cube));
    } else if (verdict->kind == VERDICT_LEGAL) {
        accept(paint, context, follow_of(context->view)->wants_lesson);
    } else if (paint->picked_offer != NO_OFFER) {
        take_offer(paint, paint->picked_offer);
    } else if (verdict->offer_count > 0) {
        paint->picked_offer = 0;
    }
}

/* ---- Commands ---- */

static void clear(game_paint *paint, place_context *context) {
    const cube_state blank = painting_blank(paint->size);
    painting_change(painting_of(paint), &blank, 0, (sticker_set){0});
    paint->scan.colours.size = 0;
    paint->accepted = false;
    switch_to(paint, context, paint->size);
}

static void type(game_paint *paint, int colour) {
    cube_painting *painting = painting_of(paint);
    if (paint_is_asking(paint)) {
        answer(paint, colour);
        return;
    }
    /* The cursor stops at forced stickers too, so that typing needs no look at the screen. */
    paint->brush = colour;
    put(painting, painting->cursor, colour, painting->cursor + 1);
}

static void act(game_paint *paint, place_context *context, paint_action action, int value) {
    cube_painting *painting = painting_of(paint);
    switch (action) {
    case PAINT_BRUSH:
        paint->brush = value;
        break;
    case PAINT_TYPE:
        type(paint, value);
        break;
    case PAINT_ERASE:
        put(painting, painting->cursor + value, STICKER_BLANK, painting->cursor + value);
        break;
    case PAINT_MOVE:
        move_cursor(paint, painting->cursor + value);
        break;
    case PAINT_STAGE:
        /* Whoever asks for the next face right after finishing one is there already. */
        if (!paint->moved_on || value != paint->stage + 1) {
            move_cursor(paint, value * paint->size * paint->size);
        }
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
        clear(paint, context);
        break;
    case PAINT_MIRROR: {
        const cube_state mirrored = painting_mirrored(&paint->verdict.cube);
        painting_change(painting, &mirrored, painting->cursor, (sticker_set){0});
        break;
    }
    case PAINT_GUESS:
        if (paint_is_scanned(paint)) {
            take_guess(paint);
        }
        break;
    case PAINT_LEAVE:
    case PAINT_RESCAN:
        paint->wants_rescan = action == PAINT_RESCAN;
        context->go_to = PLACE_MY_CUBE;
        break;
    case PAINT_BY_HAND:
        if (paint->accepted || paint_is_scanned(paint)) {
            clear(paint, context);
        }
        if (value > 0) {
            type(paint, value - 1);
        }
        break;
    case PAINT_ACCEPT:
        accept(paint, context, value != 0);
        break;
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_paint *paint = state;
    if (command->id == COMMAND_ESCAPE && context->view->panel == PANEL_NONE) {
        if (paint->corrects && paint->verdict.counts[STICKER_BLANK] == 0) {
            move_cursor(paint, sticker_count(paint->size));
            follow_cursor(paint, context);
        } else {
            context->go_to = PLACE_MY_CUBE;
        }
        return true;
    }
    if (command->id == COMMAND_SWITCH_SIZE) {
        switch_to(paint, context, command->value);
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
    const int stage = paint->stage;
    const bool changed = !cube_equal(&before, &painting_now(paint_painting(paint))->cube);
    if (changed) {
        judge(paint);
    }
    follow_cursor(paint, context);
    paint->moved_on = changed && paint->stage == stage + 1;
    return true;
}

static bool take_key(void *paint, place_context *context, const key_event *event) {
    game_command command;
    const bool taken = paint_key_command(paint, &context->view->palette.names, event, &command);
    if (taken && !event->released) {
        take_command(paint, context, &command);
    }
    return taken;
}

/* ---- The place ---- */

/* The size that was chosen here is kept, unless the game's has changed since. */
static bool enter(void *state, place_context *context) {
    game_paint *paint = state;
    const int size = context->view->cube->size;
    switch_to(paint, context, size == paint->game_size ? paint->size : size);
    paint->game_size = size;
    paint->wants_rescan = false;
    if (paint->is_new_scan) {
        const cube_state cube = doubts_painting(&paint->scan);
        paint->is_new_scan = paint->accepted = false;
        paint->size = cube.size;
        painting_start(painting_of(paint), &cube, place_of_next_doubt(&cube));
        switch_to(paint, context, cube.size);
    }
    return true;
}

static void receive(void *state, game_services *services, job_result *result) {
    (void)services;
    game_paint *paint = state;
    if (result->kind == JOB_FIT && result->status == RUBIK_OK) {
        paint->scan = result->reading;
        paint->is_new_scan = true;
        doubts_hold_as_usual(&paint->scan);
    }
}

static bool allows(const game_view *view, command_id command) {
    return command == COMMAND_SWITCH_SIZE
               ? !paint_is_scanned(paint_of(view))
               : command == COMMAND_PASTE || command == COMMAND_TOGGLE_VIEW ||
                     follow_allows(view, command);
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

static int painted_size(const game_view *view) {
    return paint_of(view)->size;
}

const game_place paint_place = {.tab = TAB_MY_CUBE,
                                .state_size = sizeof(game_paint),
                                .hides_cube = true,
                                .takes_letters = true,
                                .enter = enter,
                                .command = take_command,
                                .key = take_key,
                                .update = update,
                                .receive = receive,
                                .allows = allows,
                                .size = painted_size,
                                .other_cube = painted_cube,
                                .show = show};
