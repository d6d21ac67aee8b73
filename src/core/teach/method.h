/* A method of solving is a table: for each stage, the cases that it knows and what to do in them.
 * Nothing outside the table knows any case but CASE_HOLD. */
#ifndef CORE_TEACH_METHOD_H
#define CORE_TEACH_METHOD_H

#include "core/teach/lesson_progress.h"

/* What may be done to bring a case into the position that its rule describes. */
typedef enum {
    SET_UP_NOTHING = 0,
    SET_UP_HOLD = 1, /* rotate the cube, keeping its top up */
    SET_UP_TOP = 2,  /* turn the top layer */
    SET_UP_BOTH = SET_UP_HOLD | SET_UP_TOP
} set_up_kind;

typedef struct {
    lesson_case found;
    /* Cases of a lower rank go first. Those of one rank must allow the same set-up: then making a
     * step's set-up can never favour another step. */
    int rank;
    set_up_kind set_up;

    /* Stickers, each named by its face and then its piece's other faces: FUR is the front sticker
     * of the upper right front corner. */
    const char *look_at;
    /* For each of them, the face whose colour it must show, or ? for that of any side. */
    const char *shows;

    const char *turns;                      /* plain turns to make, or NULL */
    lesson_algorithm algorithm;             /* or else an algorithm */
    bool mirrors;                           /* the rule holds with left and right exchanged too, */
    lesson_algorithm mirrored_algorithm;    /* with this algorithm */
    const char *only_if_home;               /* a sticker whose piece must be at home, or NULL */
    bool (*only_if)(const held_cube *held); /* what stickers alone cannot say, or NULL */
} case_rule;

typedef struct {
    const case_rule *rules;
    size_t rule_count;
    /* Whether it places one piece after another, in an order that saves turns, and
     * never loses one. Otherwise it goes from one pattern to the next. */
    bool by_piece;
} stage_rules;

typedef struct {
    stage_rules stages[STAGE_COUNT];
} solving_method;

extern const solving_method layer_by_layer;

/* The sticker with the name that `name` starts with. */
int sticker_named(int size, const char *name, bool mirrored);

#endif
