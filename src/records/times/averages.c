#include "records/times/averages.h"

#include "core/base/cursor.h"

#include <stdlib.h>

average_list averages_basic(void) {
    return (average_list){{{.of = 5}, {.of = 12}, {.of = 100}}, 3};
}

average_list averages_usual(void) {
    return (average_list){
        {{.of = 3, .is_mean = true}, {.of = 5}, {.of = 12}, {.of = 50}, {.of = 100}, {.of = 1000}},
        6};
}

static int compare(const void *one, const void *other) {
    const average_kind *a = one;
    const average_kind *b = other;
    return a->of != b->of ? a->of - b->of : b->is_mean - a->is_mean;
}

void averages_sort(average_list *list) {
    qsort(list->kinds, (size_t)list->count, sizeof *list->kinds, compare);
}

static bool has(const average_list *list, average_kind kind) {
    for (int i = 0; i < list->count; i++) {
        if (compare(&list->kinds[i], &kind) == 0) {
            return true;
        }
    }
    return false;
}

static bool skip_separators(text_cursor *text) {
    const char *start = text->at;
    while (cursor_skip_spaces(text) || cursor_take(text, ',') || cursor_take(text, ';')) {
    }
    return text->at != start;
}

rubik_status averages_read(const char *text, average_list *list, rubik_error *error) {
    average_list longer = *list;
    text_cursor rest = cursor_of(text);
    for (skip_separators(&rest); !cursor_at_end(rest);) {
        const text_cursor start = rest;
        const bool is_mean = !cursor_take_word(&rest, "ao") && cursor_take_word(&rest, "mo");
        uint32_t of = 0;
        if (cursor_take_number(&rest, &of) == 0 ||
            !(cursor_at_end(rest) || skip_separators(&rest))) {
            return cursor_refuse(start, error, "an average is written as ao25, and a mean as mo3");
        }
        if (of < AVERAGE_MIN_SOLVES || of > AVERAGE_MAX_SOLVES) {
            return cursor_refuse(start, error, "an average is of %d to %d solves",
                                 AVERAGE_MIN_SOLVES, AVERAGE_MAX_SOLVES);
        }
        const average_kind kind = {(int)of, is_mean};
        if (has(&longer, kind)) {
            continue;
        }
        if (longer.count == MOST_AVERAGES) {
            return cursor_refuse(start, error, "there is room for only %d averages", MOST_AVERAGES);
        }
        longer.kinds[longer.count++] = kind;
    }
    *list = longer;
    return RUBIK_OK;
}

short_text averages_name(average_kind kind) {
    return short_text_of("%s%d", kind.is_mean ? "mo" : "ao", kind.of);
}

short_text averages_text(const average_list *list) {
    short_text text = {""};
    for (int i = 0; i < list->count; i++) {
        short_text_add(&text, "%s%s", i > 0 ? " " : "", averages_name(list->kinds[i]).text);
    }
    return text;
}
