/* The functions of libv4l2 are replaced here by a mock, which keeps a driver's rules for its queue.
 */
#include "core/base/array.h"
#include "core/platform/system.h"
#include "support/suite.h"
#include "viewer/system/camera.h"

#include <errno.h>
#include <libv4l2.h>
#include <linux/videodev2.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/mman.h>

/* Not the size that is asked for, and with padding after each row. */
enum { WIDTH = 4, HEIGHT = 2, STRIDE = 16, SIZE = STRIDE * HEIGHT, BUFFERS = 3 };

static const char *const METADATA_PATH = "/dev/video2";
static const char *const CAMERA_PATH = "/dev/video3";

typedef struct {
    int open_error;
    unsigned long failing_request;
    int request_error;
    uint32_t pixel_format;

    bool is_metadata, streaming;
    int open_count, map_count;
    int pipe[2]; /* holds a byte for each filled buffer, so that poll works */
    uint8_t bytes[BUFFERS][SIZE];
    struct v4l2_buffer filled[BUFFERS];
    uint32_t queued_count, filled_count, taken_count; /* buffers go round in order */
} mock_driver;

static mock_driver driver;

static int fail_with(int error) {
    errno = error;
    return -1;
}

int v4l2_open(const char *file, int oflag, ...) {
    (void)oflag;
    driver.is_metadata = strcmp(file, METADATA_PATH) == 0;
    if (!driver.is_metadata && strcmp(file, CAMERA_PATH) != 0) {
        return fail_with(ENOENT);
    }
    if (driver.open_error != 0) {
        return fail_with(driver.open_error);
    }
    REQUIRE(pipe(driver.pipe) == 0);
    driver.open_count++;
    return driver.pipe[0];
}

int v4l2_close(int fd) {
    driver.open_count--;
    return close(fd) | close(driver.pipe[1]);
}

void *v4l2_mmap(void *start, size_t length, int prot, int flags, int fd, int64_t offset) {
    (void)start, (void)fd;
    CU_ASSERT_EQUAL(length, SIZE);
    CU_ASSERT_EQUAL(prot, PROT_READ | PROT_WRITE);
    CU_ASSERT_EQUAL(flags, MAP_SHARED);
    driver.map_count++;
    return driver.bytes[offset / SIZE];
}

int v4l2_munmap(void *_start, size_t length) {
    (void)_start, (void)length;
    driver.map_count--;
    return 0;
}

static int serve_buffer(unsigned long request, struct v4l2_buffer *buffer) {
    char byte = 0;
    if (request == VIDIOC_QUERYBUF) {
        buffer->length = SIZE;
        buffer->m.offset = buffer->index * SIZE;
    } else if (request == VIDIOC_QBUF) {
        CU_ASSERT_EQUAL(buffer->index, driver.queued_count++ % BUFFERS);
    } else if (driver.taken_count == driver.filled_count) {
        return fail_with(EAGAIN);
    } else {
        REQUIRE(read(driver.pipe[0], &byte, 1) == 1);
        *buffer = driver.filled[driver.taken_count++ % BUFFERS];
    }
    return 0;
}

int v4l2_ioctl(int fd, unsigned long request, ...) {
    (void)fd;
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (request == driver.failing_request) {
        return fail_with(driver.request_error);
    }
    switch (request) {
    case VIDIOC_QUERYCAP:
        ((struct v4l2_capability *)argument)->device_caps =
            V4L2_CAP_STREAMING |
            (driver.is_metadata ? V4L2_CAP_META_CAPTURE : V4L2_CAP_VIDEO_CAPTURE);
        return 0;
    case VIDIOC_S_FMT:
        ((struct v4l2_format *)argument)->fmt.pix =
            (struct v4l2_pix_format){.width = WIDTH,
                                     .height = HEIGHT,
                                     .pixelformat = driver.pixel_format,
                                     .bytesperline = STRIDE,
                                     .sizeimage = SIZE};
        return 0;
    case VIDIOC_REQBUFS:
        ((struct v4l2_requestbuffers *)argument)->count = BUFFERS;
        return 0;
    case VIDIOC_STREAMON:
        driver.streaming = true;
        return 0;
    default:
        return serve_buffer(request, argument);
    }
}

/* Fills the next buffer with bytes that count up from `first`. */
static struct v4l2_buffer *capture(int first) {
    REQUIRE(driver.streaming);
    REQUIRE(driver.filled_count < driver.queued_count);
    const uint32_t index = driver.filled_count++ % BUFFERS;
    for (int i = 0; i < SIZE; i++) {
        driver.bytes[index][i] = (uint8_t)(first + i);
    }
    driver.filled[index] = (struct v4l2_buffer){.index = index, .bytesused = SIZE};
    REQUIRE(write(driver.pipe[1], "", 1) == 1);
    return &driver.filled[index];
}

