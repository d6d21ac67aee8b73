/* Solves for the coach's tests, as a smart cube would have recorded them. */
#ifndef TESTS_VIEWER_GAME_COACHED_H
#define TESTS_VIEWER_GAME_COACHED_H

#include "core/teach/made_solve.h"
#include "core/text/move_words.h"
#include "records/times/log.h"
#include "viewer/game/places/coach/coach.h"
#include "viewer/game/player.h"

#include <stdlib.h>

/* The first pair is slow to find, and takes two turns too many. */
#define SLOW_SOLVE CROSS_MOVES "... U R R' U2 F' U F " OTHER_PAIRS ". " SUNE T_PERM

static inline short_text scramble_of(const made_solve *solve) {
    short_text scramble = {""};
    for (size_t i = solve->count; i > 0; i--) {
        short_text_add(&scramble, "%s ", text_move(move_inverse(solve->moves[i - 1])).text);
    }
    return scramble;
}

/* "U' R ...\nR' U ...": its scramble, and its moves with no times. */
static inline short_text reconstruction_of(const char *moves) {
    const made_solve solve = made_of(moves);
    short_text text = short_text_of("%s// scramble\n", scramble_of(&solve).text);
    for (size_t i = 0; i < solve.count; i++) {
        short_text_add(&text, "%s ", text_move(solve.moves[i]).text);
    }
    return text;
}

/* Writes so many of this solve to the log of the session "Screen 3x3", after any that it has. */
static inline void coached_log(player *you, const char *moves, uint32_t count) {
    static uint32_t logged;
    const made_solve solve = made_of(moves);
    const short_text scramble = scramble_of(&solve);
    timed_moves timed = {.size = 3};
    for (size_t i = 0; i < solve.count; i++) {
        REQUIRE(timed_moves_add(&timed, solve.moves[i], (uint32_t)solve.times_ms[i]));
    }
    text_buffer recording = {0};
    timed_moves_write(&timed, &recording);
    times_change *changes = calloc(count, sizeof *changes);
    REQUIRE(changes != NULL);
    for (uint32_t i = 0; i < count; i++) {
        changes[i] = (times_change){.session = "Screen 3x3",
                                    .solve = {.date = 1700000000 + ++logged,
                                              .ms = (uint32_t)solve.times_ms[solve.count - 1],
                                              .scramble = scramble.text,
                                              .recording = recording.bytes}};
        changes[i].solve.id = times_solve_id(&changes[i].solve, logged);
    }
    CU_ASSERT_EQUAL(times_log_append(player_log_path(you).text, changes, count, NULL, NULL),
                    RUBIK_OK);
    free(changes);
    text_buffer_free(&recording);
    timed_moves_free(&timed);
}

#endif
