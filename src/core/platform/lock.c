#include "core/platform/lock.h"

#include "core/platform/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct files_lock {
    int descriptor;
    char path[];
};

int files_lock_try(const char *path, files_lock **lock) {
    *lock = NULL;
    const size_t path_size = strlen(path) + 1;
    files_lock *taken = malloc(sizeof *taken + path_size);
    if (taken == NULL) {
        return ENOMEM;
    }
    memcpy(taken->path, path, path_size);
    const int error = descriptor_open_locked(path, O_RDWR | O_CREAT, false, &taken->descriptor);
    if (error != 0) {
        free(taken);
        return error;
    }
    *lock = taken;
    return 0;
}

void files_lock_release(files_lock *lock) {
    if (lock == NULL) {
        return;
    }
    unlink(lock->path);
    close(lock->descriptor);
    free(lock);
}
