/* Large areas of plain or shaded colour. A software renderer runs every line of a shader for every
 * pixel, and this pass's costs far less than the one that smooths edges and reads glyphs. */
#ifndef VIEWER_RENDER_GRADIENT_PASS_H
#define VIEWER_RENDER_GRADIENT_PASS_H

#include "viewer/render/batch.h"

typedef struct {
    draw_point pixel;
    float part;   /* of the way from one colour to the other */
    float dither; /* the part over which the colours differ by about one level */
    draw_colour from, to;
} gradient_vertex;

typedef struct {
    quad_batch batch;
    draw_rect drawable;
    int count;
    gradient_vertex vertices[BATCH_MAX_QUADS][4];
} gradient_pass;

/* An ellipse that fades from one colour at its hole to another at its edge. */
typedef struct {
    draw_point centre;
    float half_width, half_height;
    float hole; /* the part of the radius within which nothing is drawn */
    draw_colour inner, outer;
} gradient_ellipse;

/* The pass must be all zeros. It can be closed even if this fails. */
rubik_status gradient_pass_open(gradient_pass *pass, rubik_error *error);
void gradient_pass_close(gradient_pass *pass);

void gradient_pass_add_rect(gradient_pass *pass, draw_rect rect, draw_colour colour);
void gradient_pass_add_ellipse(gradient_pass *pass, const gradient_ellipse *ellipse);

/* Draws what has been added. */
void gradient_pass_flush(gradient_pass *pass);

#endif
