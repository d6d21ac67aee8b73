/* Painting and Check in My Cube. A person copies a real cube in, sticker by sticker, or a scan
 * fills the painting in but for the stickers that it is unsure of. The cube that was being followed
 * is not touched until the painting is accepted, and the painting outlasts the visit. */
#ifndef VIEWER_GAME_PLACES_PAINT_PAINT_H
#define VIEWER_GAME_PLACES_PAINT_PAINT_H

#include "viewer/game/places/paint/paint_keys.h"
#include "viewer/game/places/place.h"

const game_paint *paint_of(const game_view *view);
const cube_painting *paint_painting(const game_paint *paint);

/* The painting as it lies in the net, or as it would with the picked offer taken. */
cube_look paint_net_look(const game_paint *paint);

bool paint_is_scanned(const game_paint *paint);

/* Whether the one sticker under the cursor is being asked about. */
bool paint_is_asking(const game_paint *paint);

#endif
