#include "viewer/render/program.h"

#include "core/base/array.h"
#include "core/base/error.h"
#include "viewer/render/driver.h"
#include "viewer/render/embedded.h"

enum { LOG_SIZE = 320 };

static rubik_status report_log(const char *name, char *log, rubik_error *error) {
    for (char *at = log; *at != '\0'; at++) {
        if (*at < ' ' || *at > '~') {
            *at = ' ';
        }
    }
    return error_set(error, RUBIK_SYSTEM_ERROR, "OpenGL refused the %s shader: %s", name, log);
}

static bool attach(GLuint program, GLenum stage, program_source source, char log[LOG_SIZE]) {
    const GLchar *const parts[] = {
        driver_shader_start(), source.defines, (const GLchar *)embedded_common_glsl, "#line 1\n",
        (const GLchar *)(stage == GL_VERTEX_SHADER ? source.vertex : source.fragment)};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, shader);
    } else {
        glGetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    }
    glDeleteShader(shader); /* it lasts as long as the program that it is attached to */
    return compiled;
}

static bool link_program(GLuint program, char log[LOG_SIZE]) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        glGetProgramInfoLog(program, LOG_SIZE, NULL, log);
    }
    return linked;
}

rubik_status program_create(program_source source, GLuint *result, rubik_error *error) {
    char log[LOG_SIZE] = "";
    const GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, source, log) ||
        !attach(program, GL_FRAGMENT_SHADER, source, log) || !link_program(program, log)) {
        glDeleteProgram(program);
        return report_log(source.name, log, error);
    }
    *result = program;
    return RUBIK_OK;
}

void program_set_attributes(const program_attribute *attributes, size_t count, size_t stride,
                            bool per_instance) {
    for (size_t i = 0; i < count; i++) {
        const program_attribute *attribute = &attributes[i];
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer */
        const void *offset = (const void *)attribute->offset;
        if (attribute->type == GL_UNSIGNED_INT) {
            glVertexAttribIPointer(attribute->location, attribute->count, attribute->type,
                                   (GLsizei)stride, offset);
        } else {
            glVertexAttribPointer(attribute->location, attribute->count, attribute->type,
                                  attribute->type == GL_UNSIGNED_BYTE, (GLsizei)stride, offset);
        }
        glVertexAttribDivisor(attribute->location, per_instance);
        glEnableVertexAttribArray(attribute->location);
    }
}
