/* Photo files of every kind, whole and broken. */
#include "core/base/array.h"
#include "core/platform/sandbox.h"
#include "records/import/photo.h"
#include "support/photos/photo_writer.h"
#include "support/suite.h"

#include <stdlib.h>

enum { QUARTERS = 4, JPEG_ERROR = 6 };

typedef uint8_t pixel[PICTURE_CHANNELS];

/* Row by row. */
static const pixel COLOURS[QUARTERS] = {{200, 30, 40}, {30, 170, 60}, {20, 60, 190}, {0, 0, 0}};
static const int IN_ORDER[QUARTERS] = {0, 1, 2, 3};

static picture quartered(int width, int height) {
    const picture image = {width, height, malloc((size_t)width * (size_t)height * sizeof(pixel))};
    REQUIRE(image.pixels != NULL);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            memcpy(picture_pixel(&image, x, y), COLOURS[2 * (2 * y / height) + 2 * x / width],
                   sizeof(pixel));
        }
    }
    return image;
}

static text_buffer jpeg_file(int width, int height, jpeg_style style) {
    const picture image = quartered(width, height);
    const text_buffer file = photo_as_jpeg(&image, style);
    free(image.pixels);
    return file;
}

static text_buffer png_file(int width, int height, png_style style) {
    const picture image = quartered(width, height);
    const text_buffer file = photo_as_png(&image, style);
    free(image.pixels);
    return file;
}

/* Frees the file. */
static picture decoded(text_buffer file) {
    picture image;
    CU_ASSERT(photo_is_picture(file.bytes, PHOTO_MAGIC_SIZE));
    const rubik_status status = photo_decode(file.bytes, file.length, &image, NULL);
    text_buffer_free(&file);
    REQUIRE(status == RUBIK_OK);
    return image;
}

/* At the picture's very corner, which shows a pixel that was lost or counted twice. */
static bool corner_is(const picture *image, int corner, const pixel colour, int error) {
    const uint8_t *found =
        picture_pixel(image, corner % 2 * (image->width - 1), corner / 2 * (image->height - 1));
    return abs(found[0] - colour[0]) <= error && abs(found[1] - colour[1]) <= error &&
           abs(found[2] - colour[2]) <= error;
}

static void check_file(text_buffer file, int width, int height, const int order[QUARTERS],
                       int error) {
    const picture image = decoded(file);
    CU_ASSERT_EQUAL(image.width, width);
    CU_ASSERT_EQUAL(image.height, height);
    for (int corner = 0; corner < QUARTERS; corner++) {
        CU_ASSERT(corner_is(&image, corner, COLOURS[order[corner]], error));
    }
    free(image.pixels);
}

static rubik_error refusal(const void *bytes, size_t length) {
    picture image = {1, 1, NULL};
    rubik_error error = {0};
    CU_ASSERT_EQUAL(photo_decode(bytes, length, &image, &error), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(image.width, 0);
    CU_ASSERT_PTR_NULL(image.pixels);
    return error;
}

static char *find_bytes(const text_buffer *file, const char *bytes) {
    size_t at = 0;
    while (strncmp(file->bytes + at, bytes, strlen(bytes)) != 0) {
        REQUIRE(++at < file->length);
    }
    return file->bytes + at;
}

static void every_kind_of_jpeg(void) {
    const jpeg_colours kinds[] = {WRITE_RGB, WRITE_CMYK, WRITE_YCCK};
    for (size_t i = 0; i < 2 * COUNT_OF(kinds); i++) {
        const jpeg_style style = {.colours = kinds[i / 2], .progressive = i % 2 == 1};
        check_file(jpeg_file(97, 65, style), 97, 65, IN_ORDER, JPEG_ERROR);
    }
}

static void every_kind_of_png_is_exact(void) {
    const int sizes[][2] = {{37, 21}, {2, 2}, {3, 9}};
    for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        const int *size = sizes[i / 4];
        const picture original = quartered(size[0], size[1]);
        const png_style style = {.sixteen_bit = (i & 1) != 0, .interlaced = (i & 2) != 0};
        const picture image = decoded(photo_as_png(&original, style));
        REQUIRE(image.width == size[0]);
        REQUIRE(image.height == size[1]);
        CU_ASSERT(memcmp(image.pixels, original.pixels,
                         (size_t)size[0] * (size_t)size[1] * sizeof(pixel)) == 0);
        free(original.pixels);
        free(image.pixels);
    }
}

