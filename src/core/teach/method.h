/* The methods that can be taught, and reading their tables. */
#ifndef CORE_TEACH_METHOD_H
#define CORE_TEACH_METHOD_H

#include "core/cube/sticker_set.h"
#include "core/teach/method_table.h"

int method_count(void);
const teach_method *method_at(int index);

/* Each size's stages are numbered from 0. */
enum { STAGE_NONE = -1 };

int method_stage_count(const teach_method *method, int size);
const teach_stage *method_stage(const teach_method *method, int size, int stage);
const char *method_stage_name(const teach_method *method, int size, int stage);

/* The stickers that a stage puts right, without those of the earlier stages. */
sticker_set method_stage_goal(const teach_method *method, int size, int stage);

/* The place of a corner, an edge or a centre. */
typedef struct {
    int count;
    uint8_t faces[3];
    uint8_t stickers[3]; /* the one on each of those faces */
    bool is_single;      /* named by row and column, so it does not stand for its neighbours */
} piece_place;

/* On a cube that is larger than a 3x3: the whole centres and edges that these stickers are in. */
sticker_set method_spread(int size, sticker_set stickers);

/* The place where `count` faces meet. */
piece_place method_place_at(int size, const uint8_t *faces, int count);

/* Takes the first name off a list, which may be NULL. False if there is none. */
bool method_take_place(const char **names, int size, bool mirrored, piece_place *place);

/* The face with this letter or, if `mirrored`, the one that is there in a mirror. */
cube_face method_face(char letter, bool mirrored);

#endif
