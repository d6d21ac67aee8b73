#include "core/platform/read.h"

#include "core/platform/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

int files_read(const char *path, size_t limit, files_content *content) {
    *content = (files_content){0};
    /* Without O_NONBLOCK, opening a named pipe could wait for ever. */
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    const int error = fcntl(descriptor, F_SETFL, 0) == 0
                          ? descriptor_read_all(descriptor, limit, content)
                          : errno;
    close(descriptor);
    return error;
}

void files_content_free(files_content *content) {
    free(content->data);
    *content = (files_content){0};
}

int files_read_part(const char *path, uint64_t offset, void *data, size_t size) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    int error = 0;
    for (size_t done = 0; error == 0 && done < size;) {
        const ssize_t got =
            pread(descriptor, (char *)data + done, size - done, (off_t)(offset + done));
        if (got > 0) {
            done += (size_t)got;
        } else if (got == 0 || errno != EINTR) {
            error = got == 0 ? EIO : errno;
        }
    }
    close(descriptor);
    return error;
}
