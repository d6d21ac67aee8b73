/* Finding which of a stage's cases a cube is in, and choosing the next step among them. */
#ifndef CORE_TEACH_PLANNER_H
#define CORE_TEACH_PLANNER_H

#include "core/cube/move.h"
#include "core/cube/pieces.h"
#include "core/teach/held_cube.h"

/* One sticker of a pattern. */
typedef struct {
    uint8_t sticker;
    uint8_t face; /* whose colour it must show, or FACE_COUNT for that of any side */
    uint8_t twin; /* a sticker that must show the same colour, which may be itself */
} sticker_test;

/* A case, or its mirror image, read for one size so that it is quick to try. */
typedef struct {
    const teach_case *written;
    const teach_algorithm *algorithm;
    bool mirrored;
    sticker_test tests[STICKERS_OF_3X3];
    int test_count;
    int pattern_count; /* how many of the tests are the pattern's; the rest are `provided` */
    move_list moves;
    int cost;
} planner_case;

typedef struct {
    /* For each rotation and then each turn of the top: a cube that holds, in place of colours, the
     * numbers of the stickers and faces that come there. So a set-up is tried without making it. */
    held_cube set_ups[4][4];

    const teach_stage *stage;
    piece_place homes[CORNER_COUNT + EDGE_COUNT]; /* of the stage's pieces */
    int home_count;
    planner_case *cases;
    size_t case_count, case_capacity;
} step_planner;

void planner_init(step_planner *planner, int size);
void planner_free(step_planner *planner);

/* Makes it plan for this stage. False if there is no memory, or the moves cannot be read. */
bool planner_set_stage(step_planner *planner, const teach_stage *stage);

typedef struct {
    const planner_case *found;
    cube_move set_up[2]; /* a rotation, a turn of the top, both or neither */
    int set_up_count;
    held_cube before; /* the cube between the set-up and the case's moves */
    held_cube after;
} planned_step;

/* For an anchored cube that has finished the earlier stages. False if it is in no case. */
bool planner_choose(const step_planner *planner, const held_cube *held, planned_step *step);

#endif
