#include "support/sightings.h"

#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "support/cubes.h"

#include <string.h>

static const float GAMMA = 2.2F;

/* Old stickers, bright plastic, fluorescent stickers and pastel plastic, in daylight. */
static const scan_rgb MAKES[][COLOUR_COUNT] = {
    {{235, 235, 235}, {170, 25, 45}, {15, 135, 75}, {235, 200, 25}, {235, 90, 20}, {15, 65, 155}},
    {{235, 235, 228}, {215, 35, 35}, {60, 190, 60}, {235, 225, 45}, {250, 125, 25}, {25, 105, 215}},
    {{225, 228, 235}, {200, 20, 60}, {30, 205, 90}, {210, 240, 50}, {255, 100, 70}, {20, 130, 200}},
    {{235, 232, 220},
     {220, 70, 75},
     {95, 195, 115},
     {230, 225, 105},
     {245, 140, 80},
     {70, 125, 205}},
};

static float uniform(random_source *random) {
    const uint32_t steps = 1U << 20;
    return (float)random_below(random, steps) / (float)steps;
}

/* Near enough to a normal distribution. */
static float normal(random_source *random, float spread) {
    float sum = 0;
    for (int i = 0; i < 4; i++) {
        sum += uniform(random) - 0.5F;
    }
    return sum * sqrtf(3) * spread;
}

static void shift_light(float light[PICTURE_CHANNELS], float exposure, float warmth,
                        random_source *random) {
    const float all = normal(random, exposure);
    const float red = normal(random, warmth);
    light[0] *= expf(all + red);
    light[1] *= expf(all + normal(random, warmth / 3));
    light[2] *= expf(all - red);
}

void session_set_colour(photo_session *session, cube_colour colour, scan_rgb in_daylight) {
    const float levels[] = {in_daylight.red, in_daylight.green, in_daylight.blue};
    for (int i = 0; i < PICTURE_CHANNELS; i++) {
        session->reflectance[colour][i] = powf(levels[i] / UINT8_MAX, GAMMA);
    }
}

photo_session session_random(float harshness, random_source *random) {
    photo_session session = {.harshness = harshness, .light = {0.6F, 0.6F, 0.6F}};
    const scan_rgb *make = MAKES[random_below(random, sizeof MAKES / sizeof *MAKES)];
    for (cube_colour colour = COLOUR_WHITE; colour < COLOUR_COUNT; colour++) {
        session_set_colour(&session, colour, make[colour]);
        for (int i = 0; i < PICTURE_CHANNELS; i++) {
            session.reflectance[colour][i] *= expf(normal(random, 0.08F));
        }
    }
    shift_light(session.light, 0.4F * harshness, 0.2F * harshness, random);
    session.vividness = 1 + normal(random, 0.08F);
    session.contrast = 1 + normal(random, 0.08F);
    session.flare = 0.015F * harshness * uniform(random);
    return session;
}

static scan_rgb develop(const photo_session *session, const float light[PICTURE_CHANNELS],
                        random_source *random) {
    float levels[PICTURE_CHANNELS];
    float grey = 0;
    for (int i = 0; i < PICTURE_CHANNELS; i++) {
        levels[i] = UINT8_MAX * powf(light[i], session->contrast / GAMMA);
        grey += levels[i] / PICTURE_CHANNELS;
    }
    uint8_t bytes[PICTURE_CHANNELS];
    for (int i = 0; i < PICTURE_CHANNELS; i++) {
        const float level = grey + session->vividness * (levels[i] - grey);
        bytes[i] =
            (uint8_t)fminf(fmaxf(level + normal(random, 2 * session->harshness), 0), UINT8_MAX);
    }
    return (scan_rgb){bytes[0], bytes[1], bytes[2]};
}

