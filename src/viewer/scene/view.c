#include "viewer/scene/view.h"

#include <math.h>

/* From the cube's centre, in half widths of the cube, so that every size is seen alike. */
static const float EYE_DISTANCE = 7.2F;
static const float CORNER_DISTANCE = 1.7321F;

/* How much of its area the cube takes, alone and when floating stickers need room around it. */
static const float FILL_ALONE = 0.98F;
static const float FILL_WITH_HIDDEN_FACES = 0.62F;

vec3s view_vector(cube_vector vector) {
    return (vec3s){{(float)vector.at[AXIS_X], (float)vector.at[AXIS_Y], (float)vector.at[AXIS_Z]}};
}

vec3s view_axis(cube_axis axis) {
    vec3s unit = {{0, 0, 0}};
    unit.raw[axis] = 1;
    return unit;
}

versors view_turn(cube_axis axis, float turns) {
    return glms_quatv(-turns * GLM_PI_2f, view_axis(axis));
}

float view_layer_turned(const cube_look *look, int layer) {
    return move_has_layer(look->turning, layer) ? look->turned : 0;
}

versors view_sticker_turn(const cube_look *look, int sticker) {
    const int size = look->cube.size;
    const cube_axis axis = (cube_axis)look->turning.axis;
    const int layer = cubie_layer(size, sticker_cubie(size, sticker), axis);
    return view_turn(axis, view_layer_turned(look, layer));
}

versors view_camera_orientation(const scene_camera *camera) {
    const versors aim = glms_quat_mul(glms_quatv(camera->pitch, view_axis(AXIS_X)),
                                      glms_quatv(-camera->yaw, view_axis(AXIS_Y)));
    const vec3s lag = {{camera->lag[AXIS_X], camera->lag[AXIS_Y], camera->lag[AXIS_Z]}};
    const float angle = glms_vec3_norm(lag);
    return angle > 0 ? glms_quat_mul(aim, glms_quatv(angle, lag)) : aim;
}

static vec3s from_eye_space(const scene_view *view, vec3s vector) {
    return glms_mat3_mulv(glms_mat3_transpose(view->rotation), vector);
}

scene_view view_of(const cube_scene *scene) {
    const draw_rect area = scene->area;
    const float fill = scene->hidden_faces ? FILL_WITH_HIDDEN_FACES : FILL_ALONE;
    scene_view view = {
        .rotation = glms_quat_mat3(view_camera_orientation(&scene->camera)),
        .distance = EYE_DISTANCE * (float)scene->look.cube.size,
        .centre = rect_middle(area),
        .radius = fmaxf(fminf(area.width, area.height) / 2 * fill * scene->camera.zoom, 1),
    };
    view.eye = from_eye_space(&view, (vec3s){{0, 0, view.distance}});
    view.focal = view.radius / tanf(asinf(CORNER_DISTANCE / EYE_DISTANCE));
    return view;
}

draw_point view_project(const scene_view *view, vec3s position) {
    const vec3s seen = glms_mat3_mulv(view->rotation, position);
    const float scale = view->focal / (view->distance - seen.z);
    return (draw_point){view->centre.x + seen.x * scale, view->centre.y - seen.y * scale};
}

draw_rect view_area_to_fill(const cube_scene *scene, draw_rect rect) {
    const scene_view view = view_of(scene);
    const float size = (float)scene->look.cube.size;
    draw_point least = view.centre;
    draw_point most = view.centre;
    for (int corner = 0; corner < 8; corner++) {
        const draw_point at =
            view_project(&view, (vec3s){{corner & 1 ? size : -size, corner & 2 ? size : -size,
                                         corner & 4 ? size : -size}});
        least = (draw_point){fminf(least.x, at.x), fminf(least.y, at.y)};
        most = (draw_point){fmaxf(most.x, at.x), fmaxf(most.y, at.y)};
    }
    const float scale = fminf(rect.width / (most.x - least.x), rect.height / (most.y - least.y));
    /* In perspective the near corners reach further from the centre than the far ones. */
    rect.x -= scale * ((least.x + most.x) / 2 - view.centre.x);
    rect.y -= scale * ((least.y + most.y) / 2 - view.centre.y);
    return rect_centred(rect, scale * scene->area.width, scale * scene->area.height);
}

float view_facing(const scene_view *view, vec3s position, vec3s normal) {
    return glms_vec3_dot(glms_vec3_normalize(glms_vec3_sub(view->eye, position)), normal);
}

/* The row or column of a face that holds a point this far from the face's middle, or -1. */
static int cell_at(int size, float offset) {
    if (!(fabsf(offset) <= (float)size)) {
        return -1;
    }
    const int cell = (int)((offset + (float)size) / 2);
    return cell < size ? cell : size - 1;
}

int view_pick(const cube_scene *scene, draw_point pixel) {
    const int size = scene->look.cube.size;
    const scene_view view = view_of(scene);
    const vec3s ray = from_eye_space(
        &view, (vec3s){{pixel.x - view.centre.x, view.centre.y - pixel.y, -view.focal}});
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        const face_frame frame = face_frame_of(face);
        const vec3s normal = view_vector(frame.normal);
        const float height = glms_vec3_dot(view.eye, normal) - (float)size;
        const float descent = -glms_vec3_dot(ray, normal);
        if (height <= 0 || descent <= 0) {
            continue;
        }
        const vec3s hit = glms_vec3_add(view.eye, glms_vec3_scale(ray, height / descent));
        const int row = cell_at(size, glms_vec3_dot(hit, view_vector(frame.down)));
        const int column = cell_at(size, glms_vec3_dot(hit, view_vector(frame.right)));
        if (row >= 0 && column >= 0) {
            return sticker_index(size, face, row, column);
        }
    }
    return STICKER_NONE;
}
