/* The functions of rubik.h that read a real cube. */
#include "core/api/options.h"
#include "core/base/safe_text.h"
#include "core/base/text_buffer.h"
#include "core/cube/legality.h"
#include "core/scan/fit.h"
#include "core/scan/pictures.h"
#include "core/text/public_cube.h"
#include "core/text/read/stickers.h"

#include <string.h>

enum { LONGEST_SIDE = 32768 };

static rubik_scanned scanned_of(const scan_reading *reading) {
    const coloured_cube cube = colouring_of(&reading->colours);
    rubik_scanned scanned = {.cube = cube_to_public(&cube.state, cube.scheme),
                             .sure = reading->sure};
    FOR_EACH_STICKER(sticker, reading->doubtful) {
        scanned.doubtful[sticker] = true;
    }
    memcpy(scanned.picture, reading->source, sizeof scanned.picture);
    memcpy(scanned.turns, reading->turns, sizeof scanned.turns);
    return scanned;
}

static rubik_status refuse_size(int size, rubik_error *error) {
    return error_set(error, RUBIK_BAD_INPUT,
                     "this is a %dx%d, and only a 2x2 or a 3x3 can be scanned", size, size);
}

static safe_text name_of(const rubik_scan_options *options, int index) {
    const short_text numbered = short_text_of("picture %d", index + 1);
    return safe_text_of(options->names[index] != NULL ? options->names[index] : numbered.text);
}

static rubik_status refuse_pictures(const scan_report *report, const rubik_scan_options *options,
                                    rubik_error *error) {
    const uint32_t number = (uint32_t)report->culprit + 1;
    const safe_text name = name_of(options, report->culprit);
    const short_text cube = report->size == 0 ? short_text_of("cube")
                                              : short_text_of("%dx%d", report->size, report->size);
    switch (report->outcome) {
    case SCAN_NO_FACE:
        return error_set_at(error, RUBIK_BAD_INPUT, number, 0,
                            "%s: no face of a %s was found; show all of one face, straight on",
                            name.text, cube.text);
    case SCAN_SAME_FACE:
        return error_set_at(error, RUBIK_BAD_INPUT, number, 0, "%s: it shows the same face as %s",
                            name.text, name_of(options, report->twin).text);
    case SCAN_TOO_LARGE:
        return refuse_size(report->size, error);
    default:
        return error_no_memory(error);
    }
}

static rubik_status borrow_pictures(const rubik_picture pictures[FACE_COUNT],
                                    picture images[FACE_COUNT], rubik_error *error) {
    for (int i = 0; i < FACE_COUNT; i++) {
        const rubik_picture *given = &pictures[i];
        if (given->pixels == NULL || given->width < 1 || given->width > LONGEST_SIDE ||
            given->height < 1 || given->height > LONGEST_SIDE) {
            return error_set(error, RUBIK_BAD_ARGUMENT,
                             "picture %d has no pixels, or a side that is not from 1 to %d", i + 1,
                             LONGEST_SIDE);
        }
        /* Scanning only reads them. */
        images[i] = (picture){given->width, given->height, (uint8_t *)given->pixels};
    }
    return RUBIK_OK;
}

rubik_status rubik_scan(const rubik_picture pictures[FACE_COUNT], const rubik_scan_options *options,
                        rubik_scanned *scanned, rubik_error *error) {
    if (pictures == NULL || scanned == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
    }
    rubik_scan_options chosen;
    picture images[FACE_COUNT];
    rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    status = status != RUBIK_OK ? status : borrow_pictures(pictures, images, error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (chosen.size != 0 && !scan_fit_has_size(chosen.size)) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the size must be 2 or 3, not %d", chosen.size);
    }
    scan_reading reading;
    const scan_report report = scan_pictures(images, chosen.size, &reading);
    if (report.outcome != SCAN_READ) {
        return refuse_pictures(&report, &chosen, error);
    }
    *scanned = scanned_of(&reading);
    return RUBIK_OK;
}

rubik_status rubik_scan_colours(const uint8_t *rgb, size_t sticker_count, rubik_scanned *scanned,
                                rubik_error *error) {
    if (rgb == NULL || scanned == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
    }
    const int size = sticker_count <= CUBE_MAX_STICKERS ? stickers_any_size_of(sticker_count) : 0;
    if (size == 0) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "a 3x3 has 54 stickers and a 2x2 has 24, but the readings are of %zu",
                         sticker_count);
    }
    if (!scan_fit_has_size(size)) {
        return refuse_size(size, error);
    }
    scan_face faces[FACE_COUNT] = {0};
    for (int face = 0; face < FACE_COUNT; face++) {
        faces[face].size = size;
        for (int i = 0; i < size * size; i++, rgb += PICTURE_CHANNELS) {
            faces[face].stickers[i] = (scan_rgb){rgb[0], rgb[1], rgb[2]};
        }
    }
    scan_reading reading;
    if (!scan_fit_in_order(faces, &reading)) {
        return error_no_memory(error);
    }
    *scanned = scanned_of(&reading);
    return RUBIK_OK;
}
