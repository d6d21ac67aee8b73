/* The 2D pass. Shapes and glyphs all become upright rectangles of one shader, clipped as they are
 * added, so any number of them is one draw call. The insides of large boxes go to the cheaper
 * gradient pass. */
#ifndef VIEWER_RENDER_SHAPE_PASS_H
#define VIEWER_RENDER_SHAPE_PASS_H

#include "viewer/render/atlas.h"
#include "viewer/render/gradient_pass.h"
#include "viewer/render/shape.h"

typedef struct {
    draw_point pixel, texel;
    float sides[SHAPE_SIDES];
    float radius, outline;
    draw_colour colour;
} shape_vertex;

typedef struct {
    quad_batch batch;
    gradient_pass gradients; /* drawn before the shapes that were added with them */
    draw_rect drawable;
    font_face fonts[FONT_COUNT];
    glyph_atlas atlas;
    int count;
    shape_vertex vertices[BATCH_MAX_QUADS][4];
} shape_pass;

/* The pass must be all zeros. It can be closed even if this fails. */
rubik_status shape_pass_open(shape_pass *pass, rubik_error *error);
void shape_pass_close(shape_pass *pass);

void shape_pass_begin(shape_pass *pass, int width, int height);
void shape_pass_add(shape_pass *pass, convex_shape shape, draw_colour colour, draw_rect clip);
void shape_pass_add_list(shape_pass *pass, const draw_list *list);

/* Draws what has been added. */
void shape_pass_flush(shape_pass *pass);

#endif
