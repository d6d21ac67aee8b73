#include "support/photos/photo_writer.h"

#include "core/platform/file_writer.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

enum { QUALITY = 92, MAX_PIXEL_SIZE = 8, EXIF_PREFIX = 6 };

typedef struct {
    uint8_t bytes[32];
} exif_block;

/* A big-endian TIFF header, and a directory whose one entry is the orientation. */
static exif_block exif_of(int orientation) {
    enum { VALUE_AT = 25 };
    exif_block block = {"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01"};
    block.bytes[VALUE_AT] = (uint8_t)orientation;
    return block;
}

static uint8_t *new_row(const picture *image) {
    uint8_t *row = malloc((size_t)image->width * MAX_PIXEL_SIZE);
    if (row == NULL) {
        abort();
    }
    return row;
}

static text_buffer checked(text_buffer file) {
    if (file.failed) {
        abort();
    }
    return file;
}

/* Inks are stored as the light that they let through, and black does all that it can. */
static void fill_jpeg_row(const picture *image, int y, bool inks, uint8_t *row) {
    for (int x = 0; x < image->width; x++) {
        const uint8_t *pixel = picture_pixel(image, x, y);
        int light = inks ? 1 : UINT8_MAX;
        for (int i = 0; i < PICTURE_CHANNELS; i++) {
            light = pixel[i] > light ? pixel[i] : light;
        }
        for (int i = 0; i < PICTURE_CHANNELS; i++) {
            *row++ = (uint8_t)(pixel[i] * UINT8_MAX / light);
        }
        if (inks) {
            *row++ = (uint8_t)light;
        }
    }
}

static void set_up_jpeg(struct jpeg_compress_struct *encoder, const picture *image,
                        jpeg_style style) {
    static const J_COLOR_SPACE stored[] = {[WRITE_RGB] = JCS_YCbCr,
                                           [WRITE_GREY] = JCS_GRAYSCALE,
                                           [WRITE_CMYK] = JCS_CMYK,
                                           [WRITE_YCCK] = JCS_YCCK};
    const bool inks = style.colours == WRITE_CMYK || style.colours == WRITE_YCCK;
    encoder->image_width = (unsigned)image->width;
    encoder->image_height = (unsigned)image->height;
    encoder->input_components = PICTURE_CHANNELS + inks;
    encoder->in_color_space = inks ? JCS_CMYK : JCS_RGB;
    jpeg_set_defaults(encoder);
    jpeg_set_colorspace(encoder, stored[style.colours]);
    jpeg_set_quality(encoder, QUALITY, TRUE);
    if (style.progressive) {
        jpeg_simple_progression(encoder);
    }
}

text_buffer photo_as_jpeg(const picture *image, jpeg_style style) {
    struct jpeg_error_mgr handlers;
    struct jpeg_compress_struct encoder = {.err = jpeg_std_error(&handlers)};
    unsigned char *bytes = NULL;
    unsigned long length = 0;
    jpeg_create_compress(&encoder);
    jpeg_mem_dest(&encoder, &bytes, &length);
    set_up_jpeg(&encoder, image, style);
    jpeg_start_compress(&encoder, TRUE);
    if (style.orientation != 0) {
        const exif_block exif = exif_of(style.orientation);
        jpeg_write_marker(&encoder, JPEG_APP0 + 1, exif.bytes, sizeof exif.bytes);
    }
    uint8_t *row = new_row(image);
    for (int y = 0; y < image->height; y++) {
        fill_jpeg_row(image, y, encoder.in_color_space == JCS_CMYK, row);
        jpeg_write_scanlines(&encoder, &row, 1);
    }
    free(row);
    jpeg_finish_compress(&encoder);
    jpeg_destroy_compress(&encoder);
    text_buffer file = {0};
    text_buffer_add(&file, (const char *)bytes, length);
    free(bytes);
    return checked(file);
}

static void add_png_bytes(png_structp encoder, png_bytep bytes, size_t count) {
    text_buffer_add(png_get_io_ptr(encoder), (const char *)bytes, count);
}

static void flush_nothing(png_structp encoder) {
    (void)encoder;
}

static void fill_png_row(const picture *image, int y, png_style style, uint8_t *row) {
    const size_t depth = style.sixteen_bit ? 2 : 1;
    for (int x = 0; x < image->width; x++) {
        const uint8_t *pixel = picture_pixel(image, x, y);
        for (int i = 0; i < (style.grey ? 1 : PICTURE_CHANNELS); i++, row += depth) {
            memset(row, pixel[i], depth);
        }
        if (style.alpha) {
            memset(row, pixel[0] + pixel[1] + pixel[2] == 0 ? 0 : UINT8_MAX, depth);
            row += depth;
        }
    }
}

text_buffer photo_as_png(const picture *image, png_style style) {
    png_structp encoder = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(encoder);
    if (info == NULL) {
        abort();
    }
    text_buffer file = {0};
    png_set_write_fn(encoder, &file, add_png_bytes, flush_nothing);
    png_set_compression_level(encoder, 1);
    png_set_IHDR(encoder, info, (uint32_t)image->width, (uint32_t)image->height,
                 style.sixteen_bit ? 16 : 8,
                 (style.grey ? 0 : PNG_COLOR_MASK_COLOR) | (style.alpha ? PNG_COLOR_MASK_ALPHA : 0),
                 style.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (style.orientation != 0) {
        exif_block exif = exif_of(style.orientation);
        png_set_eXIf_1(encoder, info, sizeof exif.bytes - EXIF_PREFIX, exif.bytes + EXIF_PREFIX);
    }
    png_write_info(encoder, info);
    uint8_t *row = new_row(image);
    for (int pass = png_set_interlace_handling(encoder); pass > 0; pass--) {
        for (int y = 0; y < image->height; y++) {
            fill_png_row(image, y, style, row);
            png_write_row(encoder, row);
        }
    }
    free(row);
    png_write_end(encoder, NULL);
    png_destroy_write_struct(&encoder, &info);
    return checked(file);
}

int photo_write(const picture *image, const char *path) {
    const char *ending = strrchr(path, '.');
    text_buffer file = ending != NULL && strcmp(ending, ".png") == 0
                           ? photo_as_png(image, (png_style){0})
                           : photo_as_jpeg(image, (jpeg_style){0});
    const int error = file_writer_replace(path, file.bytes, file.length);
    text_buffer_free(&file);
    return error;
}
