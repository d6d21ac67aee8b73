#include "race.h"

#include "core/platform/thread.h"
#include "support/suite.h"

typedef struct {
    bool (*step)(void);
    atomic_int failures;
} race_course;

static void repeat(void *argument) {
    race_course *course = argument;
    for (int round = 0; round < RACE_ROUNDS; round++) {
        course->failures += !course->step();
    }
}

void race(bool (*step)(void)) {
    race_course course = {.step = step};
    thread_handle threads[RACE_THREADS];
    for (int i = 0; i < RACE_THREADS; i++) {
        REQUIRE(thread_start(&threads[i], repeat, &course) == 0);
    }
    for (int i = 0; i < RACE_THREADS; i++) {
        thread_join(&threads[i]);
    }
    CU_ASSERT_EQUAL(course.failures, 0);
}
