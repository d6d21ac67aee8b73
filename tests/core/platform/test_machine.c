#include "core/platform/linux/quota.h"
#include "core/platform/system.h"
#include "core/platform/thread.h"
#include "sandbox.h"
#include "support/suite.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

static void large_memory_is_zeroed_and_fits_huge_pages(void) {
    const size_t size = (5 << 20) + 1;
    system_memory memory;
    REQUIRE(system_memory_allocate(size, &memory) == 0);
    char *bytes = memory.data;
    CU_ASSERT_EQUAL((uintptr_t)bytes % (2 << 20), 0);
    CU_ASSERT(memory.size == size);
    CU_ASSERT(bytes[0] == 0);
    CU_ASSERT(bytes[size - 1] == 0);
    memset(bytes, 1, size);
    system_memory_free(&memory);
    CU_ASSERT_PTR_NULL(memory.data);
    CU_ASSERT(system_memory_allocate(SIZE_MAX, &memory) == ENOMEM);
    CU_ASSERT(memory.data == NULL);
}

static void the_tightest_control_group_counts(void) {
    const sandbox_text folder = sandbox_enter();
    sandbox_put("proc/meminfo", "MemTotal:   9000 kB\nMemAvailable:   8000 kB\n");
    CU_ASSERT_EQUAL(quota_memory("."), 8000 * 1024L);
    CU_ASSERT_EQUAL(quota_cores("."), UINT64_MAX);

    sandbox_put("proc/self/cgroup", "0::/outer/inner\n");
    sandbox_put("sys/fs/cgroup/outer/inner/memory.max", "max\n");
    sandbox_put("sys/fs/cgroup/outer/inner/cpu.max", "250000 100000\n");
    sandbox_put("sys/fs/cgroup/outer/cpu.max", "max 100000\n");
    sandbox_put("sys/fs/cgroup/outer/memory.max", "5000\n");
    sandbox_put("sys/fs/cgroup/outer/memory.current", "3000\n");
    sandbox_put("sys/fs/cgroup/outer/memory.stat", "anon 1\ninactive_file 400\nactive_file 20\n");
    CU_ASSERT_EQUAL(quota_memory("."), 2420);
    CU_ASSERT_EQUAL(quota_cores("."), 3);

    sandbox_put("proc/self/cgroup", "5:cpu,cpuacct:/unseen\n4:memory:/unseen\n");
    sandbox_put("sys/fs/cgroup/memory/memory.limit_in_bytes", "700\n");
    sandbox_put("sys/fs/cgroup/memory/memory.usage_in_bytes", "900\n");
    sandbox_put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
    sandbox_put("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    CU_ASSERT_EQUAL(quota_memory("."), 0);
    CU_ASSERT_EQUAL(quota_cores("."), 1);
    sandbox_leave(&folder);
}

static void *lower_and_look(void *priority) {
    *(int *)priority = thread_lower_priority() == 0 ? getpriority(PRIO_PROCESS, 0) : -1;
    return NULL;
}

static void only_the_calling_thread_gives_way(void) {
    const int before = getpriority(PRIO_PROCESS, 0);
    int lowered = 0;
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, lower_and_look, &lowered) == 0);
    REQUIRE(pthread_join(thread, NULL) == 0);
    CU_ASSERT_EQUAL(lowered, 19);
    CU_ASSERT_EQUAL(getpriority(PRIO_PROCESS, 0), before);
}

static void clocks_cores_and_seeds(void) {
    const int64_t before = system_clock_ms();
    system_sleep_ms(5);
    CU_ASSERT(system_clock_ms() - before >= 5);
    const time_t earlier = time(NULL);
    CU_ASSERT(system_unix_time() >= earlier);
    CU_ASSERT(system_unix_time() < earlier + 600);
    CU_ASSERT(system_core_count() >= 1);
    CU_ASSERT(system_memory_available() > 0);
    CU_ASSERT(system_memory_available() < UINT64_MAX);
    const uint64_t seed = system_random_seed();
    CU_ASSERT_NOT_EQUAL(system_random_seed(), seed);
}

SUITE(TEST(large_memory_is_zeroed_and_fits_huge_pages), TEST(the_tightest_control_group_counts),
      TEST(only_the_calling_thread_gives_way), TEST(clocks_cores_and_seeds))
