#ifndef TESTS_VIEWER_SCENE_LOCATE_H
#define TESTS_VIEWER_SCENE_LOCATE_H

#include "viewer/scene/view.h"

/* Where the middle of a sticker is drawn, also in mid-turn. False if it faces away. */
static inline bool locate_sticker(const cube_scene *scene, int sticker, draw_point *pixel) {
    const int size = scene->look.cube.size;
    const scene_view view = view_of(scene);
    const versors turn = view_sticker_turn(&scene->look, sticker);
    const vec3s position = glms_quat_rotatev(turn, view_vector(sticker_position(size, sticker)));
    const vec3s normal =
        glms_quat_rotatev(turn, view_vector(face_frame_of(sticker_face(size, sticker)).normal));
    *pixel = view_project(&view, position);
    return view_facing(&view, position, normal) > 0;
}

#endif
