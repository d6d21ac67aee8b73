#include "core/platform/descriptor.h"

#include "core/platform/windows/win32.h"

#include <errno.h>
#include <wchar.h>

enum { LARGEST_TRANSFER = 16 << 20 }; /* a network drive may refuse much more at once */

/* Windows's locks stop reads and writes, so ours is on one byte that no file is large enough for.
 */
#define LOCKED_BYTE (UINT64_C(1) << 62)
#define END_OF_FILE UINT64_MAX

static OVERLAPPED position_of(uint64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

static DWORD transfer_size(size_t size) {
    return size < LARGEST_TRANSFER ? (DWORD)size : LARGEST_TRANSFER;
}

int descriptor_open(const char *path, descriptor_mode mode, descriptor *file) {
    static const struct {
        DWORD access, disposition;
    } ways[] = {[OPEN_TO_READ] = {GENERIC_READ, OPEN_EXISTING},
                [OPEN_TO_APPEND] = {GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS},
                [OPEN_NEW] = {GENERIC_WRITE, CREATE_NEW},
                [OPEN_DEVICE] = {GENERIC_WRITE, OPEN_EXISTING}};
    win32_path wide;
    const int error = win32_path_of(path, &wide);
    return error != 0
               ? error
               : win32_open(wide.text, ways[mode].access, ways[mode].disposition, &file->handle);
}

/* Closing alone gives up a lock only when the system gets round to it. */
void descriptor_close(descriptor file) {
    OVERLAPPED position = position_of(LOCKED_BYTE);
    UnlockFileEx(file.handle, 0, 1, 0, &position);
    CloseHandle(file.handle);
}

static int read_from(HANDLE file, OVERLAPPED *position, void *data, size_t capacity,
                     size_t *count) {
    DWORD got = 0;
    const bool succeeded = ReadFile(file, data, transfer_size(capacity), &got, position) ||
                           GetLastError() == ERROR_HANDLE_EOF ||
                           GetLastError() == ERROR_BROKEN_PIPE;
    *count = got;
    return win32_outcome(succeeded);
}

int descriptor_read(descriptor file, void *data, size_t capacity, size_t *count) {
    int error = 0;
    /* A pipe passes on a write of no bytes. It has ended only if it can no longer be looked into.
     */
    do {
        error = read_from(file.handle, NULL, data, capacity, count);
    } while (error == 0 && *count == 0 && GetFileType(file.handle) == FILE_TYPE_PIPE &&
             PeekNamedPipe(file.handle, NULL, 0, NULL, NULL, NULL));
    return error;
}

int descriptor_read_at(descriptor file, uint64_t offset, void *data, size_t capacity,
                       size_t *count) {
    OVERLAPPED position = position_of(offset);
    return read_from(file.handle, &position, data, capacity, count);
}

int descriptor_write_all(descriptor file, const void *data, size_t size) {
    const bool has_end = GetFileType(file.handle) == FILE_TYPE_DISK;
    DWORD put = 0;
    for (size_t done = 0; done < size; done += put) {
        OVERLAPPED end = position_of(END_OF_FILE);
        if (!WriteFile(file.handle, (const char *)data + done, transfer_size(size - done), &put,
                       has_end ? &end : NULL)) {
            return win32_errno(GetLastError());
        }
    }
    return 0;
}

int descriptor_size(descriptor file, uint64_t *size) {
    LARGE_INTEGER bytes = {0};
    const int error = win32_outcome(GetFileSizeEx(file.handle, &bytes));
    *size = (uint64_t)bytes.QuadPart;
    return error;
}

int descriptor_truncate(descriptor file, uint64_t size) {
    const LARGE_INTEGER end = {.QuadPart = (LONGLONG)size};
    return win32_outcome(SetFilePointerEx(file.handle, end, NULL, FILE_BEGIN) &&
                         SetEndOfFile(file.handle));
}

int descriptor_sync(descriptor file) {
    return win32_outcome(FlushFileBuffers(file.handle));
}

int descriptor_lock(descriptor file, bool shared, bool wait) {
    OVERLAPPED position = position_of(LOCKED_BYTE);
    const DWORD flags =
        (shared ? 0U : LOCKFILE_EXCLUSIVE_LOCK) | (wait ? 0U : LOCKFILE_FAIL_IMMEDIATELY);
    if (LockFileEx(file.handle, flags, 0, 1, 0, &position)) {
        return 0;
    }
    return GetLastError() == ERROR_LOCK_VIOLATION ? EWOULDBLOCK : win32_errno(GetLastError());
}

/* It does not wait as win32_open does: a removed file is busy because we still have it open. */
bool descriptor_is_named(descriptor file, const char *path) {
    win32_path wide;
    HANDLE other = win32_path_of(path, &wide) == 0
                       ? CreateFileW(wide.text, FILE_READ_ATTRIBUTES, WIN32_SHARE_ALL, NULL,
                                     OPEN_EXISTING, 0, NULL)
                       : INVALID_HANDLE_VALUE;
    if (other == INVALID_HANDLE_VALUE) {
        return false;
    }
    BY_HANDLE_FILE_INFORMATION opened;
    BY_HANDLE_FILE_INFORMATION named;
    /* Where files have no numbers, the name is all that there is to go by. */
    const bool differ = GetFileInformationByHandle(file.handle, &opened) &&
                        GetFileInformationByHandle(other, &named) &&
                        (opened.nFileIndexLow != named.nFileIndexLow ||
                         opened.nFileIndexHigh != named.nFileIndexHigh);
    CloseHandle(other);
    return !differ;
}

/* A full path names a device as \\.\NUL or \\.\pipe\name. */
int descriptor_is_device(const char *path, bool *is_device) {
    win32_path wide;
    uint64_t size = 0;
    const int error = win32_path_of(path, &wide);
    *is_device = error == 0 && wcsncmp(wide.text, L"\\\\.\\", 4) == 0;
    return error == 0 && !*is_device && files_size(path, &size) == EISDIR ? EISDIR : error;
}

/* A file takes its permissions from its folder, as the one that it replaces usually did. */
void descriptor_copy_permissions(descriptor file, const char *path) {
    (void)file;
    (void)path;
}

/* Windows cannot sync a folder. NTFS keeps a journal of its names. */
void descriptor_sync_parent(const char *path) {
    (void)path;
}
