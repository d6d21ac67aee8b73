/* The rule of rubik.h by which an options struct may grow from one version to the next. */
#ifndef CORE_API_OPTIONS_H
#define CORE_API_OPTIONS_H

#include <rubik/rubik.h>

/* Copies a caller's options struct, which may be NULL, or older or newer than ours. */
rubik_status api_copy_options(void *ours, size_t our_size, const void *theirs, rubik_error *error);

#endif
