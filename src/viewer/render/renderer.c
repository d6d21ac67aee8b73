#include "viewer/render/renderer.h"

#include "core/base/error.h"
#include "viewer/render/cube_pass.h"
#include "viewer/render/shape_pass.h"
#include "viewer/scene/marks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct renderer {
    cube_pass cube;
    shape_pass shapes;
};

/* Takes every error that GL has noted since the last look. */
static rubik_status check_gl(const char *doing, rubik_error *error) {
    const GLenum first = glGetError();
    const int most_flags = 8; /* a lost context reports errors without end */
    for (int i = 0; i < most_flags && glGetError() != GL_NO_ERROR; i++) {
    }
    if (first == GL_NO_ERROR) {
        return RUBIK_OK;
    }
    return error_set(error, first == GL_OUT_OF_MEMORY ? RUBIK_NO_MEMORY : RUBIK_SYSTEM_ERROR,
                     "OpenGL failed with error 0x%04X while %s", first, doing);
}

rubik_status renderer_create(render_host host, renderer **result, rubik_error *error) {
    rubik_status status = driver_load(host.loader, error);
    if (status != RUBIK_OK) {
        return status;
    }
    check_gl("starting", NULL); /* a context that was lost and restored has old errors */
    renderer *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return error_no_memory(error);
    }
    status = shape_pass_open(&self->shapes, host.fonts, error);
    if (status == RUBIK_OK) {
        status = cube_pass_open(&self->cube, error);
    }
    if (status == RUBIK_OK) {
        status = check_gl("setting up", error);
    }
    if (status != RUBIK_OK) {
        renderer_destroy(self);
        return status;
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    *result = self;
    return RUBIK_OK;
}

void renderer_destroy(renderer *self) {
    if (self != NULL) {
        cube_pass_close(&self->cube);
        shape_pass_close(&self->shapes);
        free(self);
    }
}

bool renderer_is_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

static float text_width(void *context, draw_font font, float size, const char *text,
                        size_t length) {
    renderer *self = context;
    font_pen pen = font_pen_start(&self->shapes.fonts[font], size, text, length);
    while (font_pen_advance(&pen)) {
    }
    return pen.width;
}

text_measurer renderer_measurer(renderer *self) {
    return (text_measurer){text_width, self};
}

static draw_colour opaque_mix(draw_colour from, draw_colour to, float part) {
    return (draw_colour){(uint8_t)lroundf(glm_lerp(from.red, to.red, part)),
                         (uint8_t)lroundf(glm_lerp(from.green, to.green, part)),
                         (uint8_t)lroundf(glm_lerp(from.blue, to.blue, part)), UINT8_MAX};
}

static bool is_light(draw_colour colour) {
    return colour.green > UINT8_MAX / 2;
}

static void add_glow(shape_pass *pass, const render_frame *frame, const scene_view *view) {
    /* However its layers are turned, the cube covers the ball that fits inside it. */
    const float covered =
        0.95F * view->focal * (float)frame->scene->look.cube.size / view->distance;
    gradient_ellipse glow = {.centre = view->centre,
                             .half_width = 1.32F * view->radius,
                             .half_height = 1.16F * view->radius,
                             .inner = frame->glow,
                             .outer = frame->background};
    glow.hole = covered / glow.half_width;
    glow.inner.alpha = glow.outer.alpha = UINT8_MAX;
    shape_pass_add_ellipse(pass, &glow);
}

static void add_shadow(shape_pass *pass, const render_frame *frame, const scene_view *view) {
    /* The same shadow looks much heavier on a light floor. */
    const gradient_ellipse shadow = {
        .centre = {view->centre.x, view->centre.y + 0.86F * view->radius},
        .half_width = 0.9F * view->radius,
        .half_height = 0.17F * view->radius,
        .inner = {4, 5, 9, is_light(frame->background) ? 76 : 170},
        .outer = {4, 5, 9, 0}};
    shape_pass_add_ellipse(pass, &shadow);
}

/* Its strokes overlap, so it is opaque, and fades by taking the background's colour. */
static void add_front_mark(shape_pass *pass, const render_frame *frame, const scene_view *view) {
    const front_mark mark = marks_front(view, frame->scene->look.cube.size);
    const draw_colour grey = is_light(frame->background) ? (draw_colour){104, 110, 128, UINT8_MAX}
                                                         : (draw_colour){128, 134, 154, UINT8_MAX};
    const draw_colour colour = opaque_mix(frame->background, grey, mark.strength);
    for (int i = 0; i < mark.stroke_count; i++) {
        shape_pass_add(pass, shape_line(mark.strokes[i][0], mark.strokes[i][1], mark.width), colour,
                       pass->drawable);
    }
}

static void add_arrow(shape_pass *pass, const scene_arrow *arrow, float growth,
                      draw_colour colour) {
    for (int i = 1; i < arrow->shaft_count; i++) {
        const convex_shape piece =
            shape_line(arrow->shaft[i - 1], arrow->shaft[i], arrow->width + 2 * growth);
        shape_pass_add(pass, piece, colour, pass->drawable);
    }
    for (int i = 0; i < arrow->head_count; i++) {
        shape_pass_add(pass, shape_polygon(arrow->heads[i], 3, growth), colour, pass->drawable);
    }
}

