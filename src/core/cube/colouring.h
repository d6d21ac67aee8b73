/* From the colours on a real cube, in any scheme and held any way, to a state and its scheme. */
#ifndef CORE_CUBE_COLOURING_H
#define CORE_CUBE_COLOURING_H

#include "core/cube/colours.h"
#include "core/cube/state.h"

typedef struct {
    cube_state state;   /* its values are those of a fresh cube, held some way */
    cube_scheme scheme; /* shows those values in the colours that were given */
} coloured_cube;

/* `colours` is a legal cube whose stickers are cube_colours. A cube of the Western scheme keeps its
 * values however it is held, and any other is named as by colouring_as_held. */
coloured_cube colouring_of(const cube_state *colours);

/* Names each colour after the face that it belongs on, as the legal cube is held. */
coloured_cube colouring_as_held(const cube_state *colours);

#endif
