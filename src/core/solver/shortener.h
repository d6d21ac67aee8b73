/* Ever shorter solutions for one start, with no proof: by two-phase for a whole cube that has five
 * faces to turn, and otherwise by phases that are derived from its step. */
#ifndef CORE_SOLVER_SHORTENER_H
#define CORE_SOLVER_SHORTENER_H

#include "core/solver/general/phases.h"
#include "core/solver/search_tables.h"

typedef struct {
    const goal_start *start;
    bool is_tuned;
    two_phase_search two_phase;
    bool has_phases;     /* they have been chosen */
    search_step *single; /* the start's step with one of its goals, for the phases */
    phase_search phases;
} goal_shortener;

typedef struct {
    search_tables *tables;
    solution_sink sink;
    table_allowance allowance;
    int64_t pause_ns;
    bool single_thread;
} shortener_order;

/* The start's key has only rotations that can be reached. */
goal_shortener shortener_start(const rubik_solver *solver, const goal_start *start, int time_ms);
void shortener_finish(goal_shortener *shortener, rubik_solver *solver);

bool shortener_is_exhausted(const goal_shortener *shortener, int to_beat);
rubik_status shortener_advance(goal_shortener *shortener, const shortener_order *order,
                               rubik_error *error);

/* Offers a solution whatever the moves are, but a very long one. */
rubik_status shortener_last_resort(goal_shortener *shortener, const shortener_order *order);

#endif
