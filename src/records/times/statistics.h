/* Bests, means and trimmed averages, by the WCA's rules. */
#ifndef RECORDS_TIMES_STATISTICS_H
#define RECORDS_TIMES_STATISTICS_H

#include "core/base/text_buffer.h"
#include "records/times/averages.h"
#include "records/times/database.h"
#include "records/times/histogram.h"

/* Hundredths of a second, or RESULT_DNF or RESULT_NONE, which compare as worse than any time. */
typedef int32_t times_result;
enum { RESULT_DNF = INT32_MAX - 1, RESULT_NONE = INT32_MAX };

typedef struct {
    average_kind kind;
    times_result current; /* RESULT_NONE with too few solves */
    times_result best;
    times_result earlier_best; /* before the last solve */
    size_t best_start;         /* the index of the first solve of the best */
} times_average;

typedef struct {
    size_t count; /* with the DNFs */
    size_t dnf_count;
    times_result best;
    times_result earlier_best; /* before the last solve */
    times_result mean;         /* without the DNFs */
    times_average averages[MOST_AVERAGES];
    int average_count;
    times_histogram histogram;
} times_statistics;

/* With its penalty, and cut to a hundredth. */
times_result times_solve_result(const solve_record *solve);

/* The results of a session's solves, which the caller frees. NULL if there is no memory. */
times_result *times_results_of(const solve_record *solves, size_t count);

/* Each average takes about a tenth of a second for a million results. */
times_statistics times_statistics_for(const times_result *results, size_t count,
                                      const average_list *averages);
/* The same with the basic averages. */
times_statistics times_statistics_of(const times_result *results, size_t count);

/* Whether a result is a record. A first one beats nothing, so it is none. */
static inline bool times_result_beats(times_result result, times_result earlier_best) {
    return result < earlier_best && earlier_best < RESULT_DNF;
}

/* The record that results[index] set: 1 for the best single or, if it is the last of `all`, the
 * length of the longest average that it made the best. 0 for none. */
int times_record_of(const times_statistics *all, const times_result *results, size_t index);

/* Marks those of `kind.of` solves that their average drops. Of equal ones, the first is dropped as
 * a best and the last as a worst. */
void times_mark_dropped(const solve_record *solves, average_kind kind, bool *is_dropped);

/* For a chart: averages[i] is the average of the `of` results that end with results[i], where `of`
 * is from 3 to AVERAGE_MAX_SOLVES. */
void times_rolling_average(const times_result *results, size_t count, int of,
                           times_result *averages);

/* "9.81", "1:02.50", "DNF", or "-" for RESULT_NONE. */
short_text times_result_text(times_result result);

/* "9.81", "14.20+" with the two seconds included, or "DNF(13.10)". */
short_text times_solve_text(const solve_record *solve);

#endif
