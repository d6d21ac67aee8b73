/* Memory, threads, clocks and pipes. */
#include "core/platform/sandbox.h"
#include "core/platform/stream.h"
#include "core/platform/system.h"
#include "core/platform/text_decoder.h"
#include "core/platform/thread.h"
#include "core/platform/windows/win32.h"
#include "support/suite.h"

#include <errno.h>
#include <string.h>

static bool is_free(const void *address) {
    MEMORY_BASIC_INFORMATION block;
    return VirtualQuery(address, &block, sizeof block) != 0 && block.State == MEM_FREE;
}

static void memory_is_zeroed_or_mapped_and_given_back(void) {
    const sandbox_text folder = sandbox_enter();
    const size_t size = (5 << 20) + 1;
    system_memory memory;
    REQUIRE(system_memory_allocate(size, &memory) == 0);
    const char *bytes = memory.data;
    CU_ASSERT_EQUAL(bytes[size - 1], 0);
    system_memory_free(&memory);
    CU_ASSERT(is_free(bytes));
    CU_ASSERT_EQUAL(system_memory_allocate(SIZE_MAX / 2, &memory), ENOMEM);

    sandbox_put("字体", "glyphs");
    REQUIRE(system_memory_map("字体", &memory) == 0);
    bytes = memory.data;
    CU_ASSERT_EQUAL(memory.size, 6);
    CU_ASSERT(memcmp(bytes, "glyphs", 6) == 0);
    system_memory_free(&memory);
    CU_ASSERT(is_free(bytes));
    CU_ASSERT_EQUAL(system_memory_map("missing", &memory), ENOENT);
    sandbox_leave(&folder);
}

static void read_priority(void *priority) {
    *(int *)priority = GetThreadPriority(GetCurrentThread());
}

static void lower_and_start_another(void *priority) {
    thread_handle thread;
    if (thread_lower_priority() == 0 && thread_start(&thread, read_priority, priority) == 0) {
        thread_join(&thread);
    }
}

static void a_thread_and_those_that_it_starts_give_way(void) {
    int priority = THREAD_PRIORITY_NORMAL;
    thread_handle thread;
    REQUIRE(thread_start(&thread, lower_and_start_another, &priority) == 0);
    thread_join(&thread);
    CU_ASSERT_EQUAL(priority, THREAD_PRIORITY_LOWEST);
    CU_ASSERT_EQUAL(GetThreadPriority(GetCurrentThread()), THREAD_PRIORITY_NORMAL);
}

static void clocks_cores_and_seeds(void) {
    const int64_t before = system_clock_ms();
    system_sleep_ms(20);
    CU_ASSERT(system_clock_ms() > before);
    CU_ASSERT(system_unix_time() > 1700000000);
    CU_ASSERT(system_core_count() >= 1);
    CU_ASSERT(system_memory_available() > 0);
    CU_ASSERT(system_memory_available() < UINT64_MAX);
    const uint64_t seed = system_random_seed();
    CU_ASSERT_NOT_EQUAL(system_random_seed(), seed);
}

static bool counts_down(void *left) {
    return --*(int *)left > 0;
}

static void a_silent_pipe_can_be_given_up_and_an_empty_write_is_no_end(void) {
    HANDLE usual = GetStdHandle(STD_INPUT_HANDLE);
    HANDLE ends[2];
    input_stream *input = NULL;
    char bytes[4] = "";
    size_t count = 0;
    DWORD written = 0;
    REQUIRE(CreatePipe(&ends[0], &ends[1], NULL, 0));
    REQUIRE(SetStdHandle(STD_INPUT_HANDLE, ends[0]));
    REQUIRE(stream_open("-", &input) == 0);
    stream_watch(counts_down, &(int){5});
    CU_ASSERT_EQUAL(stream_read(input, bytes, 3, &count), ECANCELED);
    stream_watch(NULL, NULL);

    REQUIRE(WriteFile(ends[1], "", 0, &written, NULL));
    REQUIRE(WriteFile(ends[1], "R", 1, &written, NULL));
    CloseHandle(ends[1]);
    CU_ASSERT_EQUAL(stream_read(input, bytes, 3, &count), 0);
    ASSERT_TEXT(bytes, "R");
    CU_ASSERT_EQUAL(stream_read(input, bytes, 3, &count), 0);
    CU_ASSERT_EQUAL(count, 0);
    stream_close(input);
    CloseHandle(ends[0]);
    SetStdHandle(STD_INPUT_HANDLE, usual);
}

/* It is converted in parts, and one of these pairs lies across each seam. */
static void long_utf16_keeps_its_surrogate_pairs(void) {
    text_buffer bytes = {0};
    text_buffer expected = {0};
    text_buffer text = {0};
    text_buffer_add(&bytes, "\xFF\xFER\0", 4);
    text_buffer_add_string(&expected, "R");
    for (int i = 0; i < 10000; i++) {
        text_buffer_add(&bytes, "\x3D\xD8\x00\xDE", 4);
        text_buffer_add_string(&expected, "😀");
    }
    CU_ASSERT_EQUAL(text_decode(bytes.bytes, bytes.length, &text), 0);
    CU_ASSERT(strcmp(text_buffer_text(&text), text_buffer_text(&expected)) == 0);
    text_buffer_free(&bytes);
    text_buffer_free(&expected);
    text_buffer_free(&text);
}

SUITE(TEST(memory_is_zeroed_or_mapped_and_given_back),
      TEST(a_thread_and_those_that_it_starts_give_way), TEST(clocks_cores_and_seeds),
      TEST(a_silent_pipe_can_be_given_up_and_an_empty_write_is_no_end),
      TEST(long_utf16_keeps_its_surrogate_pairs))
