/* The simulated learner, who knows only the course's pictures and rules, on random cubes. */
#include "core/teach/course_cubes.h"
#include "support/learner.h"
#include "support/slips.h"

#include <stdio.h>
#include <time.h>

enum { CUBES = 10000, CUBES_FOR_A_TASK = 40 };

static bool measure(int size) {
    const cube_course *course = course_of(size);
    random_source random = {1};
    int used[COURSE_MOST_LESSONS][COURSE_MOST_CASES] = {{0}};
    int finished = 0;
    int turns = 0;
    int longest = 0;
    for (int round = 0; round < CUBES; round++) {
        const learner_report report =
            learner_solve(course, any_cube(size, &random), round % FACE_COUNT, &random);
        finished += report.finished;
        turns += report.turns;
        longest = report.turns > longest ? report.turns : longest;
        for (int i = 0; i < COURSE_MOST_LESSONS * COURSE_MOST_CASES; i++) {
            used[i / COURSE_MOST_CASES][i % COURSE_MOST_CASES] +=
                report.used[i / COURSE_MOST_CASES][i % COURSE_MOST_CASES];
        }
    }
    printf("%dx%d: finished %d of %d; mean %.1f turns, longest %d\n", size, size, finished, CUBES,
           (double)turns / CUBES, longest);
    for (int lesson = 1; lesson < course->lesson_count; lesson++) {
        const course_lesson *written = &course->lessons[lesson];
        for (int i = 0; i < written->case_count; i++) {
            printf("  %s/%s: %.2f times a solve\n", written->key, written->cases[i].key,
                   (double)used[lesson][i] / CUBES);
        }
    }
    return finished == CUBES;
}

/* The window makes these between two frames. */
static void measure_cubes(int size) {
    const cube_course *course = course_of(size);
    random_source random = {1};
    double total = 0;
    double worst = 0;
    int count = 0;
    for (int lesson = 1; lesson < course->lesson_count; lesson++) {
        const int tasks = course_borrowed_lesson(course, lesson) == 0
                              ? course_task_count(&course->lessons[lesson])
                              : 0;
        for (int round = 0; round < CUBES_FOR_A_TASK * tasks; round++, count++) {
            const clock_t start = clock();
            course_cube_for(course, lesson, round % tasks, FACE_U, &random);
            const double ms = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
            total += ms;
            worst = ms > worst ? ms : worst;
        }
    }
    printf("%dx%d cube for a task: mean %.2f ms, worst %.2f ms\n", size, size, total / count,
           worst);
}

int main(void) {
    bool all_finished = true;
    for (int size = CUBE_MIN_SIZE; size <= COURSE_MAX_SIZE; size++) {
        measure_cubes(size);
        all_finished &= measure(size);
    }
    return all_finished ? 0 : 1;
}
