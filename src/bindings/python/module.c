/* librubik._native: the calls of rubik.h over plain tuples, as librubik/_native.pyi lists them.
 * The package's Python checks the arguments and names the results. Here are the calls that need no
 * solver. */
#include "bindings/python/cfop.h"
#include "bindings/python/solver.h"

#include <string.h>

enum { FACES = 6, CHANNELS = 3 };

/* ---- Cubes ---- */

static PyObject *take_text(rubik_status status, char *text, const rubik_error *error) {
    PyObject *taken = values_succeeded(status, error) ? PyUnicode_FromString(text) : NULL;
    rubik_text_free(text);
    return taken;
}

static PyObject *read_cube(PyObject *Py_UNUSED(module), PyObject *arguments) {
    rubik_read_options options = {.struct_size = sizeof options, .note = values_log};
    const char *text = NULL;
    int input = 0;
    int niss = 0;
    rubik_puzzle *from = NULL;
    if (!PyArg_ParseTuple(arguments, "siip|O&", &text, &options.size, &input, &niss,
                          values_to_puzzle, &from)) {
        return NULL;
    }
    options.input = (rubik_input)input;
    options.niss = niss != 0;
    rubik_puzzle *read = NULL;
    rubik_error error = {0};
    const rubik_status status = from != NULL
                                    ? rubik_puzzle_apply(from, text, &options, &read, &error)
                                    : rubik_puzzle_read(text, &options, &read, &error);
    PyObject *cube = values_succeeded(status, &error) ? values_from_puzzle(read) : NULL;
    rubik_puzzle_destroy(read);
    rubik_puzzle_destroy(from);
    return cube;
}

static PyObject *validate(PyObject *Py_UNUSED(module), PyObject *arguments) {
    rubik_puzzle *puzzle = NULL;
    if (!PyArg_ParseTuple(arguments, "O&", values_to_puzzle, &puzzle)) {
        return NULL;
    }
    const bool is_solved = rubik_puzzle_is_solved(puzzle);
    rubik_puzzle_destroy(puzzle);
    return PyBool_FromLong(is_solved);
}

static PyObject *format_net(PyObject *Py_UNUSED(module), PyObject *arguments) {
    rubik_puzzle *puzzle = NULL;
    int ansi = 0;
    if (!PyArg_ParseTuple(arguments, "O&p", values_to_puzzle, &puzzle, &ansi)) {
        return NULL;
    }
    char *net = NULL;
    rubik_error error = {0};
    const rubik_status status =
        rubik_puzzle_net(puzzle, ansi ? RUBIK_NET_ANSI : RUBIK_NET_PLAIN, &net, &error);
    rubik_puzzle_destroy(puzzle);
    return take_text(status, net, &error);
}

static PyObject *rotate(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *letters = NULL;
    Py_ssize_t count = 0;
    const char *face = NULL;
    const char *direction = NULL;
    int bottom = 0;
    if (!PyArg_ParseTuple(arguments, "s#ssi", &letters, &count, &face, &direction, &bottom)) {
        return NULL;
    }
    rubik_sides sides = {0};
    const size_t side_length = sizeof sides.side[0] - 1;
    for (size_t i = 0; i < FACES && (size_t)count == FACES * side_length; i++) {
        memcpy(sides.side[i], letters + i * side_length, side_length);
    }
    static const rubik_error error = {
        .message = "the face must be Front, Back, Left, Right, Top or Bottom, the direction CW or "
                   "ACW, and each side nine ASCII letters or digits"};
    const rubik_status status =
        rubik_rotate_cube(&sides, face, direction, (rubik_bottom)bottom, &sides);
    return values_succeeded(status, &error)
               ? Py_BuildValue("[ssssss]", sides.side[0], sides.side[1], sides.side[2],
                               sides.side[3], sides.side[4], sides.side[5])
               : NULL;
}

static PyObject *list_goals(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    PyObject *goals = PyList_New(0);
    rubik_goal goal;
    for (size_t i = 0; goals != NULL && rubik_goals_list(i, &goal); i++) {
        goals = values_append(goals, Py_BuildValue("(ssi)", goal.name, goal.purpose, goal.size));
    }
    return goals;
}

/* ---- Algorithms and images ---- */

static PyObject *alg_rewrite(PyObject *Py_UNUSED(module), PyObject *arguments) {
    rubik_read_options options = {.struct_size = sizeof options, .note = values_log};
    const char *moves = NULL;
    int rewrite = 0;
    int niss = 0;
    if (!PyArg_ParseTuple(arguments, "siip", &moves, &rewrite, &options.size, &niss)) {
        return NULL;
    }
    options.niss = niss != 0;
    char *text = NULL;
    rubik_error error = {0};
    const rubik_status status =
        rubik_alg_rewrite(moves, (rubik_rewrite)rewrite, &options, &text, &error);
    return take_text(status, text, &error);
}

