#include "core/platform/log.h"

#include "core/platform/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct files_log {
    int descriptor;
};

int files_log_open(const char *path, files_log_mode mode, files_log **log) {
    *log = NULL;
    files_log *opened = malloc(sizeof *opened);
    if (opened == NULL) {
        return ENOMEM;
    }
    const int flags = mode == FILES_LOG_APPEND ? O_RDWR | O_CREAT | O_APPEND : O_RDONLY;
    const int error = descriptor_open_locked(path, flags | O_NONBLOCK, true, &opened->descriptor);
    if (error != 0) {
        free(opened);
        return error;
    }
    uint64_t size = 0;
    if (mode == FILES_LOG_APPEND && files_log_size(opened, &size) == 0 && size == 0) {
        descriptor_sync_parent(path);
    }
    *log = opened;
    return 0;
}

int files_log_size(const files_log *log, uint64_t *size) {
    struct stat facts;
    if (fstat(log->descriptor, &facts) != 0) {
        return errno;
    }
    *size = (uint64_t)facts.st_size;
    return 0;
}

int files_log_read(files_log *log, size_t limit, files_content *content) {
    *content = (files_content){0};
    if (lseek(log->descriptor, 0, SEEK_SET) < 0) {
        return errno;
    }
    return descriptor_read_all(log->descriptor, limit, content);
}

static int end_last_line(int descriptor, off_t end) {
    char last = '\n';
    if (end > 0 && pread(descriptor, &last, 1, end - 1) < 0) {
        return errno;
    }
    return last == '\n' ? 0 : descriptor_write_all(descriptor, "\n", 1);
}

int files_log_append(files_log *log, const void *lines, size_t size) {
    const off_t end = lseek(log->descriptor, 0, SEEK_END);
    if (end < 0) {
        return errno;
    }
    int error = end_last_line(log->descriptor, end);
    if (error == 0) {
        error = descriptor_write_all(log->descriptor, lines, size);
    }
    if (error == 0 && fsync(log->descriptor) != 0) {
        error = errno;
    }
    if (error != 0 && ftruncate(log->descriptor, end) == 0) {
        fsync(log->descriptor);
    }
    return error;
}

void files_log_close(files_log *log) {
    if (log != NULL) {
        close(log->descriptor);
        free(log);
    }
}
