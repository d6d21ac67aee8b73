/* The flat parts of the 3D view. */
#ifndef RENDER_SCENERY_H
#define RENDER_SCENERY_H

#include "render/renderer.h"
#include "render/shapes.h"
#include "scene/view.h"

/* The glow, the shadow and the front's mark, which go behind the cube. */
void scenery_add_backdrop(shape_pass *pass, const render_frame *frame, const scene_view *view);

/* These go in front of it. */
void scenery_add_arrows(shape_pass *pass, const cube_scene *scene, const scene_view *view);

#endif
