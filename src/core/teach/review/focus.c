/* Each habit is priced against the same solver's own pace, and never against a champion's. Practice
 * is taken to win half of what a habit costs. New algorithms win all of it, once they are learnt.
 */
#include "core/teach/review/focus.h"

#include "core/teach/cfop/cases.h"
#include "core/teach/review/milestones.h"

#include <stdio.h>

enum {
    SPARE_TURNS = 2,       /* over the fewest: good solvers spend as many on easier moves */
    RECOGNITION_TURNS = 3, /* a known case is seen in the time of so many turns */
    OLL_TURNS = 11,        /* a usual algorithm, with its turns of the top */
    PLL_TURNS = 15,
    F2L_TURNS = 40, /* four pairs, by someone who has just learnt them */
    LEAST_SAVING_MS = 100,
    ENOUGH_SOLVES = 5,
};

static const double PRACTICE_WINS = 0.5;

/* What one habit costs, summed over the solves, and two figures that show it. */
typedef struct {
    double saving_ms;
    double seen, wanted;
    double case_ms[CASE_COUNT];
} habit;

typedef struct {
    habit of[FOCUS_KIND_COUNT];
    int solves;
} habit_tally;

static double positive(double value) {
    return value > 0 ? value : 0;
}

/* The time of a turn while the hands are moving, over some steps. */
static double pace_ms(const solve_review *review, int first, int last) {
    double ms = 0;
    int turns = 0;
    for (int i = first; i <= last; i++) {
        const review_part *step = &review->steps[i];
        ms += review_duration_ms(step) - step->recognition_ms - step->paused_ms;
        turns += step->fluent_turns;
    }
    return turns > 0 ? ms / turns : 0;
}

static void weigh_cross(const solve_review *review, double pace, habit *cross) {
    const review_part *step = &review->steps[CFOP_CROSS];
    const int fewest = step->fewest != REVIEW_UNKNOWN ? step->fewest : step->turns;
    const int fair = fewest + SPARE_TURNS < step->turns ? fewest + SPARE_TURNS : step->turns;
    cross->saving_ms += PRACTICE_WINS * positive(review_duration_ms(step) - fair * pace);
    cross->seen += step->turns;
    cross->wanted += fewest;
}

static void weigh_pairs(const solve_review *review, double pace, habit_tally *tally) {
    const review_part *f2l = &review->stages[PART_F2L];
    habit *looking = &tally->of[FOCUS_LOOK_AHEAD];
    const double still_ms = positive(review_duration_ms(f2l) - f2l->turns * pace);
    looking->saving_ms += PRACTICE_WINS * still_ms;
    looking->seen += still_ms / 1000;
    looking->wanted += review_duration_ms(f2l) / 1000.0;

    habit *turning = &tally->of[FOCUS_PAIR_TURNS];
    for (int i = CFOP_FIRST_PAIR; i <= CFOP_LAST_PAIR; i++) {
        const review_part *pair = &review->steps[i];
        const int fewest = pair->fewest != REVIEW_UNKNOWN ? pair->fewest : pair->turns;
        turning->saving_ms += PRACTICE_WINS * positive(pair->turns - fewest - SPARE_TURNS) * pace;
        turning->seen += pair->turns;
        turning->wanted += fewest;
    }
}

static void charge(habit *costly, const review_part *part, double ms) {
    costly->saving_ms += positive(ms);
    costly->case_ms[part->case_index] += positive(ms);
}

static void weigh_case(const review_part *part, double pace, habit_tally *tally) {
    const bool is_oll = part->kind == PART_OLL;
    habit *two_looks = &tally->of[is_oll ? FOCUS_OLL_TWO_LOOKS : FOCUS_PLL_TWO_LOOKS];
    habit *one_look = &tally->of[is_oll ? FOCUS_OLL_ONE_LOOK : FOCUS_PLL_ONE_LOOK];
    habit *slow = &tally->of[is_oll ? FOCUS_OLL_SLOW : FOCUS_PLL_SLOW];
    const double ms = review_duration_ms(part);
    two_looks->seen += part->looks > 2;
    one_look->seen += part->looks > 1;
    two_looks->wanted = one_look->wanted = slow->wanted += ms / 1000;
    slow->seen += part->recognition_ms / 1000.0;
    if (part->looks > 2) {
        two_looks->saving_ms += ms * (part->looks - 2) / part->looks;
    }
    if (part->looks > 1) {
        charge(one_look, part, ms - part->recognition_ms - (is_oll ? OLL_TURNS : PLL_TURNS) * pace);
    } else if (part->looks == 1) {
        charge(slow, part, PRACTICE_WINS * (ms - (part->turns + RECOGNITION_TURNS) * pace));
    }
}

