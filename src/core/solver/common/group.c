#include "core/solver/common/group.h"

#include "core/cube/legality.h"

#include <string.h>

/* Where a symmetry takes a face: it permutes the three axes and reverses some of them. */
static int face_image(int symmetry, int face) {
    static const uint8_t axes[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0},
                                       {1, 0, 2}, {2, 0, 1}, {2, 1, 0}};
    return axes[symmetry / 8][face % 3] + 3 * (face / 3 ^ (symmetry >> face % 3 & 1));
}

static unsigned face_set_image(int symmetry, const uint8_t *faces, int sides) {
    unsigned set = 0;
    for (int side = 0; side < sides; side++) {
        set |= 1U << face_image(symmetry, faces[side]);
    }
    return set;
}

static const uint8_t *place_faces(int sides, int place) {
    return sides == 2 ? edge_faces[cubies_edges[place]] : corner_faces[cubies_corners[place]];
}

/* A place goes to the one between the images of its faces. Its orientation is the side on which its
 * first face lands. */
static void map_places(int symmetry, int sides, int count, uint8_t *at) {
    for (int from = 0; from < count; from++) {
        const uint8_t *faces = place_faces(sides, from);
        const unsigned image = face_set_image(symmetry, faces, sides);
        int to = 0;
        while (face_set_image(0, place_faces(sides, to), sides) != image) {
            to++;
        }
        int orientation = 0;
        while (place_faces(sides, to)[orientation] != face_image(symmetry, faces[0])) {
            orientation++;
        }
        at[to] = (uint8_t)(from | orientation << ORIENTATION_SHIFT);
    }
}

static cube_symmetry symmetry_numbered(int number) {
    /* Exchanging two axes and reversing one are each a reflection. */
    cube_symmetry symmetry = {.places = cubies_solved(),
                              .mirrors = (number / 8 + __builtin_popcount(number & 7)) % 2 != 0};
    map_places(number, 2, EDGE_COUNT, symmetry.places.at);
    map_places(number, 3, CORNER_COUNT, symmetry.places.at + FIRST_CORNER);
    symmetry.pieces = cubies_inverse(&symmetry.places);
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        const int image = turn_of(face_image(number, turn_face(turn)), turn % 3 + 1);
        symmetry.turns[turn] = (uint8_t)(symmetry.mirrors ? turn_inverse(image) : image);
    }
    return symmetry;
}

void group_init(cube_group *group) {
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        cube_state cube = cube_fresh(3);
        cube_apply(&cube, turn_to_move(turn, 3));
        cube_pieces pieces = pieces_solved();
        (void)cube_check(&cube, &pieces);
        group->turns[turn] = cubies_from_pieces(&pieces);
        group->inverse_turns[turn_inverse(turn)] = group->turns[turn];
    }
    for (int number = 0; number < SYMMETRY_COUNT; number++) {
        group->symmetries[number] = symmetry_numbered(number);
    }
    for (int number = 0; number < SYMMETRY_COUNT; number++) {
        cube_symmetry *symmetry = &group->symmetries[number];
        /* The edges are enough to tell one symmetry from another. */
        while (memcmp(symmetry->pieces.at, group->symmetries[symmetry->inverse].places.at,
                      EDGE_COUNT) != 0) {
            symmetry->inverse++;
        }
    }
}

cubies group_apply(const cube_group *group, cubies cube, const turn_list *turns) {
    for (int i = 0; i < turns->length; i++) {
        cube = cubies_product(&cube, &group->turns[turns->turns[i]]);
    }
    return cube;
}

cubies group_conjugate(const cube_symmetry *symmetry, const cubies *cube) {
    cubies seen = *cube;
    for (int place = FIRST_CORNER; symmetry->mirrors && place < FIRST_CORNER + CORNER_COUNT;
         place++) {
        seen.at[place] ^= seen.at[place] > PIECE_BITS ? 3 << ORIENTATION_SHIFT : 0;
    }
    const cubies renamed = cubies_product(&symmetry->pieces, &seen);
    return cubies_product(&renamed, &symmetry->places);
}

turn_list group_conjugate_turns(const cube_symmetry *symmetry, const turn_list *turns) {
    turn_list image = {0};
    for (int i = 0; i < turns->length; i++) {
        turn_list_push(&image, symmetry->turns[turns->turns[i]]);
    }
    return image;
}

turn_set group_conjugate_set(const cube_symmetry *symmetry, turn_set turns) {
    turn_set image = 0;
    while (turns != 0) {
        image |= 1U << symmetry->turns[pop_lowest_bit(&turns)];
    }
    return image;
}
