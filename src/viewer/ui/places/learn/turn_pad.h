/* Buttons that make the turns of a lesson, for somebody who knows neither the keys nor the drags.
 */
#ifndef VIEWER_UI_PLACES_LEARN_TURN_PAD_H
#define VIEWER_UI_PLACES_LEARN_TURN_PAD_H

#include "viewer/ui/state.h"

/* For the exercise in hand. The move that its help gives is outlined. */
ui_content turn_pad_draw;

#endif