static PyObject *alg_info(PyObject *Py_UNUSED(module), PyObject *arguments) {
    rubik_read_options options = {.struct_size = sizeof options, .note = values_log};
    const char *moves = NULL;
    int niss = 0;
    if (!PyArg_ParseTuple(arguments, "sip", &moves, &options.size, &niss)) {
        return NULL;
    }
    options.niss = niss != 0;
    rubik_alg_facts facts = {.struct_size = sizeof facts};
    rubik_error error = {0};
    return values_succeeded(rubik_alg_info(moves, &options, &facts, &error), &error)
               ? Py_BuildValue("(iiiLss)", facts.htm, facts.qtm, facts.stm,
                               (long long)facts.long_order, facts.pieces, facts.cycles)
               : NULL;
}

static PyObject *format_svg(PyObject *Py_UNUSED(module), PyObject *arguments) {
    rubik_svg_options options = {.struct_size = sizeof options};
    rubik_puzzle *puzzle = NULL;
    int view = 0;
    int arrows = 0;
    if (!PyArg_ParseTuple(arguments, "O&izp", values_to_puzzle, &puzzle, &view, &options.goal,
                          &arrows)) {
        return NULL;
    }
    options.view = (rubik_view)view;
    options.arrows = arrows != 0;
    char *text = NULL;
    rubik_error error = {0};
    const rubik_status status = rubik_puzzle_svg(puzzle, &options, &text, &error);
    rubik_puzzle_destroy(puzzle);
    return take_text(status, text, &error);
}

/* ---- Scanning ---- */

static PyObject *take_scan(rubik_status status, rubik_puzzle *puzzle, const rubik_error *error) {
    const rubik_scan_facts *facts = rubik_puzzle_scan_facts(puzzle);
    PyObject *taken =
        !values_succeeded(status, error)
            ? NULL
            : Py_BuildValue("(NNy#y#y#)", values_from_puzzle(puzzle), PyBool_FromLong(facts->sure),
                            (const char *)facts->doubtful,
                            (Py_ssize_t)strlen(rubik_puzzle_state(puzzle)),
                            (const char *)facts->picture, (Py_ssize_t)FACES,
                            (const char *)facts->turns, (Py_ssize_t)FACES);
    rubik_puzzle_destroy(puzzle);
    return taken;
}

/* For "O&": borrows the pixels of the tuple (width, height, bytes). */
static int to_picture(PyObject *tuple, void *picture) {
    rubik_picture *made = picture;
    const char *pixels = NULL;
    Py_ssize_t length = 0;
    if (!PyArg_ParseTuple(tuple, "iiy#", &made->width, &made->height, &pixels, &length)) {
        return 0;
    }
    /* The library refuses a picture without pixels. */
    const bool is_whole = (int64_t)made->width * made->height == length / CHANNELS;
    made->pixels = is_whole ? (const uint8_t *)pixels : NULL;
    return 1;
}

static PyObject *scan(PyObject *Py_UNUSED(module), PyObject *arguments) {
    rubik_scan_options options = {.struct_size = sizeof options};
    rubik_picture pictures[FACES];
    if (!PyArg_ParseTuple(arguments, "iO&O&O&O&O&O&", &options.size, to_picture, &pictures[0],
                          to_picture, &pictures[1], to_picture, &pictures[2], to_picture,
                          &pictures[3], to_picture, &pictures[4], to_picture, &pictures[5])) {
        return NULL;
    }
    rubik_puzzle *puzzle = NULL;
    rubik_error error = {0};
    PyThreadState *thread = PyEval_SaveThread();
    const rubik_status status = rubik_puzzle_scan(pictures, &options, &puzzle, &error);
    PyEval_RestoreThread(thread);
    return take_scan(status, puzzle, &error);
}

static PyObject *scan_colours(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *rgb = NULL;
    Py_ssize_t length = 0;
    if (!PyArg_ParseTuple(arguments, "y#", &rgb, &length)) {
        return NULL;
    }
    rubik_puzzle *puzzle = NULL;
    rubik_error error = {0};
    PyThreadState *thread = PyEval_SaveThread();
    const rubik_status status =
        rubik_puzzle_scan_colours((const uint8_t *)rgb, (size_t)length / CHANNELS, &puzzle, &error);
    PyEval_RestoreThread(thread);
    return take_scan(status, puzzle, &error);
}

/* ---- The module ---- */

static PyMethodDef functions[] = {
    {"read", read_cube, METH_VARARGS, NULL},
    {"validate", validate, METH_VARARGS, NULL},
    {"format_net", format_net, METH_VARARGS, NULL},
    {"rotate", rotate, METH_VARARGS, NULL},
    {"list_goals", list_goals, METH_NOARGS, NULL},
    {"alg_rewrite", alg_rewrite, METH_VARARGS, NULL},
    {"alg_info", alg_info, METH_VARARGS, NULL},
    {"format_svg", format_svg, METH_VARARGS, NULL},
    {"scan", scan, METH_VARARGS, NULL},
    {"scan_colours", scan_colours, METH_VARARGS, NULL},
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "librubik._native", .m_size = -1,
                                 .m_methods = functions};

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && (PyModule_AddFunctions(module, solver_functions) != 0 ||
                           PyModule_AddFunctions(module, cfop_functions) != 0 ||
                           PyModule_AddStringConstant(module, "version", rubik_version()) != 0)) {
        Py_CLEAR(module);
    }
    return module;
}
