/* The one thing that would save the most over a session: time, or turns if it has no times. */
#ifndef CORE_TEACH_REVIEW_FOCUS_H
#define CORE_TEACH_REVIEW_FOCUS_H

#include "core/base/text_buffer.h"
#include "core/teach/review/review.h"

enum { FOCUS_RECENT_SOLVES = 50, FOCUS_MAX_CASES = 6 };

typedef enum {
    FOCUS_NONE, /* there is no finished solve to weigh, or nothing stands out */
    FOCUS_CROSS,
    FOCUS_LOOK_AHEAD,
    FOCUS_PAIR_TURNS,
    FOCUS_LEARN_PAIRS, /* for those who solve layer by layer */
    FOCUS_OLL_TWO_LOOKS,
    FOCUS_PLL_TWO_LOOKS,
    FOCUS_OLL_ONE_LOOK,
    FOCUS_PLL_ONE_LOOK,
    FOCUS_OLL_SLOW,
    FOCUS_PLL_SLOW,
    FOCUS_KIND_COUNT
} focus_kind;

typedef struct {
    focus_kind kind;
    review_part_kind drill;     /* PART_CROSS, PART_F2L, PART_OLL or PART_PLL */
    int cases[FOCUS_MAX_CASES]; /* for case_of_index(), the costliest first */
    int case_count;
    int bottom;          /* the sticker value of the newest solve's cross */
    int solve_count;     /* how many solves were weighed */
    int32_t saving_ms;   /* an estimate, for each solve; 0 if they have no times */
    double saving_turns; /* the same for solves without times, and otherwise 0 */
    char title[64];      /* "Plan the whole cross" */
    char reason[400];    /* the figures behind it, the saving, and what to do */
} session_focus;

typedef struct {
    /* The one thing, which is always there, and then the best for each other stage that has any. */
    session_focus advice[REVIEW_STAGE_COUNT];
    int advice_count;
    bool timed;
    double mean_ms[REVIEW_STAGE_COUNT], mean_turns[REVIEW_STAGE_COUNT];
} session_report;

/* Weighs the finished solves among these, which are oldest first and have been through shortest.h:
 * those with times, or if there are none the others, by their turns. Callers pass the last
 * FOCUS_RECENT_SOLVES or fewer, as older ones say little of how one solves today. */
session_report report_of_session(const solve_review *reviews, size_t count);

/* Its first advice alone. */
session_focus focus_of_session(const solve_review *reviews, size_t count);

/* "Cross", "F2L", "OLL" or "PLL". */
const char *focus_stage_title(review_part_kind stage);

/* "2.4 s", or "3 turns". */
short_text focus_saving_text(const session_focus *focus);

/* The further advice and the means, as lines of plain text. There may be none. */
short_text report_details(const session_report *report);

#endif
