/* The texture that holds the overlay's picture: a camera's frame or a photo. */
#ifndef VIEWER_RENDER_PICTURE_TEXTURE_H
#define VIEWER_RENDER_PICTURE_TEXTURE_H

#include "core/base/graphics.h"

#include <opengl.h>

/* It starts as all zeros. */
typedef struct {
    GLuint texture;
    bool loaded, has_mipmaps;
    uint64_t revision; /* of the picture that is loaded */
} picture_texture;

/* Binds the texture for drawing over `rect`, and uploads the picture unless this revision is there
 * already. False if there is no memory. */
bool picture_texture_bind(picture_texture *self, const picture *image, uint64_t revision,
                          draw_rect rect);

void picture_texture_close(picture_texture *self);

#endif
