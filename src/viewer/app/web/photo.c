/* photo.h in a worker. The browser has tried to decode the job's file before the job starts. */
#include "records/import/photo.h"
#include "viewer/app/web/host.h"

#include <stdlib.h>

bool photo_is_picture(const void *bytes, size_t length) {
    (void)bytes;
    (void)length;
    return host_picture_size().width > 0;
}

rubik_status photo_read(const char *path, picture *image, rubik_error *error) {
    (void)path;
    *image = host_picture_size();
    if (image->width == 0) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "this browser cannot read it as a picture: save it as JPEG or PNG");
    }
    image->pixels = malloc((size_t)image->width * (size_t)image->height * PICTURE_CHANNELS);
    if (image->pixels == NULL) {
        *image = (picture){0};
        return error_no_memory(error);
    }
    host_copy_picture(image);
    return RUBIK_OK;
}