static camera_device *open_camera(void) {
    driver = (mock_driver){.pixel_format = V4L2_PIX_FMT_RGB24};
    camera_device *camera = NULL;
    REQUIRE(camera_open(NULL, &camera, NULL) == RUBIK_OK);
    return camera;
}

static void assert_released(void) {
    CU_ASSERT_EQUAL(driver.open_count, 0);
    CU_ASSERT_EQUAL(driver.map_count, 0);
}

/* The first byte of the next frame, or -1 if none comes. */
static int read_first_byte(camera_device *camera, int timeout_ms) {
    picture frame;
    REQUIRE(camera_read(camera, timeout_ms, &frame, NULL) == RUBIK_OK);
    const int first = frame.pixels != NULL ? frame.pixels[0] : -1;
    free(frame.pixels);
    return first;
}

static void the_first_real_camera_gives_frames_without_padding(void) {
    camera_device *camera = open_camera();
    CU_ASSERT_FALSE(driver.is_metadata);
    for (int first = 0; first < 3 * BUFFERS; first++) {
        capture(first);
        picture frame;
        REQUIRE(camera_read(camera, 0, &frame, NULL) == RUBIK_OK);
        REQUIRE(frame.width == WIDTH);
        REQUIRE(frame.height == HEIGHT);
        CU_ASSERT_EQUAL(frame.pixels[(size_t)WIDTH * PICTURE_CHANNELS], first + STRIDE);
        free(frame.pixels);
    }
    camera_close(camera);
    assert_released();
}

static void a_slow_reader_gets_the_newest_whole_frame(void) {
    camera_device *camera = open_camera();
    capture(10);
    capture(20);
    capture(30)->flags = V4L2_BUF_FLAG_ERROR;
    CU_ASSERT_EQUAL(read_first_byte(camera, 0), 20);
    capture(40)->bytesused = SIZE - 1;
    CU_ASSERT_EQUAL(read_first_byte(camera, 0), -1);
    capture(50);
    CU_ASSERT_EQUAL(read_first_byte(camera, 0), 50);
    camera_close(camera);
}

static void reading_waits_for_the_timeout(void) {
    camera_device *camera = open_camera();
    const int64_t start = system_clock_ms();
    CU_ASSERT_EQUAL(read_first_byte(camera, 50), -1);
    CU_ASSERT(system_clock_ms() - start >= 48);
    camera_close(camera);
}

static void each_refusal_has_its_own_words(void) {
    const struct {
        const char *path;
        mock_driver driver;
        const char *words;
    } cases[] = {
        {NULL, {.open_error = ENOENT}, "no camera"},
        {METADATA_PATH, {0}, "no camera"},
        {NULL, {.open_error = EACCES}, "not allowed"},
        {NULL, {.failing_request = VIDIOC_S_FMT, .request_error = EBUSY}, "another program"},
        {CAMERA_PATH,
         {.failing_request = VIDIOC_REQBUFS,
          .request_error = EBUSY,
          .pixel_format = V4L2_PIX_FMT_RGB24},
         "another program"},
        {NULL, {.pixel_format = V4L2_PIX_FMT_H264}, "this kind of camera"},
        {NULL,
         {.failing_request = VIDIOC_STREAMON,
          .request_error = ENOSPC,
          .pixel_format = V4L2_PIX_FMT_RGB24},
         "would not start"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        driver = cases[i].driver;
        camera_device *camera = NULL;
        rubik_error error = {0};
        CU_ASSERT_EQUAL(camera_open(cases[i].path, &camera, &error), RUBIK_SYSTEM_ERROR);
        ASSERT_CONTAINS(error.message, cases[i].words);
        assert_released();
    }
}

static void unplugging_is_reported(void) {
    camera_device *camera = open_camera();
    capture(1);
    driver.failing_request = VIDIOC_QBUF;
    driver.request_error = ENODEV;
    picture frame;
    rubik_error error = {0};
    CU_ASSERT_EQUAL(camera_read(camera, 0, &frame, &error), RUBIK_SYSTEM_ERROR);
    ASSERT_TEXT(error.message, "the camera was unplugged");
    CU_ASSERT_PTR_NULL(frame.pixels);
    camera_close(camera);
    assert_released();
}

static void only_lasting_faults_stop_the_camera(void) {
    camera_device *camera = open_camera();
    driver.failing_request = VIDIOC_DQBUF;
    driver.request_error = EIO;
    CU_ASSERT_EQUAL(read_first_byte(camera, 0), -1);
    capture(1);
    picture frame;
    rubik_error error = {0};
    CU_ASSERT_EQUAL(camera_read(camera, 10000, &frame, &error), RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(error.message, "has stopped");
    camera_close(camera);
}

SUITE(TEST(the_first_real_camera_gives_frames_without_padding),
      TEST(a_slow_reader_gets_the_newest_whole_frame), TEST(reading_waits_for_the_timeout),
      TEST(each_refusal_has_its_own_words), TEST(unplugging_is_reported),
      TEST(only_lasting_faults_stop_the_camera))
