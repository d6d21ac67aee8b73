/* How a picture becomes a PNG. Nothing here needs GL, so any thread may use it. */
#ifndef VIEWER_RENDER_PICTURE_H
#define VIEWER_RENDER_PICTURE_H

#include "core/base/graphics.h"
#include "core/base/text_buffer.h"

/* Frees the pixels and leaves the picture empty. */
void picture_free(picture *image);

/* Adds the bytes of a PNG file to `png`. The picture must not be empty. False if there is no
 * memory. */
bool picture_encode_png(const picture *image, text_buffer *png);

/* The same with a byte for each pixel that says how opaque it is. */
bool picture_encode_png_with_alpha(const picture *image, const uint8_t *alpha, text_buffer *png);

#endif
