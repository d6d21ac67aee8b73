#include "viewer/game/advice/advice.h"

#include "core/text/move_words.h"
#include "viewer/game/game.h"

#include <stdio.h>

const game_method *advice_method(const game_state *game) {
    static const game_method *const methods[METHOD_COUNT] = {
        [METHOD_SHORTEST] = &method_shortest,
        [METHOD_RETRACE] = &method_retrace,
        [METHOD_BEGINNER] = &method_beginner,
    };
    return methods[game_setting(game, SETTING_METHOD)];
}

bool advice_is_asked_for(const game_state *game) {
    return game->advice.hinting || game->advice.following || tutor_shows_moves(game);
}

bool advice_is_shown(const game_state *game) {
    return advice_is_asked_for(game) && advice_method(game)->ready(game);
}

size_t advice_count(const game_state *game) {
    return advice_method(game)->count(game);
}

cube_move advice_move(const game_state *game, size_t index) {
    return advice_method(game)->move(game, index);
}

size_t advice_length(const game_state *game) {
    const size_t count = advice_count(game);
    size_t length = count;
    for (size_t i = 0; advice_method(game) == &method_beginner && i < count; i++) {
        length = length - 1 + (size_t)move_length(advice_move(game, i));
    }
    return length;
}

bool advice_is_shortest(const game_state *game) {
    return advice_length(game) <= search_lower_bound(game);
}

bool advice_has_shorter(const game_state *game) {
    return game->search.pinned.known && route_beats(&game->search.best, &game->search.pinned);
}

void advice_take_shorter(game_state *game) {
    route_copy(&game->search.pinned, &game->search.best);
}

static void print_hint(game_state *game) {
    const game_host *host = &game->host;
    const lesson_step *step = tutor_step(game);
    if (step != NULL) {
        char line[sizeof(lesson_sentence) + 8];
        snprintf(line, sizeof line, "Step: %s", tutor_sentence(game, step).text);
        host->print(host->context, line);
    }
    game->advice.told_length = advice_length(game);
    game->advice.told_shortest = advice_is_shortest(game);
    if (advice_count(game) == 0) {
        host->print(host->context, text_hint(NULL, NULL, 0, true).text);
        return;
    }
    const cube_move next = advice_move(game, 0);
    const key_phrase keys = host->keys_for(host->context, next);
    host->print(host->context, text_hint(&next, keys.text[0] != '\0' ? keys.text : NULL,
                                         game->advice.told_length, game->advice.told_shortest)
                                   .text);
}

static void print_news(game_state *game) {
    game_advice *advice = &game->advice;
    if (!advice_is_shown(game)) {
        return;
    }
    for (; advice->lines_owed > 0; advice->lines_owed--) {
        print_hint(game);
    }
    if (advice->hinting && (advice_length(game) < advice->told_length ||
                            (advice_is_shortest(game) && !advice->told_shortest))) {
        print_hint(game);
    }
}

void advice_update(game_state *game) {
    const game_method *method = advice_method(game);
    method->update(game, advice_is_asked_for(game));
    if (!method->ready(game) && game->search.ended) {
        advice_put_away(game);
        search_want(game, false);
    }
    print_news(game);
    tables_offer_once(game);
}

void advice_hint(game_state *game) {
    game->advice.hinting = true;
    game->advice.lines_owed++;
    tutor_reveal(&game->tutor);
}

void advice_follow(game_state *game) {
    game->advice.following = true;
    advice_update(game);
}

void advice_put_away(game_state *game) {
    game->advice.hinting = game->advice.following = false;
    game->advice.lines_owed = 0;
    route_forget(&game->search.pinned);
    playback_stop(&game->playback);
}

void advice_change_method(game_state *game) {
    route_forget(&game->search.pinned);
    tutor_forget_lesson(&game->tutor);
    game->advice.lines_owed += game->advice.hinting;
}

void advice_mark(const game_state *game, cube_look *look) {
    const bool at_rest = game->animation.count == 0;
    const bool too_fast_to_read = playback_is_running(&game->playback) && !tutor_is_teaching(game);
    if (at_rest && !too_fast_to_read && advice_is_shown(game) && advice_count(game) > 0) {
        look->arrow = advice_move(game, 0);
    }
    tutor_mark(game, look);
}

void advice_before_change(game_state *game) {
    game_advice *advice = &game->advice;
    if (advice->lines_owed > 0) {
        /* The best so far must do, as a moment later the question would be about another cube. */
        game->search.vetted = game->search.best.known;
        advice_update(game);
    }
    const bool has_next = advice_is_shown(game) && advice_count(game) > 0;
    advice->expected = has_next ? advice_move(game, 0) : (cube_move){0};
}

static bool is_expected(cube_move move, cube_move expected) {
    return move_same_layers(move, expected) &&
           (move.turns == expected.turns || expected.turns == 2);
}

void advice_note_move(game_state *game, cube_move move, move_cause cause) {
    game_advice *advice = &game->advice;
    const bool expected = is_expected(move, advice->expected);
    advice->expected = (cube_move){0};
    search_note_move(&game->search, move);
    tutor_note_move(game, move, cause);
    if (move_kind_of(move) == MOVE_ROTATION) {
        /* Looking around keeps a hint, unless the rotation is what it told. */
        advice->hinting &= !expected;
        return;
    }
    advice->hinting = false;
    advice->lines_owed = 0;
    if (cause == CAUSE_PERSON) {
        playback_stop(&game->playback);
        advice->following &= expected;
    }
    if (cube_is_solved(game_cube(game))) {
        advice->following = false;
        search_start_over(&game->search);
    }
}

void advice_start_over(game_state *game) {
    advice_put_away(game);
    search_start_over(&game->search);
    tutor_start_over(game);
}
