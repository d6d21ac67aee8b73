#include "support/face_painter.h"

#include <stdlib.h>
#include <string.h>

static const scan_rgb STICKERS[COLOUR_COUNT] = {
    [COLOUR_WHITE] = {225, 225, 220}, [COLOUR_RED] = {190, 25, 35},
    [COLOUR_GREEN] = {20, 160, 70},   [COLOUR_YELLOW] = {230, 215, 35},
    [COLOUR_ORANGE] = {240, 115, 20}, [COLOUR_BLUE] = {20, 70, 180},
};
static const scan_rgb BLACK_PLASTIC = {18, 18, 20}, WHITE_PLASTIC = {215, 215, 210};
static const scan_rgb INK = {40, 40, 90};

/* In the widths of a piece. */
static const float PIECE_RADIUS = 0.49F, PIECE_ROUNDING = 0.16F;
static const float STICKER_RADIUS = 0.42F, STICKER_ROUNDING = 0.08F;
static const float SEAM_RADIUS = 0.5F, LOGO_RADIUS = 0.24F, GLARE_RADIUS = 0.3F;

static const float SEAM_LIGHT = 0.6F;

static float between(random_source *random, float least, float most) {
    enum { STEPS = 1 << 16 };
    return least + (most - least) * (float)random_below(random, STEPS) / STEPS;
}

static uint8_t to_byte(float value) {
    return value <= 0 ? 0 : value >= UINT8_MAX ? UINT8_MAX : (uint8_t)lroundf(value);
}

static scan_rgb scaled(scan_rgb colour, float red, float green, float blue) {
    return (scan_rgb){to_byte((float)colour.red * red), to_byte((float)colour.green * green),
                      to_byte((float)colour.blue * blue)};
}

face_scene scene_plain(int size, const uint8_t *colours) {
    face_scene scene = {.size = size,
                        .outer_width = 1,
                        .width = 640,
                        .height = 480,
                        .middle = {0.5F, 0.5F},
                        .extent = 0.6F,
                        .light = {1, 1, 1}};
    if (colours != NULL) {
        memcpy(scene.colours, colours, (size_t)size * (size_t)size);
    }
    return scene;
}

face_scene scene_careless(int size, const uint8_t *colours, cube_body body, random_source *random) {
    face_scene scene = scene_plain(size, colours);
    scene.body = body;
    scene.logo = size % 2 == 1 && scene.colours[size * size / 2] == COLOUR_WHITE;
    scene.middle.x = between(random, 0.35F, 0.65F);
    scene.middle.y = between(random, 0.45F, 0.55F);
    scene.extent = between(random, 0.4F, 0.7F);
    scene.roll = between(random, -0.5F, 0.5F);
    scene.tilt.x = between(random, -0.15F, 0.15F);
    scene.tilt.y = between(random, -0.15F, 0.15F);
    const float exposure = between(random, 0.6F, 1.05F);
    for (int channel = 0; channel < PICTURE_CHANNELS; channel++) {
        scene.light[channel] = exposure * between(random, 0.9F, 1.1F);
    }
    scene.shade = between(random, 0, 0.25F);
    scene.glare = between(random, 0, 0.6F);
    scene.blur = (int)random_below(random, 2);
    scene.noise = (int)random_below(random, 10);
    scene.clutter = (int)random_below(random, 30);
    scene.seed = random_next(random);
    return scene;
}

scan_rgb scene_colour(const face_scene *scene, int colour) {
    return scaled(STICKERS[colour], scene->light[0], scene->light[1], scene->light[2]);
}

/* ---- The face's place. Its own coordinates run from -0.5 to 0.5. ---- */

static draw_point middle_of(const face_scene *scene) {
    return (draw_point){scene->middle.x * (float)scene->width,
                        scene->middle.y * (float)scene->height};
}

/* The top edge of the face, if it had no tilt. */
static draw_point axis_of(const face_scene *scene) {
    const float width = scene->extent * fminf((float)scene->width, (float)scene->height);
    return (draw_point){width * cosf(scene->roll), width * sinf(scene->roll)};
}

