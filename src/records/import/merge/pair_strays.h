/* A row that was corrected in the middle of a file is added at the end of its session, away from
 * its neighbours. This finds it again when the file is next imported. */
#ifndef RECORDS_IMPORT_MERGE_PAIR_STRAYS_H
#define RECORDS_IMPORT_MERGE_PAIR_STRAYS_H

#include "records/import/merge/pairing.h"

/* After the runs. False if there is no memory. */
bool pair_strays(solve_pairing *pairing);

#endif
