#include "viewer/game/modes/paint/paint.h"

#include "core/text/reader.h"
#include "viewer/game/play.h"

/* Slow enough to copy with the real cube. */
enum { HOLD_TURN_MS = 520, HOLD_LAG_MS = 1300, GUIDANCE_EXTRA_MS = 15000 };

const cube_painting *paint_painting(const game_paint *paint) {
    return &paint->paintings[paint->size - CUBE_MIN_SIZE];
}

static cube_painting *painting_of(game_paint *paint) {
    return &paint->paintings[paint->size - CUBE_MIN_SIZE];
}

/* ---- Holding the cube ---- */

static cube_state numbers_as_held(int size, int stage) {
    cube_state numbers = {.size = (uint8_t)size};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        numbers.stickers[sticker] = (uint8_t)sticker;
    }
    cube_apply(&numbers, walk_hold(size, stage));
    return numbers;
}

static void show_rotation(game_state *game, cube_move rotation) {
    const game_time duration = HOLD_TURN_MS * (rotation.turns == 2 ? 1.8 : 1);
    if (rotation.turns != 0) {
        animation_push(&game->paint.hold,
                       animated(rotation, game_setting(game, SETTING_REDUCED_MOTION) ? 0 : duration,
                                game->now + HOLD_LAG_MS));
    }
}

static void follow_cursor(game_state *game) {
    game_paint *paint = &game->paint;
    const int stage = walk_stage_at(paint->size, paint_painting(paint)->cursor);
    if (stage == paint->stage) {
        return;
    }
    const cube_move back = move_inverse(walk_hold(paint->size, paint->stage));
    const cube_move on = walk_hold(paint->size, stage);
    if (back.axis == on.axis) {
        show_rotation(game, move_with_turns(on, back.turns + on.turns));
    } else {
        show_rotation(game, back);
        show_rotation(game, on);
    }
    paint->previous_stage = paint->stage;
    paint->stage = stage;
    game->host.perform(game->host.context, COMMAND_RESET_VIEW);
}

static void judge(game_paint *paint) {
    paint->verdict = painting_judge(&painting_now(paint_painting(paint))->cube);
    paint->picked_offer = NO_OFFER;
}

