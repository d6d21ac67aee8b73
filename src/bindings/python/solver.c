#include "bindings/python/solver.h"

#include "bindings/python/cfop.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- A solver is a capsule, which the arguments of each call keep alive ---- */

#define CAPSULE "librubik.solver"

typedef struct {
    rubik_solver *solver;
    int calls; /* that are running; the GIL guards it */
} counted_solver;

static void destroy_solver(PyObject *capsule) {
    counted_solver *counted = PyCapsule_GetPointer(capsule, CAPSULE);
    rubik_solver_destroy(counted->solver);
    free(counted);
}

static PyObject *create_solver(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *folder = NULL;
    if (!PyArg_ParseTuple(arguments, "y", &folder)) {
        return NULL;
    }
    counted_solver *counted = calloc(1, sizeof *counted);
    PyObject *capsule =
        counted != NULL ? PyCapsule_New(counted, CAPSULE, destroy_solver) : PyErr_NoMemory();
    if (capsule == NULL) {
        free(counted);
        return NULL;
    }
    const rubik_solver_options options = {.struct_size = sizeof options,
                                          .cache_folder = folder[0] != '\0' ? folder : NULL,
                                          .message = values_log};
    rubik_error error = {0};
    if (!values_succeeded(rubik_solver_create(&options, &counted->solver, &error), &error)) {
        Py_CLEAR(capsule);
    }
    return capsule;
}

static PyObject *is_busy(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const counted_solver *counted = PyCapsule_GetPointer(capsule, CAPSULE);
    return counted != NULL ? PyBool_FromLong(counted->calls > 0) : NULL;
}

/* ---- Calls, which are counted here because Ctrl+C can cut Python short anywhere ---- */

typedef struct solver_call {
    counted_solver *counted;
    const struct solver_call *outer; /* the call whose callback made this one */
    PyThreadState *thread;
    rubik_error error;
} solver_call;

static _Thread_local const solver_call *innermost;

/* For "O&": readies a solver_call. */
static int to_call(PyObject *capsule, void *call) {
    counted_solver *counted = PyCapsule_GetPointer(capsule, CAPSULE);
    for (const solver_call *outer = innermost; outer != NULL; outer = outer->outer) {
        if (outer->counted == counted) {
            static const rubik_error error = {
                .message = "a callback cannot use the solver that called it"};
            return values_succeeded(RUBIK_BAD_ARGUMENT, &error);
        }
    }
    *(solver_call *)call = (solver_call){.counted = counted, .outer = innermost};
    return counted != NULL;
}

/* Gives up the GIL, until end_call. */
static rubik_solver *begin_call(solver_call *call) {
    call->counted->calls++;
    innermost = call;
    call->thread = PyEval_SaveThread();
    return call->counted->solver;
}

/* As values_succeeded. */
static bool end_call(solver_call *call, rubik_status status) {
    PyEval_RestoreThread(call->thread);
    innermost = call->outer;
    call->counted->calls--;
    return values_succeeded(status, &call->error);
}

/* ---- Callbacks, which stop the work by raising ---- */

typedef struct {
    PyObject *watch;
    /* Only one report in this many is passed on: a busy thread keeps the GIL for 5 ms at a time. */
    int period;
    int skipped;
    PyObject *each;
} callbacks;

static bool on_progress(void *context, const rubik_progress *progress) {
    callbacks *python = context;
    if (++python->skipped < python->period) {
        return true;
    }
    python->skipped = 0;
    return values_call(python->watch, "(iiidd)", (int)progress->activity, progress->best_length,
                       progress->lower_bound, progress->fraction, progress->seconds_left);
}

static bool on_solution(void *context, const char *moves, int length) {
    const callbacks *python = context;
    return values_call(python->each, "(si)", moves, length);
}

/* ---- Solving ---- */

static PyObject *from_solution(const rubik_solution *solution) {
    PyObject *steps = PyList_New(0);
    for (size_t i = 0; steps != NULL && i < rubik_solution_step_count(solution); i++) {
        steps = values_append(steps, Py_BuildValue("(sssz)", rubik_solution_step_stage(solution, i),
                                                   rubik_solution_step_moves(solution, i),
                                                   rubik_solution_step_why(solution, i),
                                                   rubik_solution_step_case(solution, i)));
    }
    return Py_BuildValue("(siNsN)", rubik_solution_moves(solution), rubik_solution_length(solution),
                         PyBool_FromLong(rubik_solution_is_optimal(solution)),
                         rubik_solution_hint(solution), steps);
}

static PyObject *solve(PyObject *Py_UNUSED(module), PyObject *arguments) {
    solver_call call;
    rubik_puzzle *puzzle = NULL;
    callbacks python = {0};
    rubik_solve_options options = {
        .struct_size = sizeof options, .progress = on_progress, .context = &python};
    int method = 0;
    int metric = 0;
    int optimal = 0;
    int small_tables = 0;
    if (!PyArg_ParseTuple(arguments, "O&O&(zzzziiiipiO&zp)OiO", to_call, &call, values_to_puzzle,
                          &puzzle, &options.goal, &options.colours, &options.to, &options.moves,
                          &metric, &method, &options.max_length, &options.time_ms, &optimal,
                          &options.threads, cfop_to_algorithms, &options.algorithms, &options.known,
                          &small_tables, &python.watch, &python.period, &python.each)) {
        return NULL;
    }
    options.method = (rubik_method)method;
    options.metric = (rubik_metric)metric;
    options.optimal = optimal != 0;
    options.small_tables = small_tables != 0;
    options.each = python.each != Py_None ? on_solution : NULL;

    rubik_solution *solution = NULL;
    const rubik_status status =
        rubik_puzzle_solve(begin_call(&call), puzzle, &options, &solution, &call.error);
    PyObject *result = end_call(&call, status) ? from_solution(solution) : NULL;
    rubik_solution_destroy(solution);
    rubik_puzzle_destroy(puzzle);
    return result;
}

