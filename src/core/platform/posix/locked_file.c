#include "core/platform/locked_file.h"

#include "core/platform/posix/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct locked_file {
    int descriptor;
    bool remove_on_close;
    char path[];
};

static int open_locked(const char *path, int flags, bool is_lock_file, locked_file **file) {
    *file = NULL;
    const size_t path_size = strlen(path) + 1;
    locked_file *opened = malloc(sizeof *opened + path_size);
    if (opened == NULL) {
        return ENOMEM;
    }
    opened->remove_on_close = is_lock_file;
    memcpy(opened->path, path, path_size);
    const int error = descriptor_open_locked(path, flags, !is_lock_file, &opened->descriptor);
    if (error != 0) {
        free(opened);
        return error;
    }
    *file = opened;
    return 0;
}

int locked_file_open(const char *path, locked_file_mode mode, locked_file **file) {
    const int flags = mode == LOCKED_FILE_APPEND ? O_RDWR | O_CREAT | O_APPEND : O_RDONLY;
    const int error = open_locked(path, flags | O_NONBLOCK, false, file);
    uint64_t size = 0;
    char target[FILES_PATH_SIZE];
    if (error == 0 && mode == LOCKED_FILE_APPEND && files_size(path, &size) == 0 && size == 0 &&
        files_follow_links(path, target) == 0) {
        descriptor_sync_parent(target);
    }
    return error;
}

int locked_file_try(const char *path, locked_file **file) {
    return open_locked(path, O_RDWR | O_CREAT, true, file);
}

static int end_last_line(int descriptor, off_t end) {
    char last = '\n';
    if (end > 0 && pread(descriptor, &last, 1, end - 1) < 0) {
        return errno;
    }
    return last == '\n' ? 0 : descriptor_write_all(descriptor, "\n", 1);
}

int locked_file_append(locked_file *file, const void *lines, size_t size) {
    const off_t end = lseek(file->descriptor, 0, SEEK_END);
    if (end < 0) {
        return errno;
    }
    int error = end_last_line(file->descriptor, end);
    if (error == 0) {
        error = descriptor_write_all(file->descriptor, lines, size);
    }
    if (error == 0 && fsync(file->descriptor) != 0) {
        error = errno;
    }
    if (error != 0 && ftruncate(file->descriptor, end) == 0) {
        fsync(file->descriptor);
    }
    return error;
}

void locked_file_close(locked_file *file) {
    if (file == NULL) {
        return;
    }
    if (file->remove_on_close) {
        unlink(file->path);
    }
    close(file->descriptor);
    free(file);
}
