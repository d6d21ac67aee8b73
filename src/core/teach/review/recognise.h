/* Telling a solve's method from the order in which its pieces were solved. */
#ifndef CORE_TEACH_REVIEW_RECOGNISE_H
#define CORE_TEACH_REVIEW_RECOGNISE_H

#include "core/teach/review/milestones.h"

/* `cfop` is the solve along CFOP's route. `fit` gets it along the route of its own method. */
review_method recognise_method(const solve_trace *trace, const route_fit *cfop, route_fit *fit);

#endif
