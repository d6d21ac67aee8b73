/* The 3D pass: every cubie and floating sticker in one instanced draw call. */
#ifndef VIEWER_RENDER_CUBE_PASS_H
#define VIEWER_RENDER_CUBE_PASS_H

#include "viewer/render/program.h"
#include "viewer/scene/cubies.h"

typedef struct {
    GLuint name;
    GLint projection, scale, accent, materials; /* its uniforms */
} cube_program;

typedef struct {
    cube_program plain;
    cube_program marked; /* slower, but it can draw symbols, marks and floating stickers */
    GLuint vertex_array, mesh_buffer, instance_buffer;
    cubie_instance cubies[CUBIES_MAX]; /* of the frame being drawn; too large for a small stack */
} cube_pass;

/* The pass must be all zeros. It can be closed even if this fails. */
rubik_status cube_pass_open(cube_pass *pass, rubik_error *error);
void cube_pass_close(cube_pass *pass);

void cube_pass_draw(cube_pass *pass, const cube_scene *scene, const scene_view *view, int width,
                    int height);

#endif
