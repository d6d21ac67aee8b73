#include "viewer/render/batch.h"

#include "core/base/array.h"

enum { QUAD_VERTICES = 4, QUAD_INDICES = 6 };

static void upload_indices(void) {
    static const GLushort corners[QUAD_INDICES] = {0, 1, 2, 2, 1, 3};
    GLushort indices[BATCH_MAX_QUADS * QUAD_INDICES];
    for (size_t i = 0; i < COUNT_OF(indices); i++) {
        indices[i] = (GLushort)(i / QUAD_INDICES * QUAD_VERTICES + corners[i % QUAD_INDICES]);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

static GLsizeiptr size_of_quads(const quad_batch *batch, int quads) {
    return (GLsizeiptr)batch->vertex_size * QUAD_VERTICES * quads;
}

rubik_status batch_open(quad_batch *batch, const batch_format *format, rubik_error *error) {
    const rubik_status status = program_create(format->source, &batch->program, error);
    if (status != RUBIK_OK) {
        return status;
    }
    batch->drawable_uniform = glGetUniformLocation(batch->program, "drawable");
    batch->vertex_size = format->vertex_size;
    glGenVertexArrays(1, &batch->vertex_array);
    glBindVertexArray(batch->vertex_array);
    glGenBuffers(1, &batch->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->index_buffer);
    upload_indices();
    glGenBuffers(1, &batch->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, size_of_quads(batch, BATCH_MAX_QUADS), NULL, GL_DYNAMIC_DRAW);
    program_set_attributes(format->attributes, format->attribute_count, format->vertex_size, false);
    return RUBIK_OK;
}

void batch_close(quad_batch *batch) {
    glDeleteBuffers(1, &batch->vertex_buffer);
    glDeleteBuffers(1, &batch->index_buffer);
    glDeleteVertexArrays(1, &batch->vertex_array);
    glDeleteProgram(batch->program);
}

void batch_draw(const quad_batch *batch, draw_rect drawable, const void *vertices, int quads) {
    if (quads == 0) {
        return;
    }
    glUseProgram(batch->program);
    glUniform2f(batch->drawable_uniform, drawable.width, drawable.height);
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    glBufferSubData(GL_ARRAY_BUFFER, 0, size_of_quads(batch, quads), vertices);
    glDrawElements(GL_TRIANGLES, quads * QUAD_INDICES, GL_UNSIGNED_SHORT, NULL);
}

draw_point batch_corner(draw_rect rect, int corner) {
    return (draw_point){rect.x + (corner & 1 ? rect.width : 0),
                        rect.y + (corner & 2 ? rect.height : 0)};
}
