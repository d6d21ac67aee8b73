/* What became of a simulated learner. */
#ifndef TESTS_SUPPORT_LEARNER_REPORT_H
#define TESTS_SUPPORT_LEARNER_REPORT_H

#include "core/base/random.h"
#include "core/teach/course.h"

typedef struct {
    bool finished;
    int stuck_at; /* the lesson, if it has not */
    int turns;
    int used[COURSE_MOST_LESSONS][COURSE_MOST_CASES]; /* how often each picture was */
} learner_report;

#endif
