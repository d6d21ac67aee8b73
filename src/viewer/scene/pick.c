#include "viewer/scene/view.h"

#include <math.h>

/* The row or column of a face that holds a point this far from the face's middle, or -1. */
static int cell_at(int size, float offset) {
    if (!(fabsf(offset) <= (float)size)) {
        return -1;
    }
    const int cell = (int)((offset + (float)size) / 2);
    return cell < size ? cell : size - 1;
}

int scene_pick(const cube_scene *scene, scene_point pixel) {
    const int size = scene->look.cube.size;
    const scene_view view = view_of(scene);
    const vec3s ray = view_ray(&view, pixel);
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        const face_frame frame = face_frame_of(face);
        const vec3s normal = space_vector(frame.normal);
        const float height = glms_vec3_dot(view.eye, normal) - (float)size;
        const float descent = -glms_vec3_dot(ray, normal);
        if (height <= 0 || descent <= 0) {
            continue;
        }
        const vec3s hit = glms_vec3_add(view.eye, glms_vec3_scale(ray, height / descent));
        const int row = cell_at(size, glms_vec3_dot(hit, space_vector(frame.down)));
        const int column = cell_at(size, glms_vec3_dot(hit, space_vector(frame.right)));
        if (row >= 0 && column >= 0) {
            return sticker_index(size, face, row, column);
        }
    }
    return NO_STICKER;
}

bool scene_locate(const cube_scene *scene, int sticker, scene_point *pixel) {
    const int size = scene->look.cube.size;
    const scene_view view = view_of(scene);
    const versors turn = look_sticker_turn(&scene->look, sticker);
    const vec3s position = glms_quat_rotatev(turn, space_vector(sticker_position(size, sticker)));
    const vec3s normal =
        glms_quat_rotatev(turn, space_vector(face_frame_of(sticker_face(size, sticker)).normal));
    *pixel = view_project(&view, position);
    return view_facing(&view, position, normal) > 0;
}
