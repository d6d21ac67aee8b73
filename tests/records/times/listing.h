/* A whole database as one text, for tests to compare. */
#ifndef TESTS_RECORDS_TIMES_LISTING_H
#define TESTS_RECORDS_TIMES_LISTING_H

#include "records/times/database.h"

typedef struct {
    char text[2048];
} listing;

/* "Real 3x3: 12.34 14.20+[a comment]; Screen 2x2: 4.56;" */
listing list_database(const times_database *database);

times_database *new_database(void);

/* Adds a solve to "Real 3x3", and gives the change. */
times_change add_real_solve(times_database *database, uint32_t ms);

#endif
