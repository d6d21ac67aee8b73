#include "core/teach/marks.h"

#include "core/cube/pieces.h"

static sticker_set whole_pieces(int size, sticker_set stickers) {
    sticker_set pieces = {0};
    FOR_EACH_STICKER(sticker, stickers) {
        pieces = sticker_set_union(pieces, piece_stickers(size, sticker));
    }
    return pieces;
}

static unsigned values_of(const cube_state *cube, sticker_set stickers) {
    unsigned values = 0;
    FOR_EACH_STICKER(sticker, stickers) {
        values |= 1U << cube->stickers[sticker];
    }
    return values;
}

/* Where the piece with these stickers belongs. */
static sticker_set home_of(const held_cube *held, sticker_set piece) {
    const int size = held->cube.size;
    const unsigned values = values_of(&held->cube, piece);
    cube_vector cubie = {{0}};
    cube_face last = FACE_U;
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        if ((values >> held->wanted[face] & 1) != 0) {
            cubie.at[face_axis(face)] = face_is_positive(face) ? size - 1 : 1 - size;
            last = face;
        }
    }
    cubie.at[face_axis(last)] += face_is_positive(last) ? 1 : -1;
    return piece_stickers(size, sticker_at(size, cubie));
}

/* The stickers that this stage and the earlier ones put right, wherever they are now. */
static sticker_set all_that_matters(const held_cube *held, lesson_stage stage) {
    const int size = held->cube.size;
    const sticker_set goal = stage_stickers(size, stage);
    sticker_set matter = {0};
    for (sticker_set left = sticker_set_all(size); !sticker_set_is_empty(left);) {
        const sticker_set piece = piece_stickers(size, sticker_set_next(left, 0));
        const sticker_set home = home_of(held, piece);
        left = sticker_set_without(left, piece);
        if (sticker_set_includes(goal, home)) {
            matter = sticker_set_union(matter, piece);
        } else if (!sticker_set_is_empty(sticker_set_intersection(home, goal))) {
            /* Of a top piece, at first only its sticker of the top colour counts. */
            FOR_EACH_STICKER(sticker, piece) {
                sticker_set_add_if(&matter, sticker,
                                   held->cube.stickers[sticker] == held->wanted[FACE_U]);
            }
        }
    }
    return matter;
}

static sticker_set moved_back(sticker_set stickers, const cube_move *moves, int count) {
    while (count > 0) {
        stickers = stickers_moved(stickers, move_inverse(moves[--count]));
    }
    return stickers;
}

lesson_marks marks_of_choice(const ready_stage *stage, const step_choice *choice) {
    const ready_rule *rule = choice->rule;
    lesson_marks marks = {.piece = rule->looked_at};
    if (sticker_set_is_empty(rule->looked_at)) {
        marks.home = stage_placed(stage, &choice->after);
        marks.piece = moved_back(marks.home, rule->moves, rule->move_count);
    } else if (stage->by_piece) {
        marks.home = home_of(&choice->before, marks.piece);
    } else if (stage->stage >= STAGE_TOP_CORNERS) {
        marks.piece = whole_pieces(choice->before.cube.size, marks.piece);
    }
    marks.matter = all_that_matters(&choice->before, stage->stage);

    marks.piece = moved_back(marks.piece, choice->set_up, choice->set_up_count);
    marks.matter = moved_back(marks.matter, choice->set_up, choice->set_up_count);
    const bool rotates =
        choice->set_up_count > 0 && move_kind_of(choice->set_up[0]) == MOVE_ROTATION;
    marks.home = moved_back(marks.home, choice->set_up, rotates ? 1 : 0);
    return marks;
}

lesson_marks marks_of_hold(const ready_stage *stage, const held_cube *held, cube_move rotation) {
    sticker_set piece = sticker_set_of(centre_sticker(FACE_D));
    if (held->cube.size == 2) {
        piece = stage->by_piece ? stage_placed(stage, held) : stage_stickers(2, STAGE_FIRST_LAYER);
    }
    return (lesson_marks){.piece = moved_back(piece, &rotation, 1),
                          .matter = moved_back(all_that_matters(held, stage->stage), &rotation, 1)};
}
