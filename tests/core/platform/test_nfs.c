/* Every kind of lock, under the rules of NFS. */
#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "sandbox.h"
#include "support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* It takes the C library's place. As NFS does, it locks all the file's bytes, which the kernel
 * refuses unless the file is open for writing or, for a shared lock, for reading. It never waits,
 * so that one thread can see who is kept out. */
int flock(int descriptor, int operation) { /* NOLINT(readability-inconsistent-*) */
    const struct flock bytes = {.l_type = (operation & LOCK_EX) != 0 ? F_WRLCK : F_RDLCK};
    return fcntl(descriptor, F_OFD_SETLK, &bytes);
}

static void readers_share_a_log_and_a_writer_has_it_alone(void) {
    const sandbox_text folder = sandbox_enter();
    locked_file *first = NULL;
    locked_file *second = NULL;
    REQUIRE(locked_file_open("times", LOCKED_FILE_APPEND, &first) == 0);
    CU_ASSERT_EQUAL(locked_file_append(first, "one\n", 4), 0);
    CU_ASSERT_EQUAL(locked_file_open("times", LOCKED_FILE_READ, &second), EWOULDBLOCK);
    locked_file_close(first);

    CU_ASSERT_EQUAL(locked_file_open("times", LOCKED_FILE_READ, &first), 0);
    CU_ASSERT_EQUAL(locked_file_open("times", LOCKED_FILE_READ, &second), 0);
    locked_file_close(second);
    CU_ASSERT_EQUAL(locked_file_open("times", LOCKED_FILE_APPEND, &second), EWOULDBLOCK);
    locked_file_close(first);
    sandbox_leave(&folder);
}

static void a_read_only_log_can_be_read(void) {
    enum { NOBODY = 65534 };
    const sandbox_text folder = sandbox_enter();
    const uid_t user = geteuid();
    locked_file *log = NULL;
    sandbox_put("times", "one\n");
    REQUIRE(chmod("times", 0444) == 0);
    REQUIRE(chmod(".", 0755) == 0);
    REQUIRE(seteuid(user == 0 ? NOBODY : user) == 0); /* root may write to anything */
    CU_ASSERT_EQUAL(locked_file_open("times", LOCKED_FILE_APPEND, &log), EACCES);
    CU_ASSERT_EQUAL(locked_file_open("times", LOCKED_FILE_READ, &log), 0);
    locked_file_close(log);
    REQUIRE(seteuid(user) == 0);
    sandbox_leave(&folder);
}

static void a_lock_file_has_one_holder(void) {
    const sandbox_text folder = sandbox_enter();
    locked_file *first = NULL;
    locked_file *second = NULL;
    CU_ASSERT_EQUAL(locked_file_try("lock", &first), 0);
    CU_ASSERT_EQUAL(locked_file_try("lock", &second), EWOULDBLOCK);
    locked_file_close(first);
    sandbox_leave(&folder);
}

static void a_stale_draft_goes_and_a_live_one_stays(void) {
    const sandbox_text folder = sandbox_enter();
    file_writer *writer = NULL;
    REQUIRE(file_writer_open("table", &writer) == 0);
    sandbox_put(".rubik-draft-0", "half");
    file_writer_remove_stale(".");
    CU_ASSERT_EQUAL(file_writer_commit(writer, true), 0);
    ASSERT_TEXT(sandbox_names().text, "table ");
    sandbox_leave(&folder);
}

SUITE(TEST(readers_share_a_log_and_a_writer_has_it_alone), TEST(a_read_only_log_can_be_read),
      TEST(a_lock_file_has_one_holder), TEST(a_stale_draft_goes_and_a_live_one_stays))
