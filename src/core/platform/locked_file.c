#include "core/platform/locked_file.h"

#include "core/platform/descriptor.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct locked_file {
    descriptor opened;
    bool remove_on_close;
    char path[];
};

static int open_locked(const char *path, descriptor_mode mode, bool is_lock_file,
                       locked_file **file) {
    *file = NULL;
    const size_t path_size = strlen(path) + 1;
    locked_file *made = malloc(sizeof *made + path_size);
    if (made == NULL) {
        return ENOMEM;
    }
    made->remove_on_close = is_lock_file;
    memcpy(made->path, path, path_size);
    const int error = descriptor_open_locked(path, mode, !is_lock_file, &made->opened);
    if (error != 0) {
        free(made);
        return error;
    }
    *file = made;
    return 0;
}

int locked_file_open(const char *path, locked_file_mode mode, locked_file **file) {
    const int error =
        open_locked(path, mode == LOCKED_FILE_APPEND ? OPEN_TO_APPEND : OPEN_TO_READ, false, file);
    uint64_t size = 0;
    char target[FILES_PATH_SIZE];
    if (error == 0 && mode == LOCKED_FILE_APPEND && files_size(path, &size) == 0 && size == 0 &&
        files_follow_links(path, target) == 0) {
        descriptor_sync_parent(target);
    }
    return error;
}

int locked_file_try(const char *path, locked_file **file) {
    return open_locked(path, OPEN_TO_APPEND, true, file);
}

static int end_last_line(descriptor file, uint64_t end) {
    char last = '\n';
    size_t count = 0;
    const int error = end > 0 ? descriptor_read_at(file, end - 1, &last, 1, &count) : 0;
    return error != 0 || last == '\n' ? error : descriptor_write_all(file, "\n", 1);
}

int locked_file_append(locked_file *file, const void *lines, size_t size) {
    uint64_t end = 0;
    int error = descriptor_size(file->opened, &end);
    if (error != 0) {
        return error;
    }
    error = end_last_line(file->opened, end);
    error = error != 0 ? error : descriptor_write_all(file->opened, lines, size);
    error = error != 0 ? error : descriptor_sync(file->opened);
    if (error != 0 && descriptor_truncate(file->opened, end) == 0) {
        descriptor_sync(file->opened);
    }
    return error;
}

void locked_file_close(locked_file *file) {
    if (file == NULL) {
        return;
    }
    if (file->remove_on_close) {
        files_remove(file->path);
    }
    descriptor_close(file->opened);
    free(file);
}
