#include "core/platform/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct files_input {
    int descriptor;
};

int files_input_open(const char *path, files_input **input) {
    *input = NULL;
    files_input *opened = malloc(sizeof *opened);
    if (opened == NULL) {
        return ENOMEM;
    }
    opened->descriptor = strcmp(path, "-") == 0
                             ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
                             : open(path, O_RDONLY | O_CLOEXEC);
    if (opened->descriptor < 0) {
        const int error = errno;
        free(opened);
        return error;
    }
    *input = opened;
    return 0;
}

int files_input_read(files_input *input, void *bytes, size_t capacity, size_t *count) {
    for (*count = 0;;) {
        const ssize_t got = read(input->descriptor, bytes, capacity);
        if (got >= 0) {
            *count = (size_t)got;
            return 0;
        }
        if (errno == EAGAIN) { /* whoever started us made the pipe non-blocking */
            files_input_is_ready(input, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
}

bool files_input_is_ready(const files_input *input, int milliseconds) {
    struct pollfd watched = {.fd = input->descriptor, .events = POLLIN};
    return poll(&watched, 1, milliseconds) != 0;
}

void files_input_close(files_input *input) {
    if (input != NULL) {
        close(input->descriptor);
        free(input);
    }
}
