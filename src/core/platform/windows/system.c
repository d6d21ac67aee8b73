#include "core/platform/system.h"

#include "core/platform/windows/win32.h"

#include <bcrypt.h>
#include <errno.h>
#include <time.h>

int64_t system_clock_ns(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    /* In two parts, or it would overflow within minutes of the computer's start. */
    return ticks.QuadPart / rate.QuadPart * NS_PER_SECOND +
           ticks.QuadPart % rate.QuadPart * NS_PER_SECOND / rate.QuadPart;
}

int64_t system_clock_ms(void) {
    return system_clock_ns() / NS_PER_MS;
}

int64_t system_unix_time(void) {
    return time(NULL);
}

void system_sleep_ms(int milliseconds) {
    Sleep(milliseconds > 0 ? (DWORD)milliseconds : 0);
}

int system_core_count(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    /* The mask is empty for a process that has more than one group of 64. */
    const int cores = GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed != 0
                          ? __builtin_popcountll(allowed)
                          : (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return cores > 0 ? cores : 1;
}

uint64_t system_random_seed(void) {
    uint64_t seed = 0;
    if (BCryptGenRandom(NULL, (UCHAR *)&seed, sizeof seed, BCRYPT_USE_SYSTEM_PREFERRED_RNG) >= 0) {
        return seed;
    }
    return (uint64_t)system_clock_ns() ^ (uint64_t)GetCurrentProcessId() << 40;
}

/* Large pages need a privilege that users do not have. */
int system_memory_allocate(size_t size, system_memory *memory) {
    *memory = (system_memory){0};
    if (size == 0) {
        return 0;
    }
    void *data = VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (data == NULL) {
        return ENOMEM;
    }
    *memory = (system_memory){data, size};
    return 0;
}

static int map_whole(HANDLE file, system_memory *memory) {
    LARGE_INTEGER size;
    HANDLE mapping = GetFileSizeEx(file, &size)
                         ? CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL)
                         : NULL;
    if (mapping == NULL) {
        return win32_errno(GetLastError());
    }
    void *data = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
    const int error = win32_outcome(data != NULL);
    CloseHandle(mapping); /* the view keeps it */
    if (error == 0) {
        *memory = (system_memory){data, (size_t)size.QuadPart};
    }
    return error;
}

int system_memory_map(const char *path, system_memory *memory) {
    *memory = (system_memory){0};
    win32_path wide;
    HANDLE file = NULL;
    int error = win32_path_of(path, &wide);
    error = error != 0 ? error : win32_open(wide.text, GENERIC_READ, OPEN_EXISTING, &file);
    if (error == 0) {
        error = map_whole(file, memory);
        CloseHandle(file);
    }
    return error;
}

void system_memory_free(system_memory *memory) {
    MEMORY_BASIC_INFORMATION block;
    if (memory->data != NULL && VirtualQuery(memory->data, &block, sizeof block) != 0) {
        if (block.Type == MEM_MAPPED) {
            UnmapViewOfFile(memory->data);
        } else {
            VirtualFree(memory->data, 0, MEM_RELEASE);
        }
    }
    *memory = (system_memory){0};
}

uint64_t system_memory_available(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    if (!GlobalMemoryStatusEx(&status)) {
        return UINT64_MAX;
    }
    /* The second is what Windows is still willing to promise. */
    return status.ullAvailPhys < status.ullAvailPageFile ? status.ullAvailPhys
                                                         : status.ullAvailPageFile;
}
