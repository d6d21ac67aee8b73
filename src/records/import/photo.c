#include "records/import/photo.h"

#include "core/base/array.h"
#include "core/platform/files.h"
#include "records/import/photo/decoder.h"
#include "records/import/photo/exif.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_FILE_MIB = 256 };

typedef struct {
    const char *name;
    const char *magic; /* how the file starts; ? is any byte */
    size_t magic_size;
    photo_decoder *decode; /* NULL for a kind that is only named */
    const char *advice;
} photo_format;

#define MAGIC(text) text, sizeof(text) - 1
#define SAVE_AGAIN "save it as JPEG or PNG"
#define SET_THE_PHONE                                                                              \
    SAVE_AGAIN ", or on an iPhone choose Settings, Camera, Formats, Most Compatible"

static const photo_format FORMATS[] = {
    {"JPEG", MAGIC("\xFF\xD8\xFF"), photo_decode_jpeg, NULL},
    {"PNG", MAGIC("\x89PNG"), photo_decode_png, NULL},
    {"HEIC", MAGIC("\0???ftyphe"), NULL, SET_THE_PHONE},
    {"HEIC", MAGIC("\0???ftypm?f1"), NULL, SET_THE_PHONE},
    {"AVIF", MAGIC("\0???ftypavi"), NULL, SAVE_AGAIN},
    {"WebP", MAGIC("RIFF????WEBP"), NULL, SAVE_AGAIN},
    {"GIF", MAGIC("GIF8?a"), NULL, SAVE_AGAIN},
    {"BMP", MAGIC("BM????\0\0\0\0"), NULL, SAVE_AGAIN},
    {"TIFF and raw", MAGIC("II*\0"), NULL, SAVE_AGAIN},
    {"TIFF and raw", MAGIC("MM\0*"), NULL, SAVE_AGAIN},
    {"JPEG XL", MAGIC("\xFF\x0A"), NULL, SAVE_AGAIN},
    {"JPEG XL", MAGIC("\0\0\0\x0CJXL "), NULL, SAVE_AGAIN},
};

static bool has_magic(const photo_format *format, const char *bytes, size_t length) {
    for (size_t i = 0; i < format->magic_size; i++) {
        if (i == length || (format->magic[i] != '?' && format->magic[i] != bytes[i])) {
            return false;
        }
    }
    return true;
}

static const photo_format *format_of(const void *bytes, size_t length) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (has_magic(&FORMATS[i], bytes, length)) {
            return &FORMATS[i];
        }
    }
    return NULL;
}

bool photo_is_picture(const void *bytes, size_t length) {
    return format_of(bytes, length) != NULL;
}

rubik_status photo_decode(const void *bytes, size_t length, picture *image, rubik_error *error) {
    *image = (picture){0};
    if (length == 0) {
        return error_set(error, RUBIK_BAD_INPUT, "the file is empty");
    }
    const photo_format *format = format_of(bytes, length);
    if (format == NULL) {
        return error_set(error, RUBIK_BAD_INPUT, "this is not a JPEG or PNG picture");
    }
    if (format->decode == NULL) {
        return error_set(error, RUBIK_BAD_INPUT, "%s pictures cannot be read: %s", format->name,
                         format->advice);
    }
    decoded_photo photo = {.orientation = EXIF_UPRIGHT};
    rubik_status status = format->decode(bytes, length, &photo, error);
    if (status == RUBIK_OK &&
        !(shrinker_finish(&photo.pixels, image) && exif_make_upright(image, photo.orientation))) {
        free(image->pixels);
        *image = (picture){0};
        status = error_no_memory(error);
    }
    shrinker_free(&photo.pixels);
    return status;
}

rubik_status photo_read(const char *path, picture *image, rubik_error *error) {
    *image = (picture){0};
    text_buffer file;
    const int failure = files_read(path, (size_t)MAX_FILE_MIB << 20, &file);
    if (failure == EFBIG) {
        return error_set(error, RUBIK_BAD_INPUT, "the file is too large: the limit is %d MiB",
                         MAX_FILE_MIB);
    }
    if (failure == ENOMEM) {
        return error_no_memory(error);
    }
    if (failure != 0) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "%s", files_explain(failure).text);
    }
    const rubik_status status = photo_decode(file.bytes, file.length, image, error);
    text_buffer_free(&file);
    return status;
}
