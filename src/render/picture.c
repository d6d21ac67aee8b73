#include "render/picture.h"

#include "cube/error.h"
#include "render/figure.h"

#include <errno.h>
#include <math.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void picture_free(picture *image) {
    free(image->pixels);
    *image = (picture){0};
}

bool picture_crop(picture *image, draw_rect part) {
    part = figure_overlap(part, (draw_rect){0, 0, (float)image->width, (float)image->height});
    if (!(part.width > 0 && part.height > 0)) {
        return false;
    }
    const int left = (int)floorf(part.x);
    const int top = (int)floorf(part.y);
    const int width = (int)fminf(ceilf(part.x + part.width), (float)image->width) - left;
    const int height = (int)fminf(ceilf(part.y + part.height), (float)image->height) - top;
    const size_t row_size = (size_t)width * PICTURE_CHANNELS;
    for (int row = 0; row < height; row++) {
        const size_t first = (size_t)(top + row) * (size_t)image->width + (size_t)left;
        memmove(image->pixels + (size_t)row * row_size, image->pixels + first * PICTURE_CHANNELS,
                row_size);
    }
    image->width = width;
    image->height = height;
    return true;
}

typedef struct {
    const char *path;
    int failure; /* an errno, or 0 */
} png_target;

/* stb hands over the whole file in one call, so an old file is not touched if encoding fails. */
static void write_file(void *context, void *bytes, int size) {
    png_target *target = context;
    FILE *file = fopen(target->path, "wb");
    if (file == NULL) {
        target->failure = errno;
        return;
    }
    if (fwrite(bytes, 1, (size_t)size, file) != (size_t)size) {
        target->failure = errno;
    }
    if (fclose(file) != 0 && target->failure == 0) {
        target->failure = errno;
    }
}

rubik_status picture_write_png(const picture *image, const char *path, rubik_error *error) {
    if (image->pixels == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "cannot write %s: the picture is empty", path);
    }
    png_target target = {.path = path};
    if (!stbi_write_png_to_func(write_file, &target, image->width, image->height, PICTURE_CHANNELS,
                                image->pixels, image->width * PICTURE_CHANNELS)) {
        return error_no_memory(error);
    }
    if (target.failure != 0) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "cannot write %s: %s", path,
                         strerror(target.failure));
    }
    return RUBIK_OK;
}
