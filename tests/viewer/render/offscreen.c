#include "viewer/render/offscreen.h"

#include "support/suite.h"

offscreen offscreen_open(int width, int height) {
    if (SDL_GetCurrentVideoDriver() == NULL) {
        REQUIRE(SDL_VideoInit("offscreen") == 0);
        REQUIRE(SDL_GL_LoadLibrary(NULL) == 0);
    }
    REQUIRE(SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3) == 0);
    REQUIRE(SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3) == 0);
    REQUIRE(SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE) == 0);
    offscreen screen = {.frame = {.width = width, .height = height}};
    screen.window = SDL_CreateWindow("", 0, 0, 16, 16, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    REQUIRE(screen.window != NULL);
    screen.context = SDL_GL_CreateContext(screen.window);
    REQUIRE(screen.context != NULL);
    rubik_error error = {0};
    const rubik_status status =
        renderer_create((render_host){.loader = SDL_GL_GetProcAddress}, &screen.renderer, &error);
    ASSERT_TEXT(error.message, "");
    REQUIRE(status == RUBIK_OK);
    return screen;
}

void offscreen_capture(offscreen *screen) {
    picture_free(&screen->image);
    REQUIRE(renderer_capture(screen->renderer, &screen->frame, &screen->image, NULL) == RUBIK_OK);
}

/* SDL is left running: unloading the GL driver would make all that it keeps look like leaks. */
void offscreen_close(offscreen *screen) {
    picture_free(&screen->image);
    renderer_destroy(screen->renderer);
    SDL_GL_DeleteContext(screen->context);
    SDL_DestroyWindow(screen->window);
}

const uint8_t *offscreen_pixel(const offscreen *screen, float x, float y) {
    const picture *image = &screen->image;
    REQUIRE(x >= 0);
    REQUIRE(y >= 0);
    REQUIRE(x < (float)image->width);
    REQUIRE(y < (float)image->height);
    return picture_pixel(image, (int)x, (int)y);
}
