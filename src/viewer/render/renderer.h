/* Draws frames with OpenGL 3.3 core or WebGL 2. The context that was current at renderer_create
 * must be current for every call. It needs neither a depth buffer nor multisampling. */
#ifndef VIEWER_RENDER_RENDERER_H
#define VIEWER_RENDER_RENDERER_H

#include "viewer/render/driver.h"
#include "viewer/render/font_finder.h"
#include "viewer/render/picture.h"
#include "viewer/scene/scene.h"
#include "viewer/ui/toolkit/draw_list.h"

typedef struct renderer renderer;

/* What the renderer needs of the system. */
typedef struct {
    render_loader loader;
    font_finder fonts;
} render_host;

typedef struct {
    int width, height; /* of the drawable */
    draw_colour background;
    draw_colour glow;         /* what the background brightens to behind the cube */
    const cube_scene *scene;  /* or NULL */
    const draw_list *overlay; /* over the scene, or NULL */
    bool is_bare;             /* the background is clear, with no glow or shadow */
} render_frame;

rubik_status renderer_create(render_host host, renderer **result, rubik_error *error);
void renderer_destroy(renderer *self);

/* Whether the processor does the drawing. Such a driver never waits for the display. */
bool renderer_is_software(void);

/* Valid as long as the renderer is. */
text_measurer renderer_measurer(renderer *self);

/* Draws to the back buffer, usually in five draw calls. Only a new glyph or picture allocates
 * memory. */
void renderer_draw(renderer *self, const render_frame *frame);

/* Draws to a new picture instead, of any size: the window may be small or hidden. */
rubik_status renderer_capture(renderer *self, const render_frame *frame, picture *result,
                              rubik_error *error);

/* The same, and a byte for each pixel that says how opaque it is. The caller frees those too.
 * `alpha` may be NULL. */
rubik_status renderer_capture_with_alpha(renderer *self, const render_frame *frame, picture *result,
                                         uint8_t **alpha, rubik_error *error);

#endif
