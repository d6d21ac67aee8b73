#ifndef TESTS_VIEWER_SCENE_LOCATE_H
#define TESTS_VIEWER_SCENE_LOCATE_H

#include "viewer/scene/view.h"

typedef struct {
    vec3s position, normal;
} sticker_pose;

/* The middle of a sticker and the way it faces, also in mid-turn. */
static inline sticker_pose pose_of(const cube_scene *scene, int sticker) {
    const int size = scene->look.cube.size;
    const versors turn = view_sticker_turn(&scene->look, sticker);
    return (sticker_pose){
        glms_quat_rotatev(turn, view_vector(sticker_position(size, sticker))),
        glms_quat_rotatev(turn, view_vector(face_frame_of(sticker_face(size, sticker)).normal))};
}

/* Where that middle is drawn. False if it faces away. */
static inline bool locate_sticker(const cube_scene *scene, int sticker, draw_point *pixel) {
    const scene_view view = view_of(scene);
    const sticker_pose pose = pose_of(scene, sticker);
    *pixel = view_project(&view, pose.position);
    return view_facing(&view, pose.position, pose.normal) > 0;
}

#endif
