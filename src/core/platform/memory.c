#include "core/platform/memory.h"

#include "core/platform/quota.h"

#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

int files_memory_allocate(size_t size, files_memory *memory) {
    *memory = (files_memory){0};
    if (size == 0) {
        return 0;
    }
    if (size > SIZE_MAX / 2) {
        return ENOMEM;
    }
    /* Huge pages need an aligned address, so take too much and give back both ends. */
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t kept = (size + page - 1) / page * page;
    const size_t spare = size >= HUGE_PAGE ? HUGE_PAGE : 0;
    char *start =
        mmap(NULL, kept + spare, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) {
        return errno;
    }
    if (spare > 0) {
        const size_t before = (spare - (uintptr_t)start % spare) % spare;
        if (before > 0) {
            munmap(start, before);
        }
        start += before;
        munmap(start + kept, spare - before);
#ifdef MADV_HUGEPAGE
        madvise(start, kept, MADV_HUGEPAGE);
#endif
    }
    *memory = (files_memory){start, size};
    return 0;
}

void files_memory_free(files_memory *memory) {
    if (memory->data != NULL) {
        munmap(memory->data, memory->size);
    }
    *memory = (files_memory){0};
}

uint64_t files_memory_available(void) {
    return quota_memory("/");
}
