/* PLACEHOLDER: what the train place's jobs are asked and what they answer, as plain values. */
#ifndef VIEWER_GAME_PLACES_TRAIN_DRILL_JOB_H
#define VIEWER_GAME_PLACES_TRAIN_DRILL_JOB_H

typedef struct {
    int placeholder;
} drill_request;

typedef struct {
    int placeholder;
} drill_result;

#endif
