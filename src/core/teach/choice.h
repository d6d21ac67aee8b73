/* Choosing the next step of a stage. */
#ifndef CORE_TEACH_CHOICE_H
#define CORE_TEACH_CHOICE_H

#include "core/teach/rule.h"

enum { STAGE_MAX_RULES = 24, STAGE_PIECES = 4, SET_UP_MAX_MOVES = 2 };

typedef struct {
    lesson_stage stage;
    bool by_piece;
    ready_rule rules[STAGE_MAX_RULES];
    int rule_count;
    sticker_set homes[STAGE_PIECES]; /* if it goes by piece: each piece's stickers when at home */
} ready_stage;

void stage_prepare(ready_stage *ready, const solving_method *method, int size, lesson_stage stage);

/* The stickers of the stage's pieces that are at home. */
sticker_set stage_placed(const ready_stage *stage, const held_cube *held);

typedef struct {
    const ready_rule *rule;
    cube_move set_up[SET_UP_MAX_MOVES];
    int set_up_count;
    held_cube before; /* the cube between the set-up and the rule's moves */
    held_cube after;
} step_choice;

/* For an anchored cube that has finished the earlier stages. False if no rule fits. */
bool choose_step(const ready_stage *stage, const held_cube *held, step_choice *choice);

#endif
