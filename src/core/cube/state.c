#include "core/cube/state.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

/* A layer has one cycle for each sticker along its side, and one for each four on its face. */
enum { MOST_CYCLES = CUBE_MAX_SIZE + CUBE_MAX_SIZE * CUBE_MAX_SIZE / 4 };

typedef struct {
    sticker_set stickers; /* those that move when the layer turns */
    int cycle_count;
    /* A quarter turn takes each sticker of a cycle to the place of the next. Each cycle is written
     * out twice, so that any number of turns can be read off without wrapping round. */
    uint16_t cycles[MOST_CYCLES][8];
} layer_table;

/* What turning about one axis does to a cube of one size. */
typedef struct {
    layer_table layers[CUBE_MAX_SIZE];
    unsigned destinations[4][CUBE_MAX_STICKERS]; /* by quarter turns and sticker */
} turn_table;

static void derive_table(int size, cube_axis axis, turn_table *table) {
    *table = (turn_table){0};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        const cube_vector position = sticker_position(size, sticker);
        layer_table *layer = &table->layers[cubie_layer(size, sticker_cubie(size, sticker), axis)];
        if (sticker_set_has(layer->stickers, sticker) ||
            sticker_at(size, vector_turned(position, axis, 1)) == sticker) {
            continue;
        }
        uint16_t *cycle = layer->cycles[layer->cycle_count++];
        for (int i = 0; i < 4; i++) {
            cycle[i] = cycle[i + 4] = (uint16_t)sticker_at(size, vector_turned(position, axis, i));
            sticker_set_add_if(&layer->stickers, cycle[i], true);
        }
        for (int i = 0; i < 4 * 4; i++) {
            table->destinations[i / 4][cycle[i % 4]] = cycle[i % 4 + i / 4];
        }
    }
}

enum { TABLE_EMPTY, TABLE_CLAIMED, TABLE_READY };

typedef struct {
    atomic_int state;
    turn_table table;
} shared_table;

/* The first thread to need a table claims it and fills it. A thread that comes meanwhile does not
 * wait: it fills `spare` for itself. */
static const turn_table *fill_table(shared_table *shared, cube_move move, turn_table *spare) {
    if (!atomic_compare_exchange_strong(&shared->state, &(int){TABLE_EMPTY}, TABLE_CLAIMED)) {
        derive_table(move.size, (cube_axis)move.axis, spare);
        return spare;
    }
    derive_table(move.size, (cube_axis)move.axis, &shared->table);
    atomic_store(&shared->state, TABLE_READY);
    return &shared->table;
}

static const turn_table *table_for(cube_move move, turn_table *spare) {
    static shared_table tables[CUBE_MAX_SIZE + 1][AXIS_COUNT];
    shared_table *shared = &tables[move.size][move.axis];
    const bool ready = atomic_load_explicit(&shared->state, memory_order_acquire) == TABLE_READY;
    return ready ? &shared->table : fill_table(shared, move, spare);
}

cube_state cube_fresh(int size) {
    assert(size >= CUBE_MIN_SIZE && size <= CUBE_MAX_SIZE);
    cube_state cube = {.size = (uint8_t)size};
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        memset(&cube.stickers[sticker_index(size, face, 0, 0)], (int)face,
               (size_t)size * (size_t)size);
    }
    return cube;
}

void cube_apply(cube_state *cube, cube_move move) {
    assert(move.size == cube->size);
    turn_table spare;
    const turn_table *table = table_for(move, &spare);
    for (unsigned layers = move.layers; layers != 0; layers &= layers - 1) {
        const layer_table *layer = &table->layers[__builtin_ctz(layers)];
        for (int i = 0, count = layer->cycle_count; i < count; i++) {
            const uint16_t *from = layer->cycles[i];
            const uint16_t *to = from + move.turns;
            uint8_t values[4];
            for (int at = 0; at < 4; at++) {
                values[at] = cube->stickers[from[at]];
            }
            for (int at = 0; at < 4; at++) {
                cube->stickers[to[at]] = values[at];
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
    turn_table spare;
    const turn_table *table = table_for(move, &spare);
    sticker_set moved = {0};
    for (size_t i = 0; 64 * i < (size_t)sticker_count(move.size); i++) {
        const unsigned *destinations = &table->destinations[move.turns][64 * i];
        uint64_t turning = 0;
        for (unsigned layers = move.layers; layers != 0; layers &= layers - 1) {
            turning |= table->layers[__builtin_ctz(layers)].stickers.words[i];
        }
        moved.words[i] |= stickers.words[i] & ~turning;
        for (uint64_t left = stickers.words[i] & turning; left != 0; left &= left - 1) {
            sticker_set_add_if(&moved, (int)destinations[(unsigned)__builtin_ctzll(left)], true);
        }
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

sticker_set cube_differences(const cube_state *a, const cube_state *b) {
    sticker_set changed = {0};
    for (int sticker = 0; sticker < sticker_count(a->size); sticker++) {
        sticker_set_add_if(&changed, sticker, a->stickers[sticker] != b->stickers[sticker]);
    }
    return changed;
}

cube_letters cube_to_letters(const cube_state *cube) {
    cube_letters letters = {{0}};
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        const uint8_t value = cube->stickers[sticker];
        letters.text[sticker] = (FACE_LETTERS ".")[value < FACE_COUNT ? value : STICKER_BLANK];
    }
    return letters;
}

bool cube_from_letters_of_size(const char *letters, int size, cube_state *cube) {
    assert(size >= CUBE_MIN_SIZE && size <= CUBE_MAX_SIZE);
    const size_t count = (size_t)sticker_count(size);
    /* The length is checked first, so that an array with no NUL in it is not read past its end. */
    if (strnlen(letters, count + 1) != count || strspn(letters, FACE_LETTERS) != count) {
        return false;
    }
    *cube = (cube_state){.size = (uint8_t)size};
    for (size_t i = 0; i < count; i++) {
        cube->stickers[i] = (uint8_t)face_lettered(letters[i]);
    }
    return true;
}

bool cube_from_letters(const char *letters, cube_state *cube) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        if (cube_from_letters_of_size(letters, size, cube)) {
            return true;
        }
    }
    return false;
}
