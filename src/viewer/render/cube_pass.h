/* The 3D pass: every cubie and floating sticker in one instanced draw call. */
#ifndef VIEWER_RENDER_CUBE_PASS_H
#define VIEWER_RENDER_CUBE_PASS_H

#include "viewer/render/program.h"
#include "viewer/scene/view.h"

typedef struct {
    GLuint name;
    GLint lens, scale, accent, paints; /* its uniforms */
} cube_program;

typedef struct {
    cube_program plain,
        marked; /* only the slower one can draw symbols, marks and floating stickers */
    GLuint vertex_array, mesh_buffer, instance_buffer;
} cube_pass;

/* The pass must be all zeros. It can be closed even if this fails. */
rubik_status cube_pass_open(cube_pass *pass, rubik_error *error);
void cube_pass_close(cube_pass *pass);

void cube_pass_draw(const cube_pass *pass, const cube_scene *scene, const scene_view *view,
                    int width, int height);

#endif
