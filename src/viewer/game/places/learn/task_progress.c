#include "viewer/game/places/learn/task_progress.h"

#include "core/base/cursor.h"
#include "core/cube/legality.h"

enum { MOST_COUNTED = 9999, OWED_FOR_HELP = 1, OWED_FOR_WRONG = 2 };

/* A borrowed lesson counts in the course that teaches it. */
static short_text key_of(const cube_course *course, course_task task) {
    const int size = course_borrowed_lesson(course, task.lesson) != 0 ? 3 : course->size;
    const course_lesson *lesson = &course->lessons[task.lesson];
    return short_text_of("course %dx%d %s/%s", size, size, lesson->key,
                         task.task < lesson->case_count ? lesson->cases[task.task].key : "whole");
}

/* Words that it does not know are a later version's, and are passed over. */
task_record task_progress_of(const dictionary *stored, const cube_course *course,
                             course_task task) {
    task_record record = {0};
    text_cursor value = cursor_of(dictionary_get(stored, key_of(course, task).text));
    for (text_cursor name = {0}; !cursor_at_end(value); cursor_skip_spaces(&value)) {
        const text_cursor word = cursor_take_until(&value, ' ');
        uint64_t number = 0;
        if (name.at != NULL && cursor_is_number(word, 10, MOST_COUNTED, &number)) {
            record.passed = cursor_is_word(name, "passed") ? (int)number : record.passed;
            record.owed = cursor_is_word(name, "owed") ? (int)number : record.owed;
        }
        name = word;
    }
    record.owed = record.owed < OWED_FOR_WRONG ? record.owed : OWED_FOR_WRONG;
    return record;
}

bool task_progress_is_learnt(task_record record) {
    return record.passed > 0 && record.owed == 0;
}

void task_progress_note(game_services *services, const cube_course *course, course_task task,
                        task_outcome outcome) {
    task_record record = task_progress_of(&services->stored[STORED_PROGRESS], course, task);
    if (outcome == OUTCOME_PASSED) {
        record.passed += record.passed < MOST_COUNTED;
        record.owed -= record.owed > 0;
    } else if (outcome == OUTCOME_WRONG) {
        record.owed = OWED_FOR_WRONG;
    } else if (record.owed == 0) {
        record.owed = OWED_FOR_HELP;
    }
    services_store(services, STORED_PROGRESS, key_of(course, task).text,
                   short_text_of("passed %d owed %d", record.passed, record.owed).text);
}

lesson_tally task_progress_tally(const dictionary *stored, const cube_course *course, int lesson) {
    lesson_tally tally = {0};
    for (int task = 0; task < course_task_count(&course->lessons[lesson]); task++) {
        const task_record record = task_progress_of(stored, course, (course_task){lesson, task});
        tally.passed += record.passed > 0;
        tally.owed += record.owed > 0;
    }
    return tally;
}

int task_progress_next_lesson(const dictionary *stored, const cube_course *course) {
    int lesson = 0;
    while (lesson < course->lesson_count - 1 &&
           (course_borrowed_lesson(course, lesson) != 0 ||
            task_progress_tally(stored, course, lesson).passed ==
                course_task_count(&course->lessons[lesson]))) {
        lesson++;
    }
    return lesson;
}

int task_progress_next_task(const dictionary *stored, const cube_course *course, course_task last) {
    const int count = course_task_count(&course->lessons[last.lesson]);
    for (int i = 1; i <= count; i++) {
        const course_task task = {last.lesson, (last.task + i) % count};
        if (!task_progress_is_learnt(task_progress_of(stored, course, task))) {
            return task.task;
        }
    }
    return TASK_NONE;
}

int task_progress_next_owed(const dictionary *stored, const cube_course *course, course_task last,
                            course_task *next) {
    enum { SLOTS = COURSE_MOST_CASES + 1 };
    const int all = course->lesson_count * SLOTS;
    int count = 0;
    for (int i = 1; i <= all; i++) {
        const int slot = (last.lesson * SLOTS + last.task + i) % all;
        const course_task task = {slot / SLOTS, slot % SLOTS};
        if (task.task < course->lessons[task.lesson].case_count &&
            course_borrowed_lesson(course, task.lesson) == 0 &&
            task_progress_of(stored, course, task).owed > 0 && count++ == 0) {
            *next = task;
        }
    }
    return count;
}

/* ---- A solve that is under way ---- */

static short_text solve_key(const cube_course *course) {
    return short_text_of("course %dx%d alone/cube", course->size, course->size);
}

void task_progress_keep_solve(game_services *services, const cube_course *course,
                              const kept_solve *solve) {
    const short_text value =
        solve == NULL
            ? (short_text){""}
            : short_text_of("%s bottom %c%s", cube_to_letters(&solve->cube).text,
                            FACE_LETTERS[solve->bottom], solve->was_helped ? " helped" : "");
    services_store(services, STORED_PROGRESS, solve_key(course).text, value.text);
}

bool task_progress_kept_solve(const dictionary *stored, const cube_course *course,
                              kept_solve *solve) {
    text_cursor value = cursor_of(dictionary_get(stored, solve_key(course).text));
    const text_cursor letters = cursor_take_until(&value, ' ');
    solve->bottom =
        cursor_take_word(&value, "bottom ") ? ascii_index(FACE_LETTERS, cursor_next(&value)) : -1;
    solve->was_helped = cursor_holds(value, "helped");
    return solve->bottom >= 0 &&
           cube_from_letters_of_size(
               short_text_of("%.*s", (int)cursor_left(letters), letters.at).text, course->size,
               &solve->cube) &&
           cube_is_legal(&solve->cube) && !cube_is_solved(&solve->cube);
}
