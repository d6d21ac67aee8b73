/* The flat parts of the 3D view. */
#ifndef VIEWER_RENDER_SCENERY_H
#define VIEWER_RENDER_SCENERY_H

#include "viewer/render/renderer.h"
#include "viewer/render/shapes.h"
#include "viewer/scene/view.h"

/* The glow, the shadow and the front's mark, which go behind the cube. */
void scenery_add_backdrop(shape_pass *pass, const render_frame *frame, const scene_view *view);

/* These go in front of it. */
void scenery_add_arrows(shape_pass *pass, const cube_scene *scene, const scene_view *view);

#endif
