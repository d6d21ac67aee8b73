/* What the decoders of the picture formats have in common. */
#ifndef RECORDS_IMPORT_PHOTO_DECODER_H
#define RECORDS_IMPORT_PHOTO_DECODER_H

#include "core/base/error.h"
#include "records/import/photo/shrinker.h"

typedef struct {
    shrinker pixels; /* as they are stored */
    int orientation; /* EXIF's number for how that is */
} decoded_photo;

/* The caller frees the photo's pixels, also after a failure. */
typedef rubik_status photo_decoder(const uint8_t *bytes, size_t length, decoded_photo *photo,
                                   rubik_error *error);
photo_decoder photo_decode_jpeg, photo_decode_png;

/* Refuses a picture by the size in its header, before any time or memory is spent on it. */
static inline rubik_status photo_check_size(uint32_t width, uint32_t height, rubik_error *error) {
    enum { MAX_MEGAPIXELS = 100, MEGA = 1000000, MAX_SIDE = 65500 };
    if ((uint64_t)width * height > (uint64_t)MAX_MEGAPIXELS * MEGA || width > MAX_SIDE ||
        height > MAX_SIDE) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "the picture is too large: it is %u by %u pixels, and the limit is %d "
                         "megapixels, or %d pixels a side",
                         width, height, MAX_MEGAPIXELS, MAX_SIDE);
    }
    return RUBIK_OK;
}

static inline rubik_status photo_cut_short(rubik_error *error) {
    return error_set(error, RUBIK_BAD_INPUT, "the picture is cut short: copy the file again");
}

static inline rubik_status photo_damaged(rubik_error *error, const char *detail) {
    return error_set(error, RUBIK_BAD_INPUT, "the picture is damaged (%s)", detail);
}

#endif
