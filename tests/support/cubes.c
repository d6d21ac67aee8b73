#include "support/cubes.h"

#include "support/suite.h"

#include <string.h>

cube_move move_named(int size, const char *name) {
    static const char names[] = "URFDLBurfdlbMESxyz";
    static const cube_face followed[] = {FACE_L, FACE_D, FACE_F, FACE_R, FACE_U, FACE_F};
    const char *found = strchr(names, name[0]);
    REQUIRE(found != NULL);
    REQUIRE(name[0] != '\0');
    const int index = (int)(found - names);
    const int turns = name[1] == '2' ? 2 : name[1] == '\'' ? 3 : 1;
    if (index < 12) {
        return move_layers(size, (cube_face)(index % 6), 0, index / 6, turns);
    }
    return index < 15 ? move_layers(size, followed[index - 12], 1, 1, turns)
                      : move_rotation(size, followed[index - 12], turns);
}

cube_state cube_after(cube_state cube, const char *moves) {
    for (moves += strspn(moves, " "); *moves != '\0'; moves += strspn(moves, " ")) {
        cube_apply(&cube, move_named(cube.size, moves));
        moves += strcspn(moves, " ");
    }
    return cube;
}

cube_state cube_lettered(const char *letters) {
    cube_state cube;
    REQUIRE(cube_from_letters(letters, &cube));
    return cube;
}

cube_move any_move(int size, random_source *random) {
    const cube_face face = (cube_face)random_below(random, FACE_COUNT);
    const int last = (int)random_below(random, (uint32_t)size);
    const int first =
        last > 0 && last < size - 1 ? (int)random_below(random, (uint32_t)last + 1) : 0;
    return move_layers(size, face, first, last, 1 + (int)random_below(random, 3));
}
