/* Enter My Cube: a person copies a real cube in, sticker by sticker. The game is not touched until
 * the painting is accepted, and the painting outlasts the mode. */
#ifndef VIEWER_GAME_MODES_PAINT_PAINT_H
#define VIEWER_GAME_MODES_PAINT_PAINT_H

#include "viewer/game/modes/mode.h"
#include "viewer/game/modes/paint/painting.h"
#include "viewer/game/modes/paint/walk.h"
#include "viewer/game/record/animation.h"

/* The subjects of COMMAND_MODE. */
typedef enum {
    PAINT_BRUSH,      /* value: a colour, or STICKER_BLANK */
    PAINT_TYPE,       /* value: a colour, for the sticker under the cursor */
    PAINT_ERASE,      /* value: 0 for the sticker under the cursor, or -1 for the one before */
    PAINT_MOVE,       /* value: so many places onwards */
    PAINT_STAGE,      /* value: a stage of the walk */
    PAINT_PICK_OFFER, /* value: the offer to preview */
    PAINT_TAKE_OFFER, /* value: likewise */
    PAINT_PROCEED,    /* what Enter does */
    PAINT_UNDO,
    PAINT_REDO,
    PAINT_CLEAR
} paint_action;

enum { NO_OFFER = -1 };

/* All zeros is one that has never been entered. */
typedef struct {
    cube_painting paintings[CUBE_MAX_OFFERED_SIZE - CUBE_MIN_SIZE + 1];
    int size;
    int game_size; /* when the mode was last entered */
    int brush;
    painting_verdict verdict;
    int picked_offer;

    int stage, previous_stage;
    /* The 3D cube following the stage. Its stickers are not colours but numbers in the net. */
    game_animation hold;
} game_paint;

extern const game_mode mode_paint;

void act_enter_cube(game_state *game, const game_command *command);

const cube_painting *paint_painting(const game_paint *paint);

/* The painting as it lies in the net, or as it would with an offer taken. */
cube_look paint_net_look(const game_paint *paint, int offer);
/* The same as the real cube is being held. */
cube_look paint_held_look(const game_paint *paint, int offer);

/* The small letter that types a colour, or 0 if an earlier colour has the same initial. */
char paint_initial(const colour_names *names, int colour);

bool paint_key(game_state *game, const key_event *event);

#endif
