/* The length and the time of CFOP's lessons. Each is checked, stage by stage. */
#include "core/cube/pieces.h"
#include "core/teach/lesson.h"

#include <stdio.h>
#include <time.h>

enum { CUBES = 10000, STAGES = 4 };

/* False if a step leaves its stage further back than it found it, or the cube is not solved. */
static bool count_turns(const cube_lesson *lesson, cube_state cube, size_t turns[STAGES]) {
    for (int i = 0; i < lesson->step_count; i++) {
        const lesson_step *step = &lesson->steps[i];
        const size_t count = (size_t)(step->end - step->first);
        if (lesson_stages_finished(lesson->method, &cube, lesson->bottom) != step->stage) {
            return false;
        }
        cube_apply_all(&cube, &lesson->moves[step->first], count);
        turns[step->stage] += moves_length(&lesson->moves[step->first], count);
    }
    return cube_is_solved(&cube);
}

static bool measure(const teach_method *method) {
    random_source random = {1};
    size_t turns[STAGES] = {0};
    double total_ms = 0;
    double worst_ms = 0;
    for (int round = 0; round < CUBES; round++) {
        const cube_pieces pieces = pieces_random(3, &random);
        const cube_state cube = pieces_to_state(&pieces, 3);
        cube_lesson lesson;
        const clock_t start = clock();
        const bool planned = lesson_plan(method, &cube, FACE_U, LESSON_ANY_BOTTOM, &lesson);
        const double ms = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        if (!planned || !count_turns(&lesson, cube, turns)) {
            fprintf(stderr, "%s fails on %s\n", method->title, cube_to_letters(&cube).text);
            return false;
        }
        total_ms += ms;
        worst_ms = ms > worst_ms ? ms : worst_ms;
    }
    printf("%s, %d cubes: mean %.2f turns (", method->title, CUBES,
           (double)(turns[0] + turns[1] + turns[2] + turns[3]) / CUBES);
    for (int stage = 0; stage < STAGES; stage++) {
        printf("%s%s %.2f", stage > 0 ? ", " : "", method_stage_name(method, 3, stage),
               (double)turns[stage] / CUBES);
    }
    printf("); mean %.2f ms, worst %.2f ms\n", total_ms / CUBES, worst_ms);
    return true;
}

int main(void) {
    return measure(method_at(RUBIK_METHOD_CFOP - 1)) &&
                   measure(method_at(RUBIK_METHOD_TWO_LOOK - 1))
               ? 0
               : 1;
}
