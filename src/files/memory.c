#include "files/memory.h"

#include "files/quota.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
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

static int map_open_file(int descriptor, size_t size, files_memory *memory) {
    void *start = mmap(NULL, size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (start == MAP_FAILED) {
        return errno;
    }
#ifdef MADV_HUGEPAGE
    madvise(start, size, MADV_HUGEPAGE);
#endif
    *memory = (files_memory){start, size};
    return 0;
}

static int load_open_file(int descriptor, size_t size, files_memory *memory) {
    int error = files_memory_allocate(size, memory);
    for (size_t done = 0; error == 0 && done < size;) {
        const ssize_t got = read(descriptor, (char *)memory->data + done, size - done);
        if (got > 0) {
            done += (size_t)got;
        } else if (got == 0) {
            error = EIO;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (error != 0) {
        files_memory_free(memory);
    }
    return error;
}

static int from_file(const char *path, int (*bring)(int, size_t, files_memory *),
                     files_memory *memory) {
    *memory = (files_memory){0};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    struct stat facts;
    int error = 0;
    if (fstat(descriptor, &facts) != 0) {
        error = errno;
    } else if (!S_ISREG(facts.st_mode)) {
        error = S_ISDIR(facts.st_mode) ? EISDIR : EINVAL;
    } else if ((uint64_t)facts.st_size > SIZE_MAX / 2) {
        error = ENOMEM;
    } else if (facts.st_size > 0) {
        error = bring(descriptor, (size_t)facts.st_size, memory);
    }
    close(descriptor);
    return error;
}

int files_memory_map(const char *path, files_memory *memory) {
    return from_file(path, map_open_file, memory);
}

int files_memory_load(const char *path, files_memory *memory) {
    return from_file(path, load_open_file, memory);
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
