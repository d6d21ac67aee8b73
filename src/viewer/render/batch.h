/* The GL objects that draw a batch of flat quadrilaterals in one call. Each has four vertices: the
 * first and the last are opposite. */
#ifndef VIEWER_RENDER_BATCH_H
#define VIEWER_RENDER_BATCH_H

#include "core/base/graphics.h"
#include "viewer/render/program.h"

enum { BATCH_MAX_QUADS = 2048 };

typedef struct {
    program_source source;
    const program_attribute *attributes;
    size_t attribute_count, vertex_size;
} batch_format;

typedef struct {
    GLuint program, vertex_array, vertex_buffer, index_buffer;
    GLint drawable_uniform;
    size_t vertex_size;
} quad_batch;

/* The batch must be all zeros. It can be closed even if this fails. */
rubik_status batch_open(quad_batch *batch, const batch_format *format, rubik_error *error);
void batch_close(quad_batch *batch);

void batch_draw(const quad_batch *batch, draw_rect drawable, const void *vertices, int quads);

/* Where vertex number `corner` of an upright rectangle is. */
draw_point batch_corner(draw_rect rect, int corner);

#endif
