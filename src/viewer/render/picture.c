#include "viewer/render/picture.h"

#include <assert.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

void picture_free(picture *image) {
    free(image->pixels);
    *image = (picture){0};
}

static void add_bytes(void *png, void *bytes, int size) {
    buffer_add(png, bytes, (size_t)size);
}

bool picture_encode_png(const picture *image, text_buffer *png) {
    assert(image->pixels != NULL);
    const int encoded =
        stbi_write_png_to_func(add_bytes, png, image->width, image->height, PICTURE_CHANNELS,
                               image->pixels, image->width * PICTURE_CHANNELS);
    return encoded != 0 && !png->failed;
}

rubik_status picture_write_png(const picture *image, const char *path, picture_writer *write,
                               rubik_error *error) {
    text_buffer png = {0};
    const bool encoded = picture_encode_png(image, &png);
    const int failure = encoded ? write(path, png.bytes, png.length) : 0;
    buffer_free(&png);
    if (failure != 0) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "cannot write %s: %s", path, strerror(failure));
    }
    return encoded ? RUBIK_OK : error_no_memory(error);
}
