#include "viewer/render/picture_texture.h"

#include <stdlib.h>
#include <string.h>

/* A linear filter reads two texels each way, so it skips some of a picture that shrinks more. */
static const float MOST_LINEAR_SHRINK = 2;

enum { PROMISED_SIDE = 1024 }; /* of a texture, by OpenGL 3.3 */

static void upload(const picture *image) {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, image->width, image->height, 0, GL_RGB,
                 GL_UNSIGNED_BYTE, image->pixels);
}

static int divide_up(int value, int by) {
    return (value + by - 1) / by;
}

/* Takes one pixel in every `step`, each way. */
static bool upload_subsampled(const picture *image, int step) {
    picture small = {divide_up(image->width, step), divide_up(image->height, step), NULL};
    small.pixels = malloc((size_t)small.width * (size_t)small.height * PICTURE_CHANNELS);
    if (small.pixels == NULL) {
        return false;
    }
    uint8_t *to = small.pixels;
    for (int y = 0; y < image->height; y += step) {
        for (int x = 0; x < image->width; x += step, to += PICTURE_CHANNELS) {
            memcpy(to, picture_pixel(image, x, y), PICTURE_CHANNELS);
        }
    }
    upload(&small);
    free(small.pixels);
    return true;
}

/* A photo may be larger than any texture. Asking for the limit makes a browser wait. */
static bool upload_to_fit(const picture *image) {
    const int side = image->width > image->height ? image->width : image->height;
    GLint largest = PROMISED_SIDE;
    if (side > largest) {
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    }
    if (side > largest) {
        return upload_subsampled(image, divide_up(side, largest));
    }
    upload(image);
    return true;
}

bool picture_texture_bind(picture_texture *self, const picture *image, uint64_t revision,
                          draw_rect rect) {
    if (self->texture == 0) {
        glGenTextures(1, &self->texture);
    }
    glBindTexture(GL_TEXTURE_2D, self->texture);
    if (!self->loaded || self->revision != revision) {
        *self = (picture_texture){
            .texture = self->texture, .loaded = upload_to_fit(image), .revision = revision};
    }
    /* Mipmaps are slow to make in software, and a camera's frames seldom need them. */
    const bool shrunk = (float)image->width > MOST_LINEAR_SHRINK * rect.width ||
                        (float)image->height > MOST_LINEAR_SHRINK * rect.height;
    if (self->loaded && shrunk && !self->has_mipmaps) {
        glGenerateMipmap(GL_TEXTURE_2D);
        self->has_mipmaps = true;
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    shrunk ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return self->loaded;
}

void picture_texture_close(picture_texture *self) {
    glDeleteTextures(1, &self->texture);
    *self = (picture_texture){0};
}
