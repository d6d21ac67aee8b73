#include "finder/halves.h"

#include "core/base/array.h"
#include "core/base/random.h"
#include "core/cube/state.h"
#include "core/teach/method.h"
#include "core/text/move_words.h"
#include "finder/fingers.h"

#include <stdlib.h>

enum { SIZE = 3, MOVE_BITS = 5, MOST_MOVES = (1 << MOVE_BITS) - 1, MOST_PIECES = 16 };

/* Where the first sticker of each piece is. */
typedef struct {
    uint8_t at[MOST_PIECES];
} piece_spots;

typedef struct {
    uint64_t key;   /* a hash of the spots; whoever hears of an algorithm checks it anyway */
    uint64_t moves; /* each one's number plus 1, with the last in the lowest bits */
} half;

typedef struct {
    cube_move rotation;
    cube_move moves[MOST_MOVES];
    uint8_t takes_to[MOST_MOVES][STICKERS_OF_3X3];
    int move_count;
    half *halves;
    size_t count, capacity;
} half_list;

static uint8_t sticker_after(int sticker, cube_move move) {
    return (uint8_t)sticker_set_next(stickers_moved(sticker_set_of(sticker), move), 0);
}

static void read_moves(half_list *list, const char *names) {
    cube_move quarter;
    for (text_cursor rest = cursor_of(names);
         text_read_move(cursor_take_until(&rest, ' '), SIZE, &quarter);) {
        for (int turns = 1; turns < 4; turns++) {
            const cube_move move = move_with_turns(quarter, turns);
            for (int sticker = 0; sticker < STICKERS_OF_3X3; sticker++) {
                list->takes_to[list->move_count][sticker] = sticker_after(sticker, move);
            }
            list->moves[list->move_count++] = move;
        }
    }
}

static uint64_t key_of(piece_spots spots) {
    uint64_t words[2];
    memcpy(words, spots.at, sizeof words);
    return random_next(&(random_source){words[0]}) ^ words[1];
}

static int last_move(uint64_t moves) {
    return (int)(moves & MOST_MOVES) - 1;
}

/* Two turns of one axis may stand together, in the order of the search's moves, but not three. */
static bool may_follow(const half_list *list, uint64_t moves, int next) {
    const cube_move move = list->moves[next];
    if (moves == 0) {
        const bool is_upright = list->rotation.turns == 0 || list->rotation.axis == AXIS_Y;
        return !is_upright || !move_same_layers(move, move_face(SIZE, FACE_U, 1));
    }
    const int last = last_move(moves);
    const int before = last_move(moves >> MOVE_BITS);
    return list->moves[last].axis != move.axis ||
           (last / 3 < next / 3 && (before < 0 || list->moves[before].axis != move.axis));
}

static bool add_halves(half_list *list, piece_spots spots, uint64_t moves, int length, int reach) {
    if (!ARRAY_PUSH(list->halves, list->count, list->capacity, ((half){key_of(spots), moves}))) {
        return false;
    }
    for (int next = 0; next < list->move_count && length < HALF_MAX_MOVES; next++) {
        const int left = reach - fingers_weight(list->moves[next]);
        if (left < 0 || !may_follow(list, moves, next)) {
            continue;
        }
        piece_spots after;
        for (int piece = 0; piece < MOST_PIECES; piece++) {
            after.at[piece] = list->takes_to[next][spots.at[piece]];
        }
        if (!add_halves(list, after, moves << MOVE_BITS | (uint64_t)(next + 1), length + 1, left)) {
            return false;
        }
    }
    return true;
}

static int by_key(const void *a, const void *b) {
    const half *one = a;
    const half *other = b;
    return (one->key > other->key) - (one->key < other->key);
}

/* Adds the inverse of a half, and returns the new count. */
static int add_backwards(const half_list *list, uint64_t packed, cube_move *moves, int count) {
    for (; packed != 0; packed >>= MOVE_BITS) {
        moves[count++] = move_inverse(list->moves[last_move(packed)]);
    }
    return count;
}

static void join(const half_list *list, uint64_t first, uint64_t second, algorithm_callback *each,
                 void *context) {
    /* Halves that end on one axis would merge, and their algorithm has another middle too. */
    if (first == 0 || second == 0 ||
        list->moves[last_move(first)].axis == list->moves[last_move(second)].axis) {
        return;
    }
    cube_move moves[1 + 2 * HALF_MAX_MOVES] = {list->rotation};
    const int start = list->rotation.turns != 0;
    const int middle = add_backwards(list, first, moves, start);
    moves_invert(&moves[start], (size_t)(middle - start));
    each(context, moves, add_backwards(list, second, moves, middle));
}

bool halves_search(const half_search *search, algorithm_callback *each, void *context) {
    half_list list = {.rotation = move_rotation(SIZE, FACE_U, 0)};
    text_read_move(cursor_of(search->rotation), SIZE, &list.rotation);
    read_moves(&list, search->moves);
    piece_spots spots;
    const char *names = search->pieces;
    piece_place place = {0};
    for (int piece = 0; piece < MOST_PIECES; piece++) {
        method_take_place(&names, SIZE, false, &place); /* the last fills those that are spare */
        spots.at[piece] = sticker_after(place.stickers[0], list.rotation);
    }
    const bool has_all = add_halves(&list, spots, 0, 0, search->reach);
    if (has_all) {
        qsort(list.halves, list.count, sizeof *list.halves, by_key);
    }
    for (size_t i = 0; has_all && i < list.count; i++) {
        const half *one = &list.halves[i];
        for (const half *other = one + 1;
             other < list.halves + list.count && other->key == one->key; other++) {
            join(&list, one->moves, other->moves, each, context);
            join(&list, other->moves, one->moves, each, context);
        }
    }
    free(list.halves);
    return has_all;
}
