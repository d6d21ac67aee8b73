/* Locks, drafts and files that are set aside, where every system must do the same. */
#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "core/platform/system.h"
#include "race.h"
#include "sandbox.h"
#include "support/suite.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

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
    static atomic_int files;
    const short_text name = short_text_of("%d", files++);
    return file_writer_replace(name.text, "whole", 5) == 0 &&
           strcmp(sandbox_get(name.text).text, "whole") == 0 && files_remove(name.text) == 0;
}

/* Each of them also removes stale drafts while the others have drafts open. */
static void writers_of_other_files_do_no_harm(void) {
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
    for (long position = 0; position < 4L * RACE_THREADS * RACE_ROUNDS; position += 4) {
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

static void setting_aside_never_overwrites(void) {
    const sandbox_text folder = sandbox_enter();
    char aside[FILES_PATH_SIZE];
    sandbox_put("game", "first");
    CU_ASSERT_EQUAL(files_set_aside("game", "damaged", aside), 0);
    sandbox_put("game", "second");
    CU_ASSERT_EQUAL(files_set_aside("game", "damaged", aside), 0);
    ASSERT_TEXT(aside, "game.damaged-2");
    ASSERT_TEXT(sandbox_get("game.damaged").text, "first");
    ASSERT_TEXT(sandbox_get(aside).text, "second");
    CU_ASSERT_EQUAL(files_set_aside("game", "damaged", aside), ENOENT);
    ASSERT_TEXT(sandbox_names().text, "game.damaged game.damaged-2 ");
    sandbox_leave(&folder);
}

SUITE(TEST(a_lock_keeps_threads_apart), TEST(writers_of_other_files_do_no_harm),
      TEST(looking_and_appending_is_one_step), TEST(readers_share_a_log_and_a_torn_line_is_ended),
      TEST(setting_aside_never_overwrites))
