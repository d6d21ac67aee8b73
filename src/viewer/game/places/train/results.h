/* How the tries at each case have gone, and which case is to come next. */
#ifndef VIEWER_GAME_PLACES_TRAIN_RESULTS_H
#define VIEWER_GAME_PLACES_TRAIN_RESULTS_H

#include "viewer/game/places/train/topics.h"

enum { RECENT_TRIES = 5, TRY_MISSED = 0, TRY_MAX_MS = 3600000 };

/* All zeros has not been tried. */
typedef struct {
    uint32_t tries, misses;
    uint32_t best_ms;              /* 0 until a try has succeeded */
    uint32_t recent[RECENT_TRIES]; /* the latest first: its milliseconds, or TRY_MISSED */
} case_results;

/* `ms` is at least 1, or TRY_MISSED. */
void results_add(case_results *results, uint32_t ms);

/* The median of the recent times, which one interruption cannot spoil. 0 if there are none. */
uint32_t results_usual_ms(const case_results *results);
int results_recent_misses(const case_results *results);
bool results_last_succeeded(const case_results *results);

/* The rest take the results of all of a topic's cases, by number. */

/* The cases with a recent miss, and the slowest quarter of those that have a time. */
case_bits results_slow_cases(const case_results *all, case_bits among);

/* How likely each case is, as against the others: 100 for one of middling speed with no recent
 * miss, and 0 for those that are not `among` the cases. */
void results_weigh(const case_results *all, case_bits among, uint32_t weights[TOPIC_MOST_CASES]);

/* Draws a case by those weights. `last` is not drawn again, unless so few are left that this would
 * tell what comes next. `among` is not empty. */
int results_draw(const case_results *all, case_bits among, int last, random_source *random);

#endif
