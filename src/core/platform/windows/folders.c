/* The functions of files.h that ask the system about names and folders, and user_folders.h. */
#include "core/platform/files.h"

#include "core/base/array.h"
#include "core/platform/user_folders.h"
#include "core/platform/windows/win32.h"

#include <errno.h>
#include <shlobj.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* ---- The user's folders ---- */

static int known_folder(const KNOWNFOLDERID *id, char path[FILES_PATH_SIZE]) {
    wchar_t *wide = NULL;
    path[0] = '\0';
    const int error = SUCCEEDED(SHGetKnownFolderPath(id, 0, NULL, &wide))
                          ? win32_path_to_utf8(wide, path)
                          : ENOENT;
    CoTaskMemFree(wide);
    return error;
}

/* Settings and times follow a user from one computer to another. The rest stays. */
int files_folder(files_purpose purpose, char path[FILES_PATH_SIZE]) {
    const bool roams = purpose == FILES_CONFIG || purpose == FILES_DATA;
    const wchar_t *variable = _wgetenv(roams ? L"APPDATA" : L"LOCALAPPDATA");
    const bool is_set = variable != NULL && win32_path_to_utf8(variable, path) == 0 &&
                        path[0] != '.' && files_is_anchored(path);
    const int error =
        is_set ? 0 : known_folder(roams ? &FOLDERID_RoamingAppData : &FOLDERID_LocalAppData, path);
    return error != 0 ? error
                      : files_join(path, purpose == FILES_CACHE ? "rubik\\cache" : "rubik", path);
}

int user_folders_find(user_folder which, char path[FILES_PATH_SIZE]) {
    const KNOWNFOLDERID *id = which == FOLDER_PICTURES ? &FOLDERID_Pictures : &FOLDERID_Documents;
    return known_folder(id, path) == 0 ? 0 : known_folder(&FOLDERID_Profile, path);
}

/* ---- Names ---- */

static int read_attributes(const char *path, win32_path *wide, WIN32_FILE_ATTRIBUTE_DATA *facts) {
    const int error = win32_path_of(path, wide);
    return error != 0
               ? error
               : win32_outcome(GetFileAttributesExW(wide->text, GetFileExInfoStandard, facts));
}

/* A link to a file that is not there is refused, since only an open file tells its path. */
int files_follow_links(const char *path, char target[FILES_PATH_SIZE]) {
    win32_path wide;
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (read_attributes(path, &wide, &facts) != 0 ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return snprintf(target, FILES_PATH_SIZE, "%s", path) < FILES_PATH_SIZE ? 0 : ENAMETOOLONG;
    }
    HANDLE file = NULL;
    int error = win32_open(wide.text, FILE_READ_ATTRIBUTES, OPEN_EXISTING, &file);
    if (error != 0) {
        return error;
    }
    const DWORD length = GetFinalPathNameByHandleW(file, wide.text, FILES_PATH_SIZE, 0);
    error = length >= FILES_PATH_SIZE ? ENAMETOOLONG : win32_outcome(length > 0);
    CloseHandle(file);
    return error != 0 ? error : win32_path_to_utf8(wide.text, target);
}

int files_make_folder(const char *folder) {
    win32_path wide;
    WIN32_FILE_ATTRIBUTE_DATA facts;
    int error = read_attributes(folder, &wide, &facts);
    if (error == ENOENT && folder[0] != '\0') {
        char *parent = malloc(FILES_PATH_SIZE); /* a deep path could fill the stack */
        error = parent == NULL ? ENOMEM : files_parent(folder, parent);
        if (error == 0) {
            error = strcmp(parent, folder) == 0 ? ENOENT : files_make_folder(parent);
        }
        free(parent);
        error = error != 0 ? error : win32_outcome(CreateDirectoryW(wide.text, NULL));
        if (error != EEXIST) { /* which means that another thread or program was quicker */
            return error;
        }
        error = read_attributes(folder, &wide, &facts);
    }
    return error != 0 || (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? error : ENOTDIR;
}

bool files_exists(const char *path) {
    win32_path wide;
    WIN32_FILE_ATTRIBUTE_DATA facts;
    return read_attributes(path, &wide, &facts) == 0;
}

/* The size that a folder lists may be out of date, or that of a link. An open file's is true. */
int files_size(const char *path, uint64_t *size) {
    win32_path wide;
    HANDLE file = NULL;
    int error = win32_path_of(path, &wide);
    error = error != 0 ? error : win32_open(wide.text, FILE_READ_ATTRIBUTES, OPEN_EXISTING, &file);
    if (error != 0) {
        return error;
    }
    LARGE_INTEGER bytes = {0};
    error = win32_outcome(GetFileSizeEx(file, &bytes));
    CloseHandle(file);
    *size = (uint64_t)bytes.QuadPart;
    return error;
}

int files_remove(const char *path) {
    win32_path wide;
    int error = win32_path_of(path, &wide);
    for (int tries = 0; error == 0 && !DeleteFileW(wide.text);) {
        error = win32_wait_if_busy(&tries) ? 0 : win32_errno(GetLastError());
    }
    return error == ENOENT ? 0 : error;
}

/* ---- Listing ---- */

typedef struct {
    char name[3 * MAX_PATH];
    uint64_t size;
} listed_file;

typedef struct {
    listed_file *files;
    size_t count, capacity;
} file_list;

static int add_file(file_list *list, const WIN32_FIND_DATAW *found) {
    listed_file file = {.size = (uint64_t)found->nFileSizeHigh << 32 | found->nFileSizeLow};
    if ((found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ||
        WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, found->cFileName, -1, file.name,
                            sizeof file.name, NULL, NULL) == 0) {
        return 0;
    }
    if (!ARRAY_RESERVE(list->files, list->capacity, list->count + 1)) {
        return ENOMEM;
    }
    list->files[list->count++] = file;
    return 0;
}

static int read_folder(const char *folder, file_list *list) {
    char pattern[FILES_PATH_SIZE];
    win32_path wide;
    int error = files_join(folder, "*", pattern);
    error = error != 0 ? error : win32_path_of(pattern, &wide);
    if (error != 0) {
        return error;
    }
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide.text, &found);
    if (search == INVALID_HANDLE_VALUE) {
        return win32_errno(GetLastError());
    }
    do {
        error = add_file(list, &found);
    } while (error == 0 && FindNextFileW(search, &found));
    error = error != 0 ? error : win32_outcome(GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(search);
    return error;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const listed_file *)a)->name, ((const listed_file *)b)->name);
}

int files_list(const char *folder, files_visitor *visit, void *context) {
    file_list list = {0};
    const int error = read_folder(folder, &list);
    if (error == 0 && list.count > 0) {
        qsort(list.files, list.count, sizeof *list.files, compare_names);
        for (size_t i = 0; i < list.count; i++) {
            visit(context, list.files[i].name, list.files[i].size);
        }
    }
    free(list.files);
    return error == ENOENT ? 0 : error;
}
