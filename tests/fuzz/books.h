/* What must hold for any book of solve times, wherever it was read from. */
#ifndef TESTS_FUZZ_BOOKS_H
#define TESTS_FUZZ_BOOKS_H

#include "records/times/book.h"

/* Its statistics can be worked out, and its export reads back with the same times. */
void check_book(const times_book *book);

#endif
