#include "core/platform/file_writer.h"

#include "core/base/text_buffer.h"
#include "core/platform/posix/descriptor.h"
#include "core/platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A draft is locked for as long as its writer lives, so one that is not locked is stale. */
#define DRAFT_PREFIX ".rubik-draft-"

struct file_writer {
    int descriptor;
    int error;
    char path[FILES_PATH_SIZE];
    char draft[FILES_PATH_SIZE]; /* empty when writing straight to a device or a pipe */
};

static void remove_if_stale(void *folder, const char *name, uint64_t size) {
    (void)size;
    char path[FILES_PATH_SIZE];
    int descriptor = -1;
    if (strncmp(name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) == 0 &&
        files_join(folder, name, path) == 0 &&
        descriptor_open_locked(path, O_RDONLY, false, &descriptor) == 0) {
        unlink(path);
        close(descriptor);
    }
}

void file_writer_remove_stale(const char *folder) {
    files_list(folder, remove_if_stale, (void *)folder);
}

static int open_draft(file_writer *writer) {
    char folder[FILES_PATH_SIZE];
    const short_text name = short_text_of(DRAFT_PREFIX "%016" PRIx64, system_random_seed());
    int error = files_parent(writer->path, folder);
    if (error == 0) {
        error = files_join(folder, name.text, writer->draft);
    }
    if (error != 0) {
        return error;
    }
    file_writer_remove_stale(folder);
    return descriptor_open_locked(writer->draft, O_WRONLY | O_CREAT | O_EXCL, true,
                                  &writer->descriptor);
}

static int open_target(file_writer *writer, const char *path) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!exists && (errno != ENOENT || path[0] == '\0')) {
        return errno;
    }
    if (exists && !S_ISREG(old.st_mode)) {
        writer->descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return writer->descriptor < 0 ? errno : 0;
    }
    int error = files_follow_links(path, writer->path);
    error = error != 0 ? error : open_draft(writer);
    if (error == 0 && exists) {
        /* Some file systems have no permissions to keep, so a failure is no fault. */
        fchmod(writer->descriptor, old.st_mode & 0777);
    }
    return error;
}

int file_writer_open(const char *path, file_writer **writer) {
    *writer = calloc(1, sizeof **writer);
    const int error = *writer != NULL ? open_target(*writer, path) : ENOMEM;
    if (error != 0) {
        free(*writer);
        *writer = NULL;
    }
    return error;
}

int file_writer_append(file_writer *writer, const void *data, size_t size) {
    if (writer->error == 0) {
        writer->error = descriptor_write_all(writer->descriptor, data, size);
    }
    return writer->error;
}

int file_writer_commit(file_writer *writer, bool sync) {
    int error = writer->error;
    if (error == 0 && writer->draft[0] != '\0') {
        if ((!sync || fsync(writer->descriptor) == 0) && rename(writer->draft, writer->path) == 0) {
            if (sync) {
                descriptor_sync_parent(writer->path);
            }
            writer->draft[0] = '\0';
        } else {
            error = errno;
        }
    }
    file_writer_abandon(writer);
    return error;
}

void file_writer_abandon(file_writer *writer) {
    if (writer == NULL) {
        return;
    }
    if (writer->draft[0] != '\0') {
        unlink(writer->draft);
    }
    close(writer->descriptor);
    free(writer);
}

int file_writer_replace(const char *path, const void *data, size_t size) {
    file_writer *writer = NULL;
    const int error = file_writer_open(path, &writer);
    if (writer == NULL) {
        return error;
    }
    file_writer_append(writer, data, size);
    return file_writer_commit(writer, true);
}