scan_grid scene_grid(const face_scene *scene) {
    static const draw_point corners[GRID_CORNERS] = {
        {-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {-0.5F, 0.5F}};
    const draw_point middle = middle_of(scene);
    const draw_point axis = axis_of(scene);
    scan_grid grid = {.size = scene->size};
    for (int i = 0; i < GRID_CORNERS; i++) {
        const draw_point at = corners[i];
        const float depth = 1 + scene->tilt.x * at.x + scene->tilt.y * at.y;
        grid.corners[i] = (draw_point){middle.x + (at.x * axis.x - at.y * axis.y) / depth,
                                       middle.y + (at.x * axis.y + at.y * axis.x) / depth};
    }
    return grid;
}

static draw_point on_face(const face_scene *scene, draw_point axis, float x, float y) {
    const draw_point middle = middle_of(scene);
    const float area = axis.x * axis.x + axis.y * axis.y;
    const float across = ((x - middle.x) * axis.x + (y - middle.y) * axis.y) / area;
    const float down = ((y - middle.y) * axis.x - (x - middle.x) * axis.y) / area;
    const float nearness = 1 - scene->tilt.x * across - scene->tilt.y * down;
    return nearness > 0 ? (draw_point){across / nearness, down / nearness} : (draw_point){1, 1};
}

/* ---- Painting ---- */

static bool in_rounded_square(draw_point at, float radius, float rounding) {
    const float x = fabsf(at.x) > radius - rounding ? fabsf(at.x) - (radius - rounding) : 0;
    const float y = fabsf(at.y) > radius - rounding ? fabsf(at.y) - (radius - rounding) : 0;
    return x * x + y * y < rounding * rounding;
}

/* `at` is from the middle of the piece. */
static scan_rgb piece_colour(const face_scene *scene, int sticker, draw_point at) {
    enum { LOGO_STROKES = 9 };
    if (scene->logo && sticker == scene->size * scene->size / 2 &&
        in_rounded_square(at, LOGO_RADIUS, LOGO_RADIUS) &&
        (int)((at.x + at.y + 1) * LOGO_STROKES) % 2 == 0) {
        return INK;
    }
    scan_rgb plastic = scene->body == BODY_BLACK ? BLACK_PLASTIC : WHITE_PLASTIC;
    if (scene->body == BODY_STICKERLESS ||
        in_rounded_square(at, STICKER_RADIUS, STICKER_ROUNDING)) {
        plastic = STICKERS[scene->colours[sticker]];
    }
    if (in_rounded_square(at, PIECE_RADIUS, PIECE_ROUNDING)) {
        return plastic;
    }
    return in_rounded_square(at, SEAM_RADIUS, PIECE_ROUNDING)
               ? scaled(plastic, SEAM_LIGHT, SEAM_LIGHT, SEAM_LIGHT)
               : BLACK_PLASTIC;
}

static void put(const picture *image, int x, int y, scan_rgb colour, float glare) {
    const uint8_t channels[PICTURE_CHANNELS] = {colour.red, colour.green, colour.blue};
    for (int i = 0; i < PICTURE_CHANNELS; i++) {
        picture_pixel(image, x, y)[i] = to_byte((float)channels[i] * (1 - glare) + 255 * glare);
    }
}

/* A pillow is drawn as a lens would show a flat face, which is not how the reader models it. */
static draw_point off_pillow(const face_scene *scene, draw_point at) {
    const float scale = 1 + scene->pillow * (2 * (at.x * at.x + at.y * at.y) - 1);
    return (draw_point){at.x * scale, at.y * scale};
}

/* From the face's own coordinate to a count of layers. The gaps of a wide layer are no wider. */
static float in_layers(const face_scene *scene, float at) {
    const float extra = scene->outer_width - 1;
    const float half = (float)scene->size / 2;
    const float from_side = (0.5F - fabsf(at)) * 2 * (half + extra);
    const float layers = from_side < 0.25F ? from_side
                         : from_side < 0.75F + extra
                             ? 0.25F + (from_side - 0.25F) * 0.5F / (0.5F + extra)
                             : from_side - extra;
    return at < 0 ? layers : 2 * half - layers;
}

static void paint_cube(const face_scene *scene, const picture *image, random_source *random) {
    const float size = (float)scene->size;
    const draw_point axis = axis_of(scene);
    draw_point spot;
    spot.x = between(random, 0, size);
    spot.y = between(random, 0, size);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const draw_point at =
                off_pillow(scene, on_face(scene, axis, (float)x + 0.5F, (float)y + 0.5F));
            const float u = in_layers(scene, at.x);
            const float v = in_layers(scene, at.y);
            if (u >= 0 && u < size && v >= 0 && v < size) {
                const draw_point within = {u - floorf(u) - 0.5F, v - floorf(v) - 0.5F};
                const float off = hypotf(u - spot.x, v - spot.y) / GLARE_RADIUS;
                put(image, x, y, piece_colour(scene, (int)v * scene->size + (int)u, within),
                    off < 1 ? scene->glare * (1 - off * off) : 0);
            }
        }
    }
}

