/* What the panels and the views share while they draw, and what they keep between frames. */
#ifndef VIEWER_UI_STATE_H
#define VIEWER_UI_STATE_H

#include "viewer/game/command.h"
#include "viewer/ui/keys/keymap.h"
#include "viewer/ui/layout.h"
#include "viewer/ui/toolkit/pointer.h"

enum { SCROLL_NONE, SCROLL_CARDS, SCROLL_PANEL, SCROLL_TIMELINE, SCROLL_MENU, SCROLL_STAGE };

/* The overlay's own actions. The game never hears of them. */
enum {
    ACTION_ENLARGE_FACE = COMMAND_COUNT, /* value: 1 more than a face, or 0 for the whole net */
    ACTION_SHOW_TIMES,                   /* value: 1, or 0 for the clock */
    ACTION_TEACH,                        /* value: one of the methods for people */
    ACTION_DEPTH,                        /* value: how many layers a drag or a key turns */
    ACTION_SLIDE_CARET,                  /* value: units along the text field */
    ACTION_SLIDE_CORNER /* subject: twice a side's corner, and 1 more for down; value: per cent */
};

/* The parts of the window, in the order in which a screen reader takes them. */
enum {
    SECTION_TABS,
    SECTION_NOTICES,
    SECTION_HEAD,
    SECTION_STAGE,
    SECTION_SIDE,
    SECTION_BUTTONS,
    SECTION_BAR,
    SECTION_UNDRAWN
};

typedef struct {
    const game_view *view;
    const keymap *keys;
    ui_canvas canvas;

    /* Of this frame. */
    ui_theme theme;
    ui_layout layout;
    cube_look look;
    cube_palette palette;
    bool shows_scene, shows_front_mark;
    bool shows_cutout;               /* on a phone, which may have no room for it */
    bool shows_method, shows_stages; /* so they need not be shown elsewhere */
    bool has_button[COMMAND_COUNT];  /* so it need not be in the More menu */

    /* What the regions last showed. Each scrolls back when that changes. */
    game_panel scrolled_panel;
    place_id scrolled_place;
    uint64_t scrolled_revision;
    int scrolled_page;
    size_t scrolled_row; /* of a list whose marked row is kept in sight, plus 1; or 0 */

    size_t field_start; /* the first byte in sight in the text field */
    float field_width;
    int depth; /* as ACTION_DEPTH gave it, until the place or the cube's size changes */
    int depth_size;
    int edited_face; /* whose own colour the settings panel is choosing */
    /* On a phone, until the place is left. */
    int enlarged_face; /* as ACTION_ENLARGE_FACE gave it */
    bool shows_times;
} ui_state;

/* Draws from the top of `area`, whose height is ignored, and returns the y under what it drew. */
typedef float ui_content(ui_state *ui, draw_rect area);

static inline int ui_setting(const ui_state *ui, setting_id setting) {
    return ui->view->settings->value[setting];
}

/* What a person does to a button, for a sentence. */
static inline const char *ui_verb(const ui_state *ui) {
    return ui->layout.touch ? "tap" : "click";
}

static inline const char *ui_capital_verb(const ui_state *ui) {
    return ui->layout.touch ? "Tap" : "Click";
}

#endif
