/* Which averages are wanted, as people write them: "mo3, ao5 ao1000". */
#ifndef RECORDS_TIMES_AVERAGES_H
#define RECORDS_TIMES_AVERAGES_H

#include "core/base/text_buffer.h"

enum { MOST_AVERAGES = 16, AVERAGE_MIN_SOLVES = 3, AVERAGE_MAX_SOLVES = 10000 };

typedef struct {
    int of;
    bool is_mean; /* nothing is dropped, so one DNF makes it a DNF */
} average_kind;

/* All zeros is an empty one. */
typedef struct {
    average_kind kinds[MOST_AVERAGES];
    int count;
} average_list;

/* Ao5, Ao12 and Ao100. */
average_list averages_basic(void);
/* Those with Mo3, Ao50 and Ao1000, shortest first. */
average_list averages_usual(void);

/* Adds those that the list lacks, or on a refusal leaves it as it was. A bare number is "ao". */
rubik_status averages_read(const char *text, average_list *list, rubik_error *error);

void averages_sort(average_list *list);

/* "ao12". */
short_text averages_name(average_kind kind);
/* "mo3 ao5 ao12". */
short_text averages_text(const average_list *list);

#endif
