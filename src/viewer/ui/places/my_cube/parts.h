/* What the views of My Cube are made of. */
#ifndef VIEWER_UI_PLACES_MY_CUBE_PARTS_H
#define VIEWER_UI_PLACES_MY_CUBE_PARTS_H

#include "viewer/game/places/my_cube/viewfinder.h"
#include "viewer/ui/places/place_view.h"

typedef enum {
    STEP_SCAN,
    STEP_CHECK,
    STEP_FOLLOW,
    STEP_COUNT,
    STEP_NONE = STEP_COUNT
} my_cube_step;

/* How the painting looks once it is whole, or if it came from a scan. */
extern const place_view check_view;

/* The side as one card. The footer keeps to its bottom, and the body scrolls if it must. */
void parts_panel(ui_state *ui, draw_rect rect, my_cube_step step, ui_content *body,
                 ui_content *footer);

void parts_title(ui_state *ui, ui_card *card, const char *text);
/* `colour` is the theme's text, or its good or bad. */
void parts_sentence(ui_state *ui, ui_card *card, draw_colour colour, const char *text);
void parts_large_button(ui_state *ui, ui_card *card, button_spec spec);
button_spec parts_button(const char *label, const char *key, int subject, int value);

/* A sticker, and its colour's name with these words after it. Returns the x of their end. */
float parts_colour(ui_state *ui, draw_point at, int value, const char *after);

typedef struct {
    ui_element element;
    const char *caption;
    draw_colour ink; /* of the caption */
} colour_chip;

/* For a phone's foot: a button for each colour, all in one row. */
void parts_colour_row(ui_state *ui, ui_card *card, const colour_chip chips[COLOUR_COUNT]);

/* One face in a square, row by row. A sticker may be STICKER_BLANK. */
void parts_face(ui_state *ui, draw_rect rect, int size, const uint8_t *stickers);

/* A picture as it lies on the screen. */
typedef struct {
    draw_rect rect;
    float scale; /* units to a pixel of the picture */
    bool mirrored;
} shown_picture;

shown_picture parts_picture(ui_state *ui, draw_rect area, const picture *image, uint64_t stamp,
                            bool mirrored);
draw_point parts_on_picture(shown_picture shown, draw_point pixel);
void parts_outline(ui_state *ui, shown_picture shown, const scan_grid *grid, draw_colour colour);

/* The camera's frame as in a mirror, with the face outlined. `wanted` if it is going to be taken.
 */
void parts_viewfinder(ui_state *ui, draw_rect area, const cube_viewfinder *finder, bool wanted);

/* Words in the middle of an empty frame. */
void parts_placeholder(ui_state *ui, draw_rect area, const char *title, const char *text);

#endif
