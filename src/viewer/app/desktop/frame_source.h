/* Where the scanner's frames come from: the system's camera, or what RUBIK_CAMERA names. That is a
 * device, or a folder whose pictures are played in order of name, a second each, round and round.
 * The calls may be slow, so they belong on a worker thread. */
#ifndef VIEWER_APP_DESKTOP_FRAME_SOURCE_H
#define VIEWER_APP_DESKTOP_FRAME_SOURCE_H

#include "core/base/graphics.h"

#include <rubik/rubik.h>

typedef struct frame_source frame_source;

/* These behave as camera_open, camera_read and camera_close do. A folder with no picture that can
 * be read gives no frames until it has one. */
rubik_status frame_source_open(frame_source **result, rubik_error *error);
rubik_status frame_source_read(frame_source *source, int timeout_ms, picture *frame,
                               rubik_error *error);
void frame_source_close(frame_source *source);

#endif
