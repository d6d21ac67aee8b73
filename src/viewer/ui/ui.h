/* The overlay. Each frame it is laid out afresh from the game, as a list of draw commands and a
 * list of the places that can be clicked. It keeps only what the pointer is doing. */
#ifndef VIEWER_UI_UI_H
#define VIEWER_UI_UI_H

#include "viewer/game/game.h"
#include "viewer/ui/keys/keymap.h"
#include "viewer/ui/layout.h"
#include "viewer/ui/toolkit/theme.h"

enum { UI_MAX_HITS = 512 };

typedef enum { SCROLL_NONE, SCROLL_CARDS, SCROLL_PANEL, SCROLL_TIMELINE, SCROLL_COUNT } scroll_id;

typedef enum {
    HIT_SURFACE, /* only keeps the pointer from what lies under it */
    HIT_BUTTON,
    HIT_SLIDER, /* its command's value runs from 0 to `steps` across `track` */
    HIT_SCROLL_BAR
} hit_kind;

typedef struct {
    hit_kind kind;
    draw_rect rect; /* in pixels */
    game_command command;
    scroll_id scroll; /* what the wheel moves here */
    float track_x, track_width;
    int steps;
} ui_hit;

typedef struct {
    /* What is being drawn. Panels work in units, each of which is layout.scale pixels. */
    const game_state *game;
    const keymap *keys;
    text_measurer measurer;
    ui_theme theme;
    ui_layout layout;
    cube_look look;
    cube_palette palette;
    draw_rect clip;
    scroll_id scrolling;
    bool overflowed[COMMAND_COUNT];  /* buttons that the toolbar had no room for */
    bool shows_method, shows_stages; /* so they need not be shown elsewhere */
    struct {
        draw_rect beside;
        command_id command;
    } tip;

    /* The result. */
    draw_list list;
    ui_hit hits[UI_MAX_HITS];
    int hit_count;
    struct {
        float shown, hidden;
    } extent[SCROLL_COUNT]; /* of what each region holds */
    bool shows_scene;

    /* Kept from frame to frame. */
    draw_point pointer;
    ui_hit hovered, pressed;
    bool is_pressed;
    float scroll[SCROLL_COUNT];
    float grip; /* how far down what is in sight the scroll bar is held */
    game_panel scrolled_panel;
    const game_mode *scrolled_mode;
    uint64_t scrolled_revision;
    size_t field_start; /* the first byte in sight in the text field */
    int edited_face;    /* whose own colour the settings panel is choosing */
} ui_state;

/* `ui` starts as all zeros, and borrows the rest. */
void ui_prepare(ui_state *ui, const game_state *game, const keymap *keys, text_measurer measurer);

/* The size is in pixels, `pixel_ratio` of which make one of the window. */
void ui_build(ui_state *ui, float width, float height, float pixel_ratio);

/* Only the cutout, filling a picture of this size. */
void ui_build_net_picture(ui_state *ui, float width, float height);

/* Where the 3D cube goes, in pixels. */
draw_rect ui_stage(const ui_state *ui);

/* The pointer, in pixels, over the frame that was built last. Each gives the command that it
 * causes, or COMMAND_NONE. */
bool ui_covers(const ui_state *ui, draw_point at);
bool ui_points_at_control(const ui_state *ui);
game_command ui_point(ui_state *ui, draw_point at);
game_command ui_press(ui_state *ui, draw_point at);
game_command ui_release(ui_state *ui, draw_point at);
void ui_wheel(ui_state *ui, float notches);
void ui_lose_pointer(ui_state *ui);

/* True if the key has scrolled a panel or the cards, which it does only if they do not fit. */
bool ui_scroll_by_key(ui_state *ui, const game_input *input);

#endif
