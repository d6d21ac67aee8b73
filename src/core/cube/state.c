#include "core/cube/state.h"

#include <assert.h>
#include <pthread.h>
#include <string.h>

/* A layer has one cycle for each sticker along its side, and one for each four on its face. */
enum { MOST_CYCLES = CUBE_MAX_SIZE + CUBE_MAX_SIZE * CUBE_MAX_SIZE / 4 };

/* A quarter turn of one layer: each sticker of a cycle goes to the place of the next. */
typedef struct {
    uint16_t cycles[MOST_CYCLES][4];
    int count;
} layer_turn;

/* Written once, then only read. */
static layer_turn layer_turns[CUBE_MAX_SIZE + 1][AXIS_COUNT][CUBE_MAX_SIZE];
static pthread_once_t layer_turns_once = PTHREAD_ONCE_INIT;

static void derive_axis(int size, cube_axis axis) {
    sticker_set seen = {0};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        const cube_vector position = sticker_position(size, sticker);
        if (sticker_set_has(seen, sticker) ||
            sticker_at(size, vector_turned(position, axis, 1)) == sticker) {
            continue;
        }
        layer_turn *turn =
            &layer_turns[size][axis][cubie_layer(size, sticker_cubie(size, sticker), axis)];
        uint16_t *cycle = turn->cycles[turn->count++];
        for (int turns = 0; turns < 4; turns++) {
            cycle[turns] = (uint16_t)sticker_at(size, vector_turned(position, axis, turns));
            sticker_set_add_if(&seen, cycle[turns], true);
        }
    }
}

static void derive_layer_turns(void) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (cube_axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            derive_axis(size, axis);
        }
    }
}

cube_state cube_fresh(int size) {
    cube_state cube = {.size = (uint8_t)size};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        cube.stickers[sticker] = (uint8_t)sticker_face(size, sticker);
    }
    return cube;
}

void cube_apply(cube_state *cube, cube_move move) {
    assert(move.size == cube->size);
    pthread_once(&layer_turns_once, derive_layer_turns);
    for (unsigned layers = move.layers; layers != 0; layers &= layers - 1) {
        const layer_turn *turn = &layer_turns[move.size][move.axis][__builtin_ctz(layers)];
        for (int i = 0; i < turn->count; i++) {
            const uint16_t *cycle = turn->cycles[i];
            uint8_t before[4];
            for (int at = 0; at < 4; at++) {
                before[at] = cube->stickers[cycle[at]];
            }
            for (int at = 0; at < 4; at++) {
                cube->stickers[cycle[(at + move.turns) & 3]] = before[at];
            }
        }
    }
}

void cube_apply_all(cube_state *cube, const cube_move *moves, size_t count) {
    for (size_t i = 0; i < count; i++) {
        cube_apply(cube, moves[i]);
    }
}

sticker_set stickers_moved(sticker_set stickers, cube_move move) {
    cube_state marked = {.size = move.size};
    FOR_EACH_STICKER(sticker, stickers) {
        marked.stickers[sticker] = true;
    }
    cube_apply(&marked, move);
    sticker_set moved = {0};
    for (int sticker = 0; sticker < sticker_count(move.size); sticker++) {
        sticker_set_add_if(&moved, sticker, marked.stickers[sticker]);
    }
    return moved;
}

bool cube_is_solved(const cube_state *cube) {
    const int per_face = cube->size * cube->size;
    for (int sticker = 0; sticker < FACE_COUNT * per_face; sticker++) {
        if (cube->stickers[sticker] != cube->stickers[sticker - sticker % per_face]) {
            return false;
        }
    }
    return true;
}

bool cube_equal(const cube_state *a, const cube_state *b) {
    return a->size == b->size &&
           memcmp(a->stickers, b->stickers, (size_t)sticker_count(a->size)) == 0;
}

cube_letters cube_to_letters(const cube_state *cube) {
    cube_letters letters = {{0}};
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        const uint8_t value = cube->stickers[sticker];
        letters.text[sticker] = (FACE_LETTERS ".")[value < FACE_COUNT ? value : STICKER_BLANK];
    }
    return letters;
}

bool cube_from_letters(const char *letters, cube_state *cube) {
    const size_t length = strnlen(letters, CUBE_MAX_STICKERS + 1);
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_OFFERED_SIZE; size++) {
        if (length == (size_t)sticker_count(size) && strspn(letters, FACE_LETTERS) == length) {
            *cube = (cube_state){.size = (uint8_t)size};
            for (size_t i = 0; i < length; i++) {
                cube->stickers[i] = (uint8_t)strcspn(FACE_LETTERS, (char[]){letters[i], '\0'});
            }
            return true;
        }
    }
    return false;
}
