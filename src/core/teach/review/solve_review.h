/* The review of one solve of a 3x3, as a plain value: its method, its steps and their times. */
#ifndef CORE_TEACH_REVIEW_SOLVE_REVIEW_H
#define CORE_TEACH_REVIEW_SOLVE_REVIEW_H

#include "core/cube/state.h"

enum {
    REVIEW_MAX_MOVES = 4096,
    REVIEW_MAX_STEPS = 7,
    REVIEW_MAX_BETTER = 16,
    REVIEW_UNKNOWN = -1,
};

/* Moves are in any notation, with or without rotations. */
typedef struct {
    cube_state start; /* the scrambled cube */
    const cube_move *moves;
    const int32_t *times_ms; /* when each move was made, from the timer's start; or NULL */
    size_t count;
} review_input;

typedef enum {
    REVIEW_CFOP,
    REVIEW_ROUX,
    REVIEW_ZZ,
    REVIEW_PETRUS,
    REVIEW_LAYERS,   /* layer by layer */
    REVIEW_COMPUTER, /* short, with no stages at all */
    REVIEW_OTHER,    /* blindfolded, corners first, or too little done to tell */
    REVIEW_METHOD_COUNT
} review_method;

typedef enum {
    /* CFOP's four stages, in order. */
    PART_CROSS,
    PART_F2L,
    PART_OLL,
    PART_PLL,
    PART_PAIR,
    /* The steps of other methods. */
    PART_FIRST_BLOCK,
    PART_SECOND_BLOCK,
    PART_CMLL,
    PART_LAST_SIX_EDGES,
    PART_EO_LINE,
    PART_EO_CROSS,
    PART_BLOCK_222,
    PART_BLOCK_223,
    PART_EO,
    PART_FIRST_LAYER,
    PART_MIDDLE_LAYER,
    PART_LAST_LAYER,
    PART_WHOLE,
    PART_KIND_COUNT
} review_part_kind;

enum { REVIEW_STAGE_COUNT = PART_PLL + 1 };

/* A stretch of a solve. One that was skipped has no moves, and ends with the one before. The first
 * that was not reached has all the moves that are left. Times are 0 in a solve that has none. */
typedef struct {
    review_part_kind kind;
    bool reached;
    int first, end; /* its moves are the solve's from `first` up to, but without, `end` */
    int turns; /* as review_turn_span() groups its moves. A slice is two, and a rotation none */

    int32_t start_ms, end_ms;
    int32_t recognition_ms; /* until its first turn that is not of the top. The rest is execution */
    int32_t paused_ms;      /* the pauses in its execution */
    int pause_count;
    int fluent_turns; /* those made in the rest of its time */

    /* The cross and the pairs. `better` is `fewest` face turns, for the cube as held at `first`. */
    int fewest; /* or REVIEW_UNKNOWN */
    cube_move better[REVIEW_MAX_BETTER];
    uint8_t colours[2]; /* the sticker values of a pair's edge */
    int pair_count;     /* how many pairs it solved: 1 for an x-cross, 2 for two pairs at once */
    sticker_set goal;   /* the pieces that are solved at its end, where they are at `first` */

    /* OLL and PLL. */
    int case_index;    /* for case_of_index(), or REVIEW_UNKNOWN for a skip */
    int looks;         /* how many times the solver had to recognise a case; 0 for a skip */
    int32_t midway_ms; /* when OLL had its edges oriented, and PLL its corners in order */
} review_part;

typedef struct {
    review_method method;
    bool timed;
    int bottom;       /* the sticker value of the face that was built first */
    int32_t pause_ms; /* a gap between moves that is this long is a pause, for this solver */

    review_part whole; /* it is reached if the cube was solved */
    /* The steps of its own method. CFOP has seven: the cross, four pairs, OLL and PLL. */
    review_part steps[REVIEW_MAX_STEPS];
    int step_count;
    /* When the cube passed the goals of CFOP's stages, whatever the method. */
    review_part stages[REVIEW_STAGE_COUNT];
} solve_review;

/* How many of these moves are the next turn. A smart cube or a key makes a half turn as two
 * quarters, so in a timed solve they are one. A written solve counts as it is written. */
static inline int review_turn_span(const cube_move *moves, int count, bool timed) {
    return timed && count > 1 && moves[0].turns % 2 == 1 && move_equal(moves[0], moves[1]) ? 2 : 1;
}

static inline int32_t review_duration_ms(const review_part *part) {
    return part->end_ms - part->start_ms;
}

static inline bool review_is_skip(const review_part *part) {
    return part->reached && part->turns == 0;
}

/* 0 if it took no time. */
static inline double review_turns_per_second(const review_part *part) {
    return review_duration_ms(part) > 0 ? part->turns * 1000.0 / review_duration_ms(part) : 0;
}

#endif
