#include "viewer/render/driver.h"

#include "core/base/error.h"

#include <opengl.h>
#include <string.h>

/* ISO C has no cast from the loader's object pointer to a function pointer. */
static GLADapiproc load_function(void *loader, const char *name) {
    void *address = (*(const render_loader *)loader)(name);
    GLADapiproc function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

rubik_status driver_load(render_loader loader, rubik_error *error) {
    const int version = gladLoadGLUserPtr(load_function, &loader);
    if (version == 0) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "OpenGL 3.3 is needed, but none was found");
    }
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "OpenGL 3.3 is needed, but this is %d.%d",
                         GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    }
    return RUBIK_OK;
}

const char *driver_shader_start(void) {
    return "#version 330 core\n";
}
