#include "core/platform/read.h"
#include "core/platform/write.h"
#include "support/suite.h"
#include "viewer/render/studio.h"

#include <unistd.h>

static picture numbered(int width, int height) {
    const size_t size = (size_t)width * (size_t)height * PICTURE_CHANNELS;
    const picture image = {width, height, malloc(size)};
    REQUIRE(image.pixels != NULL);
    for (size_t i = 0; i < size; i++) {
        image.pixels[i] = (uint8_t)(i / PICTURE_CHANNELS);
    }
    return image;
}

static void a_png_has_the_pictures_size(void) {
    static const uint8_t expected[] = {0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13,
                                       'I',  'H', 'D', 'R', 0,  0,  0,  5,  0, 0, 0, 3};
    picture image = numbered(5, 3);
    char path[] = "picture-XXXXXX";
    const int file = mkstemp(path);
    REQUIRE(file >= 0);
    CU_ASSERT_EQUAL(picture_write_png(&image, path, files_write, NULL), RUBIK_OK);
    files_content png;
    REQUIRE(files_read(path, 4096, &png) == 0);
    REQUIRE(png.size > sizeof expected);
    CU_ASSERT_EQUAL(memcmp(png.data, expected, sizeof expected), 0);
    files_content_free(&png);
    CU_ASSERT(close(file) == 0);
    CU_ASSERT(unlink(path) == 0);
    picture_free(&image);
}

static void a_failed_write_names_the_file_and_the_cause(void) {
    picture image = numbered(5, 3);
    rubik_error error;
    CU_ASSERT_EQUAL(picture_write_png(&image, "no/such/cube.png", files_write, &error),
                    RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(error.message, "no/such/cube.png: No such file");
    if (access("/dev/full", W_OK) == 0) {
        CU_ASSERT_EQUAL(picture_write_png(&image, "/dev/full", files_write, &error),
                        RUBIK_SYSTEM_ERROR);
        ASSERT_CONTAINS(error.message, "No space left");
    }
    picture_free(&image);
}

static void a_capture_has_any_size_that_gl_allows(void) {
    studio room = studio_open(33, 1);
    room.frame.background = (draw_colour){1, 2, 3, 255};
    studio_shoot(&room);
    CU_ASSERT_EQUAL(memcmp(studio_pixel(&room, 32, 0), "\1\2\3", PICTURE_CHANNELS), 0);
    rubik_error error;
    room.frame.width = 1000000;
    CU_ASSERT_EQUAL(renderer_capture(room.painter, &room.frame, &room.image, &error),
                    RUBIK_BAD_ARGUMENT);
    ASSERT_CONTAINS(error.message, "1000000x1");
    studio_close(&room);
}

static void *find_nothing(const char *name) {
    (void)name;
    return NULL;
}

static void a_missing_opengl_is_named(void) {
    renderer *painter = NULL;
    rubik_error error;
    CU_ASSERT_EQUAL(renderer_create(find_nothing, &painter, &error), RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(error.message, "OpenGL 3.3");
}

SUITE(TEST(a_png_has_the_pictures_size), TEST(a_failed_write_names_the_file_and_the_cause),
      TEST(a_capture_has_any_size_that_gl_allows), TEST(a_missing_opengl_is_named))
