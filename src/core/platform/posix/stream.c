#include "core/platform/stream.h"

#include "core/platform/stream_watcher.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct input_stream {
    int descriptor;
};

/* Without O_NONBLOCK, it is the opening of a named pipe that waits for a writer, unwatched. */
int stream_open(const char *path, input_stream **input) {
    *input = NULL;
    input_stream *opened = malloc(sizeof *opened);
    if (opened == NULL) {
        return ENOMEM;
    }
    opened->descriptor =
        strcmp(path, "-") == 0
            ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
            : open(path, O_RDONLY | O_CLOEXEC | (stream_is_watched() ? O_NONBLOCK : 0));
    if (opened->descriptor < 0) {
        const int error = errno;
        free(opened);
        return error;
    }
    *input = opened;
    return 0;
}

static bool wait_watched(const input_stream *input) {
    while (stream_may_go_on()) {
        const int ready =
            poll(&(struct pollfd){.fd = input->descriptor, .events = POLLIN}, 1, STREAM_WATCH_MS);
        if (ready > 0 || (ready < 0 && errno != EINTR)) {
            return true;
        }
    }
    return false;
}

int stream_read(input_stream *input, void *bytes, size_t capacity, size_t *count) {
    for (*count = 0;;) {
        if (stream_is_watched() && !wait_watched(input)) {
            return ECANCELED;
        }
        const ssize_t got = read(input->descriptor, bytes, capacity);
        if (got >= 0) {
            *count = (size_t)got;
            return 0;
        }
        if (errno == EAGAIN && !stream_is_watched()) {
            /* Whoever started us made the pipe non-blocking. */
            poll(&(struct pollfd){.fd = input->descriptor, .events = POLLIN}, 1, -1);
        } else if (errno != EAGAIN && errno != EINTR) {
            return errno;
        }
    }
}

bool stream_is_file(const input_stream *input, uint64_t *size) {
    struct stat status;
    if (fstat(input->descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    *size = (uint64_t)status.st_size;
    return true;
}

void stream_close(input_stream *input) {
    if (input != NULL) {
        close(input->descriptor);
        free(input);
    }
}

bool stream_is_terminal(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

int stream_flush(FILE *stream) {
    return fflush(stream) == 0 && !ferror(stream) ? 0 : errno != 0 ? errno : EIO;
}

void stream_lock(FILE *stream) {
    flockfile(stream);
}

void stream_unlock(FILE *stream) {
    funlockfile(stream);
}
