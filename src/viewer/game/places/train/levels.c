#include "viewer/game/places/train/levels.h"

#include "core/base/array.h"
#include "core/cube/orientation.h"
#include "core/cube/pieces.h"

static const cube_face sides[] = {FACE_F, FACE_R, FACE_B, FACE_L};

static int sticker_on(const cube_state *cube, cube_face face, int place) {
    return cube->stickers[sticker_index(3, face, place / 3, place % 3)];
}

/* `places` are digits, which count a face's stickers from 0, row by row. */
static bool are_alike(const cube_state *cube, cube_face face, const char *places) {
    for (const char *place = places; *place != '\0'; place++) {
        if (sticker_on(cube, face, *place - '0') != sticker_on(cube, face, places[0] - '0')) {
            return false;
        }
    }
    return true;
}

static int sides_with_alike(const cube_state *cube, const char *places) {
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        count += are_alike(cube, sides[i], places);
    }
    return count;
}

static cube_state with_bottom_down(const cube_state *cube, int bottom) {
    cube_state held = *cube;
    for (int index = 1; index < ORIENTATION_COUNT && sticker_on(&held, FACE_D, 4) != bottom;
         index++) {
        held = cube_held(*cube, index);
    }
    return held;
}

cube_level level_of(const cube_state *cube, int bottom) {
    /* The stickers that must be alike for each level after the first. */
    static const struct {
        const char *down, *side, *up;
    } needs[] = {{"13457", "47", ""}, {"012345678", "345678", ""},
                 {"", "", "13457"},   {"", "", "012345678"},
                 {"", "02", ""},      {"", "012", ""},
                 {"", "04", ""}};
    _Static_assert(COUNT_OF(needs) == LEVEL_SOLVED, "a row for each level");
    const cube_state held = with_bottom_down(cube, bottom);
    cube_level level = LEVEL_NOTHING;
    while (level < LEVEL_SOLVED && are_alike(&held, FACE_D, needs[level].down) &&
           sides_with_alike(&held, needs[level].side) == COUNT_OF(sides) &&
           are_alike(&held, FACE_U, needs[level].up)) {
        level++;
    }
    return level;
}

cube_level level_after(train_case which) {
    static const cube_level of_set[CASE_SET_COUNT] = {[CASES_F2L] = LEVEL_F2L,
                                                      [CASES_OLL_EDGES] = LEVEL_TOP_CROSS,
                                                      [CASES_OLL] = LEVEL_TOP_FACE,
                                                      [CASES_PLL_CORNERS] = LEVEL_TOP_CORNERS,
                                                      [CASES_PLL] = LEVEL_SOLVED};
    const cfop_case *known = train_case_known(which);
    return known != NULL                ? of_set[known->set]
           : which.topic == TRAIN_CROSS ? LEVEL_CROSS
                                        : LEVEL_F2L;
}

static bool piece_has_value(const cube_state *cube, sticker_set piece, int value) {
    FOR_EACH_STICKER(sticker, piece) {
        if (cube->stickers[sticker] == value) {
            return true;
        }
    }
    return false;
}

static bool is_idle(cube_level goal, const cube_state *cube, int sticker, int bottom) {
    const sticker_set piece = piece_stickers(3, sticker);
    const int count = sticker_set_count(piece);
    const int top = (int)face_opposite((cube_face)bottom);
    const bool is_of_top = count > 1 && piece_has_value(cube, piece, top);
    const bool is_side = is_of_top && cube->stickers[sticker] != top;
    switch (goal) {
    case LEVEL_CROSS:
        return count == CORNER_SIDES ||
               (count == EDGE_SIDES && !piece_has_value(cube, piece, bottom));
    case LEVEL_F2L:
        return is_of_top;
    case LEVEL_TOP_CROSS:
        return is_side || (is_of_top && count == CORNER_SIDES);
    case LEVEL_TOP_FACE:
        return is_side;
    case LEVEL_TOP_CORNERS:
        return is_side && count == EDGE_SIDES;
    default:
        return false;
    }
}

sticker_set level_idle_stickers(train_case which, const cube_state *cube, int bottom) {
    const cube_level goal = level_after(which);
    sticker_set idle = {0};
    for (int sticker = 0; sticker < STICKERS_OF_3X3; sticker++) {
        if (is_idle(goal, cube, sticker, bottom)) {
            sticker_set_add_if(&idle, sticker, true);
        }
    }
    return idle;
}

cube_state level_paint(const cube_state *cube, int bottom) {
    /* The usual front stays in front, unless it is the top or the bottom. */
    const int front = face_axis((cube_face)bottom) == AXIS_Z ? FACE_U : FACE_F;
    cube_state held = cube_fresh(3);
    for (int index = 1;
         sticker_on(&held, FACE_D, 4) != bottom || sticker_on(&held, FACE_F, 4) != front; index++) {
        held = cube_held(cube_fresh(3), index);
    }
    cube_state painted = *cube;
    for (int sticker = 0; sticker < STICKERS_OF_3X3; sticker++) {
        painted.stickers[sticker] =
            (uint8_t)sticker_on(&held, (cube_face)cube->stickers[sticker], 4);
    }
    return painted;
}
