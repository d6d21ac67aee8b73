#include "scene/cubies.h"

#include <math.h>

typedef struct {
    int first, last; /* layers */
    float turned;
} block;

static uint32_t sticker_side(const cube_look *look, int sticker) {
    const sticker_set bit = STICKER_BIT(sticker);
    const uint8_t value = look->cube.stickers[sticker];
    return SIDE_OPEN | SIDE_STICKER | (value < STICKER_BLANK ? value : STICKER_BLANK) |
           (look->dimmed & bit ? SIDE_DIMMED : 0U) | (look->lit & bit ? SIDE_LIT : 0U) |
           (look->home & bit ? SIDE_HOME : 0U) | (look->suspect & bit ? SIDE_SUSPECT : 0U) |
           (look->inferred & bit ? SIDE_INFERRED : 0U);
}

static block block_around(const cube_look *look, int layer) {
    block found = {layer, layer, look_layer_turned(look, layer)};
    while (found.first > 0 && look_layer_turned(look, found.first - 1) == found.turned) {
        found.first--;
    }
    while (found.last + 1 < look->cube.size &&
           look_layer_turned(look, found.last + 1) == found.turned) {
        found.last++;
    }
    return found;
}

/* A cubie in its place, with every side covered. */
static cubie_instance bare_cubie(const cube_look *look, cube_vector centre) {
    const int size = look->cube.size;
    const block around = block_around(look, cubie_layer(size, centre, look->turning.axis));
    cubie_instance cubie = {
        .angle = -around.turned * GLM_PI_2f,
        .block_start = (float)(2 * around.first - size),
        .block_end = (float)(2 * around.last + 2 - size),
        .opacity = 1,
    };
    glm_vec3_copy(space_vector(centre).raw, cubie.centre);
    return cubie;
}

static cubie_instance whole_cubie(const cube_look *look, cube_vector centre) {
    const int size = look->cube.size;
    cubie_instance cubie = bare_cubie(look, centre);
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        const cube_axis axis = face_axis(face);
        cube_vector side = centre;
        side.at[axis] += face_is_positive(face) ? 1 : -1;
        const float along = (float)side.at[axis];
        if (side.at[axis] == size || side.at[axis] == -size) {
            cubie.sides[face] = sticker_side(look, sticker_at(size, side));
        } else if (axis == look->turning.axis &&
                   (along == cubie.block_start || along == cubie.block_end)) {
            cubie.sides[face] = SIDE_OPEN;
        }
    }
    return cubie;
}

static int add_layer(const cube_look *look, int layer, cubie_instance *cubies) {
    const int size = look->cube.size;
    const int axis = look->turning.axis;
    for (int i = 0; i < size * size; i++) {
        cube_vector centre;
        centre.at[axis] = 2 * layer + 1 - size;
        centre.at[(axis + 1) % AXIS_COUNT] = 2 * (i / size) + 1 - size;
        centre.at[(axis + 2) % AXIS_COUNT] = 2 * (i % size) + 1 - size;
        cubies[i] = whole_cubie(look, centre);
    }
    return size * size;
}

/* In half widths of the cube. The more a face points away from the eye, the farther out its copy
 * must float to be seen past the cube. */
static float floating_lift(const scene_view *view, vec3s normal) {
    const float away = -glms_vec3_dot(glms_vec3_normalize(view->eye), normal);
    const float sideways = sqrtf(fmaxf(1 - away * away, 0));
    return 2.12F / fmaxf(sideways - 0.36F * fmaxf(away, 0), 0.3F);
}

static int add_floating(const cube_look *look, const scene_view *view, cubie_instance *cubies) {
    const int size = look->cube.size;
    int count = 0;
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        const cube_face face = sticker_face(size, sticker);
        const vec3s normal = glms_quat_rotatev(look_sticker_turn(look, sticker),
                                               space_vector(face_frame_of(face).normal));
        const float facing = view_facing(view, glms_vec3_scale(normal, (float)size), normal);
        if (facing < 0) {
            cubie_instance *copy = &cubies[count++];
            *copy = bare_cubie(look, sticker_cubie(size, sticker));
            copy->sides[face] = sticker_side(look, sticker);
            copy->lift = floating_lift(view, normal) * (float)size;
            copy->opacity = glm_smoothstep(0, 0.25F, -facing);
        }
    }
    return count;
}

int cubies_of(const cube_scene *scene, const scene_view *view, cubie_instance cubies[CUBIES_MAX]) {
    const cube_look *look = &scene->look;
    int count = scene->hidden_faces ? add_floating(look, view, cubies) : 0;
    /* Of the layers that are left, the one at the end farther from the eye hides no other. */
    const float eye = view->eye.raw[look->turning.axis];
    for (int low = 0, high = look->cube.size - 1; low <= high;) {
        const bool low_is_farther = eye > (float)(low + high + 1 - look->cube.size);
        count += add_layer(look, low_is_farther ? low++ : high--, cubies + count);
    }
    return count;
}
