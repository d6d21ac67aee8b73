/* Shortest ways between big cubes that are a few turns apart, by meeting in the middle. */
#ifndef CORE_SOLVER_BIG_NEAR_SEARCH_H
#define CORE_SOLVER_BIG_NEAR_SEARCH_H

#include "core/solver/common/monitor.h"

/* Gives a shortest way from one legal cube to another, held any way, if there is one of at most
 * BIG_EXACT_DISTANCE turns. Otherwise it gives only a lower bound, and a length of -1.
 */
rubik_status near_search(const cube_state *cube, const cube_state *goal, progress_monitor *monitor,
                         cube_plan *plan);

#endif
