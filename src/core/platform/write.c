#include "core/platform/write.h"

#include "core/platform/descriptor.h"
#include "core/platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A draft is locked for as long as its writer lives, which is how litter is told from work. */
#define DRAFT_PREFIX ".rubik-draft-"

enum { MOST_TRIES = 10000 };

struct files_writer {
    int descriptor;
    int error;
    char path[FILES_PATH_SIZE];
    char draft[FILES_PATH_SIZE]; /* empty when writing straight to a device or a pipe */
};

static void remove_if_litter(void *folder, const char *name, uint64_t size) {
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

void files_clear_litter(const char *folder) {
    files_list(folder, remove_if_litter, (void *)folder);
}

static int open_draft(files_writer *writer) {
    char folder[FILES_PATH_SIZE];
    char name[64];
    snprintf(name, sizeof name, DRAFT_PREFIX "%016" PRIx64, files_random_seed());
    int error = files_parent(writer->path, folder);
    if (error == 0) {
        error = files_join(folder, name, writer->draft);
    }
    if (error != 0) {
        return error;
    }
    files_clear_litter(folder);
    return descriptor_open_locked(writer->draft, O_WRONLY | O_CREAT | O_EXCL, true,
                                  &writer->descriptor);
}

static int open_target(files_writer *writer, const char *path) {
    struct stat old;
    if (stat(path, &old) != 0) {
        if (errno != ENOENT || path[0] == '\0') {
            return errno;
        }
        snprintf(writer->path, sizeof writer->path, "%s", path);
        return open_draft(writer);
    }
    if (!S_ISREG(old.st_mode)) {
        writer->descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return writer->descriptor < 0 ? errno : 0;
    }
    if (realpath(path, writer->path) == NULL) {
        return errno;
    }
    const int error = open_draft(writer);
    if (error == 0) {
        /* Some file systems have no permissions to keep, so a failure is no fault. */
        fchmod(writer->descriptor, old.st_mode & 0777);
    }
    return error;
}

int files_writer_open(const char *path, files_writer **writer) {
    *writer = NULL;
    files_writer *opened = calloc(1, sizeof *opened);
    if (opened == NULL) {
        return ENOMEM;
    }
    const int error = open_target(opened, path);
    if (error != 0) {
        free(opened);
        return error;
    }
    *writer = opened;
    return 0;
}

int files_writer_append(files_writer *writer, const void *data, size_t size) {
    if (writer->error == 0) {
        writer->error = descriptor_write_all(writer->descriptor, data, size);
    }
    return writer->error;
}

static int commit(files_writer *writer, bool sync) {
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
    files_writer_abandon(writer);
    return error;
}

int files_writer_commit(files_writer *writer) {
    return commit(writer, true);
}

int files_writer_commit_unsynced(files_writer *writer) {
    return commit(writer, false);
}

void files_writer_abandon(files_writer *writer) {
    if (writer == NULL) {
        return;
    }
    if (writer->draft[0] != '\0') {
        unlink(writer->draft);
    }
    close(writer->descriptor);
    free(writer);
}

int files_write(const char *path, const void *data, size_t size) {
    files_writer *writer = NULL;
    const int error = files_writer_open(path, &writer);
    if (writer == NULL) {
        return error;
    }
    files_writer_append(writer, data, size);
    return files_writer_commit(writer);
}

/* The name is claimed with an empty file first, because rename would replace whatever has it. */
static int rename_to_new(const char *path, const char *new_path) {
    const int claim = open(new_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (claim < 0) {
        return errno;
    }
    close(claim);
    if (rename(path, new_path) != 0) {
        const int error = errno;
        unlink(new_path);
        return error;
    }
    descriptor_sync_parent(new_path);
    return 0;
}

int files_set_aside(const char *path, const char *label, char new_path[FILES_PATH_SIZE]) {
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= MOST_TRIES; number++) {
        const int length =
            number == 1 ? snprintf(new_path, FILES_PATH_SIZE, "%s.%s", path, label)
                        : snprintf(new_path, FILES_PATH_SIZE, "%s.%s-%d", path, label, number);
        error = length < FILES_PATH_SIZE ? rename_to_new(path, new_path) : ENAMETOOLONG;
    }
    if (error != 0) {
        new_path[0] = '\0';
    }
    return error;
}
