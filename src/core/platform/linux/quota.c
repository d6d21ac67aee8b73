#include "core/platform/linux/quota.h"

#include "core/platform/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define UNLIMITED UINT64_MAX

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t left_of(uint64_t limit, uint64_t used) {
    return limit == UNLIMITED ? UNLIMITED : limit - least(limit, used);
}

/* Copies the rest of the line after the first `key` in a small file. */
static bool text_after(const char *folder, const char *name, const char *key,
                       char rest[FILES_PATH_SIZE]) {
    char path[FILES_PATH_SIZE];
    text_buffer content;
    if (files_join(folder, name, path) != 0 || files_read(path, 1 << 16, &content) != 0) {
        return false;
    }
    const char *found = strstr(content.bytes, key);
    if (found != NULL) {
        found += strlen(key);
        snprintf(rest, FILES_PATH_SIZE, "%.*s", (int)strcspn(found, "\n"), found);
    }
    text_buffer_free(&content);
    return found != NULL;
}

/* The kernel writes "max" or -1 for no limit, and those give `otherwise` too. */
static uint64_t number_after(const char *folder, const char *name, const char *key,
                             uint64_t otherwise) {
    char text[FILES_PATH_SIZE];
    if (!text_after(folder, name, key, text)) {
        return otherwise;
    }
    char *end = NULL;
    const long long number = strtoll(text, &end, 10);
    if (end == text || number < 0) {
        return otherwise;
    }
    return (uint64_t)number * (strcmp(end, " kB") == 0 ? 1024 : 1);
}

/* Cached files count as used, but the kernel drops them to make room. */
static uint64_t memory_v2(const char *group) {
    const uint64_t cached = number_after(group, "memory.stat", "\ninactive_file ", 0) +
                            number_after(group, "memory.stat", "\nactive_file ", 0);
    return left_of(number_after(group, "memory.max", "", UNLIMITED),
                   left_of(number_after(group, "memory.current", "", 0), cached));
}

static uint64_t memory_v1(const char *group) {
    const uint64_t cached = number_after(group, "memory.stat", "total_inactive_file ", 0) +
                            number_after(group, "memory.stat", "total_active_file ", 0);
    return left_of(number_after(group, "memory.limit_in_bytes", "", UNLIMITED),
                   left_of(number_after(group, "memory.usage_in_bytes", "", 0), cached));
}

static uint64_t whole_cores(uint64_t time, uint64_t period) {
    return time == UNLIMITED || period == 0 ? UNLIMITED : (time + period - 1) / period;
}

static uint64_t cores_v2(const char *group) {
    return whole_cores(number_after(group, "cpu.max", "", UNLIMITED),
                       number_after(group, "cpu.max", " ", 0));
}

static uint64_t cores_v1(const char *group) {
    return whole_cores(number_after(group, "cpu.cfs_quota_us", "", UNLIMITED),
                       number_after(group, "cpu.cfs_period_us", "", 0));
}

/* The tightest limit of our control group and those above it. `key` finds the group's line in
 * proc/self/cgroup. A container may show only the top of the tree. */
static uint64_t tightest(const char *root, const char *mount, const char *key,
                         uint64_t (*limit_of)(const char *group)) {
    char name[FILES_PATH_SIZE];
    char group[FILES_PATH_SIZE];
    if (!text_after(root, "proc/self/cgroup", key, name) || files_join(root, mount, group) != 0) {
        return UNLIMITED;
    }
    uint64_t limit = limit_of(group);
    char *position = NULL;
    for (const char *part = strtok_r(name, "/", &position);
         part != NULL && files_join(group, part, group) == 0;
         part = strtok_r(NULL, "/", &position)) {
        limit = least(limit, limit_of(group));
    }
    return limit;
}

static uint64_t left_by_ulimit(const char *root) {
    struct rlimit space;
    struct rlimit data;
    if (getrlimit(RLIMIT_AS, &space) != 0 || getrlimit(RLIMIT_DATA, &data) != 0) {
        return UNLIMITED;
    }
    /* Linux's RLIM_INFINITY is our UNLIMITED. */
    return least(left_of(space.rlim_cur, number_after(root, "proc/self/status", "VmSize:", 0)),
                 left_of(data.rlim_cur, number_after(root, "proc/self/status", "VmData:", 0)));
}

uint64_t quota_memory(const char *root) {
    uint64_t bytes = number_after(root, "proc/meminfo", "MemAvailable:", UNLIMITED);
    bytes = least(bytes, tightest(root, "sys/fs/cgroup", "0::", memory_v2));
    bytes = least(bytes, tightest(root, "sys/fs/cgroup/memory", ":memory:", memory_v1));
    return least(bytes, left_by_ulimit(root));
}

uint64_t quota_cores(const char *root) {
    return least(tightest(root, "sys/fs/cgroup", "0::", cores_v2),
                 tightest(root, "sys/fs/cgroup/cpu", ":cpu,cpuacct:", cores_v1));
}
