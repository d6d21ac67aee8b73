#include "core/solver/big/near_search.h"

#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "core/solver/big/big_cube.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Every turn is made from the up, right or front face, so the corner in DBL stays. L is then all
 * the layers but the last, which is one turn just as well, and no two cubes differ only by a
 * rotation. */
enum {
    MOST_TURNS = 3 * AXIS_COUNT * (CUBE_MAX_SIZE - 1),
    HALF_WAY = BIG_EXACT_DISTANCE / 2,
    TURN_BITS = 6,
    WAY_BITS = HALF_WAY * TURN_BITS
};

typedef struct {
    const cube_state *goal;
    cube_move turns[MOST_TURNS];
    int turn_count;
    /* A hash table of the cubes some turns from the goal: a hash, and those turns in its low bits.
     */
    uint64_t *entries;
    size_t capacity;
    bool is_filling;
    int back_length;
    uint8_t way[BIG_EXACT_DISTANCE];
    progress_monitor *monitor;
    bool was_cancelled;
} meeting_search;

/* How many stickers differ from the one beside them. A turn cuts the cube along one line, which
 * goes across four faces, so it changes this by at most four times the size. */
static int count_seams(const cube_state *cube) {
    const int size = cube->size;
    int seams = 0;
    for (int i = 0; i < sticker_count(size); i++) {
        seams += i % size > 0 && cube->stickers[i] != cube->stickers[i - 1];
        seams += i / size % size > 0 && cube->stickers[i] != cube->stickers[i - size];
    }
    return seams;
}

/* Whether the entry's turns, undone, take the cube to the goal. They are put after the way. */
static bool joins(meeting_search *search, cube_state cube, uint64_t entry, int length) {
    for (int i = 0; i < search->back_length; i++, entry >>= TURN_BITS) {
        const int turn = (int)(entry % (1 << TURN_BITS));
        search->way[length + i] = (uint8_t)block_inverse(turn);
        cube_apply(&cube, search->turns[search->way[length + i]]);
    }
    return cube_equal(&cube, search->goal);
}

/* Enters the cube, or looks for it. True if the two halves meet. */
static bool visit(meeting_search *search, const cube_state *cube, int length) {
    const uint64_t hash =
        XXH64(cube->stickers, (size_t)sticker_count(cube->size), 0) | UINT64_C(1) << WAY_BITS;
    size_t at = (size_t)hash & (search->capacity - 1);
    for (; search->entries[at] != 0; at = (at + 1) & (search->capacity - 1)) {
        if (!search->is_filling && (search->entries[at] ^ hash) >> WAY_BITS == 0 &&
            joins(search, *cube, search->entries[at], length)) {
            return true;
        }
    }
    if (search->is_filling) {
        uint64_t entry = hash >> WAY_BITS << TURN_BITS * (HALF_WAY - length);
        for (int i = 0; i < length; i++) {
            entry = entry << TURN_BITS | search->way[i];
        }
        search->entries[at] = entry;
    }
    return false;
}

/* Visits all cubes at the end of ways of this length. True once it should stop. */
static bool walk(meeting_search *search, const cube_state *cube, int done, int length) {
    if (done == length) {
        return visit(search, cube, length);
    }
    if (done == 1 && !monitor_poll(search->monitor)) {
        search->was_cancelled = true;
        return true;
    }
    const int last = done > 0 ? search->way[done - 1] : 0;
    for (int turn = 0; turn < search->turn_count; turn++) {
        /* Turns about one axis commute, so only one order is tried. */
        if (done > 0 && search->turns[turn].axis == search->turns[last].axis &&
            turn / 3 <= last / 3) {
            continue;
        }
        cube_state turned = *cube;
        cube_apply(&turned, search->turns[turn]);
        search->way[done] = (uint8_t)turn;
        if (walk(search, &turned, done + 1, length)) {
            return true;
        }
    }
    return false;
}

static bool fill_table(meeting_search *search, int length) {
    free(search->entries);
    size_t needed = 2;
    for (int i = 0; i < length; i++) {
        needed *= (size_t)search->turn_count;
    }
    for (search->capacity = 2; search->capacity < needed * 3 / 4;) {
        search->capacity *= 2;
    }
    search->entries = calloc(search->capacity, sizeof *search->entries);
    search->back_length = length;
    search->is_filling = true;
    if (search->entries != NULL) {
        walk(search, search->goal, 0, length);
    }
    search->is_filling = false;
    return search->entries != NULL;
}

/* False if no way to hold it has the cube's corner in DBL, as when the colour schemes differ. */
static bool hold_like(const cube_state *cube, cube_state *goal) {
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        const cube_state held = cube_held(*goal, index);
        bool is_alike = true;
        for (int side = 0; side < CORNER_SIDES; side++) {
            const int sticker = piece_sticker(cube->size, CORNER_SIDES, CORNER_DBL, side);
            is_alike = is_alike && held.stickers[sticker] == cube->stickers[sticker];
        }
        if (is_alike) {
            *goal = held;
            return true;
        }
    }
    return false;
}

/* Each turn as the smaller block, for a cube that is not rotated. */
static void write_plan(const meeting_search *search, cube_plan *plan) {
    cube_orientation held = orientation_upright();
    for (int i = 0; i < plan->length; i++) {
        orientation_take_rotation(&held, search->turns[search->way[i]], &plan->moves[i]);
    }
}

rubik_status near_search(const cube_state *cube, const cube_state *goal, progress_monitor *monitor,
                         cube_plan *plan) {
    const int size = cube->size;
    cube_state held = *goal;
    meeting_search search = {&held, .back_length = -1, .monitor = monitor};
    for (cube_face face = FACE_U; face <= FACE_F; face++) {
        for (int i = 0; i < 3 * (size - 1); i++) {
            search.turns[search.turn_count++] = move_layers(size, face, 0, i / 3, i % 3 + 1);
        }
    }
    const int gap = abs(count_seams(cube) - count_seams(goal));
    *plan = (cube_plan){.length = -1, .lower_bound = (gap + 4 * size - 1) / (4 * size)};
    if (!hold_like(cube, &held)) {
        return RUBIK_IMPOSSIBLE_CUBE;
    }
    for (; plan->lower_bound <= BIG_EXACT_DISTANCE; plan->lower_bound++) {
        const int length = plan->lower_bound;
        if (search.back_length != length / 2 && !fill_table(&search, length / 2)) {
            return RUBIK_NO_MEMORY;
        }
        if (search.was_cancelled || walk(&search, cube, 0, length - length / 2)) {
            plan->length = search.was_cancelled ? -1 : length;
            break;
        }
    }
    free(search.entries);
    write_plan(&search, plan);
    return search.was_cancelled ? RUBIK_CANCELLED : RUBIK_OK;
}
