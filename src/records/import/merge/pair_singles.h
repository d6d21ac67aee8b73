/* Pairs the solves that can be known one at a time, by a date or a scramble of their own. */
#ifndef RECORDS_IMPORT_MERGE_PAIR_SINGLES_H
#define RECORDS_IMPORT_MERGE_PAIR_SINGLES_H

#include "records/import/merge/pairing.h"

/* False if there is no memory. */
bool pair_singles(solve_pairing *pairing);

/* Goes by the dates again, once other solves have shown how far a new time zone has moved them. */
bool pair_shifted_singles(solve_pairing *pairing);

/* Last of all: those whose time is another, where nothing else has their date and scramble. */
bool pair_corrected_singles(solve_pairing *pairing);

#endif
