/* The functions of rubik.h that read a real cube. */
#include "core/api/options.h"
#include "core/api/puzzle.h"
#include "core/base/safe_text.h"
#include "core/base/text_buffer.h"
#include "core/scan/fit.h"
#include "core/scan/pictures.h"
#include "core/text/read/stickers.h"

#include <string.h>

enum { LONGEST_SIDE = 32768 };

static rubik_status puzzle_of(const scan_reading *reading, rubik_puzzle **puzzle,
                              rubik_error *error) {
    const coloured_cube cube = colouring_of(&reading->colours);
    const rubik_status status = puzzle_create(&cube, puzzle, error);
    if (status != RUBIK_OK) {
        return status;
    }
    rubik_puzzle *made = *puzzle;
    FOR_EACH_STICKER(sticker, reading->doubtful) {
        made->doubtful[sticker] = true;
    }
    made->scan = (rubik_scan_facts){.sure = reading->sure, .doubtful = made->doubtful};
    memcpy(made->scan.picture, reading->source, sizeof made->scan.picture);
    memcpy(made->scan.turns, reading->turns, sizeof made->scan.turns);
    return RUBIK_OK;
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

rubik_status rubik_puzzle_scan(const rubik_picture pictures[FACE_COUNT],
                               const rubik_scan_options *options, rubik_puzzle **puzzle,
                               rubik_error *error) {
    if (pictures == NULL || puzzle == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
    }
    rubik_scan_options chosen;
    picture images[FACE_COUNT];
    rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    status = status != RUBIK_OK ? status : borrow_pictures(pictures, images, error);
    status = status != RUBIK_OK ? status : puzzle_check_size(chosen.size, error);
    if (status != RUBIK_OK) {
        return status;
    }
    scan_reading reading;
    const scan_report report = scan_pictures(images, chosen.size, &reading);
    return report.outcome == SCAN_READ ? puzzle_of(&reading, puzzle, error)
                                       : refuse_pictures(&report, &chosen, error);
}

/* 0 if no cube has that many. */
static int size_with(size_t sticker_count) {
    return sticker_count <= CUBE_MAX_STICKERS ? stickers_any_size_of(sticker_count) : 0;
}

rubik_status rubik_puzzle_scan_colours(const uint8_t *rgb, size_t sticker_count,
                                       rubik_puzzle **puzzle, rubik_error *error) {
    if (rgb == NULL || puzzle == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
    }
    const int size = size_with(sticker_count);
    if (size == 0) {
        return error_set(
            error, RUBIK_BAD_INPUT,
            "a cube has 24, 54, 96, 150, 216 or 294 stickers, but the readings are of %zu",
            sticker_count);
    }
    scan_face faces[FACE_COUNT] = {0};
    for (int face = 0; face < FACE_COUNT; face++) {
        faces[face].size = size;
        for (int i = 0; i < size * size; i++, rgb += PICTURE_CHANNELS) {
            faces[face].stickers[i] = (scan_rgb){rgb[0], rgb[1], rgb[2]};
        }
    }
    scan_reading reading;
    return scan_fit_in_order(faces, &reading) ? puzzle_of(&reading, puzzle, error)
                                              : error_no_memory(error);
}

/* ---- The same for a rubik_cube ---- */

/* Destroys the puzzle. */
static rubik_status take_scan(rubik_puzzle *puzzle, rubik_scanned *scanned, rubik_error *error) {
    const int size = puzzle->cube.state.size;
    if (size <= PUBLIC_CUBE_MAX_SIZE) {
        *scanned = (rubik_scanned){.cube = cube_to_public(&puzzle->cube.state, puzzle->cube.scheme),
                                   .sure = puzzle->scan.sure};
        memcpy(scanned->doubtful, puzzle->doubtful, sizeof scanned->doubtful);
        memcpy(scanned->picture, puzzle->scan.picture, sizeof scanned->picture);
        memcpy(scanned->turns, puzzle->scan.turns, sizeof scanned->turns);
    }
    rubik_puzzle_destroy(puzzle);
    return size <= PUBLIC_CUBE_MAX_SIZE
               ? RUBIK_OK
               : puzzle_refuse_size(RUBIK_BAD_INPUT, size, "rubik_puzzle_scan", error);
}

rubik_status rubik_scan(const rubik_picture pictures[FACE_COUNT], const rubik_scan_options *options,
                        rubik_scanned *scanned, rubik_error *error) {
    if (scanned == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
    }
    rubik_scan_options chosen;
    rubik_puzzle *puzzle = NULL;
    rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    if (status == RUBIK_OK && puzzle_needs_handle(chosen.size)) {
        return puzzle_refuse_size(RUBIK_BAD_ARGUMENT, chosen.size, "rubik_puzzle_scan", error);
    }
    status = status != RUBIK_OK ? status : rubik_puzzle_scan(pictures, options, &puzzle, error);
    return puzzle != NULL ? take_scan(puzzle, scanned, error) : status;
}

rubik_status rubik_scan_colours(const uint8_t *rgb, size_t sticker_count, rubik_scanned *scanned,
                                rubik_error *error) {
    if (scanned == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
    }
    const int size = size_with(sticker_count);
    if (puzzle_needs_handle(size)) {
        return puzzle_refuse_size(RUBIK_BAD_INPUT, size, "rubik_puzzle_scan_colours", error);
    }
    rubik_puzzle *puzzle = NULL;
    const rubik_status status = rubik_puzzle_scan_colours(rgb, sticker_count, &puzzle, error);
    return puzzle != NULL ? take_scan(puzzle, scanned, error) : status;
}
