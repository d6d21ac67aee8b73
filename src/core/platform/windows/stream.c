#include "core/platform/stream.h"

#include "core/base/array.h"
#include "core/platform/descriptor.h"
#include "core/platform/stream_watcher.h"
#include "core/platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct input_stream {
    descriptor file;
    bool is_standard;
    bool is_console;
    text_buffer typed; /* at the console, and not yet read */
};

enum { CTRL_Z = 0x1a };

int stream_open(const char *path, input_stream **input) {
    *input = NULL;
    input_stream *opened = calloc(1, sizeof *opened);
    if (opened == NULL) {
        return ENOMEM;
    }
    int error = 0;
    opened->is_standard = strcmp(path, "-") == 0;
    if (opened->is_standard) {
        opened->file.handle = GetStdHandle(STD_INPUT_HANDLE);
        error = GetFileType(opened->file.handle) == FILE_TYPE_UNKNOWN ? EBADF : 0;
    } else {
        error = descriptor_open(path, OPEN_TO_READ, &opened->file);
    }
    if (error != 0) {
        free(opened);
        return error;
    }
    DWORD mode = 0;
    opened->is_console = GetConsoleMode(opened->file.handle, &mode);
    *input = opened;
    return 0;
}

/* A pipe cannot be waited for, only looked into. If that fails, the read will say why. */
static bool is_ready(const input_stream *input) {
    HANDLE file = input->file.handle;
    if (input->is_console) {
        return input->typed.length > 0 ||
               WaitForSingleObject(file, STREAM_WATCH_MS) != WAIT_TIMEOUT;
    }
    DWORD waiting = 0;
    if (GetFileType(file) == FILE_TYPE_PIPE && PeekNamedPipe(file, NULL, 0, NULL, &waiting, NULL) &&
        waiting == 0) {
        Sleep(1);
        return false;
    }
    return true;
}

/* Only in UTF-16 does a console give every character. A line that starts with Ctrl+Z ends it. */
static int read_console_line(input_stream *input) {
    wchar_t line[4096];
    DWORD length = 0;
    do {
        SetLastError(ERROR_SUCCESS);
        if (!ReadConsoleW(input->file.handle, line, COUNT_OF(line), &length, NULL)) {
            return win32_errno(GetLastError());
        }
    } while (length == 0 && GetLastError() == ERROR_OPERATION_ABORTED); /* by Ctrl+C */
    if (length > 0 && line[0] != CTRL_Z) {
        win32_add_as_utf8(&input->typed, line, (int)length);
    }
    return input->typed.failed ? ENOMEM : 0;
}

int stream_read(input_stream *input, void *bytes, size_t capacity, size_t *count) {
    *count = 0;
    for (bool ready = !stream_is_watched(); !ready; ready = is_ready(input)) {
        if (!stream_may_go_on()) {
            return ECANCELED;
        }
    }
    if (!input->is_console) {
        return descriptor_read(input->file, bytes, capacity, count);
    }
    const int error = input->typed.length == 0 ? read_console_line(input) : 0;
    if (error == 0 && input->typed.length > 0) {
        *count = input->typed.length < capacity ? input->typed.length : capacity;
        memcpy(bytes, input->typed.bytes, *count);
        text_buffer_drop_start(&input->typed, *count);
    }
    return error;
}

bool stream_is_file(const input_stream *input, uint64_t *size) {
    return GetFileType(input->file.handle) == FILE_TYPE_DISK &&
           descriptor_size(input->file, size) == 0;
}

void stream_close(input_stream *input) {
    if (input == NULL) {
        return;
    }
    if (!input->is_standard) {
        descriptor_close(input->file);
    }
    text_buffer_free(&input->typed);
    free(input);
}

bool stream_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(win32_handle_of(stream), &mode) &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

/* The C library calls a closed pipe an invalid argument, but it keeps Windows's own code. */
int stream_flush(FILE *stream) {
    if (fflush(stream) == 0 && !ferror(stream)) {
        return 0;
    }
    return errno == EINVAL || errno == 0 ? win32_errno(_doserrno) : errno;
}

void stream_lock(FILE *stream) {
    _lock_file(stream);
}

void stream_unlock(FILE *stream) {
    _unlock_file(stream);
}