static void weigh_cfop(const solve_review *review, habit_tally *tally) {
    const double pace = pace_ms(review, CFOP_CROSS, CFOP_LAST_PAIR);
    const double algorithm_pace = pace_ms(review, CFOP_OLL, CFOP_PLL);
    weigh_cross(review, pace, &tally->of[FOCUS_CROSS]);
    weigh_pairs(review, pace, tally);
    weigh_case(&review->steps[CFOP_OLL], algorithm_pace, tally);
    weigh_case(&review->steps[CFOP_PLL], algorithm_pace, tally);
}

static void weigh_layers(const solve_review *review, habit_tally *tally) {
    const review_part *f2l = &review->stages[PART_F2L];
    habit *layers = &tally->of[FOCUS_LEARN_PAIRS];
    weigh_cross(review, pace_ms(review, LAYERS_CROSS, LAYERS_MIDDLE), &tally->of[FOCUS_CROSS]);
    if (f2l->turns > F2L_TURNS) {
        layers->saving_ms += review_duration_ms(f2l) * (1 - (double)F2L_TURNS / f2l->turns);
    }
    layers->seen += f2l->turns;
    layers->wanted += F2L_TURNS;
}

/* Someone who often takes three looks is not sent on to one. */
static void take_one_step_at_a_time(habit_tally *tally, focus_kind two_looks, focus_kind one_look) {
    if (tally->of[two_looks].seen * 4 > tally->solves) {
        tally->of[one_look].saving_ms = 0;
    }
}

/* ---- The words ---- */

static const struct {
    review_part_kind drill;
    const char *title, *remedy;
} ADVICE[FOCUS_KIND_COUNT] = {
    [FOCUS_CROSS] = {PART_CROSS, "Plan the whole cross",
                     "Work it all out during inspection, and then turn without stopping."},
    [FOCUS_LOOK_AHEAD] = {PART_F2L, "Look ahead in F2L",
                          "Drill the cases until they need no watching. Then turn slowly, and find "
                          "the next pair meanwhile."},
    [FOCUS_PAIR_TURNS] = {PART_F2L, "Solve the pairs in fewer turns",
                          "Learn the short way for each case."},
    [FOCUS_LEARN_PAIRS] = {PART_F2L, "Solve each corner with its edge",
                           "That is F2L, and it is slower at first."},
    [FOCUS_OLL_TWO_LOOKS] = {PART_OLL, "Learn all of two-look OLL",
                             "Its 10 algorithms end the repeats."},
    [FOCUS_PLL_TWO_LOOKS] = {PART_PLL, "Learn all of two-look PLL",
                             "Its 6 algorithms end the repeats."},
    [FOCUS_OLL_ONE_LOOK] = {PART_OLL, "Learn OLL in one look",
                            "That is with all 57 cases learnt. Start with"},
    [FOCUS_PLL_ONE_LOOK] = {PART_PLL, "Learn PLL in one look",
                            "That is with all 21 cases learnt. Start with"},
    [FOCUS_OLL_SLOW] = {PART_OLL, "Know your OLL cases at a glance", "The slowest were"},
    [FOCUS_PLL_SLOW] = {PART_PLL, "Know your PLL cases at a glance", "The slowest were"},
};

static short_text evidence(focus_kind kind, const habit *costly, int solves) {
    const double seen = costly->seen / solves;
    const double wanted = costly->wanted / solves;
    const char *stage = ADVICE[kind].drill == PART_OLL ? "OLL" : "PLL";
    switch (kind) {
    case FOCUS_CROSS:
        return short_text_of("Your cross takes %.1f turns where %.1f would do.", seen, wanted);
    case FOCUS_LOOK_AHEAD:
        return short_text_of("Your hands are still for %.1f s of F2L's %.1f s.", seen, wanted);
    case FOCUS_PAIR_TURNS:
        return short_text_of("Your pairs take %.0f turns where %.0f would do.", seen, wanted);
    case FOCUS_LEARN_PAIRS:
        return short_text_of("Two layers take you %.0f turns, and pairs about %.0f.", seen, wanted);
    case FOCUS_OLL_SLOW:
    case FOCUS_PLL_SLOW:
        return short_text_of("%s takes you %.1f s, and %.1f s of it is recognition.", stage, wanted,
                             seen);
    default:
        return short_text_of("%s takes you %.1f s, with more than %s in %.0f%% of solves.", stage,
                             wanted, kind < FOCUS_OLL_ONE_LOOK ? "two looks" : "one look",
                             100 * seen);
    }
}

