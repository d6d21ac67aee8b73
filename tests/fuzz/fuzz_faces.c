/* Six faces of any colours: the reading is a legal cube, and agrees with itself. The first byte
 * chooses the size and the call, and the rest are the stickers' channels, repeated if too few. */
#include "checks.h"
#include "core/cube/legality.h"
#include "core/scan/fit.h"
#include "core/scan/likeness.h"

static void check_rival(const scan_reading *reading, const cube_state *rival) {
    CHECK(cube_is_legal(rival));
    CHECK(!cube_equal(rival, &reading->colours));
    for (int i = 0; i < sticker_count(rival->size); i++) {
        CHECK(rival->stickers[i] == reading->colours.stickers[i] ||
              sticker_set_has(reading->doubtful, i));
    }
}

static void check_scan(const scan_reading *reading) {
    CHECK(cube_is_legal(&reading->colours));
    CHECK(reading->sure == sticker_set_is_empty(reading->doubtful));
    CHECK(!reading->sure || (reading->all_listed && !reading->misassembled));
    CHECK(sticker_set_includes(reading->doubtful, reading->unexplained));
    unsigned sources = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        sources |= 1U << reading->source[face];
        CHECK(reading->turns[face] < 4);
    }
    CHECK(sources == (1U << FACE_COUNT) - 1);
    for (int i = 0; i < reading->rival_count; i++) {
        check_rival(reading, &reading->rivals[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) {
        return 0;
    }
    /* Big cubes are slow to fit, and so are rare. */
    const int width = data[0] >= 240 ? 4 + (data[0] >> 2 & 3) : 2 + (data[0] & 1);
    const uint8_t *levels = data + 1;
    const size_t count = size - 1;
    scan_face faces[FACE_COUNT] = {0};
    size_t at = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        faces[face].size = width;
        for (int i = 0; i < width * width; i++, at += PICTURE_CHANNELS) {
            faces[face].stickers[i] =
                (scan_rgb){levels[at % count], levels[(at + 1) % count], levels[(at + 2) % count]};
        }
    }
    scan_reading reading;
    CHECK((data[0] & 2) != 0 ? scan_fit_in_order(faces, &reading) : scan_fit(faces, &reading));
    check_scan(&reading);
    CHECK(faces_alike(&faces[0], &faces[0]));
    CHECK(faces_mismatch(faces, 1 + data[0] % FACE_COUNT, reading.colours.stickers) >= 0);
    return 0;
}
