#include "core/platform/sandbox.h"
#include "core/platform/system.h"
#include "support/suite.h"
#include "viewer/app/desktop/frame_source.h"
#include "viewer/render/picture.h"

#include <stdio.h>
#include <stdlib.h>

enum { PATIENCE_MS = 10000, NO_FRAME = -1 };

static void put_picture(const char *path, uint8_t red) {
    uint8_t pixel[PICTURE_CHANNELS] = {red};
    text_buffer png = {0};
    REQUIRE(picture_encode_png(&(picture){1, 1, pixel}, &png));
    FILE *file = fopen(path, "wb");
    REQUIRE(file != NULL);
    REQUIRE(fwrite(png.bytes, png.length, 1, file) == 1);
    REQUIRE(fclose(file) == 0);
    text_buffer_free(&png);
}

static int read_red(frame_source *source, int timeout_ms) {
    picture frame;
    REQUIRE(frame_source_read(source, timeout_ms, &frame, NULL) == RUBIK_OK);
    const int red = frame.pixels != NULL ? frame.pixels[0] : NO_FRAME;
    picture_free(&frame);
    return red;
}

/* Reads on while the frames show `red`, and gives the next picture's. */
static int red_after(frame_source *source, int red) {
    const int64_t start = system_clock_ms();
    int next = red;
    int frames = 0;
    while ((next == red || next == NO_FRAME) && system_clock_ms() - start < PATIENCE_MS) {
        next = read_red(source, PATIENCE_MS);
        frames += next == red;
    }
    CU_ASSERT(frames <= 31);
    return next;
}

static void a_folder_plays_round_and_may_change(void) {
    const sandbox_text folder = sandbox_enter();
    REQUIRE(setenv("RUBIK_CAMERA", folder.text, 1) == 0);
    frame_source *source = NULL;
    REQUIRE(frame_source_open(&source, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(read_red(source, 0), NO_FRAME);

    put_picture("c.png", 30);
    put_picture("a.png", 10);
    sandbox_put("b.txt", "no picture");
    const int64_t start = system_clock_ms();
    CU_ASSERT_EQUAL(read_red(source, PATIENCE_MS), 10);
    CU_ASSERT_EQUAL(red_after(source, 10), 30);
    CU_ASSERT(system_clock_ms() - start >= 1000);
    put_picture("a.png", 11);
    CU_ASSERT_EQUAL(red_after(source, 30), 11);
    frame_source_close(source);
    sandbox_leave(&folder);
}

static void what_is_no_folder_is_taken_for_a_device(void) {
    const sandbox_text folder = sandbox_enter();
    sandbox_put("file", "no camera");
    const char *const names[] = {"missing", "file"};
    for (int i = 0; i < 2; i++) {
        REQUIRE(setenv("RUBIK_CAMERA", names[i], 1) == 0);
        frame_source *source = NULL;
        rubik_error error = {0};
        CU_ASSERT_EQUAL(frame_source_open(&source, &error), RUBIK_SYSTEM_ERROR);
        ASSERT_TEXT(error.message, "no camera was found");
    }
    sandbox_leave(&folder);
}

SUITE(TEST(a_folder_plays_round_and_may_change), TEST(what_is_no_folder_is_taken_for_a_device))
