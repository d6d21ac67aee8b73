/* Cameras store pixels as the sensor lay, and note in EXIF how to turn or mirror them. */
#ifndef RECORDS_IMPORT_PHOTO_EXIF_H
#define RECORDS_IMPORT_PHOTO_EXIF_H

#include "core/base/graphics.h"

#include <stddef.h>

#define EXIF_HEADER "Exif\0"

enum { EXIF_UPRIGHT = 1, EXIF_HEADER_SIZE = sizeof EXIF_HEADER };

/* Sets the orientation, from 1 to 8, if the data that follow EXIF_HEADER give one. False if there
 * is no memory. */
bool exif_read_orientation(const uint8_t *bytes, size_t length, int *orientation);

/* False, with nothing changed, if there is no memory. */
bool exif_make_upright(picture *image, int orientation);

#endif
