/* Each habit is priced against the same solver's own pace, and never against a champion's. Practice
 * is taken to win half of what a habit costs. New algorithms win all of it, once they are learnt.
 * In solves without times every turn costs TURN_MS and nothing else costs anything, so the same
 * sums give turns. */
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
    TURN_MS = 1000,
    LEAST_UNTIMED_SAVING_MS = TURN_MS / 2,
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
    int solves, bottom;
    bool timed;
} habit_tally;

static double positive(double value) {
    return value > 0 ? value : 0;
}

static double cost_ms(const review_part *part, bool timed) {
    return timed ? review_duration_ms(part) : (double)part->turns * TURN_MS;
}

/* A turn that is left out is saved whole, but a better line is slower to find. */
static double practice_wins(bool timed) {
    return timed ? PRACTICE_WINS : 1;
}

/* The time of a turn while the hands are moving, over some steps. */
static double pace_ms(const solve_review *review, int first, int last) {
    if (!review->timed) {
        return TURN_MS;
    }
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
    cross->saving_ms +=
        practice_wins(review->timed) * positive(cost_ms(step, review->timed) - fair * pace);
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
        turning->saving_ms +=
            practice_wins(review->timed) * positive(pair->turns - fewest - SPARE_TURNS) * pace;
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
    const double ms = cost_ms(part, tally->timed);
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
        layers->saving_ms += cost_ms(f2l, review->timed) * (1 - (double)F2L_TURNS / f2l->turns);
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
                          "Turn slowly and without stopping, and find the next pair meanwhile."},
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

const char *focus_stage_title(review_part_kind stage) {
    static const char *const titles[REVIEW_STAGE_COUNT] = {"Cross", "F2L", "OLL", "PLL"};
    return titles[stage];
}

short_text focus_saving_text(const session_focus *focus) {
    if (focus->saving_turns > 0) {
        const int turns = (int)(focus->saving_turns + 0.5);
        return short_text_of("%d turn%s", turns, turns == 1 ? "" : "s");
    }
    return short_text_of("%.*f s", focus->saving_ms < 3000, focus->saving_ms / 1000.0);
}

