/* The stored solves that a file lacks, though it has those around them. They may have been deleted
 * or corrected where the file comes from. */
#ifndef RECORDS_IMPORT_MERGE_MISSING_H
#define RECORDS_IMPORT_MERGE_MISSING_H

#include "records/import/merge/pairing.h"

/* Adds a note if there are any. False if there is no memory. */
bool missing_note(const solve_pairing *pairing, text_buffer *notes);

#endif
