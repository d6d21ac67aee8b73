/* rubik_solve and its twin: the public limits, and a solution in words. */
#include "core/api/big_solve.h"
#include "core/api/cases.h"
#include "core/api/options.h"
#include "core/api/puzzle.h"
#include "core/platform/system.h"
#include "core/solver/solver.h"
#include "core/teach/lesson_words.h"
#include "core/text/move_words.h"
#include "core/text/problem_reader.h"

#include <stdlib.h>

/* A search that overruns its time limit by a tenth, and by this much more, says so. */
enum { LATE_MS = 10 };

typedef struct {
    const char *stage;
    const char *case_id;
    char *moves;
    short_text why;
} solution_step;

struct rubik_solution {
    char *moves;
    int length;
    bool optimal;
    short_text hint;
    size_t step_count;
    solution_step steps[];
};

void rubik_solution_destroy(rubik_solution *solution) {
    if (solution == NULL) {
        return;
    }
    for (size_t i = 0; i < solution->step_count; i++) {
        free(solution->steps[i].moves);
    }
    free(solution->moves);
    free(solution);
}

/* NULL if there is no memory. The steps are left empty. */
static rubik_solution *solution_create(const cube_move *moves, int count, int length, bool optimal,
                                       int step_count) {
    rubik_solution *solution =
        calloc(1, sizeof *solution + (size_t)step_count * sizeof(solution_step));
    char *text = text_moves_allocated(moves, (size_t)count);
    if (solution == NULL || text == NULL) {
        free(solution);
        free(text);
        return NULL;
    }
    solution->moves = text;
    solution->length = length;
    solution->optimal = optimal;
    solution->hint = text_hint(count > 0 ? moves : NULL, NULL, (size_t)length, optimal);
    solution->step_count = (size_t)step_count;
    return solution;
}

/* CFOP's steps are whole cases, so there the rotation that brings the cross down opens the next. */
static bool add_steps(rubik_solution *solution, const cube_lesson *lesson, cube_scheme scheme) {
    const colour_names names = scheme_names(scheme);
    solution->step_count = 0;
    for (int i = 0; i < lesson->step_count; i++) {
        const lesson_step *step = &lesson->steps[i];
        const teach_stage *stage = method_stage(lesson->method, lesson->size, step->stage);
        const int first = step->first;
        short_text why = lesson_step_sentence(lesson, step, &names);
        if (step->found == NULL && stage->find != NULL) {
            step = &lesson->steps[++i];
            short_text_add(&why, " %s", lesson_step_sentence(lesson, step, &names).text);
        }
        const bool is_skip = stage->find != NULL && step->set_up_end == step->end;
        char *moves = text_moves_allocated(lesson->moves + first, (size_t)(step->end - first));
        if (moves == NULL) {
            return false;
        }
        solution->steps[solution->step_count++] =
            (solution_step){stage->id != NULL ? stage->id : stage->name,
                            step->known != NULL ? step->known->id
                            : is_skip           ? "skip"
                                                : NULL,
                            moves, why};
    }
    return true;
}

static rubik_status refuse_method(const teach_method *method, int size, rubik_error *error) {
    int largest = CUBE_MAX_SIZE;
    while (largest > CUBE_MIN_SIZE && method_stage_count(method, largest) == 0) {
        largest--;
    }
    const short_text taught =
        short_text_of(": the largest that it solves is the %dx%d", largest, largest);
    return error_set(error, RUBIK_BAD_ARGUMENT, "%s is not for a %dx%d%s", method->title, size,
                     size, size > largest ? taught.text : "");
}

