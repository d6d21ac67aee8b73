/* Large areas of plain or shaded colour. A software renderer runs every line of a shader for every
 * pixel, and this pass's costs far less than the one that smooths edges and reads glyphs. */
#ifndef VIEWER_RENDER_WASHES_H
#define VIEWER_RENDER_WASHES_H

#include "viewer/render/batch.h"

typedef struct {
    draw_point pixel;
    float part;  /* of the way from one colour to the other */
    float grain; /* the part over which they differ by about one level */
    draw_colour from, to;
} wash_vertex;

typedef struct {
    quad_batch batch;
    draw_rect drawable;
    int count;
    wash_vertex vertices[BATCH_MAX_QUADS][4];
} wash_pass;

/* An ellipse that fades from one colour to another. Its parts are measured in its radius. */
typedef struct {
    draw_point centre;
    float half_width, half_height;
    float hole; /* nothing is drawn inside this */
    draw_colour inner, outer;
} wash_halo;

/* The pass must be all zeros. It can be closed even if this fails. */
rubik_status washes_open(wash_pass *pass, rubik_error *error);
void washes_close(wash_pass *pass);

void washes_add_rect(wash_pass *pass, draw_rect rect, draw_colour colour);
void washes_add_halo(wash_pass *pass, const wash_halo *halo);

/* Draws what has been added. */
void washes_flush(wash_pass *pass);

#endif
