#include "viewer/render/picture.h"

#include "core/base/error.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

void picture_free(picture *image) {
    free(image->pixels);
    *image = (picture){0};
}

typedef struct {
    const char *path;
    picture_writer *write;
    int failure; /* an errno, or 0 */
} png_target;

/* stb hands over the whole file in one call. */
static void write_file(void *context, void *bytes, int size) {
    png_target *target = context;
    target->failure = target->write(target->path, bytes, (size_t)size);
}

rubik_status picture_write_png(const picture *image, const char *path, picture_writer *write,
                               rubik_error *error) {
    if (image->pixels == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "cannot write %s: the picture is empty", path);
    }
    png_target target = {.path = path, .write = write};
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