static rubik_status solve_by_lesson(const teach_method *method, const cube_state *cube,
                                    cube_scheme scheme, const rubik_solve_options *options,
                                    rubik_solution **result, rubik_error *error) {
    if (options->optimal) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "%s is never optimal", method->title);
    }
    if (options->goal != NULL || options->colours != NULL || options->to != NULL ||
        options->moves != NULL || options->metric != RUBIK_METRIC_HTM || options->each != NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "%s solves the whole cube in its own way: it takes no goal, colour, "
                         "target, moves or metric, and has one solution",
                         method->title);
    }
    if (method_stage_count(method, cube->size) == 0) {
        return refuse_method(method, cube->size, error);
    }
    /* The cube is legal, and a listed method has a case for every legal cube. */
    cube_lesson lesson;
    if (!lesson_plan_with(method, algorithms_of_public(options->algorithms), cube,
                          (int)scheme_face_of(scheme, COLOUR_WHITE), LESSON_ANY_BOTTOM, &lesson)) {
        return error_no_memory(error);
    }
    const size_t length = moves_length(lesson.moves, (size_t)lesson.move_count);
    if (options->max_length > 0 && length > (size_t)options->max_length) {
        return error_set(error, RUBIK_LIMIT_NOT_MET, "%s takes %zu moves, which is more than %d",
                         method->title, length, options->max_length);
    }
    rubik_solution *solution = solution_create(lesson.moves, lesson.move_count, (int)length,
                                               length == 0, lesson.step_count);
    if (solution == NULL || !add_steps(solution, &lesson, scheme)) {
        rubik_solution_destroy(solution);
        return error_no_memory(error);
    }
    *result = solution;
    return RUBIK_OK;
}

/* `spent_ms` is how long the search took, if that may be well past its limit; otherwise 0. */
static rubik_status check_limits(const goal_plan *plan, const rubik_solve_options *options,
                                 int64_t spent_ms, rubik_error *error) {
    const int most = options->max_length;
    const bool is_shortest = plan->lower_bound >= plan->length;
    if (most > 0 && plan->lower_bound > most) {
        return error_set(error, RUBIK_LIMIT_NOT_MET,
                         "there is no solution within %d move%s: this cube needs %s%d", most,
                         most == 1 ? "" : "s", is_shortest ? "" : "at least ", plan->lower_bound);
    }
    if (most > 0 && plan->length > most && options->time_ms == 0) {
        return error_set(error, RUBIK_LIMIT_NOT_MET,
                         "the widest search found no solution within %d moves; the best had %d",
                         most, plan->length);
    }
    if (most > 0 && plan->length > most &&
        spent_ms > (int64_t)options->time_ms * 11 / 10 + LATE_MS) {
        return error_set(error, RUBIK_LIMIT_NOT_MET,
                         "no solution within %d moves was found in %lld ms; the best had %d. A big "
                         "cube's first solution is finished even past the limit of %d ms",
                         most, (long long)spent_ms, plan->length, options->time_ms);
    }
    if (most > 0 && plan->length > most) {
        return error_set(error, RUBIK_LIMIT_NOT_MET,
                         "no solution within %d moves was found in %d ms; the best had %d", most,
                         options->time_ms, plan->length);
    }
    if (options->optimal && !is_shortest) {
        return error_set(error, RUBIK_LIMIT_NOT_MET,
                         "no solution was proven shortest in %d ms; it has from %d to %d moves",
                         options->time_ms, plan->lower_bound, plan->length);
    }
    return RUBIK_OK;
}

static bool pass_progress(void *context, const rubik_progress *progress) {
    const rubik_solve_options *options = context;
    return options->progress(options->context, progress);
}

static bool pass_solution(void *context, const goal_plan *plan) {
    const rubik_solve_options *options = context;
    char moves[GOAL_PLAN_MAX_MOVES * sizeof "Rw2"];
    text_moves(plan->moves, (size_t)plan->count, moves, sizeof moves);
    return options->each(options->context, moves, plan->length);
}

