/* The stickers that a scan is unsure of. They are blank in the painting, and are asked about one at
 * a time until the answers leave just one cube. */
#ifndef VIEWER_GAME_PLACES_PAINT_DOUBTS_H
#define VIEWER_GAME_PLACES_PAINT_DOUBTS_H

#include "core/scan/face.h"

enum { MANY_DOUBTS = 12 }; /* on a 3x3 */

/* Holds an odd cube with green in front and white on top, where its colours allow that. */
void doubts_hold_as_usual(scan_reading *reading);

cube_state doubts_painting(const scan_reading *reading);

/* Fills in the blanks that the answers so far have settled. */
void doubts_settle(const scan_reading *reading, cube_state *painted);

/* The blank to ask about next, or STICKER_NONE. */
int doubts_next(const cube_state *painted);

/* Whether scanning again may be quicker than answering for the blanks. */
bool doubts_are_many(const scan_reading *reading, const cube_state *painted);

/* Whether most of these stickers were guessed to be of just two colours, which the scan then could
 * not tell apart. The lower colour comes first. */
bool doubts_between_two(const scan_reading *reading, sticker_set stickers, int pair[2]);

#endif
