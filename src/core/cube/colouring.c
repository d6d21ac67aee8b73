#include "core/cube/colouring.h"

#include "core/cube/legality.h"

/* Whether these colours lie on the faces as those of the Western scheme do, held some way. */
static bool is_western(cube_scheme held) {
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        if (held.colour[face_opposite(face)] != face_opposite((cube_face)held.colour[face])) {
            return false;
        }
    }
    const cube_face up = (cube_face)held.colour[FACE_U];
    const cube_vector right = face_frame_of((cube_face)held.colour[FACE_R]).normal;
    const cube_vector turned = vector_turned(right, face_axis(up), face_is_positive(up) ? 1 : -1);
    return face_towards(turned) == held.colour[FACE_F];
}

coloured_cube colouring_as_held(const cube_state *colours) {
    coloured_cube cube = {*colours, scheme_western()};
    cube_face_values(colours, cube.scheme.colour);
    for (int i = 0; i < sticker_count(colours->size); i++) {
        cube.state.stickers[i] =
            (uint8_t)scheme_face_of(cube.scheme, (cube_colour)colours->stickers[i]);
    }
    return cube;
}

coloured_cube colouring_of(const cube_state *colours) {
    const coloured_cube held = colouring_as_held(colours);
    return is_western(held.scheme) ? (coloured_cube){*colours, scheme_western()} : held;
}
