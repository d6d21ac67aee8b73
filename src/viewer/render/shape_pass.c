#include "viewer/render/shape_pass.h"

#include "core/base/array.h"
#include "core/base/error.h"
#include "viewer/render/embedded.h"

#include <cglm/util.h>
#include <math.h>
#include <stdlib.h>

enum { QUAD_VERTICES = 4, QUAD_INDICES = 6, ELLIPSE_RINGS = 4, ELLIPSE_SECTORS = 24 };

/* The pixels from which the inside of a box is worth drawing as a gradient. */
static const float LEAST_FILL_AREA = 1000;

/* The pixels from which it is worth that even if waiting shapes must be drawn first. */
static const float LEAST_FLUSH_AREA = 100000;

/* Larger text and ideographs gain nothing from starting between pixels, and would fill the atlas.
 */
static const float LARGEST_PHASED_TEXT = 36;
static const uint32_t FIRST_CJK_CHARACTER = 0x2E80;

/* ---- Batches ---- */

static void upload_indices(void) {
    static const GLushort corners[QUAD_INDICES] = {0, 1, 2, 2, 1, 3};
    GLushort indices[BATCH_MAX_QUADS * QUAD_INDICES];
    for (size_t i = 0; i < COUNT_OF(indices); i++) {
        indices[i] = (GLushort)(i / QUAD_INDICES * QUAD_VERTICES + corners[i % QUAD_INDICES]);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

static GLsizeiptr size_of_quads(const quad_batch *batch, int quads) {
    return (GLsizeiptr)batch->vertex_size * QUAD_VERTICES * quads;
}

static rubik_status batch_open(quad_batch *batch, program_source source,
                               const program_attribute *attributes, size_t attribute_count,
                               size_t vertex_size, rubik_error *error) {
    const rubik_status status = program_create(source, &batch->program, error);
    if (status != RUBIK_OK) {
        return status;
    }
    batch->drawable_uniform = glGetUniformLocation(batch->program, "drawable");
    batch->vertex_size = vertex_size;
    glGenVertexArrays(1, &batch->vertex_array);
    glBindVertexArray(batch->vertex_array);
    glGenBuffers(1, &batch->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->index_buffer);
    upload_indices();
    glGenBuffers(1, &batch->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, size_of_quads(batch, BATCH_MAX_QUADS), NULL, GL_DYNAMIC_DRAW);
    program_set_attributes(attributes, attribute_count, vertex_size, false);
    return RUBIK_OK;
}

static void batch_close(quad_batch *batch) {
    glDeleteBuffers(1, &batch->vertex_buffer);
    glDeleteBuffers(1, &batch->index_buffer);
    glDeleteVertexArrays(1, &batch->vertex_array);
    glDeleteProgram(batch->program);
}

static void batch_flush(quad_batch *batch, draw_rect drawable, const void *vertices) {
    if (batch->count == 0) {
        return;
    }
    glUseProgram(batch->program);
    glUniform2f(batch->drawable_uniform, drawable.width, drawable.height);
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    glBufferSubData(GL_ARRAY_BUFFER, 0, size_of_quads(batch, batch->count), vertices);
    glDrawElements(GL_TRIANGLES, batch->count * QUAD_INDICES, GL_UNSIGNED_SHORT, NULL);
    batch->count = 0;
}

/* Where vertex number `corner` of an upright rectangle is. */
static draw_point corner_of(draw_rect rect, int corner) {
    return (draw_point){rect.x + (corner & 1 ? rect.width : 0),
                        rect.y + (corner & 2 ? rect.height : 0)};
}

/* ---- The pass ---- */

rubik_status shape_pass_open(shape_pass *pass, font_finder finder, rubik_error *error) {
    static const program_attribute of_shape[] = {
        {0, 4, GL_FLOAT, offsetof(shape_vertex, pixel)},
        {1, 4, GL_FLOAT, offsetof(shape_vertex, sides)},
        {2, 2, GL_FLOAT, offsetof(shape_vertex, radius)},
        {3, 4, GL_UNSIGNED_BYTE, offsetof(shape_vertex, colour)},
    };
    static const program_attribute of_gradient[] = {
        {0, 4, GL_FLOAT, offsetof(gradient_vertex, pixel)},
        {1, 4, GL_UNSIGNED_BYTE, offsetof(gradient_vertex, from)},
        {2, 4, GL_UNSIGNED_BYTE, offsetof(gradient_vertex, to)},
    };
    for (draw_font font = FONT_REGULAR; font < FONT_COUNT; font++) {
        if (!font_open(&pass->fonts[font], font, finder)) {
            return error_set(error, RUBIK_SYSTEM_ERROR, "the font that was built in is damaged");
        }
    }
    font_atlas_open(&pass->atlas);
    const program_source shape = {"shape", "", embedded_shape_vert, embedded_shape_frag};
    const program_source gradient = {"gradient", "", embedded_gradient_vert,
                                     embedded_gradient_frag};
    const program_source photo = {"picture", "", embedded_shape_vert, embedded_picture_frag};
    rubik_status status =
        batch_open(&pass->shapes, shape, of_shape, COUNT_OF(of_shape), sizeof(shape_vertex), error);
    if (status == RUBIK_OK) {
        status = batch_open(&pass->pictures, photo, of_shape, COUNT_OF(of_shape),
                            sizeof(shape_vertex), error);
    }
    return status == RUBIK_OK ? batch_open(&pass->gradients, gradient, of_gradient,
                                           COUNT_OF(of_gradient), sizeof(gradient_vertex), error)
                              : status;
}

void shape_pass_close(shape_pass *pass) {
    batch_close(&pass->gradients);
    batch_close(&pass->shapes);
    batch_close(&pass->pictures);
    picture_texture_close(&pass->picture);
    font_atlas_close(&pass->atlas);
}

void shape_pass_flush(shape_pass *pass) {
    batch_flush(&pass->gradients, pass->drawable, pass->gradient_vertices);
    font_atlas_bind(&pass->atlas);
    batch_flush(&pass->shapes, pass->drawable, pass->shape_vertices);
}

/* ---- Gradients ---- */

static gradient_vertex *add_gradient(shape_pass *pass) {
    if (pass->gradients.count == BATCH_MAX_QUADS) {
        batch_flush(&pass->gradients, pass->drawable, pass->gradient_vertices);
    }
    return pass->gradient_vertices[pass->gradients.count++];
}

static void add_fill(shape_pass *pass, draw_rect rect, draw_colour colour) {
    gradient_vertex *corners = add_gradient(pass);
    for (int i = 0; i < 4; i++) {
        corners[i] = (gradient_vertex){.pixel = corner_of(rect, i), .from = colour, .to = colour};
    }
}

static gradient_vertex ellipse_vertex(const gradient_ellipse *ellipse, int ring, int sector) {
    const float part = (float)ring / ELLIPSE_RINGS;
    const float radius = glm_lerp(ellipse->hole, 1, part);
    const float angle = 2 * GLM_PIf * (float)(sector % ELLIPSE_SECTORS) / ELLIPSE_SECTORS;
    const draw_point pixel = {ellipse->centre.x + ellipse->half_width * radius * cosf(angle),
                              ellipse->centre.y + ellipse->half_height * radius * sinf(angle)};
    const int levels = abs(ellipse->inner.green - ellipse->outer.green) +
                       abs(ellipse->inner.alpha - ellipse->outer.alpha);
    return (gradient_vertex){pixel, glm_smooth(part), 0.9F / (float)(levels + 1), ellipse->inner,
                             ellipse->outer};
}

void shape_pass_add_ellipse(shape_pass *pass, const gradient_ellipse *ellipse) {
    for (int ring = 0; ring < ELLIPSE_RINGS; ring++) {
        for (int sector = 0; sector < ELLIPSE_SECTORS; sector++) {
            gradient_vertex *corners = add_gradient(pass);
            for (int i = 0; i < 4; i++) {
                corners[i] = ellipse_vertex(ellipse, ring + i / 2, sector + i % 2);
            }
        }
    }
}

/* ---- Shapes and glyphs ---- */

/* Adds what is left of a rectangle after clipping, and gives its corners to be filled in. */
static shape_vertex *add_rectangle(shape_pass *pass, draw_rect rect, draw_rect clip,
                                   draw_colour colour) {
    const draw_rect part = rect_overlap(rect_overlap(rect, clip), pass->drawable);
    if (part.width <= 0 || part.height <= 0 || colour.alpha == 0) {
        return NULL;
    }
    if (pass->shapes.count == BATCH_MAX_QUADS) {
        shape_pass_flush(pass);
    }
    shape_vertex *corners = pass->shape_vertices[pass->shapes.count++];
    for (int i = 0; i < 4; i++) {
        corners[i] = (shape_vertex){
            .pixel = corner_of(part, i),
            .texel = {0.5F / ATLAS_SIZE, 0.5F / ATLAS_SIZE},
            .sides = {-1, -1, -1, -1},
            .outline = 2,
            .colour = colour,
        };
    }
    return corners;
}

static void set_shape(shape_vertex *corner, const convex_shape *shape) {
    for (int side = 0; side < SHAPE_SIDES; side++) {
        corner->sides[side] = corner->pixel.x * shape->along_x[side] +
                              corner->pixel.y * shape->along_y[side] + shape->at_origin[side];
    }
    corner->radius = shape->radius;
    corner->outline = shape->outline;
}

void shape_pass_add(shape_pass *pass, convex_shape shape, draw_colour colour, draw_rect clip) {
    shape_vertex *corners = add_rectangle(pass, shape.bounds, clip, colour);
    for (int i = 0; corners != NULL && i < 4; i++) {
        set_shape(&corners[i], &shape);
    }
}

static void add_glyph(shape_pass *pass, const font_pen *pen, const draw_command *command) {
    const bool phased =
        command->text.size <= LARGEST_PHASED_TEXT && pen->character < FIRST_CJK_CHARACTER;
    const float steps = phased ? ATLAS_PHASES : 1;
    const float x = roundf((command->text.origin.x + pen->x) * steps) / steps;
    const int phase = (int)((x - floorf(x)) * ATLAS_PHASES);
    const atlas_glyph *glyph = font_atlas_find(&pass->atlas, pen, phase);
    if (glyph == NULL) {
        shape_pass_flush(pass);
        font_atlas_clear(&pass->atlas);
        glyph = font_atlas_find(&pass->atlas, pen, phase);
    }
    const draw_rect rect = {floorf(x) + (float)glyph->left,
                            roundf(command->text.origin.y) + (float)glyph->top, glyph->width,
                            glyph->height};
    shape_vertex *corners = add_rectangle(pass, rect, command->clip, command->colour);
    for (int i = 0; corners != NULL && i < 4; i++) {
        corners[i].texel.x = (corners[i].pixel.x - rect.x + (float)glyph->x) / ATLAS_SIZE;
        corners[i].texel.y = (corners[i].pixel.y - rect.y + (float)glyph->y) / ATLAS_SIZE;
    }
}

static void add_text(shape_pass *pass, const draw_command *command, const char *text) {
    const float size = command->text.size;
    const draw_point origin = command->text.origin;
    if (!(size > 0 && size < 2 * ATLAS_SIZE) || !isfinite(origin.x + origin.y)) {
        return;
    }
    const float right = rect_right(command->clip);
    font_pen pen = font_pen_start(&pass->fonts[command->text.font], size,
                                  text + command->text.start, command->text.length);
    while (font_pen_advance(&pen) && origin.x + pen.x - size < right) {
        if (origin.x + pen.width + size > command->clip.x) {
            add_glyph(pass, &pen, command);
        }
    }
}

static bool covers_waiting_shape(const shape_pass *pass, draw_rect rect) {
    for (int i = 0; i < pass->shapes.count; i++) {
        const draw_point low = pass->shape_vertices[i][0].pixel;
        const draw_point high = pass->shape_vertices[i][3].pixel;
        if (low.x < rect_right(rect) && high.x > rect.x && low.y < rect_bottom(rect) &&
            high.y > rect.y) {
            return true;
        }
    }
    return false;
}

/* The whole pixels of a box that neither its edge nor its outline touches. */
static draw_rect box_inside(const draw_command *command, float radius) {
    const draw_rect rect = command->box.rect;
    const float corner_cut = 0.3F; /* of the radius, along each axis, halfway round a corner */
    const float margin = corner_cut * radius + fmaxf(command->box.outline, 0) + 0.5F;
    const float left = ceilf(rect.x + margin);
    const float top = ceilf(rect.y + margin);
    return (draw_rect){left, top, floorf(rect_right(rect) - margin) - left,
                       floorf(rect_bottom(rect) - margin) - top};
}

static void add_box(shape_pass *pass, const draw_command *command) {
    const convex_shape shape =
        shape_box(command->box.rect, command->box.radius, command->box.outline);
    const draw_rect all = rect_overlap(rect_overlap(shape.bounds, command->clip), pass->drawable);
    const draw_rect inside = rect_overlap(box_inside(command, shape.radius), all);
    const float area = fmaxf(inside.width, 0) * inside.height;
    const bool filled = !(command->box.outline > 0);
    const bool out_of_order =
        filled && area >= LEAST_FILL_AREA && covers_waiting_shape(pass, inside);
    if (area < (out_of_order ? LEAST_FLUSH_AREA : LEAST_FILL_AREA)) {
        shape_pass_add(pass, shape, command->colour, all);
        return;
    }
    if (out_of_order) {
        shape_pass_flush(pass);
    }
    if (filled) {
        add_fill(pass, inside, command->colour);
    }
    const draw_point end = corner_of(inside, 3);
    const draw_rect borders[] = {
        {all.x, all.y, all.width, inside.y - all.y},
        {all.x, end.y, all.width, rect_bottom(all) - end.y},
        {all.x, inside.y, inside.x - all.x, inside.height},
        {end.x, inside.y, rect_right(all) - end.x, inside.height},
    };
    for (size_t i = 0; i < COUNT_OF(borders); i++) {
        shape_pass_add(pass, shape, command->colour, borders[i]);
    }
}

static void draw_picture(shape_pass *pass, const draw_command *command) {
    const draw_rect rect = command->picture.rect;
    const draw_rect part = rect_overlap(rect_overlap(rect, command->clip), pass->drawable);
    if (part.width <= 0 || part.height <= 0) {
        return;
    }
    shape_pass_flush(pass);
    if (!picture_texture_bind(&pass->picture, &command->picture.image, command->picture.revision,
                              rect)) {
        return;
    }
    const convex_shape shape = shape_box(rect, command->picture.radius, 0);
    shape_vertex corners[QUAD_VERTICES];
    for (int i = 0; i < QUAD_VERTICES; i++) {
        const draw_point pixel = corner_of(part, i);
        const float across = (pixel.x - rect.x) / rect.width;
        const draw_point texel = {command->picture.mirrored ? 1 - across : across,
                                  (pixel.y - rect.y) / rect.height};
        corners[i] = (shape_vertex){.pixel = pixel, .texel = texel, .colour = command->colour};
        set_shape(&corners[i], &shape);
    }
    pass->pictures.count = 1;
    batch_flush(&pass->pictures, pass->drawable, corners);
}

void shape_pass_add_list(shape_pass *pass, const draw_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        const draw_command *command = &list->commands[i];
        switch (command->kind) {
        case DRAW_BOX:
            add_box(pass, command);
            break;
        case DRAW_LINE:
            shape_pass_add(pass,
                           shape_line(command->line.from, command->line.to, command->line.width),
                           command->colour, command->clip);
            break;
        case DRAW_POLYGON:
            shape_pass_add(pass, shape_polygon(command->polygon.corners, command->polygon.count, 0),
                           command->colour, command->clip);
            break;
        case DRAW_SYMBOL:
            shape_pass_add(pass, shape_symbol(command->symbol.rect, command->symbol.index),
                           command->colour, command->clip);
            break;
        case DRAW_TEXT:
            add_text(pass, command, list->text);
            break;
        case DRAW_PICTURE:
            draw_picture(pass, command);
            break;
        }
    }
}
