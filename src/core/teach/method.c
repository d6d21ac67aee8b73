#include "core/teach/method.h"

#include "core/base/array.h"
#include "core/cube/pieces.h"

#include <assert.h>

/* A row stands for the teach_method called name_method. They are in the order of rubik_method's
 * values, after RUBIK_METHOD_SHORTEST, so a new one goes at the end. */
#define METHODS(ROW) ROW(beginner) ROW(cfop) ROW(two_look)

#define METHOD_DECLARATION(name) extern const teach_method name##_method;
#define METHOD_ROW(name) &name##_method,
METHODS(METHOD_DECLARATION)
static const teach_method *const methods[] = {METHODS(METHOD_ROW)};

int method_count(void) {
    return (int)COUNT_OF(methods);
}

const teach_method *method_at(int index) {
    assert(index >= 0 && index < method_count());
    return methods[index];
}

int method_stage_count(const teach_method *method, int size) {
    return method->sizes[size].count;
}

const teach_stage *method_stage(const teach_method *method, int size, int stage) {
    assert(stage >= 0 && stage < method_stage_count(method, size));
    return method->sizes[size].stages[stage];
}

const char *method_stage_name(const teach_method *method, int size, int stage) {
    return method_stage(method, size, stage)->name;
}

sticker_set method_stage_goal(const teach_method *method, int size, int stage) {
    const teach_stage *written = method_stage(method, size, stage);
    sticker_set goal = {0};
    piece_place place;
    for (const char *names = written->pieces; method_take_place(&names, size, false, &place);) {
        for (int i = 0; i < place.count; i++) {
            sticker_set_add_if(&goal, place.stickers[i], true);
        }
    }
    for (const char *names = written->stickers; method_take_place(&names, size, false, &place);) {
        sticker_set_add_if(&goal, place.stickers[0], true);
    }
    return method_spread(size, goal);
}

sticker_set method_spread(int size, sticker_set stickers) {
    sticker_set spread = stickers;
    for (int sticker = size > 3 ? sticker_set_next(stickers, 0) : STICKER_NONE;
         sticker != STICKER_NONE; sticker = sticker_set_next(stickers, sticker + 1)) {
        const int row = sticker / size % size;
        const int column = sticker % size;
        const bool keeps_row = row % (size - 1) == 0;
        const bool keeps_column = column % (size - 1) == 0;
        const int corner = sticker_index(size, sticker_face(size, sticker), keeps_row ? row : 1,
                                         keeps_column ? column : 1);
        for (int down = 0; down < (keeps_row ? 1 : size - 2); down++) {
            for (int across = 0; across < (keeps_column ? 1 : size - 2); across++) {
                sticker_set_add_if(&spread, corner + down * size + across, true);
            }
        }
    }
    return spread;
}

piece_place method_place_at(int size, const uint8_t *faces, int count) {
    piece_place place = {.count = count};
    for (int i = 0; i < count; i++) {
        place.faces[i] = faces[i];
        place.stickers[i] = (uint8_t)sticker_between(size, faces, count, i);
    }
    return place;
}

bool method_take_place(const char **names, int size, bool mirrored, piece_place *place) {
    const char *name = *names;
    if (name == NULL || *name == '\0') {
        return false;
    }
    uint8_t faces[3];
    int count = 0;
    for (; count < 3 && name[count] >= 'A'; count++) {
        faces[count] = (uint8_t)method_face(name[count], mirrored);
    }
    *place = method_place_at(size, faces, count);
    if (name[count] >= '0') {
        place->is_single = true;
        place->stickers[0] =
            (uint8_t)sticker_index(size, (cube_face)place->faces[0], name[1] - '0', name[2] - '0');
        count += 2;
    }
    *names = name + count + (name[count] == ' ');
    return true;
}

cube_face method_face(char letter, bool mirrored) {
    const cube_face face = face_lettered(letter);
    return mirrored && face_axis(face) == AXIS_X ? face_opposite(face) : face;
}