scan_face sight_face(const photo_session *session, const cube_state *cube, cube_face face,
                     int turns, random_source *random) {
    const int size = cube->size;
    const float harshness = session->harshness;
    cube_state turned = *cube;
    cube_apply(&turned, move_rotation(size, face, turns));
    float light[PICTURE_CHANNELS];
    memcpy(light, session->light, sizeof light);
    shift_light(light, 0.3F * harshness, 0.1F * harshness, random);
    const float slope_across = normal(random, 0.25F * harshness) / (float)size;
    const float slope_down = normal(random, 0.25F * harshness) / (float)size;
    const float sheen = session->flare * 2 * uniform(random);

    scan_face seen = {.size = size};
    for (int i = 0; i < size * size; i++) {
        const int row = i / size;
        const int column = i % size;
        const float middle = (float)(size - 1) / 2;
        const float shade =
            expf(slope_across * ((float)column - middle) + slope_down * ((float)row - middle) +
                 normal(random, 0.05F * harshness));
        const float glare = sheen + 0.06F * harshness * powf(uniform(random), 12);
        const float *paint =
            session->reflectance[turned.stickers[sticker_index(size, face, row, column)]];
        float reflected[PICTURE_CHANNELS];
        for (int channel = 0; channel < PICTURE_CHANNELS; channel++) {
            reflected[channel] = light[channel] * (shade * paint[channel] + glare);
        }
        seen.stickers[i] = develop(session, reflected, random);
    }
    return seen;
}

static void shuffle_faces(scan_face faces[FACE_COUNT], random_source *random) {
    for (uint32_t i = FACE_COUNT - 1; i > 0; i--) {
        const uint32_t other = random_below(random, i + 1);
        const scan_face face = faces[i];
        faces[i] = faces[other];
        faces[other] = face;
    }
}

static scan_face sight_any_way_up(const photo_session *session, const cube_state *cube,
                                  cube_face face, random_source *random) {
    return sight_face(session, cube, face, (int)random_below(random, 4), random);
}

void sight_cube(const photo_session *session, const cube_state *cube, bool shuffled,
                random_source *random, scan_face faces[FACE_COUNT]) {
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        faces[face] = shuffled ? sight_any_way_up(session, cube, face, random)
                               : sight_face(session, cube, face, 0, random);
    }
    if (shuffled) {
        shuffle_faces(faces, random);
    }
}

static cube_state random_cube(int size, random_source *random) {
    enum { MOVES_PER_LAYER = 40 };
    if (size <= PIECES_MAX_SIZE) {
        const cube_pieces pieces = pieces_random(size, random);
        return pieces_to_state(&pieces, size);
    }
    cube_state cube = cube_fresh(size);
    for (int i = 0; i < MOVES_PER_LAYER * size; i++) {
        cube_apply(&cube, any_move(size, random));
    }
    return cube;
}

cube_state random_coloured_cube(int size, cube_scheme scheme, random_source *random) {
    cube_state cube = random_cube(size, random);
    for (int i = 0; i < sticker_count(size); i++) {
        cube.stickers[i] = scheme.colour[cube.stickers[i]];
    }
    return cube_held(cube, (int)random_below(random, ORIENTATION_COUNT));
}

static bool same_but_for_names(const cube_state *a, const cube_state *b, sticker_set stickers) {
    int forth[COLOUR_COUNT] = {0};
    int back[COLOUR_COUNT] = {0};
    FOR_EACH_STICKER(i, stickers) {
        if (forth[a->stickers[i]] != back[b->stickers[i]]) {
            return false;
        }
        forth[a->stickers[i]] = back[b->stickers[i]] = i + 1;
    }
    return true;
}

bool same_cube_outside(const cube_state *read, const cube_state *real, sticker_set ignored) {
    const sticker_set compared = sticker_set_without(sticker_set_all(read->size), ignored);
    for (int way = 0; way < ORIENTATION_COUNT && read->size == real->size; way++) {
        const cube_state turned = cube_held(*real, way);
        if (same_but_for_names(read, &turned, compared)) {
            return true;
        }
    }
    return false;
}

