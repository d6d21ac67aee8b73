/* For a system whose cameras Rubik cannot read. */
#include "viewer/system/camera.h"

#include "core/base/error.h"

static rubik_status refuse(rubik_error *error) {
    return error_set(error, RUBIK_SYSTEM_ERROR, "Rubik cannot use a live camera on this system");
}

rubik_status camera_open(const char *path, camera_device **result, rubik_error *error) {
    (void)path;
    *result = NULL;
    return refuse(error);
}

rubik_status camera_read(camera_device *camera, int timeout_ms, picture *frame,
                         rubik_error *error) {
    (void)camera;
    (void)timeout_ms;
    *frame = (picture){0};
    return refuse(error);
}

void camera_close(camera_device *camera) {
    (void)camera;
}
