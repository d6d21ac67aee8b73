/* Fixed sequences that the source spells out, such as algorithms. Input goes to text's reader. */
#ifndef CORE_CUBE_FACE_TURNS_H
#define CORE_CUBE_FACE_TURNS_H

#include "core/cube/move.h"

/* The face for one of FACE_LETTERS. */
cube_face face_lettered(char letter);

/* Takes face turns with one space between them, like "R U2 R'", and returns how many they are. */
int face_turns_of(const char *notation, int size, cube_move *moves, int capacity);

#endif
