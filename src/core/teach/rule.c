#include "core/teach/rule.h"

#include "core/cube/face_turns.h"
#include "core/cube/pieces.h"

#include <assert.h>
#include <string.h>

static cube_face mirror_if(bool mirrored, cube_face face) {
    return mirrored && face_axis(face) == AXIS_X ? face_opposite(face) : face;
}

int sticker_named(int size, const char *name, bool mirrored) {
    cube_vector position = {{0}};
    for (int i = 0; name[i] != ' ' && name[i] != '\0'; i++) {
        const cube_face face = mirror_if(mirrored, face_lettered(name[i]));
        const int height = i == 0 ? size : size - 1;
        position.at[face_axis(face)] = face_is_positive(face) ? height : -height;
    }
    return sticker_at(size, position);
}

static void prepare_stickers(ready_rule *rule, int size) {
    const char *name = rule->written->look_at;
    rule->sticker_count = (int)strlen(rule->written->shows);
    assert(rule->sticker_count <= RULE_MAX_STICKERS);
    for (int i = 0; i < rule->sticker_count; i++) {
        const char face = rule->written->shows[i];
        rule->shows[i] =
            face == '?' ? ANY_SIDE : (uint8_t)mirror_if(rule->mirrored, face_lettered(face));
        rule->stickers[i] = (uint8_t)sticker_named(size, name, rule->mirrored);
        sticker_set_add_if(&rule->looked_at, rule->stickers[i], true);
        name += strcspn(name, " ") + 1;
    }
    if (rule->written->only_if_home != NULL) {
        rule->must_be_home =
            piece_stickers(size, sticker_named(size, rule->written->only_if_home, rule->mirrored));
    }
}

ready_rule rule_prepare(const case_rule *written, int size, bool mirrored) {
    ready_rule rule = {.written = written,
                       .mirrored = mirrored,
                       .algorithm = mirrored ? written->mirrored_algorithm : written->algorithm};
    prepare_stickers(&rule, size);
    const bool plain = rule.algorithm == ALGORITHM_NONE;
    rule.move_count = face_turns_of(plain ? written->turns : algorithm_notation(rule.algorithm),
                                    size, rule.moves, RULE_MAX_MOVES);
    for (int i = 0; plain && mirrored && i < rule.move_count; i++) {
        const cube_move move = rule.moves[i];
        rule.moves[i] =
            move_face(size, mirror_if(true, move_leading_face(move)), -move_amount(move));
    }
    return rule;
}

bool rule_fits(const ready_rule *rule, const held_cube *held) {
    for (int i = 0; i < rule->sticker_count; i++) {
        const uint8_t value = held->cube.stickers[rule->stickers[i]];
        const bool on_a_side = value != held->wanted[FACE_U] && value != held->wanted[FACE_D];
        if (rule->shows[i] == ANY_SIDE ? !on_a_side : value != held->wanted[rule->shows[i]]) {
            return false;
        }
    }
    return (rule->written->only_if_home == NULL ||
            sticker_set_includes(held_matching(held), rule->must_be_home)) &&
           (rule->written->only_if == NULL || rule->written->only_if(held));
}
