#include "support/suite.h"
#include "viewer/render/offscreen.h"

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
    text_buffer png = {0};
    REQUIRE(picture_encode_png(&image, &png));
    REQUIRE(png.length > sizeof expected);
    CU_ASSERT_EQUAL(memcmp(png.bytes, expected, sizeof expected), 0);
    CU_ASSERT_EQUAL(memcmp(png.bytes + png.length - 8, "IEND", 4), 0);
    text_buffer_free(&png);
    picture_free(&image);
}

static void a_capture_has_any_size_that_gl_allows(void) {
    offscreen screen = offscreen_open(33, 1);
    screen.frame.background = (draw_colour){1, 2, 3, 255};
    offscreen_capture(&screen);
    CU_ASSERT_EQUAL(memcmp(offscreen_pixel(&screen, 32, 0), "\1\2\3", PICTURE_CHANNELS), 0);
    rubik_error error;
    screen.frame.width = 1000000;
    CU_ASSERT_EQUAL(renderer_capture(screen.renderer, &screen.frame, &screen.image, &error),
                    RUBIK_BAD_ARGUMENT);
    ASSERT_CONTAINS(error.message, "1000000x1");
    offscreen_close(&screen);
}

static void *find_nothing(const char *name) {
    (void)name;
    return NULL;
}

static void a_missing_opengl_is_named(void) {
    renderer *created = NULL;
    rubik_error error;
    CU_ASSERT_EQUAL(renderer_create((render_host){.loader = find_nothing}, &created, &error),
                    RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(error.message, "OpenGL 3.3");
}

SUITE(TEST(a_png_has_the_pictures_size), TEST(a_capture_has_any_size_that_gl_allows),
      TEST(a_missing_opengl_is_named))
