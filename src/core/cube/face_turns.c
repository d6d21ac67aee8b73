#include "core/cube/face_turns.h"

#include <assert.h>
#include <string.h>

cube_face face_lettered(char letter) {
    cube_face face = FACE_U;
    while (face < FACE_B && FACE_LETTERS[face] != letter) {
        face++;
    }
    assert(FACE_LETTERS[face] == letter);
    return face;
}

int face_turns_of(const char *notation, int size, cube_move *moves, int capacity) {
    int count = 0;
    while (*notation != '\0' && count < capacity) {
        const int turns = notation[1] == '2' ? 2 : notation[1] == '\'' ? -1 : 1;
        moves[count++] = move_face(size, face_lettered(notation[0]), turns);
        notation += strcspn(notation, " ");
        notation += strspn(notation, " ");
    }
    assert(*notation == '\0');
    return count;
}
