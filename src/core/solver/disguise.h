/* Scrambles that lead to a given 3x3 and do not show how near to solved it is. */
#ifndef CORE_SOLVER_DISGUISE_H
#define CORE_SOLVER_DISGUISE_H

#include "core/base/random.h"
#include "core/cube/state.h"

#include <rubik/rubik.h>

typedef struct {
    int length; /* exactly, in face turns */
    bool (*accepts)(const void *context, const cube_plan *scramble);
    const void *context;
} disguise_request;

/* The scramble differs with `random`, and depends on nothing else. It has no moves if a short
 * search finds none, as for a cube that is too far from solved. */
rubik_status disguise_scramble(rubik_solver *solver, const cube_state *cube,
                               const disguise_request *request, random_source *random,
                               cube_plan *scramble, rubik_error *error);

#endif
