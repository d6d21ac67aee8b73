/* The 2D pass. Shapes and glyphs all become upright rectangles of one shader, clipped as they are
 * added, so any number of them is one draw call. Large areas are gradients instead, whose shader is
 * far cheaper: a software renderer runs every line of a shader for every pixel. */
#ifndef VIEWER_RENDER_SHAPE_PASS_H
#define VIEWER_RENDER_SHAPE_PASS_H

#include "viewer/render/fonts.h"
#include "viewer/render/picture_texture.h"
#include "viewer/render/program.h"
#include "viewer/render/shape.h"

enum { BATCH_MAX_QUADS = 2048 };

/* Quadrilaterals that are drawn in one call. The first and last vertex of each are opposite. */
typedef struct {
    GLuint program, vertex_array, vertex_buffer, index_buffer;
    GLint drawable_uniform;
    size_t vertex_size;
    int count;
} quad_batch;

typedef struct {
    draw_point pixel, texel;
    float sides[SHAPE_SIDES];
    float radius, outline;
    draw_colour colour;
} shape_vertex;

typedef struct {
    draw_point pixel;
    float part;   /* of the way from one colour to the other */
    float dither; /* the part over which the colours differ by about one level */
    draw_colour from, to;
} gradient_vertex;

typedef struct {
    draw_rect drawable; /* the owner sets it before each frame */
    font_face fonts[FONT_COUNT];
    font_atlas atlas;
    quad_batch gradients; /* drawn before the shapes that were added with them */
    quad_batch shapes;
    quad_batch pictures; /* never waits: a picture is drawn as it is added */
    picture_texture picture;
    gradient_vertex gradient_vertices[BATCH_MAX_QUADS][4];
    shape_vertex shape_vertices[BATCH_MAX_QUADS][4];
} shape_pass;

/* An ellipse that fades from one colour at its hole to another at its edge. */
typedef struct {
    draw_point centre;
    float half_width, half_height;
    float hole; /* the part of the radius within which nothing is drawn */
    draw_colour inner, outer;
} gradient_ellipse;

/* The pass must be all zeros. It can be closed even if this fails. */
rubik_status shape_pass_open(shape_pass *pass, font_finder finder, rubik_error *error);
void shape_pass_close(shape_pass *pass);

void shape_pass_add_ellipse(shape_pass *pass, const gradient_ellipse *ellipse);
void shape_pass_add(shape_pass *pass, convex_shape shape, draw_colour colour, draw_rect clip);
void shape_pass_add_list(shape_pass *pass, const draw_list *list);

/* Draws what has been added. */
void shape_pass_flush(shape_pass *pass);

#endif
