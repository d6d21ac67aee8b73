#include "viewer/game/shuffle.h"

#include "viewer/game/options/choose.h"
#include "viewer/game/play.h"

#include <stdlib.h>

void shuffle_free(game_shuffle *shuffle) {
    free(shuffle->held);
}

static uint64_t next_seed(const game_shuffle *shuffle) {
    random_source mixer = {shuffle->seed};
    mixer.state = random_next(&mixer) + shuffle->dealt;
    return random_next(&mixer);
}

static void order(game_shuffle *shuffle, int size, int distance) {
    shuffle->request =
        (scramble_request){shuffle->request.id + 1, size, distance, next_seed(shuffle)};
    shuffle->state = SCRAMBLE_ORDERED;
}

void shuffle_order_next(game_state *game) {
    const scramble_request *request = &game->shuffle.request;
    const bool own_size = game->mode != NULL && game->mode->shuffle_size != NULL;
    const int size = own_size ? game->mode->shuffle_size(game) : game_cube(game)->size;
    const bool full = game->mode != NULL && game->mode->full_shuffles;
    const int distance = full ? 0 : settings_number(&game->settings, SETTING_SHUFFLE);
    if (request->size != size || request->distance != distance ||
        request->seed != next_seed(&game->shuffle)) {
        order(&game->shuffle, size, distance);
    }
}

static void deal(game_state *game) {
    cube_plan scramble = game->shuffle.scramble;
    const size_t count = (size_t)scramble.length;
    game_setup setup = {.kind = SETUP_SHUFFLED,
                        .cube = cube_fresh(game->shuffle.request.size),
                        .scramble = {.moves = scramble.moves, .count = count}};
    cube_apply_all(&setup.cube, scramble.moves, count);
    game->shuffle.dealt++;
    if (play_set_up(game, &setup, NULL, 0)) {
        play_show_moves(game, scramble.moves, count);
        if (game->mode != NULL && game->mode->shuffled != NULL) {
            game->mode->shuffled(game);
        }
    }
    shuffle_order_next(game);
}

void shuffle_retry(game_state *game) {
    game_shuffle *shuffle = &game->shuffle;
    if (shuffle->state == SCRAMBLE_FAILED) {
        order(shuffle, shuffle->request.size, shuffle->request.distance);
    }
}

bool shuffle_take(game_state *game, cube_plan *scramble) {
    shuffle_order_next(game);
    if (game->shuffle.state != SCRAMBLE_READY) {
        return false;
    }
    *scramble = game->shuffle.scramble;
    game->shuffle.dealt++;
    shuffle_order_next(game);
    return true;
}

void shuffle_start(game_state *game) {
    game_shuffle *shuffle = &game->shuffle;
    shuffle_order_next(game);
    if (shuffle->state == SCRAMBLE_READY) {
        deal(game);
        return;
    }
    shuffle_retry(game);
    advice_put_away(game);
    shuffle->awaited = true;
}

bool shuffle_holds_back(game_state *game, const game_input *input) {
    game_shuffle *shuffle = &game->shuffle;
    if (!shuffle->awaited) {
        return false;
    }
    if (shuffle->held_count == shuffle->held_capacity) {
        const size_t capacity = 2 * shuffle->held_capacity + 16;
        game_input *held = realloc(shuffle->held, capacity * sizeof *held);
        if (held == NULL) {
            notify_no_memory(game);
            return true;
        }
        shuffle->held = held;
        shuffle->held_capacity = capacity;
    }
    shuffle->held[shuffle->held_count++] = *input;
    return true;
}

/* One of them may be another shuffle, behind which the rest are held again. */
static void release_held(game_state *game) {
    game_shuffle *shuffle = &game->shuffle;
    game_input *held = shuffle->held;
    const size_t count = shuffle->held_count;
    shuffle->held = NULL;
    shuffle->held_count = shuffle->held_capacity = 0;
    for (size_t i = 0; i < count; i++) {
        game_take(game, &held[i]);
    }
    free(held);
}

void shuffle_receive(game_state *game, uint64_t id, const cube_plan *scramble) {
    game_shuffle *shuffle = &game->shuffle;
    if (id != shuffle->request.id) {
        return;
    }
    shuffle->state = scramble != NULL ? SCRAMBLE_READY : SCRAMBLE_FAILED;
    if (scramble != NULL) {
        shuffle->scramble = *scramble;
    }
    if (!shuffle->awaited) {
        return;
    }
    shuffle->awaited = false;
    if (scramble != NULL) {
        deal(game);
    }
    release_held(game);
}

void shuffle_for_practice(game_state *game, lesson_stage stage) {
    const int size = game_cube(game)->size;
    if (stage >= STAGE_COUNT || stage_number(size, stage) < 0) {
        return;
    }
    random_source random = {next_seed(&game->shuffle)};
    game->shuffle.dealt++;
    const int white = (int)scheme_face_of(palette_of(&game->settings, NULL).scheme, COLOUR_WHITE);
    const game_setup setup = {.kind = SETUP_PRACTICE,
                              .cube = game->host.practice(size, stage, white, &random)};
    if (play_set_up(game, &setup, NULL, 0)) {
        choose(game, SETTING_METHOD, METHOD_BEGINNER);
    }
}
