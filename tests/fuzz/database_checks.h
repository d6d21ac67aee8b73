/* What must hold for any database of solve times, wherever it was read from. */
#ifndef TESTS_FUZZ_DATABASE_CHECKS_H
#define TESTS_FUZZ_DATABASE_CHECKS_H

#include "records/import/times_import.h"

/* Its statistics can be worked out, and its export reads back with the same times. */
void check_database(const times_database *database);

#endif
