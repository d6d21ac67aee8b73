/* The extension's functions that need a solver. Other threads run while it works. */
#ifndef BINDINGS_PYTHON_SOLVER_H
#define BINDINGS_PYTHON_SOLVER_H

#include "bindings/python/values.h"

extern PyMethodDef solver_functions[];

#endif
