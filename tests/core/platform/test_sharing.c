#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "race.h"
#include "sandbox.h"
#include "support/suite.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void a_lock_ends_with_its_process(void) {
    const sandbox_text folder = sandbox_enter();
    locked_file *lock = NULL;
    const pid_t child = fork();
    if (child == 0) {
        locked_file_try("lock", &lock);
        raise(SIGSTOP);
        _exit(0);
    }
    REQUIRE(child > 0);
    REQUIRE(waitpid(child, NULL, WUNTRACED) == child);
    CU_ASSERT(locked_file_try("lock", &lock) == EWOULDBLOCK);
    CU_ASSERT(lock == NULL);
    REQUIRE(kill(child, SIGKILL) == 0);
    REQUIRE(waitpid(child, NULL, 0) == child);
    CU_ASSERT_EQUAL(locked_file_try("lock", &lock), 0);
    locked_file_close(lock);
    CU_ASSERT_EQUAL(locked_file_try("missing/lock", &lock), ENOENT);
    sandbox_leave(&folder);
}

static bool write_and_read_back(void) {
    return file_writer_replace("game", "whole", 5) == 0 &&
           strcmp(sandbox_get("game").text, "whole") == 0;
}

/* Each of them also removes stale drafts while the others have drafts open. */
static void writers_do_not_harm_each_other(void) {
    const sandbox_text folder = sandbox_enter();
    race(write_and_read_back);
    ASSERT_TEXT(sandbox_names().text, "game ");
    sandbox_leave(&folder);
}

SUITE(TEST(a_lock_ends_with_its_process), TEST(writers_do_not_harm_each_other))
