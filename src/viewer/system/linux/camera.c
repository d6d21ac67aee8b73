/* Video4Linux, through libv4l2, which turns any camera's format into RGB. The driver fills a queue
 * of mapped buffers; each is taken out, copied and put back. */
#include "viewer/system/camera.h"

#include "core/base/error.h"
#include "core/platform/files.h"
#include "core/platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <libv4l2.h>
#include <linux/videodev2.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    DEVICE_NUMBERS = 64, /* /dev/video0 and on; unplugging leaves gaps */
    WANTED_BUFFERS = 4,
    LARGEST_SIDE = 16384,
    MOST_FAULTS = 8 /* frames in a row that cannot be decoded, before the camera is given up */
};

struct camera_device {
    int descriptor;
    struct v4l2_pix_format format;
    struct {
        uint8_t *bytes;
        size_t size;
    } buffers[VIDEO_MAX_FRAME];
    uint32_t buffer_count;
    int faults;
};

/* Like the other static functions here, it returns 0 or an errno value. */
static int control(const camera_device *camera, unsigned long request, void *argument) {
    while (v4l2_ioctl(camera->descriptor, request, argument) != 0) {
        if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

static struct v4l2_buffer buffer_numbered(uint32_t index) {
    return (struct v4l2_buffer){
        .index = index, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
}

/* ---- Opening ---- */

/* ENODEV for what is no camera: most cameras also have a second device, for their metadata. */
static int open_device(camera_device *camera, const char *path) {
    camera->descriptor = v4l2_open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (camera->descriptor < 0) {
        const bool absent = errno == ENOENT || errno == ENXIO || errno == ENOTTY || errno == EINVAL;
        return absent ? ENODEV : errno;
    }
    struct v4l2_capability about = {0};
    const uint32_t needed = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
    if (control(camera, VIDIOC_QUERYCAP, &about) == 0 && (about.device_caps & needed) == needed) {
        return 0;
    }
    v4l2_close(camera->descriptor);
    camera->descriptor = -1;
    return ENODEV;
}

static int open_first_device(camera_device *camera) {
    int failure = ENODEV;
    for (int number = 0; number < DEVICE_NUMBERS && failure == ENODEV; number++) {
        failure = open_device(camera, short_text_of("/dev/video%d", number).text);
    }
    return failure;
}

static int choose_format(camera_device *camera) {
    struct v4l2_format format = {.type = V4L2_BUF_TYPE_VIDEO_CAPTURE,
                                 .fmt.pix = {.width = CAMERA_WIDTH,
                                             .height = CAMERA_HEIGHT,
                                             .pixelformat = V4L2_PIX_FMT_RGB24}};
    const int failure = control(camera, VIDIOC_S_FMT, &format);
    if (failure != 0) {
        return failure;
    }
    const struct v4l2_pix_format given = format.fmt.pix;
    const bool usable = given.pixelformat == V4L2_PIX_FMT_RGB24 && given.width > 0 &&
                        given.height > 0 && given.width <= LARGEST_SIDE &&
                        given.height <= LARGEST_SIDE &&
                        given.bytesperline >= given.width * PICTURE_CHANNELS;
    camera->format = given;
    return usable ? 0 : ENOTSUP;
}

static int add_buffer(camera_device *camera) {
    struct v4l2_buffer buffer = buffer_numbered(camera->buffer_count);
    const int failure = control(camera, VIDIOC_QUERYBUF, &buffer);
    if (failure != 0) {
        return failure;
    }
    /* libv4l2 gives converted frames only to a mapping that can be written too. */
    void *bytes = v4l2_mmap(NULL, buffer.length, PROT_READ | PROT_WRITE, MAP_SHARED,
                            camera->descriptor, buffer.m.offset);
    if (bytes == MAP_FAILED) {
        return errno;
    }
    camera->buffers[camera->buffer_count].bytes = bytes;
    camera->buffers[camera->buffer_count++].size = buffer.length;
    return control(camera, VIDIOC_QBUF, &buffer);
}

static int start_stream(camera_device *camera) {
    struct v4l2_requestbuffers request = {
        .count = WANTED_BUFFERS, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
    int failure = control(camera, VIDIOC_REQBUFS, &request);
    for (uint32_t i = 0; failure == 0 && i < request.count && i < VIDEO_MAX_FRAME; i++) {
        failure = add_buffer(camera);
    }
    return failure != 0 ? failure : control(camera, VIDIOC_STREAMON, &request.type);
}

static rubik_status refuse_opening(int failure, rubik_error *error) {
    switch (failure) {
    case ENODEV:
        return error_set(error, RUBIK_SYSTEM_ERROR, "no camera was found");
    case EACCES:
    case EPERM:
        return error_set(error, RUBIK_SYSTEM_ERROR, "Rubik is not allowed to use the camera");
    case EBUSY:
        return error_set(error, RUBIK_SYSTEM_ERROR, "another program is using the camera");
    case ENOTSUP:
        return error_set(error, RUBIK_SYSTEM_ERROR, "Rubik cannot read this kind of camera");
    default:
        return error_set(error, RUBIK_SYSTEM_ERROR, "the camera would not start: %s",
                         files_explain(failure).text);
    }
}

rubik_status camera_open(const char *path, camera_device **result, rubik_error *error) {
    camera_device *camera = calloc(1, sizeof *camera);
    if (camera == NULL) {
        return error_no_memory(error);
    }
    int failure = path != NULL ? open_device(camera, path) : open_first_device(camera);
    if (failure == 0) {
        failure = choose_format(camera);
    }
    if (failure == 0) {
        failure = start_stream(camera);
    }
    if (failure != 0) {
        camera_close(camera);
        return refuse_opening(failure, error);
    }
    *result = camera;
    return RUBIK_OK;
}

/* Closing the descriptor stops the stream. */
void camera_close(camera_device *camera) {
    if (camera == NULL) {
        return;
    }
    for (uint32_t i = 0; i < camera->buffer_count; i++) {
        v4l2_munmap(camera->buffers[i].bytes, camera->buffers[i].size);
    }
    if (camera->descriptor >= 0) {
        v4l2_close(camera->descriptor);
    }
    free(camera);
}

/* ---- Reading ---- */

static bool is_whole(const camera_device *camera, const struct v4l2_buffer *buffer) {
    const size_t size = (size_t)camera->format.bytesperline * camera->format.height;
    return (buffer->flags & V4L2_BUF_FLAG_ERROR) == 0 && buffer->index < camera->buffer_count &&
           buffer->bytesused >= size && camera->buffers[buffer->index].size >= size;
}

/* Overwrites any older frame. The driver's rows may have padding, and a picture's have none. */
static int copy_frame(const struct v4l2_pix_format *format, const uint8_t *bytes, picture *frame) {
    const size_t row = (size_t)format->width * PICTURE_CHANNELS;
    uint8_t *pixels = frame->pixels != NULL ? frame->pixels : malloc(row * format->height);
    if (pixels == NULL) {
        return ENOMEM;
    }
    for (size_t y = 0; y < format->height; y++) {
        memcpy(pixels + y * row, bytes + y * format->bytesperline, row);
    }
    *frame = (picture){(int)format->width, (int)format->height, pixels};
    return 0;
}

/* EAGAIN if no frame is waiting. A damaged one is passed over. */
static int take_frame(camera_device *camera, picture *frame) {
    struct v4l2_buffer buffer = buffer_numbered(0);
    int failure = control(camera, VIDIOC_DQBUF, &buffer);
    if (failure != 0) {
        return failure == EIO && ++camera->faults < MOST_FAULTS ? 0 : failure;
    }
    camera->faults = 0;
    if (is_whole(camera, &buffer)) {
        failure = copy_frame(&camera->format, camera->buffers[buffer.index].bytes, frame);
    }
    return failure != 0 ? failure : control(camera, VIDIOC_QBUF, &buffer);
}

/* Empties the queue, so that a slow reader does not fall behind what the camera sees. */
static int take_newest_frame(camera_device *camera, picture *frame) {
    int failure = 0;
    for (uint32_t i = 0; failure == 0 && i < camera->buffer_count; i++) {
        failure = take_frame(camera, frame);
    }
    return failure == EAGAIN ? 0 : failure;
}

static int wait_for_frame(camera_device *camera, int timeout_ms, picture *frame) {
    const int64_t deadline = system_clock_ms() + timeout_ms;
    int failure = 0;
    for (int64_t left = timeout_ms; failure == 0 && frame->pixels == NULL && left >= 0;
         left = deadline - system_clock_ms() - 1) {
        struct pollfd wanted = {.fd = camera->descriptor, .events = POLLIN};
        if (poll(&wanted, 1, (int)left) < 0 && errno != EINTR) {
            return errno;
        }
        failure = take_newest_frame(camera, frame);
    }
    return failure;
}

rubik_status camera_read(camera_device *camera, int timeout_ms, picture *frame,
                         rubik_error *error) {
    *frame = (picture){0};
    const int failure = wait_for_frame(camera, timeout_ms, frame);
    if (failure == 0) {
        return RUBIK_OK;
    }
    free(frame->pixels);
    *frame = (picture){0};
    if (failure == ENODEV || failure == ENXIO) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "the camera was unplugged");
    }
    return failure == ENOMEM ? error_no_memory(error)
                             : error_set(error, RUBIK_SYSTEM_ERROR, "the camera has stopped: %s",
                                         files_explain(failure).text);
}
