#include "viewer/render/driver.h"

rubik_status driver_load(render_loader loader, rubik_error *error) {
    (void)loader;
    (void)error;
    return RUBIK_OK;
}

/* Only flat shapes ask for `noperspective`, and for them it merely saves a division. */
const char *driver_shader_start(void) {
    return "#version 300 es\n"
           "precision highp float;\n"
           "precision highp int;\n"
           "#define noperspective\n";
}
