/* What must hold whatever the input, beyond not crashing. A breach stops the program. */
#ifndef TESTS_FUZZ_CHECKS_H
#define TESTS_FUZZ_CHECKS_H

#include "core/text/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A few brackets make a million moves, and going through those would slow the fuzzer. */
enum { LONGEST_CHECKED = 2000 };

#define CHECK(condition) ((condition) ? (void)0 : check_failed(#condition, __FILE__, __LINE__))
_Noreturn void check_failed(const char *condition, const char *file, int line);

/* One line of valid UTF-8 with no control character, or nothing. */
void check_shown_text(const char *text);

/* A refusal says why, in such a line. */
void check_refusal(const rubik_error *error);

/* The cube is legal, and its letters read back as the same cube. */
void check_reading(const cube_reading *reading);

#endif
