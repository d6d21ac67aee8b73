/* The extension's functions for the cases of CFOP, and its values for reviews. */
#ifndef BINDINGS_PYTHON_CFOP_H
#define BINDINGS_PYTHON_CFOP_H

#include "bindings/python/values.h"

/* For "O&": a const rubik_algorithms * from its capsule, or from None. */
int cfop_to_algorithms(PyObject *capsule, void *algorithms);

/* Takes the review over, and gives the tuple (capsule, fields). */
PyObject *cfop_from_review(rubik_review *review);

extern PyMethodDef cfop_functions[];

#endif
