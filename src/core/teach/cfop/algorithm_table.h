/* Our algorithms for every case. */
#ifndef CORE_TEACH_CFOP_ALGORITHM_TABLE_H
#define CORE_TEACH_CFOP_ALGORITHM_TABLE_H

#include "core/teach/cfop/case_table.h"

enum { CASE_MAX_ALGORITHMS = 3 };

/* By case_index(), best first, in the notation of text_moves(). */
extern const char *const algorithm_table[CASE_COUNT][CASE_MAX_ALGORITHMS];

#endif
