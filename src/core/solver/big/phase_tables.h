/* The databases of a family of phases, one after another in one table. */
#ifndef CORE_SOLVER_BIG_PHASE_TABLES_H
#define CORE_SOLVER_BIG_PHASE_TABLES_H

#include "core/solver/big/chains.h"

size_t phase_table_bytes(phase_family family);

/* Fills zeroed memory. A larger table has the same layout, but reaches further from each goal. */
rubik_status phase_table_make(phase_family family, bool is_larger, void *table,
                              progress_monitor *monitor);

/* Sets the turns and terms of the rules, from the table of the phase's family. They must then stay
 * where they are. */
void phase_table_rules(const phase_spec *phase, const void *table, beam_rules *rules);

#endif
