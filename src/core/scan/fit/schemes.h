/* The 30 ways to put six colours on a cube, and how common each is. */
#ifndef CORE_SCAN_FIT_SCHEMES_H
#define CORE_SCAN_FIT_SCHEMES_H

#include "core/cube/colours.h"
#include "core/cube/orientation.h"

enum { SCHEME_COUNT = 30 };

typedef struct {
    cube_scheme held[ORIENTATION_COUNT];
    float cost;
} scheme_choice;

/* The Western scheme first, and then the Japanese. */
void list_schemes(scheme_choice schemes[SCHEME_COUNT]);

/* Whether it is one of those two, held any way. */
bool scheme_is_common(cube_scheme scheme);

/* Steps to the next order of six different values, as in a dictionary. False after the last. */
bool next_face_order(uint8_t order[FACE_COUNT]);

#endif
