#include "files/read.h"

#include "files/descriptor.h"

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
