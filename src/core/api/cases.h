/* What the handle of somebody's own algorithms holds. */
#ifndef CORE_API_CASES_H
#define CORE_API_CASES_H

#include "core/teach/cfop/own_algorithms.h"

/* NULL for NULL. */
const own_algorithms *algorithms_of_public(const rubik_algorithms *algorithms);

#endif
