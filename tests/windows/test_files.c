/* Paths, folders and files as Windows has them. */
#include "core/base/array.h"
#include "core/platform/file_writer.h"
#include "core/platform/sandbox.h"
#include "core/platform/user_folders.h"
#include "core/platform/windows/win32.h"
#include "support/suite.h"

#include <errno.h>
#include <stdlib.h>

static void paths_have_drives_and_either_slash(void) {
    static const struct {
        const char *path, *parent, *name;
        bool is_anchored;
    } cases[] = {
        {"C:\\a\\b.txt", "C:\\a", "b.txt", true},
        {"c:/a", "c:/", "a", true},
        {"C:\\", "C:\\", "", true},
        {"F:R U", "F:", "R U", false},
        {"\\a", "\\", "a", true},
        {"a/b\\c", "a/b", "c", false},
        {"..\\a", "..", "a", true},
        {"a", ".", "a", false},
        {"\\\\server\\share\\a", "\\\\server\\share\\", "a", true},
        {"\\\\?\\C:\\a", "\\\\?\\C:\\", "a", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char path[FILES_PATH_SIZE];
        CU_ASSERT_EQUAL(files_parent(cases[i].path, path), 0);
        ASSERT_TEXT(path, cases[i].parent);
        ASSERT_TEXT(files_name(cases[i].path), cases[i].name);
        CU_ASSERT_EQUAL(files_is_anchored(cases[i].path), cases[i].is_anchored);
    }
    static const char *const joined[][2] = {
        {"C:\\a", "C:\\a\\b"}, {"C:\\", "C:\\b"}, {"C:", "C:b"}};
    for (size_t i = 0; i < COUNT_OF(joined); i++) {
        char path[FILES_PATH_SIZE];
        CU_ASSERT_EQUAL(files_join(joined[i][0], "b", path), 0);
        ASSERT_TEXT(path, joined[i][1]);
    }
}

static void names_are_unicode_and_bytes_are_unchanged(void) {
    static const char bytes[] = "a\nb\r\n\x1a\0c";
    const sandbox_text folder = sandbox_enter();
    text_buffer content;
    char part[3] = "";
    CU_ASSERT_EQUAL(file_writer_replace("ü魔😀", bytes, sizeof bytes), 0);
    CU_ASSERT(GetFileAttributesW(L"ü魔😀") != INVALID_FILE_ATTRIBUTES);
    REQUIRE(files_read("ü魔😀", sizeof bytes, &content) == 0);
    REQUIRE(content.length == sizeof bytes);
    CU_ASSERT(memcmp(content.bytes, bytes, sizeof bytes) == 0);
    text_buffer_free(&content);
    CU_ASSERT_EQUAL(files_read_part("ü魔😀", 3, part, 2), 0);
    ASSERT_TEXT(part, "\r\n");
    CU_ASSERT_EQUAL(files_read_part("ü魔😀", UINT64_C(1) << 32, part, 2), EIO);
    CU_ASSERT_EQUAL(file_writer_replace("caf\xe9", "x", 1), EILSEQ);
    sandbox_put("b", "");
    sandbox_put("folder\\c", "");
    sandbox_put("Z", "");
    ASSERT_TEXT(sandbox_names().text, "Z b ü魔😀 ");
    sandbox_leave(&folder);
}

static void a_path_may_be_longer_than_max_path(void) {
    const sandbox_text folder = sandbox_enter();
    char path[FILES_PATH_SIZE] = ".";
    win32_path wide;
    while (strlen(path) < (size_t)2 * MAX_PATH) {
        REQUIRE(files_join(path, "a folder with a long name/and another", path) == 0);
    }
    CU_ASSERT_EQUAL(files_make_folder(path), 0);
    REQUIRE(files_join(path, "game", path) == 0);
    CU_ASSERT_EQUAL(file_writer_replace(path, "deep", 4), 0);
    ASSERT_TEXT(sandbox_get(path).text, "deep");
    /* Wine has no such limit, so the form that lifts it is looked for. */
    REQUIRE(win32_path_of(path, &wide) == 0);
    CU_ASSERT(wcsncmp(wide.text, L"\\\\?\\C:\\users", 12) == 0);
    memcpy(path, "\\\\server\\share\\", 15);
    REQUIRE(win32_path_of(path, &wide) == 0);
    CU_ASSERT(wcsncmp(wide.text, L"\\\\?\\UNC\\server\\share\\", 21) == 0);
    sandbox_leave(&folder);
}

static void each_fault_has_its_cause(void) {
    const sandbox_text folder = sandbox_enter();
    text_buffer content;
    uint64_t size = 0;
    sandbox_put("folder/game", "old");
    CU_ASSERT_EQUAL(files_read("missing", 9, &content), ENOENT);
    CU_ASSERT_EQUAL(files_read("what?", 9, &content), ENOENT);
    CU_ASSERT_EQUAL(files_read("folder", 9, &content), EISDIR);
    CU_ASSERT_EQUAL(files_read("folder/game", 2, &content), EFBIG);
    CU_ASSERT_EQUAL(files_size("folder", &size), EISDIR);
    CU_ASSERT_EQUAL(files_make_folder("folder/"), 0);
    CU_ASSERT_EQUAL(files_make_folder("folder/game/under"), ENOTDIR);
    CU_ASSERT_EQUAL(files_make_folder("Q:\\no\\drive"), ENOENT);
    CU_ASSERT_EQUAL(files_list("missing", NULL, NULL), 0);
    CU_ASSERT_EQUAL(files_remove("missing"), 0);
    CU_ASSERT_EQUAL(file_writer_replace("missing/game", "x", 1), ENOENT);
    CU_ASSERT_EQUAL(file_writer_replace("folder", "x", 1), EISDIR);
    CU_ASSERT_EQUAL(file_writer_replace("NUL", "x", 1), 0);
    REQUIRE(SetFileAttributesW(L"folder\\game", FILE_ATTRIBUTE_READONLY));
    CU_ASSERT_EQUAL(file_writer_replace("folder/game", "new", 3), EACCES);
    ASSERT_TEXT(sandbox_get("folder/game").text, "old");
    ASSERT_TEXT(sandbox_names().text, "");
    ASSERT_TEXT(files_explain(win32_errno(ERROR_NOT_READY)).text, "Not ready");
    sandbox_leave(&folder);
}

static void expect_folder(files_purpose purpose, const char *part) {
    char path[FILES_PATH_SIZE];
    CU_ASSERT_EQUAL(files_folder(purpose, path), 0);
    ASSERT_CONTAINS(path, part);
}

static void the_users_folders_follow_the_variables_or_else_the_system(void) {
    char path[FILES_PATH_SIZE];
    REQUIRE(_wputenv(L"APPDATA=D:\\Jürgen") == 0);
    REQUIRE(_wputenv(L"LOCALAPPDATA=E:\\本地\\") == 0);
    expect_folder(FILES_CONFIG, "D:\\Jürgen\\rubik");
    expect_folder(FILES_DATA, "D:\\Jürgen\\rubik");
    expect_folder(FILES_STATE, "E:\\本地\\rubik");
    expect_folder(FILES_CACHE, "E:\\本地\\rubik\\cache");
    REQUIRE(_wputenv(L"APPDATA=.\\here") == 0);
    REQUIRE(_wputenv(L"LOCALAPPDATA=") == 0);
    expect_folder(FILES_DATA, "\\AppData\\Roaming\\rubik");
    expect_folder(FILES_STATE, "\\AppData\\Local\\rubik");
    CU_ASSERT_EQUAL(user_folders_find(FOLDER_PICTURES, path), 0);
    ASSERT_TEXT(files_name(path), "Pictures");
}

SUITE(TEST(paths_have_drives_and_either_slash), TEST(names_are_unicode_and_bytes_are_unchanged),
      TEST(a_path_may_be_longer_than_max_path), TEST(each_fault_has_its_cause),
      TEST(the_users_folders_follow_the_variables_or_else_the_system))
