#include "core/platform/descriptor.h"

#include "core/platform/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Leaves what it has read in `content`, even on failure. */
static int read_growing(int descriptor, size_t limit, files_content *content) {
    size_t capacity = 0;
    for (;;) {
        if (content->size == capacity) {
            /* One byte past the limit is enough to know that it was passed. */
            const size_t step = capacity + 16384;
            capacity += step <= limit - capacity ? step : limit - capacity + 1;
            char *data = realloc(content->data, capacity + 1);
            if (data == NULL) {
                return ENOMEM;
            }
            content->data = data;
        }
        const ssize_t got =
            read(descriptor, content->data + content->size, capacity - content->size);
        if (got == 0) {
            content->data[content->size] = '\0';
            return 0;
        }
        if (got < 0 && errno != EINTR) {
            return errno;
        }
        content->size += got > 0 ? (size_t)got : 0;
        if (content->size > limit) {
            return EFBIG;
        }
    }
}

int descriptor_read_all(int descriptor, size_t limit, files_content *content) {
    *content = (files_content){0};
    const int error = read_growing(descriptor, limit, content);
    if (error != 0) {
        files_content_free(content);
    }
    return error;
}

int descriptor_write_all(int descriptor, const void *data, size_t size) {
    const char *bytes = data;
    size_t done = 0;
    while (done < size) {
        const ssize_t put = write(descriptor, bytes + done, size - done);
        if (put < 0 && errno != EINTR) {
            return errno;
        }
        done += put > 0 ? (size_t)put : 0;
    }
    return 0;
}

static int lock(int descriptor, bool wait) {
    while (flock(descriptor, wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
        if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

static bool is_named(int descriptor, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

int descriptor_open_locked(const char *path, int flags, bool wait, int *descriptor) {
    for (;;) {
        const int opened = open(path, flags | O_CLOEXEC, 0666);
        if (opened < 0) {
            return errno;
        }
        const int error = lock(opened, wait);
        /* If the last holder removed or renamed the file, this lock guards nothing. */
        if (error == 0 && is_named(opened, path)) {
            *descriptor = opened;
            return 0;
        }
        close(opened);
        if (error != 0) {
            return error;
        }
    }
}

void descriptor_sync_parent(const char *path) {
    char folder[FILES_PATH_SIZE];
    if (files_parent(path, folder) != 0) {
        return;
    }
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}
