/* PLACEHOLDER: what the timer place's jobs are asked and what they answer, as plain values. */
#ifndef VIEWER_GAME_PLACES_TIMER_TIMER_JOB_H
#define VIEWER_GAME_PLACES_TIMER_TIMER_JOB_H

typedef struct {
    int placeholder;
} timer_request;

typedef struct {
    int placeholder;
} timer_result;

#endif
