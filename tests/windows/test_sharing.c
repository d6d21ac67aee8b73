/* Locks and atomic writes, against other threads and other programs. */
#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "core/platform/sandbox.h"
#include "core/platform/system.h"
#include "core/platform/thread.h"
#include "core/platform/windows/win32.h"
#include "support/suite.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* ---- Another program ---- */

typedef struct {
    HANDLE process, input, output;
} holder;

static short_text hear(const holder *other) {
    short_text words = {""};
    DWORD length = 0;
    ReadFile(other->output, words.text, sizeof words.text - 1, &length, NULL);
    return words;
}

static holder holder_start(const wchar_t *how_and_file) {
    wchar_t program[FILES_PATH_SIZE];
    wchar_t command[256];
    REQUIRE(GetModuleFileNameW(NULL, program, FILES_PATH_SIZE - 16) > 0);
    wmemcpy(wcsrchr(program, L'\\'), L"\\holder.exe", sizeof "\\holder.exe");
    REQUIRE(swprintf(command, 256, L"holder %ls", how_and_file) > 0);
    holder other;
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    REQUIRE(CreatePipe(&start.hStdInput, &other.input, NULL, 0));
    REQUIRE(CreatePipe(&other.output, &start.hStdOutput, NULL, 0));
    REQUIRE(SetHandleInformation(start.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    REQUIRE(SetHandleInformation(start.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    REQUIRE(CreateProcessW(program, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &started));
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    CloseHandle(started.hThread);
    other.process = started.hProcess;
    REQUIRE(strcmp(hear(&other).text, "held\n") == 0);
    return other;
}

/* Gives its last words. */
static short_text holder_end(const holder *other, bool kill) {
    REQUIRE(!kill || TerminateProcess(other->process, 1));
    CloseHandle(other->input);
    const short_text words = hear(other);
    REQUIRE(WaitForSingleObject(other->process, INFINITE) == WAIT_OBJECT_0);
    CloseHandle(other->output);
    CloseHandle(other->process);
    return words;
}

static void a_lock_ends_with_its_process(void) {
    const sandbox_text folder = sandbox_enter();
    locked_file *lock = NULL;
    const holder other = holder_start(L"lock 锁");
    CU_ASSERT_EQUAL(locked_file_try("锁", &lock), EWOULDBLOCK);
    CU_ASSERT_PTR_NULL(lock);
    holder_end(&other, true);
    CU_ASSERT_EQUAL(locked_file_try("锁", &lock), 0);
    locked_file_close(lock);
    ASSERT_TEXT(sandbox_names().text, "");
    CU_ASSERT_EQUAL(locked_file_try("missing\\lock", &lock), ENOENT);
    sandbox_leave(&folder);
}

static void a_live_draft_stays_and_a_killed_writer_harms_nothing(void) {
    const sandbox_text folder = sandbox_enter();
    sandbox_put("table", "old");
    const holder other = holder_start(L"draft table");
    file_writer_remove_stale(".");
    ASSERT_CONTAINS(sandbox_names().text, "draft");
    holder_end(&other, true);
    ASSERT_TEXT(sandbox_get("table").text, "old");
    file_writer_remove_stale(".");
    ASSERT_TEXT(sandbox_names().text, "table ");
    sandbox_leave(&folder);
}

static void a_file_is_replaced_under_its_reader(void) {
    const sandbox_text folder = sandbox_enter();
    sandbox_put("game", "old");
    const holder other = holder_start(L"read game");
    CU_ASSERT_EQUAL(file_writer_replace("game", "new", 3), 0);
    ASSERT_TEXT(sandbox_get("game").text, "new");
    ASSERT_TEXT(holder_end(&other, false).text, "old");
    ASSERT_TEXT(sandbox_names().text, "game ");
    sandbox_leave(&folder);
}

static void a_file_that_another_program_keeps_stays_whole(void) {
    const sandbox_text folder = sandbox_enter();
    sandbox_put("game", "old");
    const holder other = holder_start(L"keep game");
    CU_ASSERT_EQUAL(file_writer_replace("game", "new", 3), EBUSY);
    ASSERT_TEXT(sandbox_get("game").text, "old");
    ASSERT_TEXT(sandbox_names().text, "game ");
    holder_end(&other, false);
    CU_ASSERT_EQUAL(file_writer_replace("game", "new", 3), 0);
    sandbox_leave(&folder);
}

/* ---- Other threads ---- */

enum { THREADS = 4, ROUNDS = 15 };

typedef struct {
    bool (*step)(void);
    atomic_int failures;
} race_course;

static void repeat(void *argument) {
    race_course *course = argument;
    for (int round = 0; round < ROUNDS; round++) {
        course->failures += !course->step();
    }
}

static void race(bool (*step)(void)) {
    race_course course = {.step = step};
    thread_handle threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        REQUIRE(thread_start(&threads[i], repeat, &course) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        thread_join(&threads[i]);
    }
    CU_ASSERT_EQUAL(course.failures, 0);
}

static bool count_under_the_lock(void) {
    locked_file *lock = NULL;
    while (locked_file_try("lock", &lock) == EWOULDBLOCK) {
        system_sleep_ms(1);
    }
    const short_text next = short_text_of("%ld", strtol(sandbox_get("count").text, NULL, 10) + 1);
    const bool done =
        lock != NULL && file_writer_replace("count", next.text, strlen(next.text)) == 0;
    locked_file_close(lock);
    return done;
}

static void a_lock_keeps_threads_apart(void) {
    const sandbox_text folder = sandbox_enter();
    race(count_under_the_lock);
    ASSERT_TEXT(sandbox_get("count").text, "60");
    ASSERT_TEXT(sandbox_names().text, "count ");
    sandbox_leave(&folder);
}

static bool write_own_file(void) {
    const short_text name = short_text_of("%lu", GetCurrentThreadId());
    return file_writer_replace(name.text, "whole", 5) == 0 &&
           strcmp(sandbox_get(name.text).text, "whole") == 0 && files_remove(name.text) == 0;
}

/* Each of them also removes stale drafts while the others have drafts open. */
static void writers_do_not_harm_each_other(void) {
    const sandbox_text folder = sandbox_enter();
    race(write_own_file);
    ASSERT_TEXT(sandbox_names().text, "");
    sandbox_leave(&folder);
}

/* The log is read by its name while it is locked, which Windows's usual locks would forbid. */
static bool log_own_position(void) {
    locked_file *log = NULL;
    text_buffer before = {0};
    bool done = locked_file_open("log", LOCKED_FILE_APPEND, &log) == 0 &&
                files_read("log", SIZE_MAX, &before) == 0;
    done = done && locked_file_append(log, short_text_of("%03zu\n", before.length).text, 4) == 0;
    locked_file_close(log);
    text_buffer_free(&before);
    return done;
}

static void looking_and_appending_is_one_step(void) {
    const sandbox_text folder = sandbox_enter();
    race(log_own_position);
    const sandbox_text log = sandbox_get("log");
    for (long position = 0; position < 4L * THREADS * ROUNDS; position += 4) {
        CU_ASSERT_EQUAL(strtol(log.text + position, NULL, 10), position);
    }
    sandbox_leave(&folder);
}

static void readers_share_a_log_and_a_torn_line_is_ended(void) {
    const sandbox_text folder = sandbox_enter();
    locked_file *logs[3] = {NULL};
    sandbox_put("times", "one\ntor");
    CU_ASSERT_EQUAL(locked_file_open("times", LOCKED_FILE_READ, &logs[0]), 0);
    CU_ASSERT_EQUAL(locked_file_open("times", LOCKED_FILE_READ, &logs[1]), 0);
    CU_ASSERT_EQUAL(locked_file_try("times", &logs[2]), EWOULDBLOCK);
    locked_file_close(logs[0]);
    locked_file_close(logs[1]);
    REQUIRE(locked_file_open("times", LOCKED_FILE_APPEND, &logs[2]) == 0);
    CU_ASSERT_EQUAL(locked_file_append(logs[2], "two\n", 4), 0);
    locked_file_close(logs[2]);
    ASSERT_TEXT(sandbox_get("times").text, "one\ntor\ntwo\n");
    sandbox_leave(&folder);
}

SUITE(TEST(a_lock_ends_with_its_process),
      TEST(a_live_draft_stays_and_a_killed_writer_harms_nothing),
      TEST(a_file_is_replaced_under_its_reader),
      TEST(a_file_that_another_program_keeps_stays_whole), TEST(a_lock_keeps_threads_apart),
      TEST(writers_do_not_harm_each_other), TEST(looking_and_appending_is_one_step),
      TEST(readers_share_a_log_and_a_torn_line_is_ended))
