/* The time and length of lessons, and how often and how fast a slip is repaired. */
#include "core/cube/forced.h"
#include "core/cube/pieces.h"
#include "core/teach/lesson.h"
#include "core/teach/method.h"
#include "support/slips.h"

#include <stdio.h>
#include <time.h>

enum { LESSONS = 10000, SLIPS = 1000 };

typedef struct {
    double total, worst;
} timing;

static void note_since(timing *times, clock_t start) {
    const double ms = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
    times->total += ms;
    times->worst = ms > times->worst ? ms : times->worst;
}

static bool measure_lessons(int size) {
    random_source random = {1};
    timing times = {0};
    int turns = 0;
    for (int round = 0; round < LESSONS; round++) {
        const cube_state cube = any_cube(size, &random);
        cube_lesson lesson;
        const clock_t start = clock();
        if (!lesson_plan(method_at(0), &cube, FACE_U, LESSON_ANY_BOTTOM, &lesson)) {
            return false;
        }
        note_since(&times, start);
        for (int i = 0; i < lesson.move_count; i++) {
            turns += move_length(lesson.moves[i]);
        }
    }
    printf("%dx%d lesson: mean %.1f face turns; mean %.2f ms, worst %.2f ms\n", size, size,
           (double)turns / LESSONS, times.total / LESSONS, times.worst);
    return true;
}

/* With `count` 1, only the first of the kinds is used. */
static void measure_slips(int size, repair_kind one, repair_kind other, int count) {
    static const char *const names[] = {"wrong sticker", "stickers exchanged", "face turned",
                                        "faces exchanged"};
    random_source random = {1};
    timing times = {0};
    int first = 0;
    int top_three = 0;
    for (int round = 0; round < SLIPS; round++) {
        cube_state meant;
        const cube_state cube = count == 1 ? slipped_cube(size, one, &random, &meant)
                                           : twice_slipped_cube(size, one, other, &random, &meant);
        const clock_t start = clock();
        const repair_list list = repair_slips(&cube, scheme_western());
        note_since(&times, start);
        first += offer_rank(&list, &meant) == 0;
        top_three += offer_rank(&list, &meant) < 3;
    }
    printf("%dx%d %s%s%s: first %.1f%%, in three %.1f%%; mean %.2f ms, worst %.2f ms\n", size, size,
           names[one], count == 1 ? "" : " and ", count == 1 ? "" : names[other],
           100.0 * first / SLIPS, 100.0 * top_three / SLIPS, times.total / SLIPS, times.worst);
}

/* After each sticker of some cubes that are painted in order. */
static void measure_forcing(int size) {
    random_source random = {1};
    timing times = {0};
    int calls = 0;
    for (; calls < 20 * sticker_count(size); calls++) {
        cube_state cube = any_cube(size, &random);
        for (int at = calls % sticker_count(size); at < sticker_count(size); at++) {
            cube.stickers[at] = STICKER_BLANK;
        }
        const clock_t start = clock();
        cube_fill_forced(&cube);
        note_since(&times, start);
    }
    printf("%dx%d forced stickers: mean %.2f ms, worst %.2f ms\n", size, size, times.total / calls,
           times.worst);
}

int main(void) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        if (size <= PIECES_MAX_SIZE && !measure_lessons(size)) {
            fputs("a legal cube got no lesson\n", stderr);
            return 1;
        }
        for (repair_kind one = REPAIR_WRONG_STICKER; one < REPAIR_TWO_SLIPS; one++) {
            measure_slips(size, one, one, 1);
            for (repair_kind other = one; other < REPAIR_TWO_SLIPS; other++) {
                measure_slips(size, one, other, 2);
            }
        }
        measure_forcing(size);
    }
    return 0;
}
