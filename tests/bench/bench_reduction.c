/* The tutor's lessons for random 4x4s and 5x5s, each checked: their length, and the time to plan
 * a whole one. The argument is how many cubes of each size. */
#include "core/teach/course.h"
#include "core/teach/lesson.h"
#include "support/slips.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static bool measure(int size, long cubes) {
    static cube_lesson lesson;
    random_source random = {1};
    double turns[COURSE_MOST_LESSONS] = {0};
    double all_turns = 0;
    double total_ms = 0;
    double worst_ms = 0;
    int most_moves = 0;
    int most_steps = 0;
    for (long round = 0; round < cubes; round++) {
        cube_state cube = any_cube(size, &random);
        const clock_t start = clock();
        const bool planned = lesson_plan(course_method(), &cube, (int)(round % FACE_COUNT),
                                         LESSON_ANY_BOTTOM, &lesson);
        const double ms = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        const cube_letters letters = cube_to_letters(&cube);
        cube_apply_all(&cube, lesson.moves, (size_t)lesson.move_count);
        if (!planned || !cube_is_solved(&cube)) {
            fprintf(stderr, "not solved: %s\n", letters.text);
            return false;
        }
        for (int i = 0; i < lesson.move_count; i++) {
            turns[lesson_step_at(&lesson, i)->stage] += move_length(lesson.moves[i]);
            all_turns += move_length(lesson.moves[i]);
        }
        total_ms += ms;
        worst_ms = ms > worst_ms ? ms : worst_ms;
        most_moves = lesson.move_count > most_moves ? lesson.move_count : most_moves;
        most_steps = lesson.step_count > most_steps ? lesson.step_count : most_steps;
    }
    printf("%dx%d: %ld solved; mean %.1f turns; at most %d moves and %d steps; mean %.2f ms, worst "
           "%.2f ms\n",
           size, size, cubes, all_turns / (double)cubes, most_moves, most_steps,
           total_ms / (double)cubes, worst_ms);
    for (int stage = 0; stage < method_stage_count(course_method(), size); stage++) {
        printf("  %s: %.1f turns\n", method_stage_name(course_method(), size, stage),
               turns[stage] / (double)cubes);
    }
    return true;
}

int main(int count, char **arguments) {
    const long cubes = count > 1 ? strtol(arguments[1], NULL, 10) : 5000;
    if (cubes <= 0) {
        fputs("usage: bench_reduction [CUBES]\n", stderr);
        return 2;
    }
    return measure(4, cubes) && measure(5, cubes) ? 0 : 1;
}
