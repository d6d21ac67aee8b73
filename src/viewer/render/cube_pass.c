#include "viewer/render/cube_pass.h"

#include "core/base/array.h"
#include "viewer/render/embedded.h"
#include "viewer/render/shape.h"

enum { MATERIAL_ROWS = 5, SIDE_VERTICES = 6, MESH_VERTICES = FACE_COUNT * SIDE_VERTICES };

typedef struct {
    vec3s normal;
    float side;
    vec3s right;
    vec2s corner;
} mesh_vertex;

/* How the stickers of one value look: MATERIAL_ROWS rows of the uniform `materials`. */
typedef struct {
    float colour[4];
    float along_x[SHAPE_SIDES], along_y[SHAPE_SIDES], at_middle[SHAPE_SIDES];
    float radius, outline, unused[2];
} sticker_material;

static void upload_mesh(void) {
    static const vec2s corners[SIDE_VERTICES] = {{{-1, -1}}, {{1, -1}}, {{-1, 1}},
                                                 {{-1, 1}},  {{1, -1}}, {{1, 1}}};
    static const program_attribute attributes[] = {
        {0, 4, GL_FLOAT, offsetof(mesh_vertex, normal)},
        {1, 3, GL_FLOAT, offsetof(mesh_vertex, right)},
        {2, 2, GL_FLOAT, offsetof(mesh_vertex, corner)},
    };
    mesh_vertex mesh[MESH_VERTICES];
    for (int i = 0; i < MESH_VERTICES; i++) {
        const cube_face side = (cube_face)(i / SIDE_VERTICES);
        const face_frame frame = face_frame_of(side);
        mesh[i] = (mesh_vertex){view_vector(frame.normal), (float)side, view_vector(frame.right),
                                corners[i % SIDE_VERTICES]};
    }
    glBufferData(GL_ARRAY_BUFFER, sizeof mesh, mesh, GL_STATIC_DRAW);
    program_set_attributes(attributes, COUNT_OF(attributes), sizeof(mesh_vertex), false);
}

static void reserve_instances(void) {
    static const program_attribute attributes[] = {
        {3, 3, GL_FLOAT, offsetof(cubie_instance, centre)},
        {4, 3, GL_FLOAT, offsetof(cubie_instance, lift)},
        {5, 3, GL_UNSIGNED_INT, offsetof(cubie_instance, sides[FACE_U])},
        {6, 3, GL_UNSIGNED_INT, offsetof(cubie_instance, sides[FACE_D])},
    };
    glBufferData(GL_ARRAY_BUFFER, CUBIES_MAX * sizeof(cubie_instance), NULL, GL_DYNAMIC_DRAW);
    program_set_attributes(attributes, COUNT_OF(attributes), sizeof(cubie_instance), true);
    /* to_eye and the outline are three matrices, which take a location for each column. */
    _Static_assert(offsetof(cubie_instance, outline) - offsetof(cubie_instance, to_eye) ==
                       AXIS_COUNT * sizeof(vec3s),
                   "the columns follow each other");
    for (GLuint column = 0; column < AXIS_COUNT + OUTLINE_PLANES; column++) {
        const program_attribute attribute = {
            7 + column, 3, GL_FLOAT, offsetof(cubie_instance, to_eye) + column * sizeof(vec3s)};
        program_set_attributes(&attribute, 1, sizeof(cubie_instance), true);
    }
}

static rubik_status create_program(cube_program *program, const char *defines, rubik_error *error) {
    const program_source source = {"cube", defines, embedded_cube_vert, embedded_cube_frag};
    const rubik_status status = program_create(source, &program->name, error);
    if (status == RUBIK_OK) {
        program->projection = glGetUniformLocation(program->name, "projection");
        program->scale = glGetUniformLocation(program->name, "scale");
        program->accent = glGetUniformLocation(program->name, "accent");
        program->materials = glGetUniformLocation(program->name, "materials");
    }
    return status;
}

