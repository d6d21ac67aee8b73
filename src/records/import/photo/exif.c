#include "records/import/photo/exif.h"

#include "core/base/array.h"

#include <libexif/exif-data.h>
#include <stdlib.h>

/* From a place in the upright picture to the stored one: first exchange x and y, then count each
 * from its far end. */
typedef struct {
    bool exchange, from_right, from_bottom;
} pixel_order;

static const pixel_order ORDERS[] = {
    [1] = {false, false, false}, [2] = {false, true, false}, [3] = {false, true, true},
    [4] = {false, false, true},  [5] = {true, false, false}, [6] = {true, false, true},
    [7] = {true, true, true},    [8] = {true, true, false},
};

static void take_orientation(ExifData *data, int *orientation) {
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry != NULL && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)) {
        const ExifShort value = exif_get_short(entry->data, exif_data_get_byte_order(data));
        if (value >= EXIF_UPRIGHT && value < COUNT_OF(ORDERS)) {
            *orientation = value;
        }
    }
}

bool exif_read_orientation(const uint8_t *bytes, size_t length, int *orientation) {
    /* libexif wants the header, which PNG leaves out. */
    uint8_t *block = malloc(EXIF_HEADER_SIZE + length);
    if (block == NULL) {
        return false;
    }
    memcpy(block, EXIF_HEADER, EXIF_HEADER_SIZE);
    memcpy(block + EXIF_HEADER_SIZE, bytes, length);
    ExifData *data = exif_data_new_from_data(block, (unsigned)(EXIF_HEADER_SIZE + length));
    free(block);
    if (data == NULL) {
        return false;
    }
    take_orientation(data, orientation);
    exif_data_unref(data);
    return true;
}

static const uint8_t *stored_pixel(const picture *stored, pixel_order order, int x, int y) {
    const int across = order.exchange ? y : x;
    const int down = order.exchange ? x : y;
    return picture_pixel(stored, order.from_right ? stored->width - 1 - across : across,
                         order.from_bottom ? stored->height - 1 - down : down);
}

bool exif_make_upright(picture *image, int orientation) {
    if (orientation == EXIF_UPRIGHT) {
        return true;
    }
    const pixel_order order = ORDERS[orientation];
    const picture upright = {
        .width = order.exchange ? image->height : image->width,
        .height = order.exchange ? image->width : image->height,
        .pixels = malloc((size_t)image->width * (size_t)image->height * PICTURE_CHANNELS),
    };
    if (upright.pixels == NULL) {
        return false;
    }
    for (int y = 0; y < upright.height; y++) {
        for (int x = 0; x < upright.width; x++) {
            memcpy(picture_pixel(&upright, x, y), stored_pixel(image, order, x, y),
                   PICTURE_CHANNELS);
        }
    }
    free(image->pixels);
    *image = upright;
    return true;
}
