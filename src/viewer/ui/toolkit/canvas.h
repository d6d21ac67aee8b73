/* The toolkit's context, and the shapes, text and clickable areas that a frame is made of. Lengths
 * are in units, which are scaled, snapped to pixels and clipped. */
#ifndef VIEWER_UI_TOOLKIT_CANVAS_H
#define VIEWER_UI_TOOLKIT_CANVAS_H

#include "viewer/ui/toolkit/draw_list.h"
#include "viewer/ui/toolkit/elements.h"
#include "viewer/ui/toolkit/theme.h"

enum { CANVAS_MAX_HITS = 512, CANVAS_MAX_SCROLLS = 6, CANVAS_KEY_SIZE = 32 };
enum { FINGER_SIZE = 44, FINGER_GAP = 6 };

typedef enum {
    HIT_SURFACE, /* only keeps the pointer from what lies under it */
    HIT_BUTTON,
    HIT_SLIDER, /* its action's value runs from 0 to `steps` across its track */
    HIT_HANDLE, /* likewise across and down its track, as across * (steps + 1) + down */
    HIT_PAD,    /* it is held: its action's value is a pad_change */
    HIT_SCROLL_BAR
} hit_kind;

/* A screen reader cannot hold a pad, and gives PAD_USED. */
typedef enum { PAD_USED = 1, PAD_PRESSED, PAD_RELEASED, PAD_LOST } pad_change;

typedef struct {
    hit_kind kind;
    draw_rect rect; /* in pixels */
    ui_action action;
    int scroll;      /* the region that the wheel moves here, or 0 */
    draw_rect track; /* in pixels */
    int steps;
} ui_hit;

typedef struct {
    float offset;
    float shown, hidden; /* how much of its contents' height is in sight, and how much is not */
    draw_rect rect;      /* that is in sight */
    bool sideways;       /* then its owner keeps `offset` in range, and the rest is not used */
} ui_scroll;

typedef struct {
    /* The program sets these before canvas_begin. */
    text_measurer measurer;
    const ui_theme *theme;
    float scale;   /* pixels per unit */
    float padding; /* inside a card */
    bool compact;  /* tighter spacing and smaller text */
    bool finger;   /* every control is at least FINGER_SIZE each way, and shows no key */
    draw_rect window;

    /* The frame. */
    draw_list list;
    ui_hit hits[CANVAS_MAX_HITS]; /* the last is on top */
    int hit_count;
    element_list elements;
    int section; /* of the elements being added */
    draw_rect clip;
    int scrolling; /* the region being drawn, or 0 */
    struct {
        draw_rect beside;
        const char *label; /* NULL for no tip */
        char key[CANVAS_KEY_SIZE];
    } tip;

    /* Kept from frame to frame. */
    draw_point pointer; /* in pixels */
    ui_hit hovered, pressed;
    bool is_pressed;
    ui_scroll scrolls[CANVAS_MAX_SCROLLS]; /* the program numbers its regions from 1 */
    float thumb_offset;                    /* how far down its thumb a scroll bar is held */
    uint32_t focused;                      /* an element's key, or 0 */
} ui_canvas;

/* Starts an empty frame. */
void canvas_begin(ui_canvas *canvas);

typedef struct {
    draw_font font;
    float size;
    draw_colour colour;
} text_style;

/* Sizes of text. */
enum { TEXT_HEADING = 11, TEXT_SMALL = 13, TEXT_BODY = 14, TEXT_LARGE = 16 };

text_style style_regular(float size, draw_colour colour);
text_style style_bold(float size, draw_colour colour);

void canvas_box(ui_canvas *canvas, draw_rect rect, float radius, draw_colour colour);
void canvas_outline(ui_canvas *canvas, draw_rect rect, float radius, float width,
                    draw_colour colour);
void canvas_line(ui_canvas *canvas, draw_point from, draw_point to, float width,
                 draw_colour colour);
void canvas_triangle(ui_canvas *canvas, draw_point a, draw_point b, draw_point c,
                     draw_colour colour);
/* A convex one. */
void canvas_quad(ui_canvas *canvas, const draw_point corners[4], draw_colour colour);
void canvas_symbol(ui_canvas *canvas, draw_rect rect, int index, draw_colour colour);

/* Stretches a picture over `rect`, with left and right swapped if `mirrored`. Its pixels must last
 * until the frame has been drawn, and other pixels need another `revision`. The renderer keeps one
 * picture, so a frame with two is slow. An empty picture draws nothing. */
void canvas_picture(ui_canvas *canvas, draw_rect rect, float radius, const picture *image,
                    uint64_t revision, bool mirrored);

float canvas_width(const ui_canvas *canvas, text_style style, const char *text);
float canvas_width_of(const ui_canvas *canvas, text_style style, const char *text, size_t length);

/* `at` is the left end, halfway up a capital. Returns the x of the right end. */
float canvas_text(ui_canvas *canvas, draw_point at, text_style style, const char *text);
/* As canvas_text, for `length` bytes. */
float canvas_text_of(ui_canvas *canvas, draw_point at, text_style style, const char *text,
                     size_t length);

/* One line in a rectangle: `align` is 0 for the left, 0.5 for the middle and 1 for the right. Text
 * that is too wide is set a little smaller, and failing that it ends in an ellipsis. */
void canvas_label(ui_canvas *canvas, draw_rect rect, float align, text_style style,
                  const char *text);

/* Wraps the text from the top of `area`, whose height is ignored. Returns the y under it. */
float canvas_paragraph(ui_canvas *canvas, draw_rect area, text_style style, const char *text);
float canvas_paragraph_height(ui_canvas *canvas, float width, text_style style, const char *text);

/* What has been drawn so far. To measure something, draw it and then restore the mark. */
typedef struct {
    size_t commands, text, elements, element_text;
    int hits;
} canvas_mark;

canvas_mark canvas_save(const ui_canvas *canvas);
void canvas_restore(ui_canvas *canvas, canvas_mark mark);

/* Moves what was drawn after `top` under what was drawn after `bottom`. A background can thus be
 * drawn last, when the size of its contents is known. */
void canvas_move_under(ui_canvas *canvas, canvas_mark bottom, canvas_mark top);

typedef enum { CONTROL_IDLE, CONTROL_HOVERED, CONTROL_PRESSED } control_state;

/* Makes `rect` take the pointer. It draws nothing. */
control_state canvas_add_hit(ui_canvas *canvas, draw_rect rect, ui_hit hit);
void canvas_surface(ui_canvas *canvas, draw_rect rect);
/* Lists it for a screen reader, unless it is a text with no words. It draws nothing. */
void canvas_describe(ui_canvas *canvas, draw_rect rect, ui_element element);
void canvas_describe_as(ui_canvas *canvas, draw_rect rect, element_role role, const char *label);
/* Both at once, for what is clicked. One that is disabled is a surface. */
control_state canvas_control(ui_canvas *canvas, draw_rect rect, ui_element element);
/* True while it is hovered or pressed. */
bool canvas_button(ui_canvas *canvas, draw_rect rect, ui_action action, const char *label);

bool canvas_hit_is_for(const ui_hit *hit, ui_action action);
bool canvas_is_hovered(const ui_canvas *canvas, ui_action action);
draw_rect canvas_pixels(const ui_canvas *canvas, draw_rect rect);

#endif