rubik_status cube_pass_open(cube_pass *pass, rubik_error *error) {
    glGenVertexArrays(1, &pass->vertex_array);
    glBindVertexArray(pass->vertex_array);
    glGenBuffers(1, &pass->mesh_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, pass->mesh_buffer);
    upload_mesh();
    glGenBuffers(1, &pass->instance_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, pass->instance_buffer);
    reserve_instances();
    const rubik_status status = create_program(&pass->plain, "", error);
    return status == RUBIK_OK ? create_program(&pass->marked, "#define MARKED\n", error) : status;
}

void cube_pass_close(cube_pass *pass) {
    glDeleteBuffers(1, &pass->mesh_buffer);
    glDeleteBuffers(1, &pass->instance_buffer);
    glDeleteVertexArrays(1, &pass->vertex_array);
    glDeleteProgram(pass->plain.name);
    glDeleteProgram(pass->marked.name);
}

static float level(uint8_t channel) {
    return (float)channel / UINT8_MAX;
}

static sticker_material material_of(const cube_scene *scene, int value) {
    const draw_colour colour = scene->palette[value];
    sticker_material material = {
        .colour = {level(colour.red), level(colour.green), level(colour.blue)},
        .at_middle = {1, 1, 1, 1}};
    if (scene->symbols && value < FACE_COUNT && scene->symbol[value] < SHAPE_SYMBOLS) {
        const draw_rect sticker = {-0.85F, -0.85F, 1.7F, 1.7F};
        const convex_shape symbol = shape_symbol(sticker, scene->symbol[value]);
        for (int side = 0; side < SHAPE_SIDES; side++) {
            material.along_x[side] = symbol.along_x[side];
            material.along_y[side] = -symbol.along_y[side]; /* a shape's y goes down */
            material.at_middle[side] = symbol.at_origin[side];
        }
        material.radius = symbol.radius;
        material.outline = symbol.outline;
    }
    return material;
}

static void set_colours(const cube_program *program, const cube_scene *scene) {
    sticker_material materials[STICKER_BLANK + 1];
    for (int value = 0; value <= STICKER_BLANK; value++) {
        materials[value] = material_of(scene, value);
    }
    glUniform4fv(program->materials, COUNT_OF(materials) * MATERIAL_ROWS,
                 (const GLfloat *)materials);
    glUniform3f(program->accent, level(scene->accent.red), level(scene->accent.green),
                level(scene->accent.blue));
}

static bool is_marked(const cube_scene *scene) {
    const cube_look *look = &scene->look;
    const sticker_set marks[] = {look->dimmed, look->lit, look->home, look->suspect,
                                 look->inferred};
    bool marked = scene->symbols || scene->hidden_faces;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        marked |= !sticker_set_is_empty(marks[i]);
    }
    return marked;
}

void cube_pass_draw(cube_pass *pass, const cube_scene *scene, const scene_view *view, int width,
                    int height) {
    const int count =
        cubies_keep_in_sight(view, pass->cubies, cubies_of(scene, view, pass->cubies));
    const vec2s to_clip = {{2 / (float)width, 2 / (float)height}};

    const cube_program *program = is_marked(scene) ? &pass->marked : &pass->plain;
    glUseProgram(program->name);
    glUniform4f(program->projection, view->focal * to_clip.x, view->focal * to_clip.y,
                view->centre.x * to_clip.x - 1, 1 - view->centre.y * to_clip.y);
    glUniform4f(program->scale, scene->look.cube.size, view->distance, view->distance / view->focal,
                CUBIE_BEVEL);
    set_colours(program, scene);

    glBindVertexArray(pass->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->instance_buffer);
    glBufferSubData(GL_ARRAY_BUFFER, 0, count * (GLsizeiptr)sizeof(cubie_instance), pass->cubies);
    glDrawArraysInstanced(GL_TRIANGLES, 0, MESH_VERTICES, count);
}
