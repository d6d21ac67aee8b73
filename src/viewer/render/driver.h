/* What differs between OpenGL 3.3 and WebGL 2. The rest of the renderer keeps to what they share.
 */
#ifndef VIEWER_RENDER_DRIVER_H
#define VIEWER_RENDER_DRIVER_H

#include <rubik/rubik.h>

/* Finds a GL function by name, as SDL_GL_GetProcAddress does. WebGL needs none. */
typedef void *(*render_loader)(const char *name);

/* Makes GL's functions ready to be called. */
rubik_status driver_load(render_loader loader, rubik_error *error);

/* The first lines of every shader. */
const char *driver_shader_start(void);

#endif
