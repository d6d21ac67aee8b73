/* Locks and atomic writes, against other programs. */
#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "core/platform/sandbox.h"
#include "core/platform/windows/win32.h"
#include "support/suite.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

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

SUITE(TEST(a_lock_ends_with_its_process),
      TEST(a_live_draft_stays_and_a_killed_writer_harms_nothing),
      TEST(a_file_is_replaced_under_its_reader),
      TEST(a_file_that_another_program_keeps_stays_whole))
