#include "cube/state.h"

#include <assert.h>
#include <pthread.h>
#include <string.h>

enum { SIZES = CUBE_MAX_SIZE - CUBE_MIN_SIZE + 1, LAYER_SETS = 1 << CUBE_MAX_SIZE };

/* For each move, the place that each sticker comes from. Written once, then only read. */
static uint8_t sources[SIZES][AXIS_COUNT][LAYER_SETS][4][CUBE_MAX_STICKERS];
static pthread_once_t sources_once = PTHREAD_ONCE_INIT;

static void derive_axis(int size, cube_axis axis) {
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        const cube_vector position = sticker_position(size, sticker);
        const int layer = cubie_layer(size, sticker_cubie(size, sticker), axis);
        for (int turns = 0; turns < 4; turns++) {
            const int turned = sticker_at(size, vector_turned(position, axis, turns));
            for (int layers = 0; layers < 1 << size; layers++) {
                const int place = (layers >> layer & 1) != 0 ? turned : sticker;
                sources[size - CUBE_MIN_SIZE][axis][layers][turns][place] = (uint8_t)sticker;
            }
        }
    }
}

static void derive_sources(void) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (cube_axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            derive_axis(size, axis);
        }
    }
}

static const uint8_t *sources_of(cube_move move) {
    pthread_once(&sources_once, derive_sources);
    return sources[move.size - CUBE_MIN_SIZE][move.axis][move.layers][move.turns];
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
    const uint8_t *from = sources_of(move);
    const cube_state before = *cube;
    const int count = sticker_count(cube->size);
    for (int sticker = 0; sticker < count; sticker++) {
        cube->stickers[sticker] = before.stickers[from[sticker]];
    }
}

void cube_apply_all(cube_state *cube, const cube_move *moves, size_t count) {
    for (size_t i = 0; i < count; i++) {
        cube_apply(cube, moves[i]);
    }
}

sticker_set stickers_moved(sticker_set stickers, cube_move move) {
    const uint8_t *from = sources_of(move);
    sticker_set moved = 0;
    for (int sticker = 0; sticker < sticker_count(move.size); sticker++) {
        moved |= (stickers >> from[sticker] & 1) << sticker;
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
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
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
