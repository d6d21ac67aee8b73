#include "core/cube/six_strings.h"

#include "core/base/cursor.h"
#include "core/cube/state.h"

#include <string.h>

static const struct {
    const char *name;
    cube_face face;
} sides[FACE_COUNT] = {{"front", FACE_F}, {"back", FACE_B}, {"left", FACE_L},
                       {"right", FACE_R}, {"top", FACE_U},  {"bottom", FACE_D}};

int six_string_sticker(int size, int side, int offset, rubik_bottom bottom) {
    const cube_face face = sides[side].face;
    if (face == FACE_D && bottom == RUBIK_BOTTOM_FLIPPED) {
        offset = size * size - 1 - offset;
    }
    return sticker_index(size, face, offset / size, offset % size);
}

static bool is_side(const char *side) {
    static const char allowed[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    return side[SIX_STRING_LENGTH] == '\0' && strspn(side, allowed) == SIX_STRING_LENGTH;
}

rubik_status six_string_turn(const rubik_sides *cube, const char *face, const char *direction,
                             rubik_bottom bottom, rubik_sides *result) {
    int turned = 0;
    while (turned < FACE_COUNT && !cursor_is_word(cursor_of(face), sides[turned].name)) {
        turned++;
    }
    const bool clockwise = cursor_is_word(cursor_of(direction), "cw");
    if (turned == FACE_COUNT || !(clockwise || cursor_is_word(cursor_of(direction), "acw") ||
                                  cursor_is_word(cursor_of(direction), "ccw"))) {
        return RUBIK_BAD_INPUT;
    }

    cube_state state = {.size = 3};
    for (int side = 0; side < FACE_COUNT; side++) {
        if (!is_side(cube->side[side])) {
            return RUBIK_BAD_INPUT;
        }
        for (int i = 0; i < SIX_STRING_LENGTH; i++) {
            state.stickers[six_string_sticker(3, side, i, bottom)] = (uint8_t)cube->side[side][i];
        }
    }
    cube_apply(&state, move_face(3, sides[turned].face, clockwise ? 1 : -1));
    for (int side = 0; side < FACE_COUNT; side++) {
        for (int i = 0; i < SIX_STRING_LENGTH; i++) {
            result->side[side][i] = (char)state.stickers[six_string_sticker(3, side, i, bottom)];
        }
        result->side[side][SIX_STRING_LENGTH] = '\0';
    }
    return RUBIK_OK;
}
