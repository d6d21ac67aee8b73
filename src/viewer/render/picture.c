#include "viewer/render/picture.h"

#include <assert.h>
#include <stb_image_write.h>
#include <stdlib.h>

void picture_free(picture *image) {
    free(image->pixels);
    *image = (picture){0};
}

static void add_bytes(void *png, void *bytes, int size) {
    text_buffer_add(png, bytes, (size_t)size);
}

bool picture_encode_png(const picture *image, text_buffer *png) {
    assert(image->pixels != NULL);
    const int encoded =
        stbi_write_png_to_func(add_bytes, png, image->width, image->height, PICTURE_CHANNELS,
                               image->pixels, image->width * PICTURE_CHANNELS);
    return encoded != 0 && !png->failed;
}
