#include "core/platform/posix/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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

/* NFS gives an exclusive lock only on a file that is open for writing. */
static int lock(int descriptor, int flags, bool wait) {
    const int kind = (flags & O_ACCMODE) == O_RDONLY ? LOCK_SH : LOCK_EX;
    while (flock(descriptor, wait ? kind : kind | LOCK_NB) != 0) {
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
        const int error = lock(opened, flags, wait);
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
    char copy[PATH_MAX]; /* dirname may change its argument */
    snprintf(copy, sizeof copy, "%s", path);
    const int descriptor = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor); /* some file systems cannot sync a folder */
        close(descriptor);
    }
}
