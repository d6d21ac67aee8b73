#include "core/platform/windows/win32.h"

#include "core/base/array.h"

#include <errno.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

enum {
    LONGEST_PLAIN_PATH = MAX_PATH - 13, /* a folder must leave room for a name like 12345678.123 */
    BUSY_TRIES = 100,
    BUSY_SLEEP_MS = 15
};

#define DELETE_PENDING_STATUS ((LONG)0xC0000056)

/* ntdll has always had it, but no header does. */
DECLSPEC_IMPORT LONG WINAPI RtlGetLastNtStatus(void);

int win32_errno(DWORD code) {
    // clang-format off
    static const struct {
        DWORD code;
        int error;
    } errors[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT}, {ERROR_PATH_NOT_FOUND, ENOENT}, {ERROR_INVALID_NAME, ENOENT},
        {ERROR_BAD_PATHNAME, ENOENT}, {ERROR_INVALID_DRIVE, ENOENT}, {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_FILE_EXISTS, EEXIST}, {ERROR_ALREADY_EXISTS, EEXIST}, {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_WRITE_PROTECT, EROFS}, {ERROR_DISK_FULL, ENOSPC}, {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_BROKEN_PIPE, EPIPE}, {ERROR_NO_DATA, EPIPE}, {ERROR_PIPE_NOT_CONNECTED, EPIPE},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM}, {ERROR_OUTOFMEMORY, ENOMEM},
        {ERROR_COMMITMENT_LIMIT, ENOMEM}, {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_INSUFFICIENT_BUFFER, ENAMETOOLONG}, {ERROR_NO_UNICODE_TRANSLATION, EILSEQ},
        {ERROR_SHARING_VIOLATION, EBUSY},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        if (errors[i].code == code) {
            return errors[i].error;
        }
    }
    return code == 0 || code > UINT16_MAX ? EIO : WIN32_OTHER_ERRORS + (int)code;
}

int win32_outcome(BOOL succeeded) {
    return succeeded ? 0 : win32_errno(GetLastError());
}

int win32_path_of(const char *path, win32_path *wide) {
    static const wchar_t of_drive[] = L"\\\\?\\";
    static const wchar_t of_server[] = L"\\\\?\\UNC";
    win32_path given;
    if (path[0] == '\0') {
        return ENOENT;
    }
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, FILES_PATH_SIZE) ==
        0) {
        return win32_errno(GetLastError());
    }
    const DWORD room = FILES_PATH_SIZE - COUNT_OF(of_server);
    const DWORD length = GetFullPathNameW(given.text, room, wide->text, NULL);
    if (length == 0 || length >= room) {
        return length == 0 ? win32_errno(GetLastError()) : ENAMETOOLONG;
    }
    /* The manifest asks for long paths too, but gets them only where the registry allows it. */
    const bool has_drive = wide->text[1] == L':';
    if (length > LONGEST_PLAIN_PATH && (has_drive || wcschr(L"?.", wide->text[2]) == NULL)) {
        const wchar_t *prefix = has_drive ? of_drive : of_server;
        const size_t dropped = has_drive ? 0 : 1;
        wmemmove(wide->text + wcslen(prefix), wide->text + dropped, length + 1 - dropped);
        wmemcpy(wide->text, prefix, wcslen(prefix));
    }
    return 0;
}

int win32_path_to_utf8(const wchar_t *wide, char path[FILES_PATH_SIZE]) {
    const int error = win32_outcome(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, -1,
                                                        path, FILES_PATH_SIZE, NULL, NULL) > 0);
    if (error != 0) {
        path[0] = '\0';
    }
    return error;
}

void win32_add_as_utf8(text_buffer *text, const wchar_t *wide, int length) {
    const int room = 3 * length; /* no unit becomes more */
    if (text_buffer_reserve(text, (size_t)room)) {
        text->length += (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, length,
                                                    text->bytes + text->length, room, NULL, NULL);
        text->bytes[text->length] = '\0';
    }
}

HANDLE win32_handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

/* A removed file keeps its name until the last program closes it, and is "denied" meanwhile. */
bool win32_wait_if_busy(int *tries) {
    const DWORD code = GetLastError();
    const bool is_busy =
        code == ERROR_SHARING_VIOLATION || code == ERROR_DELETE_PENDING ||
        (code == ERROR_ACCESS_DENIED && RtlGetLastNtStatus() == DELETE_PENDING_STATUS);
    if (!is_busy || ++*tries > BUSY_TRIES) {
        return false;
    }
    Sleep(BUSY_SLEEP_MS);
    return true;
}

static bool is_folder(const wchar_t *path) {
    const DWORD attributes = GetFileAttributesW(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

int win32_open(const wchar_t *path, DWORD access, DWORD disposition, HANDLE *file) {
    int tries = 0;
    do {
        *file = CreateFileW(path, access, WIN32_SHARE_ALL, NULL, disposition, FILE_ATTRIBUTE_NORMAL,
                            NULL);
    } while (*file == INVALID_HANDLE_VALUE && win32_wait_if_busy(&tries));
    const int error = win32_outcome(*file != INVALID_HANDLE_VALUE);
    return error != 0 && is_folder(path) ? EISDIR : error;
}

short_text files_explain(int error) {
    if (error == ECANCELED || error == EWOULDBLOCK) { /* Microsoft's strerror is older than these */
        return short_text_of(error == ECANCELED ? "Operation cancelled" : "The file is locked");
    }
    if (error == EBUSY) {
        return short_text_of("Another program has the file open");
    }
    if (error < WIN32_OTHER_ERRORS) {
        return short_text_of("%s", strerror(error)); /* each thread has its own buffer */
    }
    wchar_t words[256];
    const DWORD code = (DWORD)(error - WIN32_OTHER_ERRORS);
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, code, 0, words, COUNT_OF(words), NULL);
    while (length > 0 && wcschr(L" .\r\n", words[length - 1]) != NULL) {
        length--;
    }
    short_text text = {""};
    return WideCharToMultiByte(CP_UTF8, 0, words, (int)length, text.text, sizeof text.text - 1,
                               NULL, NULL) > 0
               ? text
               : short_text_of("Windows error %lu", code);
}
