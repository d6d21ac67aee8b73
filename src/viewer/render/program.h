/* What every pass needs of GL: a shader program, and the layout of its vertices. */
#ifndef VIEWER_RENDER_PROGRAM_H
#define VIEWER_RENDER_PROGRAM_H

#include <opengl.h>
#include <rubik/rubik.h>

/* Each stage is compiled after `defines` and shaders/common.glsl. */
typedef struct {
    const char *name, *defines;
    const unsigned char *vertex, *fragment;
} program_source;

/* The error has the program's name and the compiler's words. */
rubik_status program_create(program_source source, GLuint *result, rubik_error *error);

/* GL_UNSIGNED_BYTE is read as 0 to 1, and GL_UNSIGNED_INT as an integer. */
typedef struct {
    GLuint location;
    GLint count;
    GLenum type;
    size_t offset;
} program_attribute;

/* Takes attributes from the bound array buffer: an element for each vertex, or each instance. */
void program_set_attributes(const program_attribute *attributes, size_t count, size_t stride,
                            bool per_instance);

#endif
