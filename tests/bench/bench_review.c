/* Times the review of a solve, with the shortest line for its cross and each pair. The solves are
 * two-look CFOP lessons for random cubes, with wasted turns put in. Cold, each has a new process,
 * which makes a solver and its tables. */
#include "core/cube/pieces.h"
#include "core/platform/system.h"
#include "core/solver/solver.h"
#include "core/teach/lesson.h"
#include "core/teach/review/shortest.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SOLVES = 300, MOST_MOVES = 2 * LESSON_MAX_MOVES, MOST_GAP_MS = 600 };

extern const teach_method two_look_method;

typedef struct {
    cube_state start;
    cube_move moves[MOST_MOVES];
    int32_t times_ms[MOST_MOVES];
    size_t count;
} timed_solve;

static void add_move(timed_solve *solve, cube_move move, random_source *random) {
    const int32_t before = solve->count > 0 ? solve->times_ms[solve->count - 1] : 0;
    solve->times_ms[solve->count] = before + (int32_t)random_below(random, MOST_GAP_MS);
    solve->moves[solve->count++] = move;
}

static bool make_solve(timed_solve *solve, random_source *random) {
    static cube_lesson lesson;
    const cube_pieces pieces = pieces_random(3, random);
    *solve = (timed_solve){.start = pieces_to_state(&pieces, 3)};
    const int bottom = (int)random_below(random, FACE_COUNT);
    if (!lesson_plan(&two_look_method, &solve->start, FACE_U, bottom, &lesson)) {
        return false;
    }
    for (int i = 0; i < lesson.move_count; i++) {
        if (i % 8 == 3) {
            add_move(solve, move_face(3, FACE_U, 1), random);
            add_move(solve, move_face(3, FACE_U, -1), random);
        }
        add_move(solve, lesson.moves[i], random);
    }
    return true;
}

static bool review(rubik_solver *solver, const timed_solve *solve, solve_review *result) {
    const review_input input = {solve->start, solve->moves, solve->times_ms, solve->count};
    return review_solve(&input, result, NULL) == RUBIK_OK &&
           review_find_shortest(solver, &input, result, NULL) == RUBIK_OK && result->whole.reached;
}

static bool review_cold(const timed_solve *solve) {
    const pid_t child = fork();
    if (child == 0) {
        rubik_solver *solver = NULL;
        solve_review result;
        const bool is_good = solver_create(&(rubik_solver_options){0}, &solver, NULL) == RUBIK_OK &&
                             review(solver, solve, &result);
        _exit(is_good ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

/* With no solver, each review is cold. */
static bool measure(const char *name, rubik_solver *solver, const timed_solve *solves) {
    static solve_review reviews[SOLVES];
    int64_t total_ns = 0;
    int64_t worst_ns = 0;
    for (int i = 0; i < SOLVES; i++) {
        const int64_t start_ns = system_clock_ns();
        if (!(solver != NULL ? review(solver, &solves[i], &reviews[i]) : review_cold(&solves[i]))) {
            fprintf(stderr, "bench_review: solve %d was not reviewed\n", i + 1);
            return false;
        }
        const int64_t ns = system_clock_ns() - start_ns;
        total_ns += ns;
        worst_ns = ns > worst_ns ? ns : worst_ns;
    }
    printf("%s: %d solves, wall time %.1f ms each, at most %.1f\n", name, SOLVES,
           (double)total_ns / SOLVES / NS_PER_MS, (double)worst_ns / NS_PER_MS);
    int other = 0;
    for (int i = 0; solver != NULL && i < SOLVES; i++) {
        other += reviews[i].method != REVIEW_CFOP;
    }
    return solver == NULL || printf("taken for another method: %d\n", other) > 0;
}

int main(void) {
    static timed_solve solves[SOLVES];
    random_source random = {1};
    bool is_good = true;
    for (int i = 0; is_good && i < SOLVES; i++) {
        is_good = make_solve(&solves[i], &random);
    }
    rubik_solver *solver = NULL;
    is_good = is_good && measure("cold", NULL, solves) &&
              solver_create(&(rubik_solver_options){0}, &solver, NULL) == RUBIK_OK &&
              measure("warm", solver, solves);
    solver_destroy(solver);
    return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
