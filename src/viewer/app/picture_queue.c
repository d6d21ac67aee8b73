#include "viewer/app/picture_queue.h"

#include "core/base/array.h"

#include <stdlib.h>

rubik_status picture_queue_add(picture_queue *queue, app_display *display, const gesture *drag,
                               picture_subject subject, const char *path, rubik_error *error) {
    static const char *const names[PICTURE_SUBJECT_COUNT] = {
        [PICTURE_CUBE] = "cube", [PICTURE_NET] = "net"};
    if (!ARRAY_RESERVE(queue->requests, queue->capacity, queue->count + 1)) {
        return error_no_memory(error);
    }
    picture image = {0};
    uint8_t *alpha = NULL;
    const rubik_status status = display_capture(display, drag, subject, &image, &alpha, error);
    if (status == RUBIK_OK) {
        queue->requests[queue->count++] =
            (job_request){.kind = JOB_SAVE_PICTURE,
                          .id = ++queue->last_id,
                          .picture = {image, path, names[subject], alpha}};
    }
    return status;
}

bool picture_queue_take(picture_queue *queue, job_request *request) {
    if (queue->count == 0 || queue->is_saving) {
        return false;
    }
    queue->is_saving = true;
    *request = queue->requests[0];
    ARRAY_REMOVE(queue->requests, queue->count, 0, 1);
    return true;
}

void picture_queue_free(picture_queue *queue) {
    for (size_t i = 0; i < queue->count; i++) {
        job_request_free(&queue->requests[i]);
    }
    free(queue->requests);
}