static scan_rgb any_dull_colour(random_source *random) {
    const float grey = between(random, 50, 170);
    const float red = between(random, -40, 40);
    const float blue = between(random, -40, 40);
    return (scan_rgb){to_byte(grey + red), to_byte(grey), to_byte(grey + blue)};
}

/* A box at any angle. */
static void paint_clutter(const picture *image, random_source *random) {
    const scan_rgb colour = any_dull_colour(random);
    const float reach = (float)image->width / 6;
    const float middle_x = between(random, 0, (float)image->width);
    const float middle_y = between(random, 0, (float)image->height);
    const float half_length = between(random, 0.1F, 1) * reach;
    const float half_width = between(random, 0.03F, 0.5F) * reach;
    const float angle = between(random, -2, 2);
    const draw_point axis = {cosf(angle), sinf(angle)};
    const float radius = half_length + half_width;
    const int right = (int)fminf(middle_x + radius, (float)image->width);
    const int bottom = (int)fminf(middle_y + radius, (float)image->height);
    for (int y = (int)fmaxf(middle_y - radius, 0); y < bottom; y++) {
        for (int x = (int)fmaxf(middle_x - radius, 0); x < right; x++) {
            const draw_point at = {(float)x - middle_x, (float)y - middle_y};
            if (fabsf(at.x * axis.x + at.y * axis.y) < half_length &&
                fabsf(at.y * axis.x - at.x * axis.y) < half_width) {
                put(image, x, y, colour, 0);
            }
        }
    }
}

static void paint_background(const face_scene *scene, const picture *image, random_source *random) {
    const scan_rgb table = any_dull_colour(random);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            put(image, x, y, table, 0);
        }
    }
    for (int i = 0; i < scene->clutter; i++) {
        paint_clutter(image, random);
    }
}

/* Averages each byte with the one `step` after it, and then with the one before. */
static void soften(uint8_t *bytes, size_t count, size_t step) {
    for (size_t i = 0; i + step < count; i++) {
        bytes[i] = (uint8_t)((bytes[i] + bytes[i + step]) / 2);
    }
    for (size_t i = count; i-- > step;) {
        bytes[i] = (uint8_t)((bytes[i] + bytes[i - step] + 1) / 2);
    }
}

static void blur(const picture *image, int radius) {
    const size_t row = (size_t)image->width * PICTURE_CHANNELS;
    for (int pass = 0; pass < radius * radius; pass++) {
        for (int y = 0; y < image->height; y++) {
            soften(picture_pixel(image, 0, y), row, PICTURE_CHANNELS);
        }
        soften(image->pixels, row * (size_t)image->height, row);
    }
}

static void expose(const face_scene *scene, const picture *image, random_source *random) {
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const float shade = 1 - scene->shade * (float)x / (float)image->width;
            uint8_t *pixel = picture_pixel(image, x, y);
            uint64_t bits = random_next(random);
            for (int i = 0; i < PICTURE_CHANNELS; i++, bits >>= 8) {
                const float noise = (float)scene->noise * ((float)(uint8_t)bits / 127.5F - 1);
                pixel[i] = to_byte((float)pixel[i] * scene->light[i] * shade + noise);
            }
        }
    }
}

picture scene_paint(const face_scene *scene) {
    const picture image = {scene->width, scene->height,
                           calloc((size_t)scene->width * (size_t)scene->height, PICTURE_CHANNELS)};
    if (image.pixels == NULL) {
        abort();
    }
    random_source random = {scene->seed};
    paint_background(scene, &image, &random);
    paint_cube(scene, &image, &random);
    blur(&image, scene->blur);
    expose(scene, &image, &random);
    return image;
}
