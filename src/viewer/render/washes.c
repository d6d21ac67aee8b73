#include "viewer/render/washes.h"

#include "core/base/array.h"
#include "core/base/error.h"
#include "viewer/render/embedded.h"

#include <cglm/util.h>
#include <stdlib.h>

enum { HALO_RINGS = 4, HALO_SECTORS = 24 };

rubik_status washes_open(wash_pass *pass, rubik_error *error) {
    static const program_input inputs[] = {
        {0, 4, GL_FLOAT, offsetof(wash_vertex, pixel)},
        {1, 4, GL_UNSIGNED_BYTE, offsetof(wash_vertex, from)},
        {2, 4, GL_UNSIGNED_BYTE, offsetof(wash_vertex, to)},
    };
    static const batch_format format = {{"wash", "", embedded_wash_vert, embedded_wash_frag},
                                        inputs,
                                        COUNT_OF(inputs),
                                        sizeof(wash_vertex)};
    return batch_open(&pass->batch, &format, error);
}

void washes_close(wash_pass *pass) {
    batch_close(&pass->batch);
}

void washes_flush(wash_pass *pass) {
    batch_draw(&pass->batch, pass->drawable, pass->vertices, pass->count);
    pass->count = 0;
}

static wash_vertex *add_quad(wash_pass *pass) {
    if (pass->count == BATCH_MAX_QUADS) {
        washes_flush(pass);
    }
    return pass->vertices[pass->count++];
}

void washes_add_rect(wash_pass *pass, draw_rect rect, draw_colour colour) {
    wash_vertex *corners = add_quad(pass);
    for (int i = 0; i < 4; i++) {
        corners[i] = (wash_vertex){.pixel = batch_corner(rect, i), .from = colour, .to = colour};
    }
}

static wash_vertex halo_vertex(const wash_halo *halo, int ring, int sector) {
    const float part = (float)ring / HALO_RINGS;
    const float radius = glm_lerp(halo->hole, 1, part);
    const float angle = 2 * GLM_PIf * (float)(sector % HALO_SECTORS) / HALO_SECTORS;
    const draw_point pixel = {halo->centre.x + halo->half_width * radius * cosf(angle),
                              halo->centre.y + halo->half_height * radius * sinf(angle)};
    const int levels =
        abs(halo->inner.green - halo->outer.green) + abs(halo->inner.alpha - halo->outer.alpha);
    return (wash_vertex){pixel, glm_smooth(part), 0.9F / (float)(levels + 1), halo->inner,
                         halo->outer};
}

void washes_add_halo(wash_pass *pass, const wash_halo *halo) {
    for (int ring = 0; ring < HALO_RINGS; ring++) {
        for (int sector = 0; sector < HALO_SECTORS; sector++) {
            wash_vertex *corners = add_quad(pass);
            for (int i = 0; i < 4; i++) {
                corners[i] = halo_vertex(halo, ring + i / 2, sector + i % 2);
            }
        }
    }
}
