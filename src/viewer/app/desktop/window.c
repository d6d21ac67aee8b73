#include "viewer/app/desktop/window.h"

#include "core/base/array.h"
#include "core/platform/files.h"
#include "viewer/app/desktop/native.h"

#include <stdlib.h>
#include <string.h>

enum { UNSEEN_PERIOD_MS = 100, X_RESET_MS = 300 };

static void set_hints(void) {
    native_prepare();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
}

static bool driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver != NULL && strcmp(driver, name) == 0;
}

static rubik_status start_video(bool hidden, rubik_error *error) {
    /* With no display SDL does not fail: it picks a driver that shows nothing. */
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (started && (hidden || !(driver_is("offscreen") || driver_is("dummy")))) {
        return RUBIK_OK;
    }
    if (hidden) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "SDL cannot start: %s", SDL_GetError());
    }
    return error_set(error, RUBIK_SYSTEM_ERROR,
                     "there is no display to open a window on: DISPLAY and WAYLAND_DISPLAY name "
                     "none that answers. rubik-cli and 'rubik --screenshot FILE.png' need none.");
}

static bool ask_for_context(void) {
    static const struct {
        SDL_GLattr name;
        int value;
    } attributes[] = {
        {SDL_GL_CONTEXT_MAJOR_VERSION, 3},
        {SDL_GL_CONTEXT_MINOR_VERSION, 3},
        {SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE},
        {SDL_GL_RED_SIZE, 8},
        {SDL_GL_GREEN_SIZE, 8},
        {SDL_GL_BLUE_SIZE, 8},
        {SDL_GL_DEPTH_SIZE, 0},
    };
    bool accepted = true;
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        accepted &= SDL_GL_SetAttribute(attributes[i].name, attributes[i].value) == 0;
    }
    return accepted;
}

/* What the scale adds stops short of the screen's edges, to leave room for the window's frame. */
static int usual_length(int length, float scale, int screen) {
    const int scaled = SDL_min((int)((float)length * scale), screen * 9 / 10);
    return SDL_min(SDL_max(scaled, length), screen);
}

static SDL_Point usual_size(float scale) {
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) {
        return (SDL_Point){USUAL_WIDTH, USUAL_HEIGHT};
    }
    if (scale == 0) { /* so many units mean a dense screen that the system does not scale for us */
        scale = screen.w >= 3000 && screen.h >= 1800 ? 2 : 1;
    }
    return (SDL_Point){usual_length(USUAL_WIDTH, scale, screen.w),
                       usual_length(USUAL_HEIGHT, scale, screen.h)};
}

static rubik_status try_to_open(app_window *window, int width, int height, bool hidden,
                                rubik_error *error) {
    set_hints();
    const rubik_status status = start_video(hidden, error);
    if (status != RUBIK_OK) {
        return status;
    }
    window->scale = hidden ? 0 : native_scale();
    const SDL_Point size = hidden      ? (SDL_Point){16, 16}
                           : width > 0 ? (SDL_Point){width, height}
                                       : usual_size(window->scale);
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (hidden ? SDL_WINDOW_HIDDEN : 0);
    if (ask_for_context()) {
        window->handle = SDL_CreateWindow("Rubik", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.x, size.y, flags);
    }
    window->context = window->handle != NULL ? SDL_GL_CreateContext(window->handle) : NULL;
    if (window->context == NULL) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "OpenGL 3.3 is not available (%s). %s",
                         SDL_GetError(), native_driver_advice());
    }
    native_need_window(window->handle);
    window->has_vsync = !hidden && SDL_GL_SetSwapInterval(1) == 0;
    return RUBIK_OK;
}

/* On X11, Mesa starts much sooner by EGL than by GLX, for which SDL makes and discards a trial
 * context. NVIDIA's driver is better served by GLX, and so is whoever has chosen a driver for GLX,
 * as prime-run does. */
static bool prefers_egl(void) {
    return !files_exists("/proc/driver/nvidia") && getenv("__GLX_VENDOR_LIBRARY_NAME") == NULL;
}

/* SDL chooses between EGL and GLX when it starts, so to try the other it has to start again. */
rubik_status window_open(app_window *window, int width, int height, bool hidden,
                         rubik_error *error) {
    const bool egl_first = prefers_egl();
    SDL_SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, egl_first ? "1" : "0");
    const rubik_status status = try_to_open(window, width, height, hidden, error);
    if (status == RUBIK_OK || !driver_is("x11")) {
        return status;
    }
    window_close(window);
    SDL_Delay(X_RESET_MS); /* a server whose last client has left takes no other for a moment */
    SDL_SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, egl_first ? "0" : "1");
    return try_to_open(window, width, height, hidden, error);
}

