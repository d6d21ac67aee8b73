/* The functions of rubik.h that need a solver. */
#include "core/solver/solver.h"
#include "core/api/cases.h"
#include "core/api/options.h"

#include "core/base/error.h"
#include "core/teach/cfop/case_choice.h"
#include "core/teach/cfop/case_scramble.h"
#include "core/teach/lesson_words.h"
#include "core/text/move_words.h"
#include "core/text/problem_reader.h"
#include "core/text/public_cube.h"

#include <stdlib.h>
#include <string.h>

rubik_status rubik_solver_create(const rubik_solver_options *options, rubik_solver **solver,
                                 rubik_error *error) {
    if (solver == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is nowhere to put the solver");
    }
    rubik_solver_options chosen;
    const rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    return status == RUBIK_OK ? solver_create(&chosen, solver, error) : status;
}

void rubik_solver_destroy(rubik_solver *solver) {
    solver_destroy(solver);
}

static rubik_scrambled scrambled_by(const cube_plan *scramble, int size) {
    cube_state cube = cube_fresh(size);
    cube_apply_all(&cube, scramble->moves, (size_t)scramble->length);
    rubik_scrambled scrambled = {.cube = cube_to_public(&cube, scheme_western())};
    text_moves(scramble->moves, (size_t)scramble->length, scrambled.moves, sizeof scrambled.moves);
    return scrambled;
}

rubik_status rubik_scramble(rubik_solver *solver, int size, uint64_t *seed,
                            rubik_scrambled *scrambled, rubik_error *error) {
    if (solver == NULL || seed == NULL || scrambled == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "a scramble needs a solver, a seed and a place");
    }
    if (size != 0 && size != 2 && size != 3) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the size must be 2 or 3, not %d", size);
    }
    size = size == 0 ? 3 : size;
    random_source random = {*seed};
    cube_plan scramble = {0};
    const rubik_status status = solver_scramble(solver, size, &random, &scramble, error);
    if (status != RUBIK_OK) {
        return status;
    }
    *scrambled = scrambled_by(&scramble, size);
    *seed = random.state;
    return RUBIK_OK;
}

rubik_status rubik_scramble_case(rubik_solver *solver, const char *cases, uint64_t *seed,
                                 rubik_scrambled *scrambled, const char **id, rubik_error *error) {
    if (solver == NULL || cases == NULL || seed == NULL || scrambled == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "a scramble needs a solver, cases, a seed and a place");
    }
    case_choice choice;
    rubik_status status = case_choice_read(cases, &choice, error);
    if (status != RUBIK_OK) {
        return status;
    }
    random_source random = {*seed};
    const cfop_case *known = choice.cases[random_below(&random, (uint32_t)choice.count)];
    cube_plan scramble = {0};
    status = case_scramble(solver, known, &random, &scramble, error);
    if (status != RUBIK_OK) {
        return status;
    }
    *scrambled = scrambled_by(&scramble, 3);
    *seed = random.state;
    if (id != NULL) {
        *id = known->id;
    }
    return RUBIK_OK;
}

bool rubik_tables_list(rubik_solver *solver, size_t index, rubik_table_set *set) {
    if (solver == NULL || set == NULL || index >= TABLE_SET_COUNT) {
        return false;
    }
    *set = solver_describe_tables(solver, (table_set)index);
    return true;
}

rubik_status rubik_tables_build(rubik_solver *solver, const char *name,
                                const rubik_build_options *options, rubik_error *error) {
    rubik_build_options chosen;
    const rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (solver == NULL || chosen.threads < 0) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "%s",
                         solver == NULL ? "there is no solver" : "threads cannot be negative");
    }
    const table_set set = name != NULL ? solver_find_tables(name) : TABLES_DEFAULT;
    if (set == TABLE_SET_COUNT) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "there is no such set of tables: choose small, default or large");
    }
    const solver_effort effort = {chosen.threads, false, chosen.progress, chosen.context};
    return solver_build_tables(solver, set, &effort, error);
}

rubik_status rubik_tables_clear(rubik_solver *solver, uint64_t *bytes_freed, rubik_error *error) {
    if (solver == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is no solver");
    }
    return solver_clear_tables(solver, bytes_freed, error);
}

/* ---- Solving: the public limits, and a solution in words ---- */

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
        return error_set(error, RUBIK_BAD_ARGUMENT, "%s is not for a %dx%d", method->title,
                         cube->size, cube->size);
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

static rubik_status check_limits(const goal_plan *plan, const rubik_solve_options *options,
                                 rubik_error *error) {
    const int most = options->max_length;
    const bool is_shortest = plan->lower_bound >= plan->length;
    if (most > 0 && plan->lower_bound > most) {
        return error_set(error, RUBIK_LIMIT_NOT_MET,
                         "there is no solution within %d move%s: this cube needs %s%d", most,
                         most == 1 ? "" : "s", is_shortest ? "" : "at least ", plan->lower_bound);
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
        .may_make = options->optimal || options->each != NULL,
        .usual_limits = options->max_length == 0 && options->time_ms == 0 && !options->optimal &&
                        options->each == NULL,
        .each = options->each != NULL ? pass_solution : NULL,
        .effort = {options->threads, false, options->progress != NULL ? pass_progress : NULL,
                   options}};
    cube_problem problem;
    goal_plan plan;
    rubik_status status = problem_read(options, cube->size, scheme, &problem, error);
    if (status == RUBIK_OK) {
        status = solver_reach(solver, cube, &problem, &request, &plan, error);
    }
    if (status == RUBIK_OK) {
        status = check_limits(&plan, options, error);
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

rubik_status rubik_solve(rubik_solver *solver, const rubik_cube *cube,
                         const rubik_solve_options *options, rubik_solution **solution,
                         rubik_error *error) {
    if (solver == NULL || solution == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "solving needs a solver and a place");
    }
    rubik_solve_options chosen;
    cube_state state;
    rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    if (status == RUBIK_OK) {
        status = cube_from_public(cube, &state, error);
    }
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
        return solve_by_search(solver, &state, scheme_of_public(cube), &chosen, solution, error);
    }
    /* The other values count the methods that are taught, from 1. */
    return solve_by_lesson(method_at(method - 1), &state, scheme_of_public(cube), &chosen, solution,
                           error);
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
