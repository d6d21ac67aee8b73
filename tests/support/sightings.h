/* What a camera would report of a cube's stickers. It works in linear light, with its own colours,
 * and shares nothing with the model that reads them. */
#ifndef TESTS_SUPPORT_SIGHTINGS_H
#define TESTS_SUPPORT_SIGHTINGS_H

#include "core/base/random.h"
#include "core/scan/face.h"

/* One cube's plastic, one room and one camera. */
typedef struct {
    float harshness;
    float reflectance[COLOUR_COUNT][PICTURE_CHANNELS];
    float light[PICTURE_CHANNELS];
    float vividness, contrast, flare;
} photo_session;

/* At a harshness of 1 the light varies as it does between ordinary photos, and at 2 twice as much.
 */
photo_session session_random(float harshness, random_source *random);

void session_set_colour(photo_session *session, cube_colour colour, scan_rgb in_daylight);

/* A face of a cube of cube_colours, after some clockwise quarter turns, in a light of its own. */
scan_face sight_face(const photo_session *session, const cube_state *cube, cube_face face,
                     int turns, random_source *random);

/* All six, in any order and any way up if `shuffled`. */
void sight_cube(const photo_session *session, const cube_state *cube, bool shuffled,
                random_source *random, scan_face faces[FACE_COUNT]);

/* A random legal cube of cube_colours, held any way. */
cube_state random_coloured_cube(int size, cube_scheme scheme, random_source *random);

/* Whether they differ only in how they are held and what their colours are called. */
bool same_cube_renamed(const cube_state *a, const cube_state *b);

/* Whether `real`, held and named some way, is like `read` outside these stickers. */
bool same_cube_outside(const cube_state *read, const cube_state *real, sticker_set ignored);

/* ---- What goes wrong ---- */

typedef enum {
    MISHAP_NONE,
    MISHAP_LOGO,
    MISHAP_FINGER,
    MISHAP_SLIPPED_GRID,
    MISHAP_FACE_TWICE,
    MISHAP_TURNED_BETWEEN,
    MISHAP_TWISTED_CORNER,
    MISHAP_FLIPPED_EDGE, /* an even cube has none, and is left alone */
    MISHAP_COUNT
} mishap;

/* sight_cube, shuffled. `cube` becomes what is in the hand at the end. */
void sight_with_mishap(const photo_session *session, mishap kind, cube_state *cube,
                       random_source *random, scan_face faces[FACE_COUNT]);

#endif
