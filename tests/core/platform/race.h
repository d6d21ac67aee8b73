/* Several threads that each take the same step, again and again. */
#ifndef TESTS_CORE_PLATFORM_RACE_H
#define TESTS_CORE_PLATFORM_RACE_H

#include <stdbool.h>

enum { RACE_THREADS = 4, RACE_ROUNDS = 15 };

/* The test fails if a step returns false. */
void race(bool (*step)(void));

#endif
