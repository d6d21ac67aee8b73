/* Frames from the system's camera. The calls may be slow, so they belong on a worker thread. */
#ifndef VIEWER_SYSTEM_CAMERA_H
#define VIEWER_SYSTEM_CAMERA_H

#include "core/base/graphics.h"

#include <rubik/rubik.h>

/* The size that is asked for. A camera gives the nearest that it has. */
enum { CAMERA_WIDTH = 640, CAMERA_HEIGHT = 480 };

typedef struct camera_device camera_device;

/* Turns on the camera at `path`, or the system's first if that is NULL. The error says, in words
 * for the user, whether there is none, it is not allowed, or it is busy. */
rubik_status camera_open(const char *path, camera_device **result, rubik_error *error);

/* Gives the newest frame, not mirrored, whose pixels the caller frees. If none comes in time, the
 * picture is empty and the status RUBIK_OK. After an error the camera is only good for closing. */
rubik_status camera_read(camera_device *camera, int timeout_ms, picture *frame, rubik_error *error);

/* Turns it off. `camera` may be NULL. */
void camera_close(camera_device *camera);

#endif
