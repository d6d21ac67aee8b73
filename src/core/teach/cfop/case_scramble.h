/* Scrambles for practising a case. This uses the solver, so it is for jobs. */
#ifndef CORE_TEACH_CFOP_CASE_SCRAMBLE_H
#define CORE_TEACH_CFOP_CASE_SCRAMBLE_H

#include "core/teach/cfop/cases.h"

/* One length for all, so that it tells nothing. With 15, some PLLs take seconds to find. */
enum { CASE_SCRAMBLE_LENGTH = 16 };

/* Face turns that take a fresh cube to a case_random_cube(), and do not retrace an algorithm. They
 * depend on `random` alone, and take a few times as long as solver_scramble(). */
rubik_status case_scramble(rubik_solver *solver, const cfop_case *known, random_source *random,
                           cube_plan *scramble, rubik_error *error);

#endif
