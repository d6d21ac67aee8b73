/* The sandbox of the other tests, on Windows. Its name is not ASCII. */
#include "core/platform/sandbox.h"

#include "core/platform/system.h"
#include "core/platform/windows/win32.h"
#include "support/suite.h"

#include <inttypes.h>
#include <string.h>
#include <wchar.h>

static win32_path wide_of(const char *path) {
    win32_path wide;
    REQUIRE(win32_path_of(path, &wide) == 0);
    return wide;
}

sandbox_text sandbox_enter(void) {
    sandbox_text folder;
    win32_path temporary;
    const short_text name = short_text_of("Würfel 魔方 %016" PRIx64, system_random_seed());
    REQUIRE(GetTempPathW(FILES_PATH_SIZE, temporary.text) > 0);
    REQUIRE(win32_path_to_utf8(temporary.text, folder.text) == 0);
    REQUIRE(files_join(folder.text, name.text, folder.text) == 0);
    REQUIRE(files_make_folder(folder.text) == 0);
    REQUIRE(SetCurrentDirectoryW(wide_of(folder.text).text));
    return folder;
}

static void remove_tree(const char *path) {
    char inner[FILES_PATH_SIZE];
    WIN32_FIND_DATAW found;
    REQUIRE(SetFileAttributesW(wide_of(path).text, FILE_ATTRIBUTE_NORMAL));
    if (DeleteFileW(wide_of(path).text)) {
        return;
    }
    REQUIRE(files_join(path, "*", inner) == 0);
    HANDLE search = FindFirstFileW(wide_of(inner).text, &found);
    REQUIRE(search != INVALID_HANDLE_VALUE);
    do {
        char name[FILES_PATH_SIZE];
        REQUIRE(win32_path_to_utf8(found.cFileName, name) == 0);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            REQUIRE(files_join(path, name, inner) == 0);
            remove_tree(inner);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
    REQUIRE(RemoveDirectoryW(wide_of(path).text));
}

void sandbox_leave(const sandbox_text *folder) {
    REQUIRE(SetCurrentDirectoryW(L"\\"));
    remove_tree(folder->text);
}

void sandbox_put(const char *path, const char *text) {
    char folder[FILES_PATH_SIZE];
    REQUIRE(files_parent(path, folder) == 0);
    REQUIRE(files_make_folder(folder) == 0);
    FILE *file = _wfopen(wide_of(path).text, L"wb");
    REQUIRE(file != NULL);
    REQUIRE(fputs(text, file) >= 0);
    REQUIRE(fclose(file) == 0);
}

sandbox_text sandbox_get(const char *path) {
    sandbox_text content = {"(none)"};
    HANDLE file = CreateFileW(wide_of(path).text, GENERIC_READ, WIN32_SHARE_ALL, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        DWORD length = 0;
        REQUIRE(ReadFile(file, content.text, sizeof content.text - 1, &length, NULL));
        content.text[length] = '\0';
        CloseHandle(file);
    }
    return content;
}
