/* The large blocks of system.h. */
#include "core/platform/files.h"
#include "core/platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __EMSCRIPTEN__

/* WebAssembly has one heap and no pages to map or give back. */
enum { PAGE = 4096 };

int system_memory_allocate(size_t size, system_memory *memory) {
    *memory = (system_memory){0};
    if (size == 0) {
        return 0;
    }
    const uintptr_t heap_end = (uintptr_t)sbrk(0);
    void *data = size > SIZE_MAX / 2 ? NULL : aligned_alloc(PAGE, (size + PAGE - 1) / PAGE * PAGE);
    if (data == NULL) {
        return ENOMEM;
    }
    /* The heap never shrinks, so what it has just gained is zero already. Touching that all at once
     * would hold up a cancel. */
    const size_t reused = (uintptr_t)data < heap_end ? heap_end - (uintptr_t)data : 0;
    *memory = (system_memory){memset(data, 0, reused < size ? reused : size), size};
    return 0;
}

int system_memory_map(const char *path, system_memory *memory) {
    *memory = (system_memory){0};
    uint64_t size = 0;
    int error = files_size(path, &size);
    if (error == 0) {
        error = size == 0             ? EINVAL
                : size > SIZE_MAX / 2 ? ENOMEM
                                      : system_memory_allocate((size_t)size, memory);
    }
    error = error != 0 ? error : files_read_part(path, 0, memory->data, memory->size);
    if (error != 0) {
        system_memory_free(memory);
    }
    return error;
}

void system_memory_free(system_memory *memory) {
    free(memory->data);
    *memory = (system_memory){0};
}

#else

enum { HUGE_PAGE = 2 << 20 };

int system_memory_allocate(size_t size, system_memory *memory) {
    *memory = (system_memory){0};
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
    *memory = (system_memory){start, size};
    return 0;
}

int system_memory_map(const char *path, system_memory *memory) {
    *memory = (system_memory){0};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    const off_t size = lseek(descriptor, 0, SEEK_END);
    void *data =
        size < 0 ? MAP_FAILED : mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    const int error = data == MAP_FAILED ? errno : 0;
    close(descriptor);
    if (error == 0) {
        *memory = (system_memory){data, (size_t)size};
    }
    return error;
}

void system_memory_free(system_memory *memory) {
    if (memory->data != NULL) {
        munmap(memory->data, memory->size);
    }
    *memory = (system_memory){0};
}

#endif
