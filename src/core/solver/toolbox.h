/* The tables that one 3x3 search has in hand. It starts with the small ones, and takes a better
 * one once the time that this would save is more than fetching it costs. */
#ifndef CORE_SOLVER_TOOLBOX_H
#define CORE_SOLVER_TOOLBOX_H

#include "core/solver/instance.h"
#include "core/solver/twophase/two_phase.h"

typedef struct {
    rubik_solver *solver;
    solver_watch *watch;
    two_phase_tools shortening;
    sweep_tools proving;
    table_id filter;  /* the one in `proving` */
    uint32_t refused; /* a bit for each table that is not worth asking for again */
} toolbox;

/* Takes the small tables for proving. Whatever comes of it, the box must be closed. */
rubik_status toolbox_open(toolbox *box, rubik_solver *solver, solver_watch *watch,
                          rubik_error *error);
void toolbox_close(toolbox *box);

/* Call these before each stretch of work. */
rubik_status toolbox_for_shortening(toolbox *box, bool may_make, rubik_error *error);
rubik_status toolbox_for_proving(toolbox *box, int length, bool may_make);

/* Roughly how long ruling out this length takes, with the filter in hand. */
double toolbox_proof_seconds(const toolbox *box, int length);

#endif
