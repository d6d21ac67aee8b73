/* A whole book as one text, for tests to compare. */
#ifndef TESTS_RECORDS_TIMES_LISTING_H
#define TESTS_RECORDS_TIMES_LISTING_H

#include "records/times/book.h"

typedef struct {
    char text[2048];
} listing;

/* "Real 3x3: 12.34 14.20+[a comment]; Screen 2x2: 4.56;" */
listing list_book(const times_book *book);

times_book *new_book(void);

/* Adds a solve to "Real 3x3", and gives the change. */
times_change add_real_solve(times_book *book, uint32_t ms);

#endif