static void choose_cases(habit costly, session_focus *focus) {
    while (focus->case_count < FOCUS_MAX_CASES) {
        int worst = 0;
        for (int i = 1; i < CASE_COUNT; i++) {
            worst = costly.case_ms[i] > costly.case_ms[worst] ? i : worst;
        }
        if (costly.case_ms[worst] < LEAST_SAVING_MS) {
            return;
        }
        costly.case_ms[worst] = 0;
        focus->cases[focus->case_count++] = worst;
    }
}

static void explain(const habit *costly, session_focus *focus) {
    const int solves = focus->solve_count;
    short_text words = evidence(focus->kind, costly, solves);
    short_text_add(&words, " You could save about %.*f s a solve", focus->saving_ms < 3000,
                   focus->saving_ms / 1000.0);
    if (solves < ENOUGH_SOLVES) {
        short_text_add(&words, ", judging by only %d", solves);
    }
    short_text_add(&words, ". %s", ADVICE[focus->kind].remedy);
    for (int i = 0; i < focus->case_count; i++) {
        short_text_add(&words, " %s%s", case_of_index(focus->cases[i])->id,
                       i + 1 < focus->case_count ? "," : ".");
    }
    snprintf(focus->title, sizeof focus->title, "%s", ADVICE[focus->kind].title);
    snprintf(focus->reason, sizeof focus->reason, "%.*s", (int)sizeof focus->reason - 1,
             words.text);
}

static void explain_none(session_focus *focus) {
    const bool has_solves = focus->solve_count > 0;
    snprintf(focus->title, sizeof focus->title,
             has_solves ? "Nothing stands out" : "No solves to weigh");
    snprintf(focus->reason, sizeof focus->reason,
             has_solves
                 ? "No one habit costs you a tenth of a second. What is left is turning speed."
                 : "Advice needs finished solves with timed moves, by CFOP or layer by layer.");
}

static bool counts(const solve_review *review, review_method method) {
    return review->timed && review->whole.reached && review->method == method;
}

session_focus focus_of_session(const solve_review *reviews, size_t count) {
    int lead_of_cfop = 0;
    for (size_t i = 0; i < count; i++) {
        lead_of_cfop += counts(&reviews[i], REVIEW_CFOP) - counts(&reviews[i], REVIEW_LAYERS);
    }
    const review_method method = lead_of_cfop >= 0 ? REVIEW_CFOP : REVIEW_LAYERS;
    habit_tally tally = {0};
    session_focus focus = {0};
    for (size_t i = 0; i < count; i++) {
        if (counts(&reviews[i], method)) {
            (method == REVIEW_CFOP ? weigh_cfop : weigh_layers)(&reviews[i], &tally);
            focus.bottom = reviews[i].bottom;
            focus.solve_count = ++tally.solves;
        }
    }
    take_one_step_at_a_time(&tally, FOCUS_OLL_TWO_LOOKS, FOCUS_OLL_ONE_LOOK);
    take_one_step_at_a_time(&tally, FOCUS_PLL_TWO_LOOKS, FOCUS_PLL_ONE_LOOK);
    tally.of[FOCUS_NONE].saving_ms = (double)LEAST_SAVING_MS * tally.solves;
    for (focus_kind kind = FOCUS_NONE; kind < FOCUS_KIND_COUNT; kind++) {
        focus.kind = tally.of[kind].saving_ms > tally.of[focus.kind].saving_ms ? kind : focus.kind;
    }
    if (focus.kind == FOCUS_NONE) {
        explain_none(&focus);
        return focus;
    }
    focus.drill = ADVICE[focus.kind].drill;
    focus.saving_ms = (int32_t)(tally.of[focus.kind].saving_ms / tally.solves);
    choose_cases(tally.of[focus.kind], &focus);
    explain(&tally.of[focus.kind], &focus);
    return focus;
}
