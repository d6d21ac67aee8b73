/* What can be trained, as a table, and what its cases are on a cube. */
#ifndef VIEWER_GAME_PLACES_TRAIN_TOPICS_H
#define VIEWER_GAME_PLACES_TRAIN_TOPICS_H

#include "core/teach/cfop/own_algorithms.h"

/* In the order in which they are best learnt. */
typedef enum {
    TRAIN_CROSS,
    TRAIN_F2L,
    TRAIN_WHOLE_F2L,
    TRAIN_TWO_LOOK_OLL,
    TRAIN_TWO_LOOK_PLL,
    TRAIN_OLL,
    TRAIN_PLL,
    TRAIN_TOPIC_COUNT
} train_topic;

typedef struct {
    const char *name; /* in the stored progress */
    const char *title, *about;
    case_set set;
    /* With CASE_SET_COUNT it has sizes for cases, of which one is chosen: moves, or pairs. */
    int least_size, usual_size, most_size;
    /* With two looks, it has the cases of `first_look`, and then those of `set` that are left. */
    const char *look_titles[2];
    case_set first_look;
    bool has_largest_first; /* of its groups, which have no order of their own and so pack best */
} topic_info;

const topic_info *topic_info_of(train_topic topic);

static inline bool topic_has_sizes(train_topic topic) {
    return topic_info_of(topic)->set == CASE_SET_COUNT;
}

/* A topic's cases are numbered from 0, and a whole set's as in that set. */
typedef struct {
    train_topic topic;
    int number;
} train_case;

/* A bit for each case of a topic. */
typedef uint64_t case_bits;
enum { TOPIC_MOST_CASES = OLL_CASE_COUNT };

static inline case_bits case_bit(int number) {
    return (case_bits)1 << number;
}

static inline bool case_bits_has(case_bits cases, int number) {
    return number >= 0 && number < TOPIC_MOST_CASES && (cases & case_bit(number)) != 0;
}

static inline int case_bits_count(case_bits cases) {
    return __builtin_popcountll(cases);
}

int topic_case_count(train_topic topic);
case_bits topic_cases(train_topic topic);

typedef struct {
    const char *title;
    case_bits cases;
} case_group;

/* The cases of a topic that has no sizes, group by group. */
typedef struct {
    int numbers[TOPIC_MOST_CASES];
    int count;
    case_group groups[TOPIC_MOST_CASES];
    int group_count;
} topic_chart;

topic_chart topic_chart_of(train_topic topic);
case_bits topic_group_around(train_case which);

/* NULL if the topic has sizes. */
const cfop_case *train_case_known(train_case which);
int train_case_size(train_case which);

/* For the stored progress: "27", "Ua", "line", or a size. */
short_text train_case_id(train_case which);
/* "27", "Ua", "Line": for a small label. */
const char *train_case_tag(train_case which);
/* "OLL 27: Sune", "Ua perm", "Line", "A cross of 5 moves". */
short_text train_case_title(train_case which);
short_text train_title_of(const cfop_case *known);

#endif
