/* The flat pass. Figures and glyphs all become upright rectangles of one shader, clipped as they
 * are added, so any number of them is one draw call. The insides of boxes are left to the washes.
 */
#ifndef VIEWER_RENDER_SHAPES_H
#define VIEWER_RENDER_SHAPES_H

#include "viewer/render/atlas.h"
#include "viewer/render/figure.h"
#include "viewer/render/washes.h"

typedef struct {
    draw_point pixel, texel;
    float sides[FIGURE_SIDES];
    float radius, outline;
    draw_colour colour;
} shape_vertex;

typedef struct {
    quad_batch batch;
    wash_pass washes; /* drawn before the shapes that were added with them */
    draw_rect drawable;
    font_face fonts[FONT_COUNT];
    glyph_atlas atlas;
    int count;
    shape_vertex vertices[BATCH_MAX_QUADS][4];
} shape_pass;

/* The pass must be all zeros. It can be closed even if this fails. */
rubik_status shapes_open(shape_pass *pass, rubik_error *error);
void shapes_close(shape_pass *pass);

void shapes_begin(shape_pass *pass, int width, int height);
void shapes_add(shape_pass *pass, figure shape, draw_colour colour, draw_rect clip);
void shapes_add_list(shape_pass *pass, const draw_list *list);

/* Draws what has been added. */
void shapes_flush(shape_pass *pass);

#endif
