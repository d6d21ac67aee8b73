#include "viewer/game/places/paint/doubts.h"

#include "core/cube/forced.h"
#include "core/cube/orientation.h"
#include "core/cube/pieces.h"

static void rotate(scan_reading *reading, cube_move rotation) {
    cube_apply(&reading->colours, rotation);
    reading->doubtful = stickers_moved(reading->doubtful, rotation);
    for (int i = 0; i < reading->rival_count; i++) {
        cube_apply(&reading->rivals[i], rotation);
    }
}

void doubts_hold_as_usual(scan_reading *reading) {
    const int size = reading->colours.size;
    for (int way = 0; size % 2 == 1 && way < ORIENTATION_COUNT; way++) {
        const cube_state held = cube_held(reading->colours, way);
        if (held.stickers[middle_sticker(size, FACE_F)] == COLOUR_GREEN &&
            held.stickers[middle_sticker(size, FACE_U)] == COLOUR_WHITE) {
            cube_move rotations[2];
            const int count = orientation_rotations(size, way, rotations);
            for (int i = 0; i < count; i++) {
                rotate(reading, rotations[i]);
            }
            return;
        }
    }
}

cube_state doubts_painting(const scan_reading *reading) {
    cube_state painted = reading->colours;
    FOR_EACH_STICKER(sticker, reading->doubtful) {
        painted.stickers[sticker] = STICKER_BLANK;
    }
    return painted;
}

static bool fits(const cube_state *cube, const cube_state *painted) {
    for (int i = 0; i < sticker_count(cube->size); i++) {
        if (painted->stickers[i] != STICKER_BLANK && painted->stickers[i] != cube->stickers[i]) {
            return false;
        }
    }
    return true;
}

/* Keeps what all the listed cubes that still fit have in common. False if none fits. */
static bool settle_by_list(const scan_reading *reading, cube_state *painted) {
    cube_state common = {0};
    for (int i = -1; i < reading->rival_count; i++) {
        const cube_state *cube = i < 0 ? &reading->colours : &reading->rivals[i];
        if (!fits(cube, painted)) {
            continue;
        }
        common = common.size == 0 ? *cube : common;
        for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
            if (common.stickers[sticker] != cube->stickers[sticker]) {
                common.stickers[sticker] = STICKER_BLANK;
            }
        }
    }
    *painted = common.size != 0 ? common : *painted;
    return common.size != 0;
}

/* That the rules force a colour is not enough, as the real cube may have a twisted corner. The scan
 * must have seen that colour too, and the person must have agreed with it about that piece. A big
 * cube's centre piece has no other sticker to agree about. */
static void settle_by_rules(const scan_reading *reading, cube_state *painted) {
    const forced_stickers filled = cube_fill_forced(painted);
    const cube_state answers = *painted;
    FOR_EACH_STICKER(sticker, filled.forced) {
        const sticker_set piece = piece_stickers(painted->size, sticker);
        bool looked_at = painted->size > 3 && sticker_set_count(piece) == 1;
        bool agreed = filled.possible;
        FOR_EACH_STICKER(other, sticker_set_intersection(piece, reading->doubtful)) {
            looked_at |= answers.stickers[other] != STICKER_BLANK;
            agreed &= filled.cube.stickers[other] == reading->colours.stickers[other];
        }
        if (looked_at && agreed) {
            painted->stickers[sticker] = filled.cube.stickers[sticker];
        }
    }
}

void doubts_settle(const scan_reading *reading, cube_state *painted) {
    if (!reading->all_listed || reading->rival_count == 0 || !settle_by_list(reading, painted)) {
        settle_by_rules(reading, painted);
    }
}

/* The face with the fewest blanks is the easiest to find on the real cube. */
int doubts_next(const cube_state *painted) {
    const int per_face = painted->size * painted->size;
    int best = STICKER_NONE;
    int fewest = per_face + 1;
    for (int start = 0; start < sticker_count(painted->size); start += per_face) {
        int blanks = 0;
        int first = STICKER_NONE;
        for (int sticker = start + per_face - 1; sticker >= start; sticker--) {
            blanks += painted->stickers[sticker] == STICKER_BLANK;
            first = painted->stickers[sticker] == STICKER_BLANK ? sticker : first;
        }
        if (blanks > 0 && blanks < fewest) {
            fewest = blanks;
            best = first;
        }
    }
    return best;
}

bool doubts_are_many(const scan_reading *reading, const cube_state *painted) {
    int blanks = 0;
    for (int i = 0; i < sticker_count(painted->size); i++) {
        blanks += painted->stickers[i] == STICKER_BLANK;
    }
    const bool has_few_rivals = reading->all_listed && reading->rival_count > 0;
    return !has_few_rivals && blanks >= MANY_DOUBTS * (painted->size > 3 ? painted->size - 2 : 1);
}

bool doubts_between_two(const scan_reading *reading, sticker_set stickers, int pair[2]) {
    int counts[COLOUR_COUNT] = {0};
    FOR_EACH_STICKER(sticker, stickers) {
        counts[reading->colours.stickers[sticker]]++;
    }
    const int all = sticker_set_count(stickers);
    for (pair[0] = 0; pair[0] < COLOUR_COUNT; pair[0]++) {
        for (pair[1] = pair[0] + 1; pair[1] < COLOUR_COUNT; pair[1]++) {
            const int one = counts[pair[0]];
            const int other = counts[pair[1]];
            if (3 * (one + other) > 2 * all && 5 * one >= all && 5 * other >= all) {
                return true;
            }
        }
    }
    return false;
}
