/* Hints to the compiler and the processor. They change no result. */
#ifndef CORE_SOLVER_COMMON_HINTS_H
#define CORE_SOLVER_COMMON_HINTS_H

#include <stdint.h>

/* A browser optimises a function only between its calls. So the body of a long loop must stay a
 * function of its own, where the compiler would merge it into a caller that runs once. */
#define HOT_LOOP __attribute__((noinline))

enum { CACHE_LINE = 64, LINE_WORDS = CACHE_LINE / sizeof(uint64_t) }; /* in bytes, and in words */

/* A load whose value is not used. Unlike a prefetch, it is not dropped when many are waiting. */
#define FETCH(address) ((void)*(const volatile char *)(address))

/* Starts to fetch memory that will be read soon, with the locality of __builtin_prefetch.
 * WebAssembly has no such instruction, but loads overlap nearly as well. So the address must be
 * valid. */
#ifdef __wasm__
#define PREFETCH_WITH(address, locality) FETCH(address)
#else
#define PREFETCH_WITH(address, locality) __builtin_prefetch(address, 0, locality)
#endif
#define PREFETCH(address) PREFETCH_WITH(address, 3)

#endif
