/* What both passes need of GL: a shader program, and the layout of its inputs. */
#ifndef RENDER_PROGRAM_H
#define RENDER_PROGRAM_H

#include <glad/gl.h>
#include <rubik/rubik.h>

/* Each source comes after shaders/common.glsl. The error has `name` and the compiler's words. */
rubik_status program_create(const char *name, const unsigned char *vertex_source,
                            const unsigned char *fragment_source, GLuint *result,
                            rubik_error *error);

/* GL_UNSIGNED_BYTE is read as 0 to 1, and GL_UNSIGNED_INT as an integer. */
typedef struct {
    GLuint location;
    GLint count;
    GLenum type;
    size_t offset;
} program_input;

/* Feeds inputs from the bound array buffer: one element to each vertex, or to each instance. */
void program_feed(const program_input *inputs, size_t count, size_t stride, bool per_instance);

#endif
