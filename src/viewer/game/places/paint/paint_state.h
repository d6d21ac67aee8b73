/* The painting place's state, and what can be asked of it. */
#ifndef VIEWER_GAME_PLACES_PAINT_PAINT_STATE_H
#define VIEWER_GAME_PLACES_PAINT_PAINT_STATE_H

#include "core/scan/face.h"
#include "viewer/game/history/animation.h"
#include "viewer/game/places/paint/painting.h"
#include "viewer/game/places/paint/walk.h"

/* The subjects of COMMAND_IN_PLACE. */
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
    PAINT_CLEAR,
    PAINT_MIRROR,
    PAINT_GUESS,   /* takes the scan's best guess for each sticker that is still in doubt */
    PAINT_LEAVE,   /* for Scan */
    PAINT_RESCAN,  /* likewise, and without the pictures so far */
    PAINT_BY_HAND, /* value: 1 more than a colour to type, or 0 */
    PAINT_ACCEPT   /* value: 1 for a lesson, or 0 to be walked to solved */
} paint_action;

enum { NO_OFFER = -1 };

/* All zeros is one that has never been entered. */
typedef struct {
    cube_painting paintings[CUBE_MAX_SIZE - CUBE_MIN_SIZE + 1];
    int size;
    int game_size; /* when the place was last entered */
    int brush;
    painting_verdict verdict;
    int picked_offer;

    scan_reading scan; /* that the painting came from; its cube has size 0 if there is none */
    bool is_new_scan;  /* which is not in the painting yet */
    bool corrects;     /* the cursor is on a sticker that was tapped in the review */
    bool moved_on;     /* the last sticker of a face was just painted */
    bool accepted;
    bool wants_rescan;

    int stage, previous_stage;
    /* The 3D cube, which is rotated as the real one is to be. Only its moves matter. */
    game_animation hold;
} game_paint;

#endif
