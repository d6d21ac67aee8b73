#include "viewer/game/places/train/topics.h"

#include "core/teach/cross_drill.h"

#include <assert.h>
#include <string.h>

static const topic_info topics[TRAIN_TOPIC_COUNT] = {
    {.name = "cross",
     .title = "The cross",
     .about = "Plan all four edges before the first turn, and build them on the bottom. No cross "
              "needs more than 8 moves, and most need 5 or 6.",
     .set = CASE_SET_COUNT,
     .least_size = 1,
     .usual_size = 4,
     .most_size = CROSS_MAX_LENGTH},
    {.name = "f2l",
     .title = "F2L",
     .about = "The first two layers: pair a corner with its edge, and put both in at once. Watch "
              "how each algorithm does that, and you need not learn it by heart.",
     .set = CASES_F2L},
    {.name = "whole-f2l",
     .title = "Whole F2L",
     .about = "The cross is done, and the pairs are yours. Turn slowly and never stop: while one "
              "pair goes in, look for the next.",
     .set = CASE_SET_COUNT,
     .least_size = 2,
     .usual_size = 4,
     .most_size = 4},
    {.name = "two-look-oll",
     .title = "Two-look OLL",
     .about = "Make the top one colour in two steps: its edges, and then its corners.",
     .set = CASES_OLL,
     .look_titles = {"First look: the edges", "Second look: the corners"},
     .first_look = CASES_OLL_EDGES},
    {.name = "two-look-pll",
     .title = "Two-look PLL",
     .about = "Put the top pieces in their places in two steps: the corners, and then the edges.",
     .set = CASES_PLL,
     .look_titles = {"First look: the corners", "Second look: the edges"},
     .first_look = CASES_PLL_CORNERS},
    {.name = "oll",
     .title = "OLL",
     .about = "Make the top one colour with one algorithm. Learn it last, a shape at a time.",
     .set = CASES_OLL,
     .has_largest_first = true},
    {.name = "pll",
     .title = "PLL",
     .about = "Put all the top pieces in their places with one algorithm. Learn it before OLL.",
     .set = CASES_PLL},
};

const topic_info *topic_info_of(train_topic topic) {
    return &topics[topic];
}

/* ---- Cases ---- */

static bool has_two_looks(train_topic topic) {
    return topics[topic].look_titles[0] != NULL;
}

/* NULL past the last. */
static const cfop_case *two_look_case(const topic_info *info, int number) {
    const int firsts = case_count(info->first_look);
    if (number < firsts) {
        return case_at(info->first_look, number);
    }
    for (int index = 0, seen = firsts; index < case_count(info->set); index++) {
        if (case_at(info->set, index)->two_look && seen++ == number) {
            return case_at(info->set, index);
        }
    }
    return NULL;
}

const cfop_case *train_case_known(train_case which) {
    const topic_info *info = &topics[which.topic];
    return topic_has_sizes(which.topic) ? NULL
           : has_two_looks(which.topic) ? two_look_case(info, which.number)
                                        : case_at(info->set, which.number);
}

int train_case_size(train_case which) {
    return topics[which.topic].least_size + which.number;
}

short_text train_case_id(train_case which) {
    const cfop_case *known = train_case_known(which);
    return known != NULL ? short_text_of("%s", known->id)
                         : short_text_of("%d", train_case_size(which));
}

const char *train_case_tag(train_case which) {
    const cfop_case *known = train_case_known(which);
    return has_two_looks(which.topic) && known->set != CASES_PLL ? known->name : known->id;
}

short_text train_title_of(const cfop_case *known) {
    const bool has_number = known->set == CASES_F2L || known->set == CASES_OLL;
    return has_number ? short_text_of("%s: %s", case_label_of(known).text, known->name)
                      : short_text_of("%s", known->name);
}

short_text train_case_title(train_case which) {
    const int size = train_case_size(which);
    return !topic_has_sizes(which.topic) ? train_title_of(train_case_known(which))
           : which.topic == TRAIN_CROSS
               ? short_text_of("A cross of %d %s", size, size == 1 ? "move" : "moves")
               : short_text_of("%d pairs", size);
}

/* ---- Topics ---- */

int topic_case_count(train_topic topic) {
    if (!has_two_looks(topic)) {
        return topic_has_sizes(topic) ? topics[topic].most_size - topics[topic].least_size + 1
                                      : case_count(topics[topic].set);
    }
    int count = 0;
    while (two_look_case(&topics[topic], count) != NULL) {
        count++;
    }
    return count;
}

case_bits topic_cases(train_topic topic) {
    return case_bit(topic_case_count(topic)) - 1;
}

static const char *group_of(train_case which) {
    const topic_info *info = &topics[which.topic];
    const cfop_case *known = train_case_known(which);
    return has_two_looks(which.topic) ? info->look_titles[known->set == info->set] : known->group;
}

case_bits topic_group_around(train_case which) {
    const char *title = group_of(which);
    const int count = topic_case_count(which.topic);
    case_bits cases = 0;
    for (int number = 0; number < count; number++) {
        if (strcmp(group_of((train_case){which.topic, number}), title) == 0) {
            cases |= case_bit(number);
        }
    }
    return cases;
}

topic_chart topic_chart_of(train_topic topic) {
    assert(!topic_has_sizes(topic));
    topic_chart chart = {0};
    for (case_bits left = topic_cases(topic); left != 0;) {
        const train_case first = {topic, __builtin_ctzll(left)};
        const case_group group = {group_of(first), topic_group_around(first)};
        int at = chart.group_count++;
        for (; topics[topic].has_largest_first && at > 0 &&
               case_bits_count(chart.groups[at - 1].cases) < case_bits_count(group.cases);
             at--) {
            chart.groups[at] = chart.groups[at - 1];
        }
        chart.groups[at] = group;
        left &= ~group.cases;
    }
    for (int group = 0; group < chart.group_count; group++) {
        for (case_bits left = chart.groups[group].cases; left != 0; left &= left - 1) {
            chart.numbers[chart.count++] = __builtin_ctzll(left);
        }
    }
    return chart;
}
