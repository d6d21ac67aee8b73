/* Our algorithms for every case. */
#ifndef CORE_TEACH_CFOP_ALGORITHM_TABLE_H
#define CORE_TEACH_CFOP_ALGORITHM_TABLE_H

#include "core/teach/cfop/case_table.h"
#include "core/teach/method_table.h"

enum { CASE_MAX_ALGORITHMS = 3 };

/* In the notation of text_algorithm(). */
typedef struct {
    teach_algorithm best; /* a pair's has no name: it is to be understood, not learnt by heart */
    const char *others[CASE_MAX_ALGORITHMS - 1];
} algorithm_row;

/* By case_index(). */
extern const algorithm_row algorithm_table[CASE_COUNT];

#endif
