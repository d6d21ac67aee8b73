/* What the overlay looks like, as plain values that are drawn in order. This header is all that
 * the renderer knows of the UI. Lengths are in pixels of the drawable, from its top left. */
#ifndef VIEWER_UI_TOOLKIT_DRAW_LIST_H
#define VIEWER_UI_TOOLKIT_DRAW_LIST_H

#include "core/base/graphics.h"

#include <stddef.h>
#include <stdint.h>

enum { DRAW_MAX_COMMANDS = 8192, DRAW_MAX_TEXT = 32768 };

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_COUNT } draw_font;

typedef enum { DRAW_BOX, DRAW_LINE, DRAW_POLYGON, DRAW_SYMBOL, DRAW_TEXT, DRAW_PICTURE } draw_kind;

typedef struct {
    draw_kind kind;
    draw_colour colour;
    draw_rect clip; /* nothing is drawn outside it */
    union {
        struct {
            draw_rect rect;
            float radius;
            float outline; /* the width of a border inside `rect`, or 0 to fill it */
        } box;
        struct {
            draw_point from, to; /* with round ends */
            float width;
        } line;
        struct {
            draw_point corners[4];
            int count;
        } polygon;
        struct {
            draw_rect rect; /* of a sticker, which gets the same symbol as in 3D */
            int index;      /* 0 to 5 */
        } symbol;
        struct {
            draw_point origin; /* the left end of the baseline */
            draw_font font;
            float size;             /* of the em square */
            uint32_t start, length; /* UTF-8, in the list's `text` */
        } text;
        struct {
            draw_rect rect;
            float radius;
            bool mirrored;
            picture image;     /* its pixels are borrowed until the list has been drawn */
            uint64_t revision; /* differs whenever the pixels do */
        } picture;
    };
} draw_command;

typedef struct {
    draw_command commands[DRAW_MAX_COMMANDS];
    size_t count;
    char text[DRAW_MAX_TEXT];
    size_t text_length;
} draw_list;

/* How the UI learns the width that the renderer will give a text. */
typedef struct {
    float (*width)(void *context, draw_font font, float size, const char *text, size_t length);
    void *context;
} text_measurer;

#endif
