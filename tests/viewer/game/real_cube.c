#include "viewer/game/real_cube.h"

cube_letters real_cube_read(const cube_state *real) {
    static const char *const after_side[FACE_COUNT] = {"y", "y", "y", "y x'", "x x", "x'"};
    const int per_face = real->size * real->size;
    cube_letters typed = {""};
    cube_state held = *real;
    for (int side = 0; side < FACE_COUNT; side++) {
        for (int i = 0; i < per_face; i++) {
            typed.text[side * per_face + i] = "wrgyob"[held.stickers[FACE_F * per_face + i]];
        }
        held = cube_after(held, after_side[side]);
    }
    REQUIRE(cube_equal(&held, real));
    return typed;
}

bool real_cube_is_shown(const player *you, const cube_state *shown, const cube_state *real) {
    const cube_scheme scheme = you->view->palette.scheme;
    bool same = shown->size == real->size;
    for (int i = 0; same && i < sticker_count(real->size); i++) {
        same = shown->stickers[i] < FACE_COUNT &&
               scheme.colour[shown->stickers[i]] == real->stickers[i];
    }
    return same;
}
