/* Large blocks of memory, straight from the system. */
#ifndef CORE_PLATFORM_MEMORY_H
#define CORE_PLATFORM_MEMORY_H

#include <stddef.h>
#include <stdint.h>

/* Aligned to a page. All zeros is no block, which is what a failed call leaves. */
typedef struct {
    void *data;
    size_t size;
} files_memory;

/* Zeroed and writable, in huge pages where there are any: they make random look-ups much faster. */
int files_memory_allocate(size_t size, files_memory *memory);

void files_memory_free(files_memory *memory);

/* The bytes that this process can still take without swapping or passing a limit of its control
 * group or of ulimit. UINT64_MAX if the system does not say. */
uint64_t files_memory_available(void);

#endif
