/* Photo files: either a picture of a bounded size, all of which can be read, or a refusal. */
#include "checks.h"
#include "records/import/photo.h"
#include "records/import/photo/shrinker.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    picture image;
    rubik_error error = {0};
    if (photo_decode(data, size, &image, &error) != RUBIK_OK) {
        check_refusal(&error);
        CHECK(image.pixels == NULL);
        return 0;
    }
    CHECK(photo_is_picture(data, size < PHOTO_MAGIC_SIZE ? size : PHOTO_MAGIC_SIZE));
    CHECK(image.width > 0);
    CHECK(image.height > 0);
    CHECK(image.width <= SHRINKER_MAX_SIDE);
    CHECK(image.height <= SHRINKER_MAX_SIDE);
    /* A sanitizer sees it if the pixels are fewer than the size says. */
    picture_pixel(&image, image.width - 1, image.height - 1)[PICTURE_CHANNELS - 1] = 0;
    free(image.pixels);
    return 0;
}
