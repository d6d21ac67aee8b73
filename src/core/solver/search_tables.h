/* The tables that one 3x3 search holds. It starts with the small ones, and takes a better one once
 * that would save more time than it costs to fetch. */
#ifndef CORE_SOLVER_SEARCH_TABLES_H
#define CORE_SOLVER_SEARCH_TABLES_H

#include "core/solver/solver_private.h"
#include "core/solver/twophase/two_phase.h"

typedef struct {
    rubik_solver *solver;
    progress_monitor *monitor;
    const void *held[TABLE_COUNT]; /* each is NULL or must be released */
    two_phase_tools two_phase;
    proof_tools optimal;
    table_id pruning; /* the one in `optimal` */
    uint32_t refused; /* a bit for each table that is not worth asking for again */
} search_tables;

/* It holds none at first. */
search_tables search_tables_open(rubik_solver *solver, progress_monitor *monitor);
void search_tables_close(search_tables *tables);

/* As table_manager_fetch, into `held`, unless it is there. */
rubik_status search_tables_fetch(search_tables *tables, table_id id, bool may_make,
                                 rubik_error *error);

/* Fetches the small tables of the optimal search, unless it has them or better. */
rubik_status search_tables_for_near_cubes(search_tables *tables, rubik_error *error);

/* Call it before each time slice of two-phase. */
rubik_status search_tables_for_two_phase(search_tables *tables, bool may_make, rubik_error *error);

/* Call it before each time slice of the optimal search. */
rubik_status search_tables_for_optimal(search_tables *tables, int length, bool may_make,
                                       rubik_error *error);

/* Roughly how long ruling out this length takes, with the pruning table that is held. */
double search_tables_proof_seconds(const search_tables *tables, int length);

#endif
