#include "viewer/render/renderer.h"

#include "core/base/error.h"
#include "viewer/render/cube_pass.h"
#include "viewer/render/scenery.h"

#include <stdlib.h>
#include <string.h>

struct renderer {
    cube_pass cube;
    shape_pass shapes;
};

/* ISO C has no cast from the loader's object pointer to a function pointer. */
static GLADapiproc load_function(void *loader, const char *name) {
    void *address = (*(const render_loader *)loader)(name);
    GLADapiproc function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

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

rubik_status renderer_create(render_loader loader, renderer **result, rubik_error *error) {
    const int version = gladLoadGLUserPtr(load_function, &loader);
    if (version == 0) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "OpenGL 3.3 is needed, but none was found");
    }
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "OpenGL 3.3 is needed, but this is %d.%d",
                         GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    }
    renderer *painter = calloc(1, sizeof *painter);
    if (painter == NULL) {
        return error_no_memory(error);
    }
    rubik_status status = shapes_open(&painter->shapes, error);
    if (status == RUBIK_OK) {
        status = cube_pass_open(&painter->cube, error);
    }
    if (status == RUBIK_OK) {
        status = check_gl("setting up", error);
    }
    if (status != RUBIK_OK) {
        renderer_destroy(painter);
        return status;
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    *result = painter;
    return RUBIK_OK;
}

void renderer_destroy(renderer *painter) {
    if (painter != NULL) {
        cube_pass_close(&painter->cube);
        shapes_close(&painter->shapes);
        free(painter);
    }
}

bool renderer_is_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

static float text_width(void *context, draw_font font, float size, const char *text,
                        size_t length) {
    renderer *painter = context;
    font_pen pen = font_pen_start(&painter->shapes.fonts[font], size, text, length);
    while (font_pen_advance(&pen)) {
    }
    return pen.width;
}

text_measurer renderer_measurer(renderer *painter) {
    return (text_measurer){text_width, painter};
}

void renderer_draw(renderer *painter, const render_frame *frame) {
    if (frame->width <= 0 || frame->height <= 0) {
        return;
    }
    const draw_colour background = frame->background;
    glViewport(0, 0, frame->width, frame->height);
    glClearColor((float)background.red / UINT8_MAX, (float)background.green / UINT8_MAX,
                 (float)background.blue / UINT8_MAX, 1);
    glClear(GL_COLOR_BUFFER_BIT);

    shape_pass *shapes = &painter->shapes;
    shapes_begin(shapes, frame->width, frame->height);
    const cube_scene *scene = frame->scene;
    if (scene != NULL && scene->area.width > 0 && scene->area.height > 0) {
        const scene_view view = view_of(scene);
        scenery_add_backdrop(shapes, frame, &view);
        shapes_flush(shapes);
        cube_pass_draw(&painter->cube, scene, &view, frame->width, frame->height);
        scenery_add_arrows(shapes, scene, &view);
    }
    if (frame->overlay != NULL) {
        shapes_add_list(shapes, frame->overlay);
    }
    shapes_flush(shapes);
}

/* GL counts rows from the bottom. */
static void read_rows(picture *image) {
    const size_t row_size = (size_t)image->width * PICTURE_CHANNELS;
    for (int row = 0; row < image->height; row++) {
        glReadPixels(0, image->height - 1 - row, image->width, 1, GL_RGB, GL_UNSIGNED_BYTE,
                     image->pixels + (size_t)row * row_size);
    }
}

static rubik_status draw_off_screen(renderer *painter, const render_frame *frame, picture *image,
                                    rubik_error *error) {
    GLuint framebuffer = 0;
    GLuint colours = 0;
    glGenRenderbuffers(1, &colours);
    glBindRenderbuffer(GL_RENDERBUFFER, colours);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, frame->width, frame->height);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
    /* If the framebuffer is not complete, these fail and leave an error. */
    renderer_draw(painter, frame);
    read_rows(image);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &colours);
    return check_gl("drawing a picture", error);
}

rubik_status renderer_capture(renderer *painter, const render_frame *frame, picture *result,
                              rubik_error *error) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    if (frame->width < 1 || frame->height < 1 || frame->width > largest ||
        frame->height > largest) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "a picture cannot be %dx%d: each side must be from 1 to %d pixels",
                         frame->width, frame->height, largest);
    }
    picture image = {frame->width, frame->height,
                     calloc((size_t)frame->width * (size_t)frame->height, PICTURE_CHANNELS)};
    if (image.pixels == NULL) {
        return error_no_memory(error);
    }
    const rubik_status status = draw_off_screen(painter, frame, &image, error);
    if (status != RUBIK_OK) {
        picture_free(&image);
        return status;
    }
    *result = image;
    return RUBIK_OK;
}
