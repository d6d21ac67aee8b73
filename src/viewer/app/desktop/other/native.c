/* SDL's own word has to do. */
#include "viewer/app/desktop/native.h"

void native_prepare(void) {
}

float native_scale(void) {
    return 0;
}

void native_need_window(SDL_Window *window) {
    (void)window;
}

bool native_resizing_blocks(void) {
    return SDL_strcmp(SDL_GetPlatform(), "Mac OS X") == 0;
}

const char *native_driver_advice(void) {
    return "It needs a graphics driver.";
}

native_input native_read(const SDL_SysWMmsg *message) {
    (void)message;
    return (native_input){0};
}
