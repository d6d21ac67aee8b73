/* Pictures wait their turn to be saved, since a request would cancel the one before it. */
#ifndef VIEWER_APP_PICTURE_QUEUE_H
#define VIEWER_APP_PICTURE_QUEUE_H

#include "viewer/app/display.h"

/* All zeros is an empty one. */
typedef struct {
    job_request *requests;
    size_t count, capacity;
    uint64_t last_id;
    bool is_saving; /* its owner clears this when the result comes */
} picture_queue;

/* Draws the picture now. `path` is as in a job_request. */
rubik_status picture_queue_add(picture_queue *queue, app_display *display, const gesture *drag,
                               picture_subject subject, const char *path, rubik_error *error);

/* Hands out the next request, unless one is being saved. */
bool picture_queue_take(picture_queue *queue, job_request *request);

void picture_queue_free(picture_queue *queue);

#endif
