#include "core/platform/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int outcome(int result) {
    return result == 0 ? 0 : errno;
}

int descriptor_open(const char *path, descriptor_mode mode, descriptor *file) {
    static const int flags[] = {[OPEN_TO_READ] = O_RDONLY | O_NONBLOCK,
                                [OPEN_TO_APPEND] = O_RDWR | O_CREAT | O_APPEND | O_NONBLOCK,
                                [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL,
                                [OPEN_DEVICE] = O_WRONLY};
    file->number = open(path, flags[mode] | O_CLOEXEC, 0666);
    return file->number >= 0 ? 0 : errno;
}

void descriptor_close(descriptor file) {
    close(file.number);
}

int descriptor_read(descriptor file, void *data, size_t capacity, size_t *count) {
    ssize_t got = 0;
    while ((got = read(file.number, data, capacity)) < 0) {
        /* Only the opening of a pipe was not to wait. */
        if (errno != EINTR && (errno != EAGAIN || fcntl(file.number, F_SETFL, 0) != 0)) {
            return errno;
        }
    }
    *count = (size_t)got;
    return 0;
}

int descriptor_read_at(descriptor file, uint64_t offset, void *data, size_t capacity,
                       size_t *count) {
    ssize_t got = 0;
    while ((got = pread(file.number, data, capacity, (off_t)offset)) < 0) {
        if (errno != EINTR) {
            return errno;
        }
    }
    *count = (size_t)got;
    return 0;
}

int descriptor_write_all(descriptor file, const void *data, size_t size) {
    const char *bytes = data;
    size_t done = 0;
    while (done < size) {
        const ssize_t put = write(file.number, bytes + done, size - done);
        if (put < 0 && errno != EINTR) {
            return errno;
        }
        done += put > 0 ? (size_t)put : 0;
    }
    return 0;
}

int descriptor_size(descriptor file, uint64_t *size) {
    const off_t end = lseek(file.number, 0, SEEK_END);
    *size = end < 0 ? 0 : (uint64_t)end;
    return end < 0 ? errno : 0;
}

int descriptor_truncate(descriptor file, uint64_t size) {
    return outcome(ftruncate(file.number, (off_t)size));
}

int descriptor_sync(descriptor file) {
#ifdef F_FULLFSYNC /* macOS's fsync leaves the bytes in the drive's cache */
    if (fcntl(file.number, F_FULLFSYNC) == 0) {
        return 0;
    }
#endif
    return outcome(fsync(file.number));
}

int descriptor_lock(descriptor file, bool shared, bool wait) {
    while (flock(file.number, (shared ? LOCK_SH : LOCK_EX) | (wait ? 0 : LOCK_NB)) != 0) {
        if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

bool descriptor_is_named(descriptor file, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(file.number, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

int descriptor_is_device(const char *path, bool *is_device) {
    struct stat facts;
    const bool exists = stat(path, &facts) == 0;
    *is_device = exists && !S_ISREG(facts.st_mode);
    return exists || errno == ENOENT ? 0 : errno;
}

void descriptor_copy_permissions(descriptor file, const char *path) {
    struct stat facts;
    if (stat(path, &facts) == 0) {
        fchmod(file.number, facts.st_mode & 0777);
    }
}

int descriptor_rename(const char *path, const char *new_path) {
    return outcome(rename(path, new_path));
}

void descriptor_sync_parent(const char *path) {
    char copy[PATH_MAX]; /* dirname may change its argument */
    snprintf(copy, sizeof copy, "%s", path);
    const int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder); /* some file systems cannot sync a folder */
        close(folder);
    }
}
