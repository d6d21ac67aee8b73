/* descriptor_rename. By tradition, Windows will not replace a file that any program has open. */
#include "core/platform/descriptor.h"

#include "core/platform/system.h"
#include "core/platform/windows/win32.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <wchar.h>

enum { READER_TRIES = 20, READER_SLEEP_MS = 15 };

/* FILE_RENAME_INFO as Windows 10 has it, with flags. MinGW's headers have the older one. */
typedef struct {
    DWORD flags;
    HANDLE root;
    DWORD name_bytes;
    win32_path name;
} rename_request;

enum { RENAME_WITH_FLAGS = 22, RENAME_REPLACES = 1, RENAME_AS_POSIX = 2 };

/* On NTFS it replaces an open file in one step, and that file's readers read on. */
static bool rename_as_posix(const win32_path *from, const win32_path *to) {
    HANDLE file = NULL;
    if (win32_open(from->text, DELETE, OPEN_EXISTING, &file) != 0) {
        return false;
    }
    rename_request request = {RENAME_REPLACES | RENAME_AS_POSIX, NULL,
                              (DWORD)(wcslen(to->text) * sizeof(wchar_t)), *to};
    const bool renamed = SetFileInformationByHandle(
        file, (FILE_INFO_BY_HANDLE_CLASS)RENAME_WITH_FLAGS, &request, sizeof request);
    CloseHandle(file);
    return renamed;
}

static int move(const win32_path *from, const win32_path *to) {
    for (int tries = 0;;) {
        if (MoveFileExW(from->text, to->text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return 0;
        }
        if (!win32_wait_if_busy(&tries)) {
            return win32_errno(GetLastError());
        }
    }
}

/* Elsewhere an open file can only be moved out of the way. A crash between the two steps leaves it
 * whole, as NAME.old-NUMBER. */
static int move_in_two_steps(const win32_path *from, const win32_path *to, const char *new_path) {
    char name[FILES_PATH_SIZE];
    win32_path aside;
    const int length =
        snprintf(name, sizeof name, "%s.old-%08" PRIx32, new_path, (uint32_t)system_random_seed());
    int error = length < FILES_PATH_SIZE ? win32_path_of(name, &aside) : ENAMETOOLONG;
    error = error != 0 ? error : move(to, &aside);
    if (error != 0) {
        return error == ENOENT ? EACCES : error; /* so it was not that file that was denied */
    }
    error = move(from, to);
    if (error == 0) {
        DeleteFileW(aside.text);
    } else {
        MoveFileExW(aside.text, to->text, 0);
    }
    return error;
}

static bool is_protected(const win32_path *path) {
    const DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES &&
           (attributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) != 0;
}

int descriptor_rename(const char *path, const char *new_path) {
    win32_path from;
    win32_path to;
    int error = win32_path_of(path, &from);
    error = error != 0 ? error : win32_path_of(new_path, &to);
    if (error != 0 || is_protected(&to)) {
        return error != 0 ? error : EACCES;
    }
    /* An open file is "denied". Most are open only for a moment. */
    for (int tries = 0; tries < READER_TRIES; tries++) {
        error = rename_as_posix(&from, &to) ? 0 : move(&from, &to);
        if (error != EACCES) {
            return error;
        }
        Sleep(READER_SLEEP_MS);
    }
    return move_in_two_steps(&from, &to, new_path);
}
