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

static bool encode(const picture *image, const void *pixels, int channels, text_buffer *png) {
    const int encoded = stbi_write_png_to_func(add_bytes, png, image->width, image->height,
                                               channels, pixels, image->width * channels);
    return encoded != 0 && !png->failed;
}

bool picture_encode_png(const picture *image, text_buffer *png) {
    assert(image->pixels != NULL);
    return encode(image, image->pixels, PICTURE_CHANNELS, png);
}

bool picture_encode_png_with_alpha(const picture *image, const uint8_t *alpha, text_buffer *png) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    draw_colour *pixels = calloc(count, sizeof *pixels);
    for (size_t i = 0; pixels != NULL && i < count; i++) {
        const uint8_t *rgb = image->pixels + i * PICTURE_CHANNELS;
        pixels[i] = (draw_colour){rgb[0], rgb[1], rgb[2], alpha[i]};
    }
    const bool encoded = pixels != NULL && encode(image, pixels, sizeof *pixels, png);
    free(pixels);
    return encoded;
}