static rubik_status solve_by_search(rubik_solver *solver, const cube_state *cube,
                                    cube_scheme scheme, rubik_solve_options *options,
                                    rubik_solution **result, rubik_error *error) {
    const goal_request request = {
        .target_length = options->max_length,
        .prove_shortest = options->optimal,
        .time_ms = options->time_ms,
        .may_make = !options->small_tables && (options->optimal || options->each != NULL),
        .usual_limits = options->max_length == 0 && options->time_ms == 0 && !options->optimal &&
                        options->each == NULL,
        .each = options->each != NULL ? pass_solution : NULL,
        .effort = {options->threads, false, options->progress != NULL ? pass_progress : NULL,
                   options}};
    cube_problem problem;
    goal_plan plan;
    const int64_t start_ms = system_clock_ms();
    const bool is_big = puzzle_needs_handle(cube->size);
    rubik_status status = is_big ? big_solve_check(options, cube->size, error) : RUBIK_OK;
    if (status == RUBIK_OK) {
        status = problem_read(options, cube->size, scheme, &problem, error);
    }
    if (status == RUBIK_OK) {
        status = is_big ? big_solve(solver, cube, &problem, request, options, &plan, error)
                        : solver_reach(solver, cube, &problem, &request, &plan, error);
    }
    if (status == RUBIK_OK) {
        status = check_limits(&plan, options, is_big ? system_clock_ms() - start_ms : 0, error);
    }
    if (status != RUBIK_OK) {
        return status;
    }
    rubik_solution *solution =
        solution_create(plan.moves, plan.count, plan.length, plan.lower_bound >= plan.length, 0);
    if (solution == NULL) {
        return error_no_memory(error);
    }
    *result = solution;
    return RUBIK_OK;
}

static rubik_status solve_cube(rubik_solver *solver, const coloured_cube *cube,
                               const rubik_solve_options *options, rubik_solution **solution,
                               rubik_error *error) {
    if (solver == NULL || solution == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "solving needs a solver and a place");
    }
    rubik_solve_options chosen;
    const rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (chosen.max_length < 0 || chosen.time_ms < 0 || chosen.threads < 0) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "no limit or count can be negative");
    }
    const int method = (int)chosen.method;
    if (method < 0 || method > method_count()) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is no method %d", method);
    }
    if (chosen.algorithms != NULL && method != RUBIK_METHOD_CFOP &&
        method != RUBIK_METHOD_TWO_LOOK) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "only CFOP takes algorithms");
    }
    if (method == RUBIK_METHOD_SHORTEST) {
        return solve_by_search(solver, &cube->state, cube->scheme, &chosen, solution, error);
    }
    /* The other values count the methods that are taught, from 1. */
    return solve_by_lesson(method_at(method - 1), &cube->state, cube->scheme, &chosen, solution,
                           error);
}

rubik_status rubik_solve(rubik_solver *solver, const rubik_cube *cube,
                         const rubik_solve_options *options, rubik_solution **solution,
                         rubik_error *error) {
    coloured_cube given;
    const rubik_status status = puzzle_unpack_value(cube, &given, error);
    return status == RUBIK_OK ? solve_cube(solver, &given, options, solution, error) : status;
}

rubik_status rubik_puzzle_solve(rubik_solver *solver, const rubik_puzzle *puzzle,
                                const rubik_solve_options *options, rubik_solution **solution,
                                rubik_error *error) {
    coloured_cube given;
    const rubik_status status = puzzle_unpack(puzzle, &given, error);
    return status == RUBIK_OK ? solve_cube(solver, &given, options, solution, error) : status;
}

const char *rubik_solution_moves(const rubik_solution *solution) {
    return solution != NULL ? solution->moves : NULL;
}

int rubik_solution_length(const rubik_solution *solution) {
    return solution != NULL ? solution->length : 0;
}

bool rubik_solution_is_optimal(const rubik_solution *solution) {
    return solution != NULL && solution->optimal;
}

const char *rubik_solution_hint(const rubik_solution *solution) {
    return solution != NULL ? solution->hint.text : NULL;
}

size_t rubik_solution_step_count(const rubik_solution *solution) {
    return solution != NULL ? solution->step_count : 0;
}

const char *rubik_solution_step_stage(const rubik_solution *solution, size_t step) {
    return step < rubik_solution_step_count(solution) ? solution->steps[step].stage : NULL;
}

const char *rubik_solution_step_moves(const rubik_solution *solution, size_t step) {
    return step < rubik_solution_step_count(solution) ? solution->steps[step].moves : NULL;
}

const char *rubik_solution_step_why(const rubik_solution *solution, size_t step) {
    return step < rubik_solution_step_count(solution) ? solution->steps[step].why.text : NULL;
}

const char *rubik_solution_step_case(const rubik_solution *solution, size_t step) {
    return step < rubik_solution_step_count(solution) ? solution->steps[step].case_id : NULL;
}
