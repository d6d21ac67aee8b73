#include "viewer/scene/cubies.h"

#include <math.h>

static const float FLOATING_SHRINK = 0.6F;

typedef struct {
    int first, last; /* layers */
    float turned;
} block;

static uint32_t sticker_side(const cube_look *look, int sticker) {
    const uint8_t value = look_value(look, sticker);
    return SIDE_OPEN | SIDE_STICKER | (value < STICKER_BLANK ? value : STICKER_BLANK) |
           (sticker_set_has(look->lit, sticker) ? SIDE_LIT : 0U) |
           (sticker_set_has(look->home, sticker) ? SIDE_HOME : 0U) |
           (sticker_set_has(look->suspect, sticker) ? SIDE_SUSPECT : 0U) |
           (sticker_set_has(look->inferred, sticker) ? SIDE_INFERRED : 0U);
}

static block block_around(const cube_look *look, int layer) {
    block found = {layer, layer, view_layer_turned(look, layer)};
    while (found.first > 0 && view_layer_turned(look, found.first - 1) == found.turned) {
        found.first--;
    }
    while (found.last + 1 < look->cube.size &&
           view_layer_turned(look, found.last + 1) == found.turned) {
        found.last++;
    }
    return found;
}

static mat3s turn_to_eye(const scene_view *view, versors turn) {
    return glms_mat3_mul(view->rotation, glms_quat_mat3(turn));
}

/* An edge is on the outline of a box if just one of the two sides that meet there is in sight. */
static void trace_outline(cubie_instance *cubie, const scene_view *view, const vec3s box[2]) {
    const vec3s eye =
        glms_mat3_mulv(glms_mat3_transpose(cubie->to_eye), (vec3s){{0, 0, view->distance}});
    const vec3s middle = glms_vec3_center(box[0], box[1]);
    int count = 0;
    for (int edge = 0; edge < 4 * AXIS_COUNT; edge++) {
        vec3s point = middle;
        int in_sight = 0;
        for (int i = 0; i < 2; i++) {
            const int axis = (edge / 4 + 1 + i) % AXIS_COUNT;
            const int end = edge >> i & 1;
            point.raw[axis] = box[end].raw[axis];
            in_sight += end ? eye.raw[axis] > point.raw[axis] : eye.raw[axis] < point.raw[axis];
        }
        if (in_sight == 1) {
            const vec3s normal =
                glms_vec3_cross(glms_vec3_sub(point, eye), view_axis((cube_axis)(edge / 4)));
            const float outward = copysignf(1, glms_vec3_dot(normal, glms_vec3_sub(point, middle)));
            cubie->outline[count++] =
                glms_mat3_mulv(cubie->to_eye, glms_vec3_scale_as(normal, outward));
        }
    }
    while (count < OUTLINE_PLANES) {
        cubie->outline[count++] = view_axis(AXIS_Z);
    }
}

/* What all the cubies of a block share. */
static cubie_instance block_cubie(const cube_look *look, const scene_view *view, block around) {
    const int size = look->cube.size;
    const cube_axis axis = (cube_axis)look->turning.axis;
    vec3s box[2] = {glms_vec3_broadcast(CUBIE_BEVEL - (float)size),
                    glms_vec3_broadcast((float)size - CUBIE_BEVEL)};
    box[0].raw[axis] += (float)(2 * around.first);
    box[1].raw[axis] -= (float)(2 * (size - 1 - around.last));
    cubie_instance cubie = {.to_eye = turn_to_eye(view, view_turn(axis, around.turned))};
    trace_outline(&cubie, view, box);
    return cubie;
}

static uint32_t side_of(const cube_look *look, block around, cube_vector centre, cube_face face) {
    const int size = look->cube.size;
    const cube_axis axis = face_axis(face);
    const int layer = cubie_layer(size, centre, axis);
    const bool positive = face_is_positive(face);
    if (layer == (positive ? size - 1 : 0)) {
        centre.at[axis] += positive ? 1 : -1;
        return sticker_side(look, sticker_at(size, centre));
    }
    const bool ends_block = layer == (positive ? around.last : around.first);
    return axis == look->turning.axis && ends_block ? SIDE_OPEN : 0;
}

static int add_layer(const cube_look *look, const scene_view *view, int layer,
                     cubie_instance *cubies) {
    const int size = look->cube.size;
    const int axis = look->turning.axis;
    const block around = block_around(look, layer);
    const cubie_instance shared = block_cubie(look, view, around);
    for (int i = 0; i < size * size; i++) {
        cube_vector centre;
        centre.at[axis] = 2 * layer + 1 - size;
        centre.at[(axis + 1) % AXIS_COUNT] = 2 * (i / size) + 1 - size;
        centre.at[(axis + 2) % AXIS_COUNT] = 2 * (i % size) + 1 - size;
        cubies[i] = shared;
        cubies[i].centre = view_vector(centre);
        for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
            cubies[i].sides[face] = side_of(look, around, centre, face);
        }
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
        const versors turn = view_sticker_turn(look, sticker);
        const vec3s normal = glms_quat_rotatev(turn, view_vector(face_frame_of(face).normal));
        const float facing = view_facing(view, glms_vec3_scale(normal, (float)size), normal);
        if (facing < 0) {
            cubies[count] = (cubie_instance){.centre = view_vector(sticker_cubie(size, sticker)),
                                             .lift = floating_lift(view, normal) * (float)size,
                                             .shrink = FLOATING_SHRINK,
                                             .opacity = glm_smoothstep(0, 0.25F, -facing),
                                             .to_eye = turn_to_eye(view, turn)};
            cubies[count++].sides[face] = sticker_side(look, sticker);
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
        count += add_layer(look, view, low_is_farther ? low++ : high--, cubies + count);
    }
    return count;
}

/* The shader has the last word on a side that is seen edge on. */
static bool is_in_sight(const scene_view *view, const cubie_instance *cubie) {
    const float doubt = 0.01F;
    bool seen = cubie->lift > 0;
    for (cube_face face = FACE_U; face < FACE_COUNT && !seen; face++) {
        const cube_axis axis = face_axis(face);
        const float eye =
            cubie->to_eye.raw[axis][AXIS_Z] * view->distance - cubie->centre.raw[axis];
        seen = (cubie->sides[face] & SIDE_OPEN) != 0 &&
               (face_is_positive(face) ? eye : -eye) > 1 - doubt;
    }
    return seen;
}

int cubies_keep_in_sight(const scene_view *view, cubie_instance *cubies, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (is_in_sight(view, &cubies[i])) {
            cubies[kept++] = cubies[i];
        }
    }
    return kept;
}
