/* The library's values, to and from Python's. Include this first, as Python.h must be. */
#ifndef BINDINGS_PYTHON_VALUES_H
#define BINDINGS_PYTHON_VALUES_H

#define Py_LIMITED_API 0x030A0000 /* one wheel serves Python 3.10 and later */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <rubik/rubik.h>

/* False, with an exception set, if the call was refused or one of its callbacks raised. */
bool values_succeeded(rubik_status status, const rubik_error *error);

/* For "O&": makes a rubik_puzzle of the tuple (state, colours). If all the arguments are parsed,
 * the caller destroys it. */
int values_to_puzzle(PyObject *tuple, void *puzzle);

/* The tuple (state, colours). */
PyObject *values_from_puzzle(const rubik_puzzle *puzzle);

/* Appends the item and gives up its reference. If the item is NULL, or cannot be added, it gives up
 * the list too. Returns the list, or NULL. */
PyObject *values_append(PyObject *list, PyObject *item);

/* Calls a function from inside the library, with the tuple that `format` describes, and takes the
 * GIL for that. False if it raised, or an earlier one did: the exception stays with the thread
 * until values_succeeded finds it. */
bool values_call(PyObject *function, const char *format, ...);

/* A callback for the library's notes and messages, which go to the package's logger. */
void values_log(void *context, const char *text);

#endif
