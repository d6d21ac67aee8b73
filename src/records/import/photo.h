/* Photo files as pictures: upright, in RGB, and no larger than scanning needs. */
#ifndef RECORDS_IMPORT_PHOTO_H
#define RECORDS_IMPORT_PHOTO_H

#include "core/base/error.h"
#include "core/base/graphics.h"

enum { PHOTO_MAGIC_SIZE = 12 };

/* Whether a file that starts so is a picture, even of a kind that cannot be read, such as HEIC.
 * Only the first PHOTO_MAGIC_SIZE bytes count. */
bool photo_is_picture(const void *bytes, size_t length);

/* Reads JPEG and PNG. A picture over 1,280 pixels long is reduced by a whole factor to fit that.
 * The caller frees `image->pixels`. On failure the image is empty, and the message gives the cause
 * in words that can follow the file's name and a colon. Any thread may call these. */
rubik_status photo_decode(const void *bytes, size_t length, picture *image, rubik_error *error);
rubik_status photo_read(const char *path, picture *image, rubik_error *error);

#endif
