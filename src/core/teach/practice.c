#include "core/teach/beginner.h"

#include "core/cube/pieces.h"

#include <assert.h>

/* Solves a random cube up to the stage. If the stage gets done by luck, it takes another cube. */
cube_state beginner_practice(int size, lesson_stage stage, int white, random_source *random) {
    assert(stage_number(size, stage) >= 0);
    for (;;) {
        const cube_pieces pieces = pieces_random(size, random);
        cube_state cube = pieces_to_state(&pieces, size);
        cube_lesson lesson;
        if (!beginner_lesson(&cube, white, white, &lesson)) {
            continue;
        }
        for (int i = 0; i < lesson.step_count; i++) {
            const lesson_step *step = &lesson.steps[i];
            if (step->stage == stage && step->found != CASE_HOLD) {
                cube_apply_all(&cube, lesson.moves, (size_t)step->first);
                return cube;
            }
        }
    }
}
