/* The six-string layout of a 3x3: Front, Back, Left, Right, Top, Bottom. */
#ifndef CORE_CUBE_SIX_STRINGS_H
#define CORE_CUBE_SIX_STRINGS_H

#include <rubik/rubik.h>

enum { SIX_STRING_LENGTH = 9 };

/* The sticker that the character at `offset` of string number `side` stands for. */
int six_string_sticker(int side, int offset, rubik_bottom bottom);

#endif
