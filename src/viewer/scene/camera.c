#include "viewer/scene/camera.h"

#include <cglm/util.h>

scene_camera camera_home(void) {
    return (scene_camera){.yaw = glm_rad(31), .pitch = glm_rad(28), .zoom = 1};
}