static void grey_stays_grey(void) {
    const picture jpeg = decoded(jpeg_file(64, 64, (jpeg_style){.colours = WRITE_GREY}));
    CU_ASSERT(corner_is(&jpeg, 0, (pixel){82, 82, 82}, 1));
    free(jpeg.pixels);
    const picture png = decoded(png_file(64, 64, (png_style){.grey = true, .sixteen_bit = true}));
    CU_ASSERT(corner_is(&png, 0, (pixel){200, 200, 200}, 0));
    free(png.pixels);
}

static void what_is_clear_becomes_grey(void) {
    for (int i = 0; i < 4; i++) {
        const png_style style = {.alpha = true, .sixteen_bit = (i & 1) != 0, .grey = (i & 2) != 0};
        const picture image = decoded(png_file(8, 8, style));
        CU_ASSERT(corner_is(&image, 1, style.grey ? (const pixel){30, 30, 30} : COLOURS[1], 0));
        CU_ASSERT(corner_is(&image, 3, (pixel){112, 112, 112}, 1));
        free(image.pixels);
    }
}

static void exif_turns_and_mirrors(void) {
    /* Which stored quarter is shown at each corner, for each orientation. 9 means nothing. */
    static const int orders[][QUARTERS] = {{0, 1, 2, 3}, {1, 0, 3, 2}, {3, 2, 1, 0},
                                           {2, 3, 0, 1}, {0, 2, 1, 3}, {2, 0, 3, 1},
                                           {3, 1, 2, 0}, {1, 3, 0, 2}, {0, 1, 2, 3}};
    for (int orientation = 1; orientation <= (int)COUNT_OF(orders); orientation++) {
        const bool on_its_side = orientation >= 5 && orientation <= 8;
        const int width = on_its_side ? 64 : 96;
        const int height = on_its_side ? 96 : 64;
        check_file(jpeg_file(96, 64, (jpeg_style){.orientation = orientation}), width, height,
                   orders[orientation - 1], JPEG_ERROR);
        check_file(png_file(96, 64, (png_style){.orientation = orientation}), width, height,
                   orders[orientation - 1], 0);
    }
}

static void a_large_picture_is_reduced(void) {
    check_file(jpeg_file(1280, 64, (jpeg_style){0}), 1280, 64, IN_ORDER, JPEG_ERROR);
    check_file(jpeg_file(4032, 128, (jpeg_style){0}), 1008, 32, IN_ORDER, JPEG_ERROR);
    check_file(jpeg_file(128, 12000, (jpeg_style){0}), 8, 750, IN_ORDER, JPEG_ERROR);
    check_file(png_file(4033, 50, (png_style){0}), 1009, 13, IN_ORDER, 0);
    check_file(png_file(50, 2600, (png_style){.interlaced = true}), 17, 867, IN_ORDER, 0);
}

static void a_file_that_is_cut_anywhere_is_refused(void) {
    enum { MAGIC = 4 };
    text_buffer files[] = {jpeg_file(40, 40, (jpeg_style){.orientation = 6}),
                           jpeg_file(40, 40, (jpeg_style){.progressive = true}),
                           png_file(40, 40, (png_style){0})};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (size_t length = MAGIC; length < files[i].length; length++) {
            const rubik_error error = refusal(files[i].bytes, length);
            ASSERT_CONTAINS(error.message, "cut short");
        }
        text_buffer_free(&files[i]);
    }
}

static void bytes_after_the_end_do_no_harm(void) {
    text_buffer file = jpeg_file(64, 64, (jpeg_style){0});
    text_buffer_add_string(&file, "a phone's short film");
    check_file(file, 64, 64, IN_ORDER, JPEG_ERROR);
}

static void lost_pixels_are_not_made_up(void) {
    text_buffer jpeg = jpeg_file(256, 256, (jpeg_style){0});
    memcpy(find_bytes(&jpeg, "\xFF\xDA") + 100, "\xFF\xD9", 2);
    const rubik_error early_end = refusal(jpeg.bytes, jpeg.length);
    ASSERT_CONTAINS(early_end.message, "damaged");
    text_buffer_free(&jpeg);

    text_buffer png = png_file(256, 256, (png_style){0});
    find_bytes(&png, "IDAT")[100] ^= 1;
    const rubik_error flipped_bit = refusal(png.bytes, png.length);
    ASSERT_CONTAINS(flipped_bit.message, "damaged");
    text_buffer_free(&png);
}

