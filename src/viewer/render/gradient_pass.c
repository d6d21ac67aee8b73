#include "viewer/render/gradient_pass.h"

#include "core/base/array.h"
#include "viewer/render/embedded.h"

#include <cglm/util.h>
#include <stdlib.h>

enum { ELLIPSE_RINGS = 4, ELLIPSE_SECTORS = 24 };

rubik_status gradient_pass_open(gradient_pass *pass, rubik_error *error) {
    static const program_attribute attributes[] = {
        {0, 4, GL_FLOAT, offsetof(gradient_vertex, pixel)},
        {1, 4, GL_UNSIGNED_BYTE, offsetof(gradient_vertex, from)},
        {2, 4, GL_UNSIGNED_BYTE, offsetof(gradient_vertex, to)},
    };
    static const batch_format format = {
        {"gradient", "", embedded_gradient_vert, embedded_gradient_frag},
        attributes,
        COUNT_OF(attributes),
        sizeof(gradient_vertex)};
    return batch_open(&pass->batch, &format, error);
}

void gradient_pass_close(gradient_pass *pass) {
    batch_close(&pass->batch);
}

void gradient_pass_flush(gradient_pass *pass) {
    batch_draw(&pass->batch, pass->drawable, pass->vertices, pass->count);
    pass->count = 0;
}

static gradient_vertex *add_quad(gradient_pass *pass) {
    if (pass->count == BATCH_MAX_QUADS) {
        gradient_pass_flush(pass);
    }
    return pass->vertices[pass->count++];
}

void gradient_pass_add_rect(gradient_pass *pass, draw_rect rect, draw_colour colour) {
    gradient_vertex *corners = add_quad(pass);
    for (int i = 0; i < 4; i++) {
        corners[i] =
            (gradient_vertex){.pixel = batch_corner(rect, i), .from = colour, .to = colour};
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

void gradient_pass_add_ellipse(gradient_pass *pass, const gradient_ellipse *ellipse) {
    for (int ring = 0; ring < ELLIPSE_RINGS; ring++) {
        for (int sector = 0; sector < ELLIPSE_SECTORS; sector++) {
            gradient_vertex *corners = add_quad(pass);
            for (int i = 0; i < 4; i++) {
                corners[i] = ellipse_vertex(ellipse, ring + i / 2, sector + i % 2);
            }
        }
    }
}
