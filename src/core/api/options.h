/* The structs of options in rubik.h, which may be older or newer than the library. */
#ifndef CORE_API_OPTIONS_H
#define CORE_API_OPTIONS_H

#include "core/base/error.h"

/* Copies a caller's options struct, which may be NULL, or older or newer than ours: rubik.h lets
 * one grow from version to version. */
rubik_status options_copy(void *ours, size_t our_size, const void *theirs, rubik_error *error);

#endif
