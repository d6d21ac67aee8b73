#include "bindings/python/values.h"

#include <stdarg.h>
#include <string.h>

/* Of librubik/_errors.py. */
static PyObject *import_name(const char *name) {
    PyObject *module = PyImport_ImportModule("librubik._errors");
    PyObject *found = module != NULL ? PyObject_GetAttrString(module, name) : NULL;
    Py_XDECREF(module);
    return found;
}

/* A message may quote a path, which need not be UTF-8. */
static PyObject *message_of(const char *text) {
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace");
}

bool values_succeeded(rubik_status status, const rubik_error *error) {
    if (status != RUBIK_OK && PyErr_Occurred() == NULL) {
        PyObject *type = import_name("Error");
        PyObject *refusal =
            type == NULL ? NULL
                         : PyObject_CallFunction(type, "sNII", rubik_status_code(status),
                                                 message_of(error->message), (unsigned)error->line,
                                                 (unsigned)error->column);
        if (refusal != NULL) {
            PyErr_SetObject(type, refusal);
        }
        Py_XDECREF(refusal);
        Py_XDECREF(type);
    }
    return status == RUBIK_OK && PyErr_Occurred() == NULL;
}

int values_to_puzzle(PyObject *tuple, void *puzzle) {
    rubik_puzzle **made = puzzle;
    if (tuple == NULL) { /* a later argument was refused */
        rubik_puzzle_destroy(*made);
        return 0;
    }
    const char *state = NULL;
    const char *colours = NULL;
    rubik_error error = {0};
    return PyArg_ParseTuple(tuple, "ss", &state, &colours) &&
                   values_succeeded(rubik_puzzle_create(state, colours, made, &error), &error)
               ? Py_CLEANUP_SUPPORTED
               : 0;
}

PyObject *values_from_puzzle(const rubik_puzzle *puzzle) {
    return Py_BuildValue("(ss)", rubik_puzzle_state(puzzle), rubik_puzzle_colours(puzzle));
}

PyObject *values_append(PyObject *list, PyObject *item) {
    const bool added = item != NULL && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    if (!added) {
        Py_DECREF(list);
    }
    return added ? list : NULL;
}

bool values_call(PyObject *function, const char *format, ...) {
    const PyGILState_STATE gil = PyGILState_Ensure();
    if (PyErr_Occurred() == NULL && PyErr_CheckSignals() == 0) {
        va_list values;
        va_start(values, format);
        PyObject *arguments = Py_VaBuildValue(format, values);
        va_end(values);
        Py_XDECREF(arguments != NULL ? PyObject_CallObject(function, arguments) : NULL);
        Py_XDECREF(arguments);
    }
    const bool returned = PyErr_Occurred() == NULL;
    PyGILState_Release(gil);
    return returned;
}

void values_log(void *context, const char *text) {
    (void)context;
    const PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *log = PyErr_Occurred() == NULL ? import_name("log") : NULL;
    if (log != NULL) {
        Py_XDECREF(PyObject_CallFunction(log, "(N)", message_of(text)));
        Py_DECREF(log);
    }
    PyGILState_Release(gil);
}
