#include "bindings/python/cfop.h"

#define ALGORITHMS "librubik.algorithms"
#define REVIEW "librubik.review"

/* ---- Cases and algorithms ---- */

static void destroy_algorithms(PyObject *capsule) {
    rubik_algorithms_destroy(PyCapsule_GetPointer(capsule, ALGORITHMS));
}

static PyObject *create_algorithms(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    rubik_algorithms *algorithms = NULL;
    rubik_error error = {0};
    if (!values_succeeded(rubik_algorithms_create(&algorithms, &error), &error)) {
        return NULL;
    }
    PyObject *capsule = PyCapsule_New(algorithms, ALGORITHMS, destroy_algorithms);
    if (capsule == NULL) {
        rubik_algorithms_destroy(algorithms);
    }
    return capsule;
}

int cfop_to_algorithms(PyObject *capsule, void *algorithms) {
    rubik_algorithms *found = capsule != Py_None ? PyCapsule_GetPointer(capsule, ALGORITHMS) : NULL;
    *(rubik_algorithms **)algorithms = found;
    return capsule == Py_None || found != NULL;
}

static PyObject *add_algorithm(PyObject *Py_UNUSED(module), PyObject *arguments) {
    rubik_algorithms *algorithms = NULL;
    const char *name = NULL;
    const char *moves = NULL;
    rubik_error error = {0};
    return PyArg_ParseTuple(arguments, "O&ss", cfop_to_algorithms, &algorithms, &name, &moves) &&
                   values_succeeded(rubik_algorithms_add(algorithms, name, moves, &error), &error)
               ? Py_NewRef(Py_None)
               : NULL;
}

/* The context is a list, or NULL once that has failed. */
static void add_case(void *context, const rubik_case *known) {
    PyObject **cases = context;
    PyObject *algorithms = *cases != NULL ? PyList_New(0) : NULL;
    for (const char *const *moves = known->algorithms; algorithms != NULL && *moves != NULL;
         moves++) {
        algorithms = values_append(algorithms, PyUnicode_FromString(*moves));
    }
    if (*cases != NULL) {
        *cases =
            values_append(*cases, Py_BuildValue("(ssssNNN)", known->set, known->id, known->name,
                                                known->group, PyBool_FromLong(known->two_look),
                                                PyBool_FromLong(known->is_own), algorithms));
    }
}

static PyObject *list_cases(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *chosen = NULL;
    rubik_algorithms *own = NULL;
    if (!PyArg_ParseTuple(arguments, "zO&", &chosen, cfop_to_algorithms, &own)) {
        return NULL;
    }
    PyObject *cases = PyList_New(0);
    rubik_error error = {0};
    if (!values_succeeded(rubik_cases_list(chosen, own, add_case, &cases, &error), &error)) {
        Py_CLEAR(cases);
    }
    return cases;
}

/* ---- Reviews ---- */

static void destroy_review(PyObject *capsule) {
    rubik_review_destroy(PyCapsule_GetPointer(capsule, REVIEW));
}

static PyObject *add_splits(PyObject *list, const rubik_split *const *splits, size_t most) {
    for (size_t i = 0; list != NULL && i < most && splits[i] != NULL; i++) {
        const rubik_split *split = splits[i];
        list = values_append(list, Py_BuildValue("(ssNizzidddd)", split->name, split->moves,
                                                 PyBool_FromLong(split->reached), split->turns,
                                                 split->shortest, split->case_id, split->looks,
                                                 split->start, split->end, split->recognition,
                                                 split->paused));
    }
    return list;
}

PyObject *cfop_from_review(rubik_review *review) {
    PyObject *capsule = PyCapsule_New(review, REVIEW, destroy_review);
    if (capsule == NULL) {
        rubik_review_destroy(review);
        return NULL;
    }
    PyObject *splits = add_splits(PyList_New(0), &review->whole, 1);
    splits = add_splits(splits, review->stages, sizeof review->stages / sizeof(rubik_split *));
    splits = add_splits(splits, review->steps, SIZE_MAX);
    return Py_BuildValue("(N(ssssNN))", capsule, review->method, review->colour, review->scramble,
                         review->text, PyBool_FromLong(review->timed), splits);
}

/* The arguments are the capsules of a session's last reviews. */
static PyObject *advise(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const rubik_review *reviews[RUBIK_ADVICE_SOLVES];
    const Py_ssize_t given = PyTuple_Size(arguments);
    size_t count = 0;
    for (Py_ssize_t i = given > RUBIK_ADVICE_SOLVES ? given - RUBIK_ADVICE_SOLVES : 0; i < given;
         i++) {
        if ((reviews[count++] = PyCapsule_GetPointer(PyTuple_GetItem(arguments, i), REVIEW)) ==
            NULL) {
            return NULL;
        }
    }
    rubik_advice advice = {.struct_size = sizeof advice};
    rubik_error error = {0};
    return values_succeeded(rubik_review_session(reviews, count, &advice, &error), &error)
               ? Py_BuildValue("(ssdzds)", advice.title, advice.reason, advice.saving,
                               advice.cases[0] != '\0' ? advice.cases : NULL, advice.saving_turns,
                               advice.details)
               : NULL;
}

PyMethodDef cfop_functions[] = {
    {"create_algorithms", create_algorithms, METH_NOARGS, NULL},
    {"add_algorithm", add_algorithm, METH_VARARGS, NULL},
    {"list_cases", list_cases, METH_VARARGS, NULL},
    {"advise", advise, METH_VARARGS, NULL},
    {0},
};
