/* How one of the game's places looks. Each row of PLACES has one, in its own files here. */
#ifndef VIEWER_UI_PLACES_PLACE_VIEW_H
#define VIEWER_UI_PLACES_PLACE_VIEW_H

#include "viewer/ui/controls.h"

typedef struct place_view place_view;

typedef enum {
    STAGE_YIELDS, /* to notices */
    STAGE_KEEPS_SIZE,
    STAGE_ABSENT,
    STAGE_ALONE /* it has the whole screen, even the tabs' part */
} phone_stage;

/* What a place shows on a phone besides its stage. Upright, the head is above the stage and the
 * body below it. On its side, both are beside it. Any may be NULL. */
typedef struct {
    ui_content *head, *body; /* the body scrolls, and where room is short the head goes with it */
    ui_content *foot;        /* the main buttons, always in sight. It starts with a space */
    ui_content *more;        /* lesser ones, at the top of the More menu */
    int page;                /* the body scrolls back when this changes */
    phone_stage stage;

    /* Upright, the stage gets its least height first, then the body its own, then the stage more.
     */
    float least_stage; /* 0 for the usual */
    float least_body;
    bool is_steady; /* the body gets just that, so the stage stays put when its words change */
} phone_plan;

/* Any may be NULL, so long as the one in use has `phone`, and `cards` or `panel`. */
struct place_view {
    const place_view *(*variant)(const game_view *view); /* to use for now instead, or NULL */
    ui_content *cards;                                   /* at the side */
    void (*panel)(ui_state *ui, draw_rect rect);         /* the whole side, instead */
    void (*menu)(ui_state *ui, draw_rect rect);          /* only if the layout has one */
    void (*bar)(ui_state *ui, draw_rect rect); /* along the bottom, instead of the timeline */
    phone_plan (*phone)(const ui_state *ui);   /* instead of those three */
    /* Draws where the cube is, and returns what is left for it, which may be nothing. */
    draw_rect (*stage)(ui_state *ui, draw_rect rect);
    /* Chooses which cards to show in `room`, the height that is left when the net is large enough
     * to read. True if the cards are to scroll rather than take more than that. */
    bool (*fit_cards)(ui_state *ui, float width, float room);
    /* The pointer has gone from one control to another, either of which may be none. Returns what
     * is to be done. A preview goes through the game, so that keys act on what is shown. */
    ui_action (*hover)(ui_action left, ui_action entered);
    /* Turns a control's action into the game's, where that takes knowing what was drawn. */
    ui_action (*translate)(ui_state *ui, ui_action action);
    bool (*shows_cutout)(const ui_state *ui); /* NULL for never */
    bool (*needs_large_stage)(const game_view *view);
    bool (*takes_any_key)(const game_view *view); /* true while no key may scroll */
    float notice_depth;    /* how far down the stage notices start, as a share of its height */
    bool hides_front_mark; /* on the 3D cube */
    bool is_never_flat;
    bool fills_stage;      /* to its top edge, where the cube leaves room for a notice */
    bool has_cube_buttons; /* Shuffle and the others, under the cube */
    layout_wishes layout;
};

/* For a button. The place's `command` gets it as COMMAND_IN_PLACE, with these two numbers. */
static inline ui_action place_action(int subject, int value) {
    return action_with(COMMAND_IN_PLACE, subject, value);
}

static inline bool is_place_action(ui_action action, int subject) {
    return action.id == COMMAND_IN_PLACE && action.subject == subject;
}

#endif
