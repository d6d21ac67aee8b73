/* PLACEHOLDER: what the coach place's jobs are asked and what they answer, as plain values. */
#ifndef VIEWER_GAME_PLACES_COACH_COACH_JOB_H
#define VIEWER_GAME_PLACES_COACH_COACH_JOB_H

typedef struct {
    int placeholder;
} coach_request;

typedef struct {
    int placeholder;
} coach_result;

#endif
