#include "render/shapes.h"

#include "cube/error.h"
#include "render/embedded.h"
#include "render/program.h"

#include <math.h>

enum { RECTANGLE_INDICES = 6 };

/* Larger text gains nothing from starting between pixels, and would fill the atlas. */
static const float LARGEST_PHASED_TEXT = 36;

static void upload_indices(void) {
    static const GLushort corners[RECTANGLE_INDICES] = {0, 1, 2, 2, 1, 3};
    GLushort indices[SHAPES_MAX_RECTANGLES * RECTANGLE_INDICES];
    for (size_t i = 0; i < COUNT_OF(indices); i++) {
        indices[i] = (GLushort)(i / RECTANGLE_INDICES * 4 + corners[i % RECTANGLE_INDICES]);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

rubik_status shapes_open(shape_pass *pass, rubik_error *error) {
    static const program_input inputs[] = {
        {0, 4, GL_FLOAT, offsetof(shape_vertex, pixel)},
        {1, 4, GL_FLOAT, offsetof(shape_vertex, sides)},
        {2, 3, GL_FLOAT, offsetof(shape_vertex, radius)},
        {3, 4, GL_UNSIGNED_BYTE, offsetof(shape_vertex, colour)},
    };
    for (draw_font font = FONT_REGULAR; font < FONT_COUNT; font++) {
        if (!font_open(&pass->fonts[font], font)) {
            return error_set(error, RUBIK_SYSTEM_ERROR, "the font that was built in is damaged");
        }
    }
    const rubik_status status =
        program_create("shape", embedded_shape_vert, embedded_shape_frag, &pass->program, error);
    if (status != RUBIK_OK) {
        return status;
    }
    pass->drawable_uniform = glGetUniformLocation(pass->program, "drawable");
    atlas_open(&pass->atlas);
    glGenVertexArrays(1, &pass->vertex_array);
    glBindVertexArray(pass->vertex_array);
    glGenBuffers(1, &pass->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->index_buffer);
    upload_indices();
    glGenBuffers(1, &pass->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, pass->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof pass->vertices, NULL, GL_DYNAMIC_DRAW);
    program_feed(inputs, COUNT_OF(inputs), sizeof(shape_vertex), false);
    return RUBIK_OK;
}

void shapes_close(shape_pass *pass) {
    atlas_close(&pass->atlas);
    glDeleteBuffers(1, &pass->vertex_buffer);
    glDeleteBuffers(1, &pass->index_buffer);
    glDeleteVertexArrays(1, &pass->vertex_array);
    glDeleteProgram(pass->program);
}

void shapes_begin(shape_pass *pass, int width, int height) {
    pass->drawable = (draw_rect){0, 0, (float)width, (float)height};
}

void shapes_flush(shape_pass *pass) {
    if (pass->count == 0) {
        return;
    }
    glUseProgram(pass->program);
    glUniform2f(pass->drawable_uniform, pass->drawable.width, pass->drawable.height);
    atlas_bind(&pass->atlas);
    glBindVertexArray(pass->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->vertex_buffer);
    glBufferSubData(GL_ARRAY_BUFFER, 0, pass->count * (GLsizeiptr)sizeof pass->vertices[0],
                    pass->vertices);
    glDrawElements(GL_TRIANGLES, pass->count * RECTANGLE_INDICES, GL_UNSIGNED_SHORT, NULL);
    pass->count = 0;
}

/* Adds what is left of a rectangle after clipping, and gives its corners to be filled in. */
static shape_vertex *add_rectangle(shape_pass *pass, draw_rect rect, draw_rect clip,
                                   draw_colour colour) {
    const draw_rect part = figure_overlap(figure_overlap(rect, clip), pass->drawable);
    if (part.width <= 0 || part.height <= 0 || colour.alpha == 0) {
        return NULL;
    }
    if (pass->count == SHAPES_MAX_RECTANGLES) {
        shapes_flush(pass);
    }
    shape_vertex *corners = pass->vertices[pass->count++];
    for (int i = 0; i < 4; i++) {
        corners[i] = (shape_vertex){
            .pixel = {part.x + (i & 1 ? part.width : 0), part.y + (i & 2 ? part.height : 0)},
            .texel = {0.5F / ATLAS_SIZE, 0.5F / ATLAS_SIZE},
            .sides = {-1, -1, -1, -1},
            .outline = 2,
            .colour = colour,
        };
    }
    return corners;
}

void shapes_add(shape_pass *pass, figure shape, draw_colour colour, draw_rect clip) {
    shape_vertex *corners = add_rectangle(pass, shape.bounds, clip, colour);
    for (int i = 0; corners != NULL && i < 4; i++) {
        shape_vertex *corner = &corners[i];
        for (int side = 0; side < FIGURE_SIDES; side++) {
            corner->sides[side] = corner->pixel.x * shape.along_x[side] +
                                  corner->pixel.y * shape.along_y[side] + shape.at_origin[side];
        }
        corner->radius = shape.radius;
        corner->outline = shape.outline;
        corner->softness = shape.softness;
    }
}

static void add_glyph(shape_pass *pass, const font_pen *pen, const draw_command *command) {
    const float steps = command->text.size <= LARGEST_PHASED_TEXT ? ATLAS_PHASES : 1;
    const float x = roundf((command->text.origin.x + pen->x) * steps) / steps;
    const int phase = (int)((x - floorf(x)) * ATLAS_PHASES);
    const atlas_glyph *glyph = atlas_find(&pass->atlas, pen, phase);
    if (glyph == NULL) {
        shapes_flush(pass);
        atlas_clear(&pass->atlas);
        glyph = atlas_find(&pass->atlas, pen, phase);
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
    const float right = command->clip.x + command->clip.width;
    font_pen pen = font_pen_start(&pass->fonts[command->text.font], size,
                                  text + command->text.start, command->text.length);
    while (font_pen_advance(&pen) && origin.x + pen.x - size < right) {
        if (origin.x + pen.width + size > command->clip.x) {
            add_glyph(pass, &pen, command);
        }
    }
}

static figure figure_of(const draw_command *command) {
    switch (command->kind) {
    case DRAW_BOX:
        return figure_box(command->box.rect, command->box.radius, command->box.outline);
    case DRAW_LINE:
        return figure_line(command->line.from, command->line.to, command->line.width);
    case DRAW_TRIANGLE:
        return figure_polygon(command->triangle.corners, 3, 0);
    case DRAW_SYMBOL:
        return figure_symbol(command->symbol.rect, command->symbol.index);
    case DRAW_TEXT:
        break;
    }
    return (figure){0};
}

void shapes_add_list(shape_pass *pass, const draw_list *list) {
    for (const draw_command *command = list->commands; command < list->commands + list->count;
         command++) {
        if (command->kind == DRAW_TEXT) {
            add_text(pass, command, list->text);
        } else {
            shapes_add(pass, figure_of(command), command->colour, command->clip);
        }
    }
}
