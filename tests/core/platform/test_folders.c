#include "core/platform/files.h"
#include "core/platform/user_folders.h"
#include "sandbox.h"
#include "support/suite.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void folders_follow_the_xdg_rules(void) {
    const char *const rows[][2] = {
        [FILES_CONFIG] = {"XDG_CONFIG_HOME", "/home/me/.config/rubik"},
        [FILES_DATA] = {"XDG_DATA_HOME", "/home/me/.local/share/rubik"},
        [FILES_STATE] = {"XDG_STATE_HOME", "/home/me/.local/state/rubik"},
        [FILES_CACHE] = {"XDG_CACHE_HOME", "/home/me/.cache/rubik"},
    };
    char path[FILES_PATH_SIZE];
    for (files_purpose purpose = FILES_CONFIG; purpose <= FILES_CACHE; purpose++) {
        unsetenv("HOME");
        setenv(rows[purpose][0], "/elsewhere/", 1);
        CU_ASSERT_EQUAL(files_folder(purpose, path), 0);
        ASSERT_TEXT(path, "/elsewhere/rubik");

        setenv(rows[purpose][0], "relative", 1);
        CU_ASSERT_EQUAL(files_folder(purpose, path), ENOENT);
        ASSERT_TEXT(path, "");

        setenv("HOME", "/home/me", 1);
        CU_ASSERT_EQUAL(files_folder(purpose, path), 0);
        ASSERT_TEXT(path, rows[purpose][1]);

        unsetenv(rows[purpose][0]);
        setenv("HOME", "", 1);
        CU_ASSERT_EQUAL(files_folder(purpose, path), ENOENT);
    }
}

static void paths_join_and_split(void) {
    char path[FILES_PATH_SIZE] = "a";
    CU_ASSERT_EQUAL(files_join(path, "b", path), 0);
    ASSERT_TEXT(path, "a/b");
    const char *const parents[][2] = {{"a/b/c", "a/b"}, {"/a", "/"}, {"a", "."}, {"", "."}};
    for (int i = 0; i < 4; i++) {
        CU_ASSERT_EQUAL(files_parent(parents[i][0], path), 0);
        ASSERT_TEXT(path, parents[i][1]);
    }
    ASSERT_TEXT(files_name("/a/b\\c"), "b\\c");
    CU_ASSERT(files_is_anchored("../a"));
    CU_ASSERT_FALSE(files_is_anchored("a/b"));
    char name[FILES_PATH_SIZE] = "";
    memset(name, 'x', FILES_PATH_SIZE - 3);
    CU_ASSERT_EQUAL(files_join("a", name, path), 0);
    CU_ASSERT_EQUAL(files_join("ab", name, path), ENAMETOOLONG);
    CU_ASSERT_EQUAL(files_join("", "file", path), ENOENT);
}

static void folders_are_made_listed_and_emptied(void) {
    const sandbox_text folder = sandbox_enter();
    struct stat facts;
    CU_ASSERT_EQUAL(files_make_folder("one//two/three"), 0);
    CU_ASSERT_EQUAL(files_make_folder("one/two/three/"), 0);
    CU_ASSERT(stat("one/two/three", &facts) == 0);
    CU_ASSERT((facts.st_mode & 0777) == 0700);

    sandbox_put("b", "12345");
    sandbox_put("a", "");
    uint64_t size = 0;
    CU_ASSERT_EQUAL(files_make_folder("b/under"), ENOTDIR);
    CU_ASSERT(files_size("b", &size) == 0);
    CU_ASSERT(size == 5);
    CU_ASSERT_EQUAL(files_size("one", &size), EISDIR);
    ASSERT_TEXT(sandbox_names().text, "a b ");
    CU_ASSERT(files_remove("b") == 0);
    CU_ASSERT(!files_exists("b"));
    CU_ASSERT(files_exists("a"));
    CU_ASSERT_EQUAL(files_remove("b"), 0);
    CU_ASSERT_EQUAL(files_list("missing", NULL, NULL), 0);
    CU_ASSERT_EQUAL(files_list("a", NULL, NULL), ENOTDIR);
    sandbox_leave(&folder);
}

static void reading_stops_at_the_limit(void) {
    const sandbox_text folder = sandbox_enter();
    text_buffer content;
    sandbox_put("five", "12345");
    REQUIRE(files_read("five", 5, &content) == 0);
    ASSERT_TEXT(content.bytes, "12345");
    CU_ASSERT_EQUAL(content.length, 5);
    text_buffer_free(&content);
    CU_ASSERT(files_read("five", SIZE_MAX, &content) == 0);
    CU_ASSERT(content.length == 5);
    text_buffer_free(&content);

    CU_ASSERT(files_read("five", 4, &content) == EFBIG);
    CU_ASSERT(content.bytes == NULL);
    CU_ASSERT_EQUAL(files_read("/dev/zero", 100000, &content), EFBIG);
    CU_ASSERT_EQUAL(files_read("missing", 9, &content), ENOENT);
    CU_ASSERT_EQUAL(files_read(".", 9, &content), EISDIR);

    REQUIRE(mkfifo("pipe", 0600) == 0);
    CU_ASSERT(files_read("pipe", 9, &content) == 0);
    CU_ASSERT(content.length == 0);
    text_buffer_free(&content);
    sandbox_leave(&folder);
}

static void expect_pictures(const sandbox_text *home, const char *below) {
    char expected[FILES_PATH_SIZE];
    char path[FILES_PATH_SIZE];
    REQUIRE(files_join(home->text, below, expected) == 0);
    REQUIRE(user_folders_find(FOLDER_PICTURES, path) == 0);
    ASSERT_TEXT(path, expected);
}

static void pictures_go_where_the_desktop_says(void) {
    const sandbox_text home = sandbox_enter();
    char path[FILES_PATH_SIZE];
    REQUIRE(setenv("HOME", home.text, 1) == 0);
    REQUIRE(unsetenv("XDG_CONFIG_HOME") == 0);
    REQUIRE(unsetenv("XDG_PICTURES_DIR") == 0);
    expect_pictures(&home, "");
    REQUIRE(files_make_folder("Pictures") == 0);
    expect_pictures(&home, "Pictures/");
    REQUIRE(files_join(home.text, "set", path) == 0);
    REQUIRE(files_make_folder(path) == 0);
    REQUIRE(setenv("XDG_PICTURES_DIR", path, 1) == 0);
    expect_pictures(&home, "set/");

    sandbox_put(".config/user-dirs.dirs", "XDG_PICTURES_DIR=\"$HOME/Pictures\"\n"
                                          "XDG_PICTURES_DIR=\"$HOME/图片 \\$5\" # mine\n"
                                          "#XDG_PICTURES_DIR=\"/\"\nXDG_VIDEOS_DIR=\"/\"\n");
    expect_pictures(&home, "set/");
    REQUIRE(files_make_folder("图片 $5") == 0);
    expect_pictures(&home, "图片 $5/");

    REQUIRE(setenv("XDG_CONFIG_HOME", path, 1) == 0);
    sandbox_put("set/user-dirs.dirs", short_text_of("XDG_PICTURES_DIR=%s\n", home.text).text);
    expect_pictures(&home, "");
    sandbox_leave(&home);
}

static void errors_have_words(void) {
    ASSERT_TEXT(files_explain(ENOSPC).text, "No space left on device");
}

SUITE(TEST(folders_follow_the_xdg_rules), TEST(paths_join_and_split),
      TEST(folders_are_made_listed_and_emptied), TEST(reading_stops_at_the_limit),
      TEST(pictures_go_where_the_desktop_says), TEST(errors_have_words))
