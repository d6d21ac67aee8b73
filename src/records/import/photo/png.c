/* PNG, through libpng. Its one-call interface needs room for the whole picture, so this goes by
 * rows. */
#include "records/import/photo/decoder.h"
#include "records/import/photo/exif.h"

#include <png.h>
#include <string.h>

/* What is clear becomes a grey that no sticker has. */
static const png_color_16 BACKGROUND = {.red = 112, .green = 112, .blue = 112, .gray = 112};

/* libpng's handlers of errors may not return, so they leave a status here and jump. */
typedef struct {
    png_structp decoder;
    png_infop info;
    const uint8_t *next;
    size_t left;
    rubik_status status;
    rubik_error *error;
} png_reader;

static _Noreturn void on_error(png_structp decoder, png_const_charp detail) {
    png_reader *reader = png_get_error_ptr(decoder);
    reader->status = photo_damaged(reader->error, detail);
    png_longjmp(decoder, 1);
}

/* Warnings are about chunks that the pixels do not need. libpng would print them. */
static void on_warning(png_structp decoder, png_const_charp detail) {
    (void)decoder;
    (void)detail;
}

static void on_read(png_structp decoder, png_bytep bytes, size_t count) {
    png_reader *reader = png_get_io_ptr(decoder);
    if (count > reader->left) {
        reader->status = photo_cut_short(reader->error);
        png_longjmp(decoder, 1);
    }
    memcpy(bytes, reader->next, count);
    reader->next += count;
    reader->left -= count;
}

static void ask_for_rgb(const png_reader *reader) {
    png_set_expand(reader->decoder);
    png_set_scale_16(reader->decoder);
    png_set_gray_to_rgb(reader->decoder);
    png_color_16 background = BACKGROUND;
    if (png_get_bit_depth(reader->decoder, reader->info) == 16) {
        /* The blending is done before the depth is reduced. */
        background.gray = (png_uint_16)(background.gray << 8);
        background.red = background.green = background.blue = background.gray;
    }
    png_set_background(reader->decoder, &background, PNG_BACKGROUND_GAMMA_SCREEN, 0, 1);
    png_read_update_info(reader->decoder, reader->info);
}

/* Reads the pixels that lie `step` apart from `first` on, in each direction. */
static void read_pass(png_structp decoder, shrinker *pixels, int first_x, int step_x, int first_y,
                      int step_y) {
    for (int y = first_y; y < pixels->height && first_x < pixels->width; y += step_y) {
        png_read_row(decoder, pixels->row, NULL);
        shrinker_add_row(pixels, y, first_x, step_x);
    }
}

static void read_pixels(const png_reader *reader, shrinker *pixels) {
    if (png_get_interlace_type(reader->decoder, reader->info) == PNG_INTERLACE_NONE) {
        read_pass(reader->decoder, pixels, 0, 1, 0, 1);
        return;
    }
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        read_pass(reader->decoder, pixels, PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass),
                  PNG_PASS_START_ROW(pass), PNG_PASS_ROW_OFFSET(pass));
    }
}

static bool read_orientation(const png_reader *reader, int *orientation) {
    png_bytep bytes = NULL;
    png_uint_32 length = 0;
    return png_get_eXIf_1(reader->decoder, reader->info, &length, &bytes) == 0 ||
           exif_read_orientation(bytes, length, orientation);
}

static rubik_status read_png(png_reader *reader, decoded_photo *photo) {
    if (setjmp(png_jmpbuf(reader->decoder)) != 0) {
        return reader->status;
    }
    png_set_read_fn(reader->decoder, reader, on_read);
    /* libpng's own limit would call a large picture damaged. */
    png_set_user_limits(reader->decoder, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(reader->decoder, reader->info);
    const uint32_t width = png_get_image_width(reader->decoder, reader->info);
    const uint32_t height = png_get_image_height(reader->decoder, reader->info);
    const rubik_status status = photo_check_size(width, height, reader->error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (!shrinker_start(&photo->pixels, (int)width, (int)height)) {
        return error_no_memory(reader->error);
    }
    ask_for_rgb(reader);
    read_pixels(reader, &photo->pixels);
    png_read_end(reader->decoder, reader->info); /* EXIF may follow the pixels */
    return read_orientation(reader, &photo->orientation) ? RUBIK_OK
                                                         : error_no_memory(reader->error);
}

rubik_status photo_decode_png(const uint8_t *bytes, size_t length, decoded_photo *photo,
                              rubik_error *error) {
    png_reader reader = {.next = bytes, .left = length, .error = error};
    reader.decoder = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    reader.info = png_create_info_struct(reader.decoder);
    const rubik_status status =
        reader.info == NULL ? error_no_memory(error) : read_png(&reader, photo);
    png_destroy_read_struct(&reader.decoder, &reader.info, NULL);
    return status;
}