static short_text evidence(focus_kind kind, const habit_tally *tally) {
    const habit *costly = &tally->of[kind];
    const int solves = tally->solves;
    const double seen = costly->seen / solves;
    const double wanted = costly->wanted / solves;
    const char *stage = focus_stage_title(ADVICE[kind].drill);
    switch (kind) {
    case FOCUS_CROSS:
        return short_text_of("Your cross takes %.*f turns where %.*f would do.", solves > 1, seen,
                             solves > 1, wanted);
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
        return short_text_of("%s takes you %.*f %s, with more than %s in %.0f%% of solves.", stage,
                             tally->timed, wanted, tally->timed ? "s" : "turns",
                             kind < FOCUS_OLL_ONE_LOOK ? "two looks" : "one look", 100 * seen);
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

static void explain(const habit_tally *tally, session_focus *focus) {
    const int solves = focus->solve_count;
    short_text words = evidence(focus->kind, tally);
    const bool has_spare =
        !tally->timed && (focus->kind == FOCUS_CROSS || focus->kind == FOCUS_PAIR_TURNS);
    short_text_add(&words, " %s could save about %s a solve",
                   has_spare ? "Even with two to spare for easier moves, you" : "You",
                   focus_saving_text(focus).text);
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

static void explain_none(bool timed, session_focus *focus) {
    const bool has_solves = focus->solve_count > 0;
    snprintf(focus->title, sizeof focus->title,
             has_solves ? "Nothing stands out" : "No solves to weigh");
    snprintf(
        focus->reason, sizeof focus->reason,
        !has_solves ? "Advice needs finished solves by CFOP or layer by layer."
        : timed
            ? "No one habit costs you a tenth of a second. What is left is turning speed."
            : "No step takes many more turns than it needs. Timed moves would show the pauses.");
}

short_text report_details(const session_report *report) {
    short_text lines = {""};
    for (int i = 1; i < report->advice_count; i++) {
        short_text_add(&lines, "Next: %s, for about %s a solve.\n", report->advice[i].title,
                       focus_saving_text(&report->advice[i]).text);
    }
    for (int stage = 0; report->advice[0].solve_count > 1 && stage < REVIEW_STAGE_COUNT; stage++) {
        short_text_add(&lines, "Mean %-5s", focus_stage_title((review_part_kind)stage));
        if (report->timed) {
            short_text_add(&lines, " %6.2f s", report->mean_ms[stage] / 1000);
        }
        short_text_add(&lines, " %5.1f turns\n", report->mean_turns[stage]);
    }
    return lines;
}

/* ---- The session ---- */

static bool counts(const solve_review *review, review_method method, bool timed) {
    return review->timed == timed && review->whole.reached && review->method == method;
}

static void weigh_all(const solve_review *reviews, size_t count, habit_tally *tally,
                      session_report *report) {
    for (size_t i = 0; i < count; i++) {
        tally->timed |=
            counts(&reviews[i], REVIEW_CFOP, true) || counts(&reviews[i], REVIEW_LAYERS, true);
    }
    int lead_of_cfop = 0;
    for (size_t i = 0; i < count; i++) {
        lead_of_cfop += counts(&reviews[i], REVIEW_CFOP, tally->timed) -
                        counts(&reviews[i], REVIEW_LAYERS, tally->timed);
    }
    const review_method method = lead_of_cfop >= 0 ? REVIEW_CFOP : REVIEW_LAYERS;
    for (size_t i = 0; i < count; i++) {
        if (!counts(&reviews[i], method, tally->timed)) {
            continue;
        }
        (method == REVIEW_CFOP ? weigh_cfop : weigh_layers)(&reviews[i], tally);
        tally->bottom = reviews[i].bottom;
        tally->solves++;
        for (int stage = 0; stage < REVIEW_STAGE_COUNT; stage++) {
            const review_part *part = &reviews[i].stages[stage];
            report->mean_ms[stage] +=
                (review_duration_ms(part) - report->mean_ms[stage]) / tally->solves;
            report->mean_turns[stage] += (part->turns - report->mean_turns[stage]) / tally->solves;
        }
    }
}

/* The costliest habit of the stages that have no bit in `advised`. */
static session_focus next_focus(const habit_tally *tally, unsigned advised) {
    session_focus focus = {.bottom = tally->bottom, .solve_count = tally->solves};
    double most_ms =
        (double)(tally->timed ? LEAST_SAVING_MS : LEAST_UNTIMED_SAVING_MS) * tally->solves;
    for (focus_kind kind = FOCUS_CROSS; kind < FOCUS_KIND_COUNT; kind++) {
        if (tally->of[kind].saving_ms > most_ms && (advised >> ADVICE[kind].drill & 1) == 0) {
            most_ms = tally->of[kind].saving_ms;
            focus.kind = kind;
        }
    }
    if (focus.kind == FOCUS_NONE) {
        explain_none(tally->timed, &focus);
        return focus;
    }
    focus.drill = ADVICE[focus.kind].drill;
    focus.saving_ms = tally->timed ? (int32_t)(most_ms / tally->solves) : 0;
    focus.saving_turns = tally->timed ? 0 : most_ms / tally->solves / TURN_MS;
    choose_cases(tally->of[focus.kind], &focus);
    explain(tally, &focus);
    return focus;
}

session_report report_of_session(const solve_review *reviews, size_t count) {
    habit_tally tally = {0};
    session_report report = {0};
    weigh_all(reviews, count, &tally, &report);
    take_one_step_at_a_time(&tally, FOCUS_OLL_TWO_LOOKS, FOCUS_OLL_ONE_LOOK);
    take_one_step_at_a_time(&tally, FOCUS_PLL_TWO_LOOKS, FOCUS_PLL_ONE_LOOK);
    report.timed = tally.timed;
    unsigned advised = 0;
    while (report.advice_count < REVIEW_STAGE_COUNT) {
        const session_focus focus = next_focus(&tally, advised);
        if (focus.kind != FOCUS_NONE || report.advice_count == 0) {
            report.advice[report.advice_count++] = focus;
        }
        if (focus.kind == FOCUS_NONE) {
            break;
        }
        advised |= 1U << focus.drill;
    }
    return report;
}

session_focus focus_of_session(const solve_review *reviews, size_t count) {
    return report_of_session(reviews, count).advice[0];
}