void window_close(app_window *window) {
    native_need_window(NULL);
    if (window->hand != NULL) {
        SDL_FreeCursor(window->hand);
    }
    if (window->context != NULL) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    *window = (app_window){0};
}

static bool is_visible(const app_window *window) {
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

float window_pixel_ratio(const app_window *window) {
    int units = 0;
    int pixels = 0;
    SDL_GetWindowSize(window->handle, &units, NULL);
    SDL_GL_GetDrawableSize(window->handle, &pixels, NULL);
    return units > 0 && pixels > 0 ? (float)pixels / (float)units : 1;
}

app_surface window_surface(const app_window *window) {
    /* Both sizes are whole numbers, so their ratio wavers as the window is resized. */
    const float steady_ratio = roundf(20 * window_pixel_ratio(window)) / 20;
    app_surface size = {.scale = fmaxf(steady_ratio, window->scale), .visible = is_visible(window)};
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return size;
}

game_time window_frame_period(const app_window *window) {
    if (!is_visible(window)) {
        return UNSEEN_PERIOD_MS;
    }
    SDL_DisplayMode mode;
    const int display = SDL_GetWindowDisplayIndex(window->handle);
    const bool known =
        display >= 0 && SDL_GetDesktopDisplayMode(display, &mode) == 0 && mode.refresh_rate >= 60;
    /* Vsync may claim to work and yet never wait, so there is a cap even then, a little loose. */
    return (window->has_vsync ? 850.0 : 1000.0) / (known ? mode.refresh_rate : 60);
}

bool window_toggle_full_screen(app_window *window) {
    const bool full = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
    return SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) == 0;
}

void window_show_hand(app_window *window, bool hand) {
    if (hand == window->shows_hand) {
        return;
    }
    window->shows_hand = hand;
    if (window->hand == NULL) {
        window->hand = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
    }
    if (window->hand != NULL) {
        SDL_SetCursor(hand ? window->hand : SDL_GetDefaultCursor());
    }
}

/* ---- The icon: one scrambled face, worked out pixel by pixel ---- */

enum { ICON_SIZE = 64, ICON_PITCH = 19, ICON_PLASTIC = 0x15161b };

/* How much of the pixel at (x, y) from its middle a rounded square covers. */
static float coverage(float x, float y, float half, float radius) {
    const float distance =
        hypotf(fmaxf(fabsf(x) - half + radius, 0), fmaxf(fabsf(y) - half + radius, 0)) - radius;
    return fminf(fmaxf(0.5F - distance, 0), 1);
}

static uint32_t pixel_at(float x, float y) {
    static const cube_colour face[3][3] = {{COLOUR_RED, COLOUR_WHITE, COLOUR_BLUE},
                                           {COLOUR_YELLOW, COLOUR_GREEN, COLOUR_ORANGE},
                                           {COLOUR_BLUE, COLOUR_RED, COLOUR_WHITE}};
    const float column = fminf(fmaxf(roundf(x / ICON_PITCH), -1), 1);
    const float row = fminf(fmaxf(roundf(y / ICON_PITCH), -1), 1);
    const float part = coverage(x - column * ICON_PITCH, y - row * ICON_PITCH, 8.25F, 3);
    const rgb_colour sticker = swatch_at((int)face[(int)row + 1][(int)column + 1]).rgb;
    uint32_t pixel = (uint32_t)(255 * coverage(x, y, ICON_SIZE / 2.0F, 8)) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        const float ground = (float)(ICON_PLASTIC >> shift & 0xff);
        pixel |= (uint32_t)(ground + ((float)(sticker >> shift & 0xff) - ground) * part) << shift;
    }
    return pixel;
}

void window_set_icon(app_window *window) {
    uint32_t pixels[ICON_SIZE][ICON_SIZE];
    for (int y = 0; y < ICON_SIZE; y++) {
        for (int x = 0; x < ICON_SIZE; x++) {
            pixels[y][x] =
                pixel_at((float)x - (ICON_SIZE - 1) / 2.0F, (float)y - (ICON_SIZE - 1) / 2.0F);
        }
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, ICON_SIZE, ICON_SIZE, 32, (int)sizeof pixels[0], SDL_PIXELFORMAT_ARGB8888);
    if (surface != NULL) {
        SDL_SetWindowIcon(window->handle, surface);
        SDL_FreeSurface(surface);
    }
}