static void take_up(game_state *game, int size) {
    game_paint *paint = &game->paint;
    paint->size = size;
    if (paint_painting(paint)->count == 0) {
        painting_start(painting_of(paint), size);
    }
    judge(paint);
    paint->stage = walk_stage_at(size, paint_painting(paint)->cursor);
    paint->previous_stage =
        paint->verdict.counts[STICKER_BLANK] == sticker_count(size) ? -1 : paint->stage;
    paint->hold =
        (game_animation){.shown = numbers_as_held(size, paint->stage), .clock = game->now};
    game->host.perform(game->host.context, COMMAND_RESET_VIEW);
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
    sticker = on_net ? sticker : numbers_as_held(size, paint->stage).stickers[sticker];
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

static void guide(game_state *game, const hold_words *landmarks) {
    if (cube_is_solved(game_cube(game))) {
        notify(game, NOTICE_PLAIN, "Your cube is in, and it is solved already.");
        return;
    }
    advice_follow(game);
    game_notice *notice =
        notify(game, NOTICE_PLAIN, "Hold it with %s. Make the move shown, then step forward.",
               landmarks->text);
    notice->offer = COMMAND_STEP_FORWARD;
    notice->until += GUIDANCE_EXTRA_MS;
}

/* The reader knows how to make a state and a scheme of any six colours. */
static void accept(game_state *game) {
    const cube_state *cube = &game->paint.verdict.cube;
    const int count = sticker_count(cube->size);
    char initials[CUBE_MAX_STICKERS];
    for (int sticker = 0; sticker < count; sticker++) {
        initials[sticker] = COLOUR_INITIALS[cube->stickers[sticker]];
    }
    const cube_palette palette = game_palette(game);
    const hold_words landmarks = walk_landmarks(cube, STAGE_REVIEW, &palette.names);
    cube_reading reading = {0};
    rubik_error error;
    if (read_cube(initials, (size_t)count, cube->size, &reading, &error) != RUBIK_OK) {
        notify_error(game, "The cube was not taken", &error);
        return;
    }
    const game_setup setup = {
        .kind = SETUP_PAINTED, .cube = reading.start, .has_scheme = true, .scheme = reading.scheme};
    reading_free(&reading);
    if (play_set_up(game, &setup, NULL, 0)) {
        mode_leave(game);
        game->host.perform(game->host.context, COMMAND_RESET_VIEW);
        guide(game, &landmarks);
    }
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
static void proceed(game_state *game) {
    game_paint *paint = &game->paint;
    const painting_verdict *verdict = &paint->verdict;
    const bool has_blanks = verdict->counts[STICKER_BLANK] > 0;
    if (paint->stage != STAGE_REVIEW) {
        move_cursor(paint, has_blanks ? paint_painting(paint)->cursor : sticker_count(paint->size));
    } else if (has_blanks) {
        move_cursor(paint, first_blank_place(&verdict->cube));
    } else if (verdict->kind == VERDICT_LEGAL) {
        accept(game);
    } else if (paint->picked_offer != NO_OFFER) {
        take_offer(paint, paint->picked_offer);
    } else if (verdict->offer_count > 0) {
        paint->picked_offer = 0;
    }
}

/* ---- The mode ---- */

static void act(game_state *game, paint_action action, int value) {
    game_paint *paint = &game->paint;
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
        proceed(game);
        break;
    case PAINT_UNDO:
        painting_undo(painting);
        break;
    case PAINT_REDO:
        painting_redo(painting);
        break;
    case PAINT_CLEAR:
        painting_change(painting, &blank, 0, (sticker_set){0});
        take_up(game, paint->size);
        break;
    }
}

static bool take_command(game_state *game, const game_command *command) {
    game_paint *paint = &game->paint;
    if (command->id == COMMAND_SWITCH_SIZE) {
        take_up(game, CUBE_MIN_SIZE + CUBE_MAX_OFFERED_SIZE - paint->size);
        return true;
    }
    const cube_state before = painting_now(paint_painting(paint))->cube;
    if (command->id == COMMAND_STICKER) {
        click(paint, command->value, command->subject == STICKER_ON_NET);
    } else if (command->id == COMMAND_MODE) {
        act(game, (paint_action)command->subject, command->value);
    } else {
        return false;
    }
    if (!cube_equal(&before, &painting_now(paint_painting(paint))->cube)) {
        judge(paint);
    }
    follow_cursor(game);
    paint->picked_offer = paint->stage == STAGE_REVIEW ? paint->picked_offer : NO_OFFER;
    return true;
}

/* The size that was chosen in the mode is kept, unless the game's has changed since. */
static bool enter(game_state *game) {
    game_paint *paint = &game->paint;
    const int size = game_cube(game)->size;
    take_up(game, size == paint->game_size ? paint->size : size);
    paint->game_size = size;
    mode_clear_stage(game);
    return true;
}

static game_time tick(game_state *game) {
    animation_tick(&game->paint.hold, game->now);
    return game->paint.hold.count > 0 ? game->now : TIME_NEVER;
}

static void change_look(const game_state *game, cube_look *look) {
    *look = paint_held_look(&game->paint, game->paint.picked_offer);
}

static void change_palette(const game_state *game, cube_palette *palette) {
    const cube_scheme by_colour = scheme_western();
    *palette = palette_of(&game->settings, &by_colour);
}

const game_mode mode_paint = {.enter = enter,
                              .allows = mode_allows_while_cube_is_hidden,
                              .command = take_command,
                              .key = paint_key,
                              .tick = tick,
                              .look = change_look,
                              .palette = change_palette,
                              .takes_letters = true};

void act_enter_cube(game_state *game, const game_command *command) {
    (void)command;
    mode_toggle(game, &mode_paint);
}