/* Arrows go in front of the cube. A dark rim and a white one set them off from every colour. */
static void add_arrows(shape_pass *pass, const cube_scene *scene, const scene_view *view) {
    const draw_colour dark = {12, 13, 18, UINT8_MAX};
    const draw_colour white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const draw_colour accent = {scene->accent.red, scene->accent.green, scene->accent.blue,
                                UINT8_MAX};
    const float least_rim = 1.5F; /* in pixels; a thinner one is lost on a blue sticker */
    const float rim = fmaxf(view->radius / 100, least_rim);
    scene_arrow arrows[CUBE_MAX_SIZE];
    const int count = marks_arrows(scene, view, arrows);
    for (int i = 0; i < count; i++) {
        add_arrow(pass, &arrows[i], 1.7F * rim, dark);
        add_arrow(pass, &arrows[i], rim, white);
        add_arrow(pass, &arrows[i], 0, accent);
    }
}

void renderer_draw(renderer *self, const render_frame *frame) {
    if (frame->width <= 0 || frame->height <= 0) {
        return;
    }
    const draw_colour background = frame->is_bare ? (draw_colour){0} : frame->background;
    glViewport(0, 0, frame->width, frame->height);
    glClearColor((float)background.red / UINT8_MAX, (float)background.green / UINT8_MAX,
                 (float)background.blue / UINT8_MAX, frame->is_bare ? 0 : 1);
    glClear(GL_COLOR_BUFFER_BIT);

    shape_pass *shapes = &self->shapes;
    shapes->drawable = (draw_rect){0, 0, (float)frame->width, (float)frame->height};
    const cube_scene *scene = frame->scene;
    if (scene != NULL && scene->area.width > 0 && scene->area.height > 0) {
        const scene_view view = view_of(scene);
        if (!frame->is_bare) {
            add_glow(shapes, frame, &view);
            add_shadow(shapes, frame, &view);
        }
        if (scene->front_mark) {
            add_front_mark(shapes, frame, &view);
        }
        shape_pass_flush(shapes);
        cube_pass_draw(&self->cube, scene, &view, frame->width, frame->height);
        add_arrows(shapes, scene, &view);
    }
    if (frame->overlay != NULL) {
        shape_pass_add_list(shapes, frame->overlay);
    }
    shape_pass_flush(shapes);
}

/* Blending leaves a colour multiplied by its alpha, which in a PNG would be a dark fringe. */
static uint8_t unmultiplied(uint8_t channel, uint8_t alpha) {
    return channel >= alpha ? UINT8_MAX : (uint8_t)((channel * UINT8_MAX + alpha / 2) / alpha);
}

/* WebGL reads only RGBA, and GL counts rows from the bottom. */
static void read_pixels(draw_colour *pixels, picture *image, uint8_t *alpha) {
    glReadPixels(0, 0, image->width, image->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int y = image->height - 1; y >= 0; y--) {
        for (int x = 0; x < image->width; x++, pixels++) {
            uint8_t *pixel = picture_pixel(image, x, y);
            memcpy(pixel, pixels, PICTURE_CHANNELS);
            if (alpha == NULL || pixels->alpha == 0) {
                continue;
            }
            alpha[(size_t)y * (size_t)image->width + (size_t)x] = pixels->alpha;
            for (int channel = 0; channel < PICTURE_CHANNELS; channel++) {
                pixel[channel] = unmultiplied(pixel[channel], pixels->alpha);
            }
        }
    }
}

static rubik_status draw_off_screen(renderer *self, const render_frame *frame, picture *image,
                                    uint8_t *alpha, rubik_error *error) {
    draw_colour *pixels = calloc((size_t)image->width * (size_t)image->height, sizeof *pixels);
    if (pixels == NULL) {
        return error_no_memory(error);
    }
    GLuint framebuffer = 0;
    GLuint colours = 0;
    glGenRenderbuffers(1, &colours);
    glBindRenderbuffer(GL_RENDERBUFFER, colours);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, frame->width, frame->height);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
    /* If the framebuffer is not complete, these fail and leave an error. */
    renderer_draw(self, frame);
    read_pixels(pixels, image, alpha);
    free(pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &colours);
    return check_gl("drawing a picture", error);
}

rubik_status renderer_capture(renderer *self, const render_frame *frame, picture *result,
                              rubik_error *error) {
    return renderer_capture_with_alpha(self, frame, result, NULL, error);
}

rubik_status renderer_capture_with_alpha(renderer *self, const render_frame *frame, picture *result,
                                         uint8_t **alpha, rubik_error *error) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    if (frame->width < 1 || frame->height < 1 || frame->width > largest ||
        frame->height > largest) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "a picture cannot be %dx%d: each side must be from 1 to %d pixels",
                         frame->width, frame->height, largest);
    }
    const size_t count = (size_t)frame->width * (size_t)frame->height;
    picture image = {frame->width, frame->height, calloc(count, PICTURE_CHANNELS)};
    uint8_t *levels = alpha != NULL ? calloc(count, 1) : NULL;
    const rubik_status status = image.pixels == NULL || (alpha != NULL && levels == NULL)
                                    ? error_no_memory(error)
                                    : draw_off_screen(self, frame, &image, levels, error);
    if (status != RUBIK_OK) {
        picture_free(&image);
        free(levels);
        return status;
    }
    if (alpha != NULL) {
        *alpha = levels;
    }
    *result = image;
    return RUBIK_OK;
}
