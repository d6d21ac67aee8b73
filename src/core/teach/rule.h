/* A rule of a method, worked out for one size and one hand so that it is quick to try. */
#ifndef CORE_TEACH_RULE_H
#define CORE_TEACH_RULE_H

#include "core/teach/method.h"

enum { RULE_MAX_STICKERS = 4, RULE_MAX_MOVES = 12, ANY_SIDE = FACE_COUNT };

typedef struct {
    const case_rule *written;
    bool mirrored;
    lesson_algorithm algorithm;
    uint8_t stickers[RULE_MAX_STICKERS];
    uint8_t shows[RULE_MAX_STICKERS]; /* a face, or ANY_SIDE */
    int sticker_count;
    sticker_set looked_at;
    sticker_set must_be_home;
    cube_move moves[RULE_MAX_MOVES];
    int move_count;
} ready_rule;

ready_rule rule_prepare(const case_rule *written, int size, bool mirrored);

/* Whether the cube, with no more set-up, is in the rule's case. */
bool rule_fits(const ready_rule *rule, const held_cube *held);

#endif
