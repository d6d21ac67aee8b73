/* How much of the machine Linux lets this process have. `root` holds proc and sys, and is "/" but
 * in tests. UINT64_MAX means that no limit was found. */
#ifndef CORE_PLATFORM_LINUX_QUOTA_H
#define CORE_PLATFORM_LINUX_QUOTA_H

#include <stdint.h>

/* Bytes that are still free. */
uint64_t quota_memory(const char *root);

/* Cores' worth of time, rounded up. */
uint64_t quota_cores(const char *root);

#endif
