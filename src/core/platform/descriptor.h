/* Open files, in the few calls on which this layer builds its reads, locks and atomic writes. Each
 * system has them in its own folder. They are not for other layers. */
#ifndef CORE_PLATFORM_DESCRIPTOR_H
#define CORE_PLATFORM_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* POSIX's file descriptor, or Windows's handle. */
typedef union {
    int number;
    void *handle;
} descriptor;

typedef enum {
    OPEN_TO_READ,   /* it does not wait for a named pipe to have a writer */
    OPEN_TO_APPEND, /* and to read; a missing file is made */
    OPEN_NEW,       /* to write; EEXIST if the name is taken */
    OPEN_DEVICE     /* to write to what is there */
} descriptor_mode;

/* An open file may still be read, renamed and removed, here and by other programs. */
int descriptor_open(const char *path, descriptor_mode mode, descriptor *file);
void descriptor_close(descriptor file);

/* `count` is 0 at the end. */
int descriptor_read(descriptor file, void *data, size_t capacity, size_t *count);
int descriptor_read_at(descriptor file, uint64_t offset, void *data, size_t capacity,
                       size_t *count);

/* At the end of the file. */
int descriptor_write_all(descriptor file, const void *data, size_t size);

int descriptor_size(descriptor file, uint64_t *size);
int descriptor_truncate(descriptor file, uint64_t size);
int descriptor_sync(descriptor file);

/* The lock is this descriptor's alone, so it keeps out other threads too. It stops nothing but
 * other locks, and ends when the file is closed. Without `wait`, EWOULDBLOCK if it is held. */
int descriptor_lock(descriptor file, bool shared, bool wait);

/* Whether `path` still leads to this file. */
bool descriptor_is_named(descriptor file, const char *path);

/* Opens and locks. Those that only read share the lock: NFS gives them no other. */
static inline int descriptor_open_locked(const char *path, descriptor_mode mode, bool wait,
                                         descriptor *file) {
    int error = 0;
    while (error == 0 && (error = descriptor_open(path, mode, file)) == 0) {
        error = descriptor_lock(*file, mode == OPEN_TO_READ, wait);
        /* If the last holder removed or renamed the file, this lock guards nothing. */
        if (error == 0 && descriptor_is_named(*file, path)) {
            return 0;
        }
        descriptor_close(*file);
    }
    return error;
}

/* ---- Replacing a file ---- */

/* Whether what is at `path` can only be written to, as a device or a pipe. A missing file is not.
 */
int descriptor_is_device(const char *path, bool *is_device);

/* From the file at `path`, if there is one and the file system has any. */
void descriptor_copy_permissions(descriptor file, const char *path);

/* Gives a file a name in the same folder, in place of any file that has it. Either may be open. */
int descriptor_rename(const char *path, const char *new_path);

/* Makes a new name in the folder of `path` last through a power cut, where the disk can. */
void descriptor_sync_parent(const char *path);

#endif
