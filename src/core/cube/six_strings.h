/* The six-string layout of a 3x3: Front, Back, Left, Right, Top, Bottom. */
#ifndef CORE_CUBE_SIX_STRINGS_H
#define CORE_CUBE_SIX_STRINGS_H

#include <rubik/rubik.h>

enum { SIX_STRING_LENGTH = 9 };

/* The sticker that the character at `offset` of string number `side` stands for. A list
 * for a cube of another size has the same layout. */
int six_string_sticker(int size, int side, int offset, rubik_bottom bottom);

/* rubik_rotate_cube, for arguments that are not NULL and a `bottom` that is in range. */
rubik_status six_string_turn(const rubik_sides *cube, const char *face, const char *direction,
                             rubik_bottom bottom, rubik_sides *result);

#endif