static void a_huge_picture_is_refused_by_its_header(void) {
    enum { SIZE_AT = 5 };
    text_buffer jpeg = jpeg_file(16, 16, (jpeg_style){0});
    memcpy(find_bytes(&jpeg, "\xFF\xC0") + SIZE_AT, "\x27\x11\x27\x10", 4);
    const rubik_error just_over = refusal(jpeg.bytes, jpeg.length);
    ASSERT_CONTAINS(just_over.message, "too large: it is 10000 by 10001 pixels");
    text_buffer_free(&jpeg);

    static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\x7F\xFF\xFF\xFF\x7F\xFF\xFF\xFF"
                              "\x08\x02\0\0\0\x9B\xAB\x9C\x31\0\0\0\0IDAT";
    const rubik_error largest = refusal(png, sizeof png - 1);
    ASSERT_CONTAINS(largest.message, "100 megapixels");
}

static void other_formats_are_named(void) {
    static const struct {
        char start[PHOTO_MAGIC_SIZE + 1];
        const char *words;
    } files[] = {
        {"\0\0\0\030ftypheic", "HEIC pictures cannot be read: save it as JPEG or PNG, or on an"},
        {"\0\0\0\030ftypmif1", "HEIC"},
        {"\0\0\0\034ftypavif", "AVIF"},
        {"RIFF\1\2\0\0WEBP", "WebP"},
        {"GIF89a", "GIF"},
        {"BM\x36\x10", "BMP"},
        {"II*", "TIFF"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        CU_ASSERT(photo_is_picture(files[i].start, PHOTO_MAGIC_SIZE));
        const rubik_error error = refusal(files[i].start, PHOTO_MAGIC_SIZE);
        ASSERT_CONTAINS(error.message, files[i].words);
    }
}

static void text_is_no_picture(void) {
    const char *texts[] = {"R U R' U'", "BM2B'M2 U2 B M2", "MM U2 MM", "\xFF\xFER", "\xFF"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        CU_ASSERT_FALSE(photo_is_picture(texts[i], strlen(texts[i])));
        const rubik_error error = refusal(texts[i], strlen(texts[i]));
        ASSERT_TEXT(error.message, "this is not a JPEG or PNG picture");
    }
    CU_ASSERT_FALSE(photo_is_picture(NULL, 0));
}

static void a_file_is_read_by_its_bytes_and_not_its_name(void) {
    const sandbox_text folder = sandbox_enter();
    picture image = quartered(64, 32);
    CU_ASSERT_EQUAL(photo_write(&image, "face.heic"), 0);
    free(image.pixels);
    rubik_error error = {0};
    REQUIRE(photo_read("face.heic", &image, &error) == RUBIK_OK);
    CU_ASSERT(corner_is(&image, 2, COLOURS[2], JPEG_ERROR));
    free(image.pixels);

    sandbox_put("empty.jpg", "");
    CU_ASSERT_EQUAL(photo_read("empty.jpg", &image, &error), RUBIK_BAD_INPUT);
    ASSERT_TEXT(error.message, "the file is empty");
    CU_ASSERT_EQUAL(photo_read("missing.jpg", &image, &error), RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(error.message, "such file");
    CU_ASSERT_EQUAL(photo_read(".", &image, &error), RUBIK_SYSTEM_ERROR);
    CU_ASSERT_PTR_NULL(image.pixels);
    sandbox_leave(&folder);
}

SUITE(TEST(every_kind_of_jpeg), TEST(every_kind_of_png_is_exact), TEST(grey_stays_grey),
      TEST(what_is_clear_becomes_grey), TEST(exif_turns_and_mirrors),
      TEST(a_large_picture_is_reduced), TEST(a_file_that_is_cut_anywhere_is_refused),
      TEST(bytes_after_the_end_do_no_harm), TEST(lost_pixels_are_not_made_up),
      TEST(a_huge_picture_is_refused_by_its_header), TEST(other_formats_are_named),
      TEST(text_is_no_picture), TEST(a_file_is_read_by_its_bytes_and_not_its_name))
