/* Pictures as the bytes of photo files. Running out of memory stops the program. */
#ifndef TESTS_SUPPORT_PHOTOS_PHOTO_WRITER_H
#define TESTS_SUPPORT_PHOTOS_PHOTO_WRITER_H

#include "core/base/graphics.h"
#include "core/base/text_buffer.h"

typedef enum { WRITE_RGB, WRITE_GREY, WRITE_CMYK, WRITE_YCCK } jpeg_colours;

/* All zeros is what a camera writes, with no EXIF. */
typedef struct {
    jpeg_colours colours;
    bool progressive;
    int orientation; /* for EXIF, from 1 to 8. The pixels are stored as they are given */
} jpeg_style;

/* All zeros is plain 8-bit RGB. */
typedef struct {
    bool grey, sixteen_bit, interlaced;
    bool alpha; /* black pixels become clear */
    int orientation;
} png_style;

/* The caller frees the result. */
text_buffer photo_as_jpeg(const picture *image, jpeg_style style);
text_buffer photo_as_png(const picture *image, png_style style);

/* PNG if the path ends in .png, and otherwise JPEG. Returns 0 or an errno value. */
int photo_write(const picture *image, const char *path);

#endif