static PyObject *scramble_case(solver_call *call, const char *cases, uint64_t seed) {
    rubik_scrambled scrambled;
    const char *id = NULL;
    const rubik_status status =
        rubik_scramble_case(begin_call(call), cases, &seed, &scrambled, &id, &call->error);
    return end_call(call, status)
               ? Py_BuildValue("(ssz)", scrambled.moves, scrambled.cube.state, id)
               : NULL;
}

static PyObject *scramble(PyObject *Py_UNUSED(module), PyObject *arguments) {
    solver_call call;
    int size = 0;
    unsigned long long given_seed = 0;
    const char *cases = NULL;
    if (!PyArg_ParseTuple(arguments, "O&iKz", to_call, &call, &size, &given_seed, &cases)) {
        return NULL;
    }
    uint64_t seed = given_seed;
    if (cases != NULL) {
        return scramble_case(&call, cases, seed);
    }
    char *moves = NULL;
    rubik_puzzle *puzzle = NULL;
    const rubik_status status =
        rubik_puzzle_scramble(begin_call(&call), size, &seed, &moves, &puzzle, &call.error);
    PyObject *result = end_call(&call, status)
                           ? Py_BuildValue("(ssO)", moves, rubik_puzzle_state(puzzle), Py_None)
                           : NULL;
    rubik_text_free(moves);
    rubik_puzzle_destroy(puzzle);
    return result;
}

/* From the tuple (state, colours). A state that is cut short is still refused. */
static bool to_cube(PyObject *tuple, rubik_cube *cube) {
    const char *state = NULL;
    const char *colours = NULL;
    if (!PyArg_ParseTuple(tuple, "ss", &state, &colours)) {
        return false;
    }
    snprintf(cube->state, sizeof cube->state, "%s", state);
    snprintf(cube->colours, sizeof cube->colours, "%s", colours);
    return true;
}

static PyObject *review(PyObject *Py_UNUSED(module), PyObject *arguments) {
    solver_call call;
    PyObject *given = NULL;
    const char *moves = NULL;
    rubik_cube cube = {0};
    if (!PyArg_ParseTuple(arguments, "O&Os", to_call, &call, &given, &moves) ||
        (given != Py_None && !to_cube(given, &cube))) {
        return NULL;
    }
    rubik_review *made = NULL;
    const rubik_status status = rubik_review_solve(
        begin_call(&call), given != Py_None ? &cube : NULL, moves, &made, &call.error);
    if (!end_call(&call, status)) {
        rubik_review_destroy(made);
        return NULL;
    }
    return cfop_from_review(made);
}

/* ---- Tables ---- */

static PyObject *list_tables(PyObject *Py_UNUSED(module), PyObject *arguments) {
    solver_call call;
    PyObject *sets = PyArg_ParseTuple(arguments, "O&", to_call, &call) ? PyList_New(0) : NULL;
    rubik_table_set set;
    for (size_t i = 0; sets != NULL && rubik_tables_list(call.counted->solver, i, &set); i++) {
        sets = values_append(sets, Py_BuildValue("(ssKdN)", set.name, set.purpose,
                                                 (unsigned long long)set.bytes, set.seconds,
                                                 PyBool_FromLong(set.cached)));
    }
    return sets;
}

static PyObject *build_tables(PyObject *Py_UNUSED(module), PyObject *arguments) {
    solver_call call;
    const char *name = NULL;
    callbacks python = {0};
    rubik_build_options options = {
        .struct_size = sizeof options, .progress = on_progress, .context = &python};
    if (!PyArg_ParseTuple(arguments, "O&siOi", to_call, &call, &name, &options.threads,
                          &python.watch, &python.period)) {
        return NULL;
    }
    const rubik_status status = rubik_tables_build(begin_call(&call), name, &options, &call.error);
    return end_call(&call, status) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *clear_tables(PyObject *Py_UNUSED(module), PyObject *arguments) {
    solver_call call;
    if (!PyArg_ParseTuple(arguments, "O&", to_call, &call)) {
        return NULL;
    }
    uint64_t freed = 0;
    const rubik_status status = rubik_tables_clear(begin_call(&call), &freed, &call.error);
    return end_call(&call, status) ? PyLong_FromUnsignedLongLong(freed) : NULL;
}

PyMethodDef solver_functions[] = {
    {"create_solver", create_solver, METH_VARARGS, NULL},
    {"is_busy", is_busy, METH_O, NULL},
    {"solve", solve, METH_VARARGS, NULL},
    {"scramble", scramble, METH_VARARGS, NULL},
    {"review", review, METH_VARARGS, NULL},
    {"list_tables", list_tables, METH_VARARGS, NULL},
    {"build_tables", build_tables, METH_VARARGS, NULL},
    {"clear_tables", clear_tables, METH_VARARGS, NULL},
    {0},
};
