/* Shapes, text and clickable places, in units. They are scaled, snapped to pixels and clipped. */
#ifndef VIEWER_UI_TOOLKIT_CANVAS_H
#define VIEWER_UI_TOOLKIT_CANVAS_H

#include "viewer/ui/ui.h"

typedef struct {
    draw_font font;
    float size;
    draw_colour colour;
} text_style;

/* Sizes of text. */
enum { TEXT_HEADING = 11, TEXT_SMALL = 13, TEXT_BODY = 14, TEXT_LARGE = 16 };

text_style regular(float size, draw_colour colour);
text_style bold(float size, draw_colour colour);

void canvas_box(ui_state *ui, draw_rect rect, float radius, draw_colour colour);
void canvas_outline(ui_state *ui, draw_rect rect, float radius, float width, draw_colour colour);
void canvas_line(ui_state *ui, draw_point from, draw_point to, float width, draw_colour colour);
void canvas_triangle(ui_state *ui, draw_point a, draw_point b, draw_point c, draw_colour colour);
void canvas_symbol(ui_state *ui, draw_rect sticker, int index, draw_colour colour);

float canvas_width(const ui_state *ui, text_style style, const char *text);
float canvas_width_of(const ui_state *ui, text_style style, const char *text, size_t length);

/* `at` is the left end, halfway up a capital. These two return the x of the right end. */
float canvas_text(ui_state *ui, draw_point at, text_style style, const char *text);
float canvas_text_of(ui_state *ui, draw_point at, text_style style, const char *text,
                     size_t length);

/* One line in a rectangle: `align` is 0 for the left, 0.5 for the middle and 1 for the right. Text
 * that is too wide is set a little smaller, and failing that it ends in an ellipsis. */
void canvas_label(ui_state *ui, draw_rect rect, float align, text_style style, const char *text);

/* Wraps the text from the top of `area`, whose height is ignored. Returns the y under it. */
float canvas_paragraph(ui_state *ui, draw_rect area, text_style style, const char *text);

/* Narrows the clip, and returns the one to put back in ui->clip afterwards. */
draw_rect canvas_clip(ui_state *ui, draw_rect rect);

/* What has been drawn so far. Going back to it is how something is measured before it is placed. */
typedef struct {
    size_t commands, text;
    int hits;
} canvas_mark;

canvas_mark canvas_here(const ui_state *ui);
void canvas_go_back(ui_state *ui, canvas_mark mark);

/* Moves what was drawn after `top` under what was drawn after `bottom`, as for a card's ground,
 * whose size is known only when its contents are done. */
void canvas_sink(ui_state *ui, canvas_mark bottom, canvas_mark top);

/* ---- The pointer ---- */

typedef enum { TOUCH_NONE, TOUCH_HOVERED, TOUCH_PRESSED } touch_state;

/* It closes the panel, but is no hover of the panel's own button for that. */
#define CLICK_BESIDE_PANEL ((game_command){.id = COMMAND_ESCAPE, .value = 1})

void canvas_surface(ui_state *ui, draw_rect rect);
touch_state canvas_button(ui_state *ui, draw_rect rect, game_command command);
touch_state canvas_slider(ui_state *ui, draw_rect rect, draw_rect track, int steps,
                          game_command command);

touch_state canvas_scroll_bar(ui_state *ui, draw_rect rect);
bool hit_is_for(const ui_hit *hit, game_command command);

#endif
