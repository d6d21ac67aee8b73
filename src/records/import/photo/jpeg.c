/* JPEG, through libjpeg. */
#include "records/import/photo/decoder.h"
#include "records/import/photo/exif.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

enum {
    EXIF_MARKER = JPEG_APP0 + 1,
    MAX_REDUCTION = 8,
    MAX_SCANS = 100, /* encoders write about ten, and each is a pass over the whole picture */
    CMYK_CHANNELS = 4,
};

/* libjpeg's handlers of errors may not return, so they leave a status here and jump. */
typedef struct {
    struct jpeg_decompress_struct decoder;
    struct jpeg_error_mgr handlers;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    rubik_status status;
    rubik_error *error;
} jpeg_reader;

static _Noreturn void give_up(jpeg_reader *reader, rubik_status status) {
    reader->status = status;
    longjmp(reader->escape, 1);
}

static _Noreturn void on_error(j_common_ptr common) {
    jpeg_reader *reader = common->client_data;
    char detail[JMSG_LENGTH_MAX];
    common->err->format_message(common, detail);
    switch (common->err->msg_code) {
    case JWRN_JPEG_EOF:
        give_up(reader, photo_cut_short(reader->error));
    case JERR_OUT_OF_MEMORY:
        give_up(reader, error_no_memory(reader->error));
    case JERR_BAD_PRECISION:
    case JERR_SOF_UNSUPPORTED:
        give_up(reader,
                error_set(reader->error, RUBIK_BAD_INPUT,
                          "this rare kind of JPEG cannot be read (%s): save it again", detail));
    default:
        give_up(reader, photo_damaged(reader->error, detail));
    }
}

/* libjpeg only warns of lost pixels and makes some up, which would be read as stickers. Its other
 * warnings are about harmless habits of cameras. */
static void on_message(j_common_ptr common, int level) {
    const int code = common->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
                      code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)) {
        on_error(common);
    }
}

static void on_progress(j_common_ptr common) {
    jpeg_reader *reader = common->client_data;
    if (reader->decoder.input_scan_number > MAX_SCANS) {
        give_up(reader, photo_damaged(reader->error, "too many scans"));
    }
}

static bool read_orientation(const struct jpeg_decompress_struct *decoder, int *orientation) {
    for (jpeg_saved_marker_ptr marker = decoder->marker_list; marker; marker = marker->next) {
        if (marker->data_length > EXIF_HEADER_SIZE &&
            memcmp(marker->data, EXIF_HEADER, EXIF_HEADER_SIZE) == 0) {
            return exif_read_orientation(marker->data + EXIF_HEADER_SIZE,
                                         marker->data_length - EXIF_HEADER_SIZE, orientation);
        }
    }
    return true;
}

/* Halving is nearly free while the picture is still frequencies: the high ones are left out. */
static void choose_output(struct jpeg_decompress_struct *decoder) {
    const unsigned longer =
        decoder->image_width > decoder->image_height ? decoder->image_width : decoder->image_height;
    decoder->scale_num = 1;
    decoder->scale_denom = 1;
    while (decoder->scale_denom < MAX_REDUCTION &&
           longer > decoder->scale_denom * SHRINKER_MAX_SIDE) {
        decoder->scale_denom *= 2;
    }
    if (decoder->out_color_space != JCS_CMYK) {
        decoder->out_color_space = JCS_RGB;
    }
}

/* In place. Adobe's files hold the light that each ink lets through, and others the ink. */
static void cmyk_to_rgb(uint8_t *row, size_t width, bool adobe) {
    const int flip = adobe ? 0 : UINT8_MAX;
    for (size_t x = 0; x < width; x++) {
        const uint8_t *inks = row + x * CMYK_CHANNELS;
        const int light = inks[CMYK_CHANNELS - 1] ^ flip;
        for (size_t channel = 0; channel < PICTURE_CHANNELS; channel++) {
            row[x * PICTURE_CHANNELS + channel] =
                (uint8_t)((inks[channel] ^ flip) * light / UINT8_MAX);
        }
    }
}

static rubik_status read_pixels(struct jpeg_decompress_struct *decoder, shrinker *pixels,
                                rubik_error *error) {
    choose_output(decoder);
    jpeg_start_decompress(decoder);
    if (!shrinker_start(pixels, (int)decoder->output_width, (int)decoder->output_height)) {
        return error_no_memory(error);
    }
    for (int y = 0; y < pixels->height; y++) {
        if (jpeg_read_scanlines(decoder, &pixels->row, 1) != 1) {
            return photo_cut_short(error);
        }
        if (decoder->out_color_space == JCS_CMYK) {
            cmyk_to_rgb(pixels->row, decoder->output_width, decoder->saw_Adobe_marker);
        }
        shrinker_add_row(pixels, y, 0, 1);
    }
    return RUBIK_OK;
}

static rubik_status read_jpeg(jpeg_reader *reader, const uint8_t *bytes, size_t length,
                              decoded_photo *photo) {
    if (setjmp(reader->escape) != 0) {
        return reader->status;
    }
    struct jpeg_decompress_struct *decoder = &reader->decoder;
    jpeg_create_decompress(decoder);
    decoder->progress = &reader->progress;
    jpeg_mem_src(decoder, bytes, (unsigned long)length);
    jpeg_save_markers(decoder, EXIF_MARKER, UINT16_MAX);
    jpeg_read_header(decoder, TRUE);
    const rubik_status status =
        photo_check_size(decoder->image_width, decoder->image_height, reader->error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (!read_orientation(decoder, &photo->orientation)) {
        return error_no_memory(reader->error);
    }
    return read_pixels(decoder, &photo->pixels, reader->error);
}

rubik_status photo_decode_jpeg(const uint8_t *bytes, size_t length, decoded_photo *photo,
                               rubik_error *error) {
    jpeg_reader reader = {.progress.progress_monitor = on_progress, .error = error};
    reader.decoder.client_data = &reader;
    reader.decoder.err = jpeg_std_error(&reader.handlers);
    reader.handlers.error_exit = on_error;
    reader.handlers.emit_message = on_message;
    const rubik_status status = read_jpeg(&reader, bytes, length, photo);
    jpeg_destroy_decompress(&reader.decoder);
    return status;
}
