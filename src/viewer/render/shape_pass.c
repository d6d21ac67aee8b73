#include "viewer/render/shape_pass.h"

#include "core/base/array.h"
#include "core/base/error.h"
#include "viewer/render/embedded.h"

#include <math.h>

/* The pixels from which the inside of a box is worth giving to the gradient pass. */
static const float LEAST_FILL_AREA = 1000;

/* The pixels from which it is worth that even if waiting shapes must be drawn first. */
static const float LEAST_FLUSH_AREA = 100000;

/* Larger text gains nothing from starting between pixels, and would fill the atlas. */
static const float LARGEST_PHASED_TEXT = 36;

rubik_status shape_pass_open(shape_pass *pass, rubik_error *error) {
    static const program_attribute attributes[] = {
        {0, 4, GL_FLOAT, offsetof(shape_vertex, pixel)},
        {1, 4, GL_FLOAT, offsetof(shape_vertex, sides)},
        {2, 2, GL_FLOAT, offsetof(shape_vertex, radius)},
        {3, 4, GL_UNSIGNED_BYTE, offsetof(shape_vertex, colour)},
    };
    static const batch_format format = {{"shape", "", embedded_shape_vert, embedded_shape_frag},
                                        attributes,
                                        COUNT_OF(attributes),
                                        sizeof(shape_vertex)};
    for (draw_font font = FONT_REGULAR; font < FONT_COUNT; font++) {
        if (!font_open(&pass->fonts[font], font)) {
            return error_set(error, RUBIK_SYSTEM_ERROR, "the font that was built in is damaged");
        }
    }
    atlas_open(&pass->atlas);
    const rubik_status status = batch_open(&pass->batch, &format, error);
    return status == RUBIK_OK ? gradient_pass_open(&pass->gradients, error) : status;
}

void shape_pass_close(shape_pass *pass) {
    gradient_pass_close(&pass->gradients);
    batch_close(&pass->batch);
    atlas_close(&pass->atlas);
}

void shape_pass_begin(shape_pass *pass, int width, int height) {
    pass->gradients.drawable = pass->drawable = (draw_rect){0, 0, (float)width, (float)height};
}

void shape_pass_flush(shape_pass *pass) {
    gradient_pass_flush(&pass->gradients);
    atlas_bind(&pass->atlas);
    batch_draw(&pass->batch, pass->drawable, pass->vertices, pass->count);
    pass->count = 0;
}

/* Adds what is left of a rectangle after clipping, and gives its corners to be filled in. */
static shape_vertex *add_rectangle(shape_pass *pass, draw_rect rect, draw_rect clip,
                                   draw_colour colour) {
    const draw_rect part = rect_overlap(rect_overlap(rect, clip), pass->drawable);
    if (part.width <= 0 || part.height <= 0 || colour.alpha == 0) {
        return NULL;
    }
    if (pass->count == BATCH_MAX_QUADS) {
        shape_pass_flush(pass);
    }
    shape_vertex *corners = pass->vertices[pass->count++];
    for (int i = 0; i < 4; i++) {
        corners[i] = (shape_vertex){
            .pixel = batch_corner(part, i),
            .texel = {0.5F / ATLAS_SIZE, 0.5F / ATLAS_SIZE},
            .sides = {-1, -1, -1, -1},
            .outline = 2,
            .colour = colour,
        };
    }
    return corners;
}

void shape_pass_add(shape_pass *pass, convex_shape shape, draw_colour colour, draw_rect clip) {
    shape_vertex *corners = add_rectangle(pass, shape.bounds, clip, colour);
    for (int i = 0; corners != NULL && i < 4; i++) {
        shape_vertex *corner = &corners[i];
        for (int side = 0; side < SHAPE_SIDES; side++) {
            corner->sides[side] = corner->pixel.x * shape.along_x[side] +
                                  corner->pixel.y * shape.along_y[side] + shape.at_origin[side];
        }
        corner->radius = shape.radius;
        corner->outline = shape.outline;
    }
}

static void add_glyph(shape_pass *pass, const font_pen *pen, const draw_command *command) {
    const float steps = command->text.size <= LARGEST_PHASED_TEXT ? ATLAS_PHASES : 1;
    const float x = roundf((command->text.origin.x + pen->x) * steps) / steps;
    const int phase = (int)((x - floorf(x)) * ATLAS_PHASES);
    const atlas_glyph *glyph = atlas_find(&pass->atlas, pen, phase);
    if (glyph == NULL) {
        shape_pass_flush(pass);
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

static bool covers_waiting_shape(const shape_pass *pass, draw_rect rect) {
    for (int i = 0; i < pass->count; i++) {
        const draw_point low = pass->vertices[i][0].pixel;
        const draw_point high = pass->vertices[i][3].pixel;
        if (low.x < rect.x + rect.width && high.x > rect.x && low.y < rect.y + rect.height &&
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
    return (draw_rect){left, top, floorf(rect.x + rect.width - margin) - left,
                       floorf(rect.y + rect.height - margin) - top};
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
        gradient_pass_add_rect(&pass->gradients, inside, command->colour);
    }
    const draw_point end = batch_corner(inside, 3);
    const draw_rect borders[] = {
        {all.x, all.y, all.width, inside.y - all.y},
        {all.x, end.y, all.width, all.y + all.height - end.y},
        {all.x, inside.y, inside.x - all.x, inside.height},
        {end.x, inside.y, all.x + all.width - end.x, inside.height},
    };
    for (size_t i = 0; i < COUNT_OF(borders); i++) {
        shape_pass_add(pass, shape, command->colour, borders[i]);
    }
}

void shape_pass_add_list(shape_pass *pass, const draw_list *list) {
    for (const draw_command *command = list->commands; command < list->commands + list->count;
         command++) {
        switch (command->kind) {
        case DRAW_BOX:
            add_box(pass, command);
            break;
        case DRAW_LINE:
            shape_pass_add(pass,
                           shape_line(command->line.from, command->line.to, command->line.width),
                           command->colour, command->clip);
            break;
        case DRAW_TRIANGLE:
            shape_pass_add(pass, shape_polygon(command->triangle.corners, 3, 0), command->colour,
                           command->clip);
            break;
        case DRAW_SYMBOL:
            shape_pass_add(pass, shape_symbol(command->symbol.rect, command->symbol.index),
                           command->colour, command->clip);
            break;
        case DRAW_TEXT:
            add_text(pass, command, list->text);
            break;
        }
    }
}
