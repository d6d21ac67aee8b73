/* Pairs the solves that have little but their times. One equal time says nothing, so they are known
 * by their neighbours: as a run that stands in the file just as it was once added to a session. */
#ifndef RECORDS_IMPORT_MERGE_PAIR_RUNS_H
#define RECORDS_IMPORT_MERGE_PAIR_RUNS_H

#include "records/import/merge/pairing.h"

/* Only solves that have no partner yet take part. False if there is no memory. */
bool pair_runs(solve_pairing *pairing);

#endif
