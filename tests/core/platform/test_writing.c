#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "sandbox.h"
#include "support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void the_old_file_stands_until_the_commit(void) {
    const sandbox_text folder = sandbox_enter();
    file_writer *writer = NULL;
    CU_ASSERT_EQUAL(file_writer_replace("game", "old", 3), 0);

    REQUIRE(file_writer_open("game", &writer) == 0);
    CU_ASSERT_EQUAL(file_writer_append(writer, "lost", 4), 0);
    file_writer_abandon(writer);
    ASSERT_TEXT(sandbox_names().text, "game ");

    REQUIRE(file_writer_open("game", &writer) == 0);
    CU_ASSERT_EQUAL(file_writer_append(writer, "ne", 2), 0);
    CU_ASSERT_EQUAL(file_writer_append(writer, "w", 1), 0);
    ASSERT_TEXT(sandbox_get("game").text, "old");
    CU_ASSERT_EQUAL(file_writer_commit(writer, true), 0);
    ASSERT_TEXT(sandbox_get("game").text, "new");
    ASSERT_TEXT(sandbox_names().text, "game ");
    sandbox_leave(&folder);
}

static void a_failed_write_loses_nothing(void) {
    const sandbox_text folder = sandbox_enter();
    sandbox_put("game", "old");
    sandbox_limit_files(4);
    const int error = file_writer_replace("game", "too long", 8);
    sandbox_limit_files(0);
    CU_ASSERT_EQUAL(error, EFBIG);
    CU_ASSERT_EQUAL(file_writer_replace("missing/game", "x", 1), ENOENT);
    CU_ASSERT_EQUAL(file_writer_replace("game/under", "x", 1), ENOTDIR);
    CU_ASSERT_EQUAL(file_writer_replace(".", "x", 1), EISDIR);
    CU_ASSERT_EQUAL(file_writer_replace("", "x", 1), ENOENT);
    ASSERT_TEXT(sandbox_get("game").text, "old");
    ASSERT_TEXT(sandbox_names().text, "game ");
    sandbox_leave(&folder);
}

static bool is_link(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode);
}

static void links_permissions_and_pipes_are_kept(void) {
    const sandbox_text folder = sandbox_enter();
    struct stat facts;
    sandbox_put("dotfiles/settings", "old");
    REQUIRE(chmod("dotfiles/settings", 0640) == 0);
    REQUIRE(symlink("dotfiles/settings", "link") == 0);
    CU_ASSERT_EQUAL(file_writer_replace("link", "new", 3), 0);
    ASSERT_TEXT(sandbox_get("dotfiles/settings").text, "new");
    CU_ASSERT(is_link("link"));
    CU_ASSERT(stat("link", &facts) == 0);
    CU_ASSERT((facts.st_mode & 0777) == 0640);

    REQUIRE(mkfifo("pipe", 0600) == 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    char heard[8] = "";
    CU_ASSERT_EQUAL(file_writer_replace("pipe", "through", 7), 0);
    CU_ASSERT_EQUAL(read(reader, heard, 7), 7);
    ASSERT_TEXT(heard, "through");
    close(reader);
    sandbox_leave(&folder);
}

static void a_chain_of_links_is_followed_to_a_file_that_is_not_there_yet(void) {
    const sandbox_text folder = sandbox_enter();
    char absolute[FILES_PATH_SIZE];
    REQUIRE(files_join(folder.text, "store/deep/second", absolute) == 0);
    REQUIRE(files_make_folder("store/deep") == 0);
    REQUIRE(symlink("store/deep", "config") == 0);
    REQUIRE(symlink(absolute, "first") == 0);
    REQUIRE(symlink("../settings", "config/second") == 0);
    REQUIRE(symlink("../../first", "config/settings") == 0);
    CU_ASSERT_EQUAL(file_writer_replace("config/settings", "new", 3), 0);
    ASSERT_TEXT(sandbox_get("store/settings").text, "new");
    CU_ASSERT(is_link("config/settings"));
    CU_ASSERT(is_link("first"));
    CU_ASSERT(is_link("config/second"));

    REQUIRE(symlink("unmounted/settings", "astray") == 0);
    REQUIRE(symlink("circle", "circle") == 0);
    CU_ASSERT_EQUAL(file_writer_replace("astray", "x", 1), ENOENT);
    CU_ASSERT_EQUAL(file_writer_replace("circle", "x", 1), ELOOP);
    CU_ASSERT_EQUAL(files_follow_links("circle", absolute), ELOOP);
    CU_ASSERT(is_link("astray"));
    CU_ASSERT(is_link("circle"));
    sandbox_leave(&folder);
}

static void setting_aside_keeps_a_link(void) {
    const sandbox_text folder = sandbox_enter();
    char aside[FILES_PATH_SIZE];
    sandbox_put("dotfiles/settings", "broken");
    REQUIRE(symlink("dotfiles/settings", "link") == 0);
    CU_ASSERT_EQUAL(files_set_aside("link", "damaged", aside), 0);
    CU_ASSERT_EQUAL(file_writer_replace("link", "new", 3), 0);
    ASSERT_TEXT(sandbox_get(aside).text, "broken");
    ASSERT_TEXT(sandbox_get("dotfiles/settings.damaged").text, "broken");
    ASSERT_TEXT(sandbox_get("dotfiles/settings").text, "new");
    CU_ASSERT(is_link("link"));
    sandbox_leave(&folder);
}

static void stale_drafts_go_and_live_ones_stay(void) {
    const sandbox_text folder = sandbox_enter();
    file_writer *writer = NULL;
    sandbox_put("table", "old");
    const pid_t child = fork();
    if (child == 0) {
        if (file_writer_open("table", &writer) == 0) {
            file_writer_append(writer, "half", 4);
        }
        raise(SIGKILL);
    }
    REQUIRE(child > 0);
    REQUIRE(waitpid(child, NULL, 0) == child);
    ASSERT_CONTAINS(sandbox_names().text, "draft");
    ASSERT_TEXT(sandbox_get("table").text, "old");

    REQUIRE(file_writer_open("other", &writer) == 0);
    file_writer_remove_stale(".");
    CU_ASSERT_EQUAL(file_writer_commit(writer, true), 0);
    ASSERT_TEXT(sandbox_names().text, "other table ");
    sandbox_leave(&folder);
}

static void a_log_takes_whole_lines_or_nothing(void) {
    const sandbox_text folder = sandbox_enter();
    locked_file *log = NULL;
    CU_ASSERT_EQUAL(locked_file_open("times", LOCKED_FILE_READ, &log), ENOENT);
    sandbox_put("times", "one\ntor");
    REQUIRE(locked_file_open("times", LOCKED_FILE_APPEND, &log) == 0);
    CU_ASSERT_EQUAL(locked_file_append(log, "two\n", 4), 0);

    sandbox_limit_files(14);
    const int error = locked_file_append(log, "three\n", 6);
    sandbox_limit_files(0);
    CU_ASSERT_EQUAL(error, EFBIG);

    ASSERT_TEXT(sandbox_get("times").text, "one\ntor\ntwo\n");
    locked_file_close(log);
    sandbox_leave(&folder);
}

SUITE(TEST(the_old_file_stands_until_the_commit), TEST(a_failed_write_loses_nothing),
      TEST(links_permissions_and_pipes_are_kept),
      TEST(a_chain_of_links_is_followed_to_a_file_that_is_not_there_yet),
      TEST(setting_aside_keeps_a_link), TEST(stale_drafts_go_and_live_ones_stay),
      TEST(a_log_takes_whole_lines_or_nothing))
