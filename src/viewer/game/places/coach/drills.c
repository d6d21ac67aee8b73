#include "viewer/game/places/coach/drills.h"

#include "viewer/game/places/train/train.h"

static case_bits bit_of_case(int index) {
    return case_bit(index - case_index(case_at(case_of_index(index)->set, 0)));
}

static train_topic topic_of_stage(review_part_kind kind) {
    return kind == PART_CROSS ? TRAIN_CROSS
           : kind == PART_OLL ? TRAIN_OLL
           : kind == PART_PLL ? TRAIN_PLL
                              : TRAIN_F2L;
}

void coach_drill_advice(const session_focus *focus, place_context *context) {
    const train_topic topic = focus->kind == FOCUS_OLL_TWO_LOOKS   ? TRAIN_TWO_LOOK_OLL
                              : focus->kind == FOCUS_PLL_TWO_LOOKS ? TRAIN_TWO_LOOK_PLL
                              : focus->kind == FOCUS_LOOK_AHEAD    ? TRAIN_WHOLE_F2L
                                                                   : topic_of_stage(focus->drill);
    case_bits cases = 0;
    for (int i = 0; i < focus->case_count; i++) {
        cases |= bit_of_case(focus->cases[i]);
    }
    train_open_drill(context, topic, cases, focus->bottom);
}

void coach_drill_case(const coached_solve *solve, int step, place_context *context) {
    if (solve->taught[step].count > 0) {
        train_open_drill(context, topic_of_stage(solve->review.steps[step].kind),
                         bit_of_case(solve->taught[step].case_index), solve->review.bottom);
    }
}