bool same_cube_renamed(const cube_state *a, const cube_state *b) {
    return same_cube_outside(a, b, (sticker_set){0});
}

/* ---- What goes wrong ---- */

static scan_rgb any_colour(random_source *random) {
    const uint64_t bits = random_next(random);
    return (scan_rgb){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16)};
}

static scan_rgb skin(random_source *random) {
    const float level = 90 + 150 * uniform(random);
    return (scan_rgb){(uint8_t)level, (uint8_t)(level * (0.62F + 0.18F * uniform(random))),
                      (uint8_t)(level * (0.48F + 0.18F * uniform(random)))};
}

static void misorient_piece(cube_state *cube, int sides, random_source *random) {
    const int place = (int)random_below(random, CORNER_COUNT);
    const cube_state before = *cube;
    for (int side = 0; side < sides && (sides == CORNER_SIDES || has_fixed_centres(cube->size));
         side++) {
        cube->stickers[piece_sticker(cube->size, sides, place, side)] =
            before.stickers[piece_sticker(cube->size, sides, place, (side + 1) % sides)];
    }
}

/* One row off: the last row shows what lies beside the cube. */
static void slip_grid(scan_face *face, random_source *random) {
    const int area = face->size * face->size;
    const scan_rgb beside = any_colour(random);
    for (int i = 0; i < area; i++) {
        face->stickers[i] = i + face->size < area ? face->stickers[i + face->size] : beside;
    }
}

static bool face_differs(const cube_state *a, const cube_state *b, cube_face face) {
    const int first = sticker_index(a->size, face, 0, 0);
    return memcmp(&a->stickers[first], &b->stickers[first], (size_t)a->size * a->size) != 0;
}

/* A turn that changes none of the faces seen after it cannot be noticed, so it is not made. */
static void turn_between(const photo_session *session, cube_state *cube, random_source *random,
                         scan_face faces[FACE_COUNT]) {
    static const cube_face around[] = {FACE_R, FACE_F, FACE_L, FACE_B};
    const cube_state before = *cube;
    cube_apply(cube, move_face(cube->size, FACE_U, 1 + (int)random_below(random, 3)));
    bool shows = false;
    for (uint32_t i = 1 + random_below(random, 3); i < 4; i++) {
        faces[around[i]] = sight_any_way_up(session, cube, around[i], random);
        shows = shows || face_differs(&before, cube, around[i]);
    }
    *cube = shows ? *cube : before;
}

void sight_with_mishap(const photo_session *session, mishap kind, cube_state *cube,
                       random_source *random, scan_face faces[FACE_COUNT]) {
    const int size = cube->size;
    if (kind == MISHAP_TWISTED_CORNER || kind == MISHAP_FLIPPED_EDGE) {
        misorient_piece(cube, kind == MISHAP_TWISTED_CORNER ? CORNER_SIDES : EDGE_SIDES, random);
    }
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        faces[face] = sight_any_way_up(session, cube, face, random);
        if (kind == MISHAP_LOGO && size > 2 &&
            cube->stickers[middle_sticker(size, face)] == COLOUR_WHITE) {
            faces[face].stickers[middle_sticker(size, FACE_U)] = any_colour(random);
        }
    }
    if (kind == MISHAP_FINGER) {
        faces[0].stickers[random_below(random, (uint32_t)(size * size))] = skin(random);
    } else if (kind == MISHAP_SLIPPED_GRID) {
        slip_grid(&faces[0], random);
    } else if (kind == MISHAP_FACE_TWICE) {
        const cube_face again = (cube_face)(1 + random_below(random, FACE_COUNT - 1));
        faces[0] = sight_any_way_up(session, cube, again, random);
    } else if (kind == MISHAP_TURNED_BETWEEN) {
        turn_between(session, cube, random, faces);
    }
    shuffle_faces(faces, random);
}
