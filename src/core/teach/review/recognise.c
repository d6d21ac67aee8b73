/* Every solve passes every method's milestones in the end, as the solved cube meets them all. So a
 * method shows in a milestone that is passed well before CFOP would have passed it. */
#include "core/teach/review/recognise.h"

#include "core/base/array.h"
#include "core/cube/pieces.h"

enum {
    LEAST_STEP_TURNS = 3, /* no pair takes fewer */
    LONG_STEP_TURNS = 8,  /* more than luck or a cancelled move explains */
    COMPUTER_MOST_TURNS = 32,
    EO_KEPT_PERCENT = 75, /* F2 as two quarter turns, or F U F', loses it for a moment */
};

static int pairs_at(const solve_trace *trace, cube_orientation frame, int moment) {
    return __builtin_popcount(slots_solved(trace, frame, moment));
}

static int solved_among(const solve_trace *trace, int moment, const char *names) {
    return __builtin_popcountll(trace_solved(trace, moment) &
                                pieces_named(orientation_upright(), names));
}

static bool keeps_eo(const solve_trace *trace, cube_orientation frame, int from, int to) {
    const cube_axis axis = face_axis(frame.place[FACE_F]);
    int kept = 0;
    for (int moment = from; moment < to; moment++) {
        kept += trace_edges_are_oriented(&trace->moments[moment].cube, axis);
    }
    return trace_turns(trace, from, to) >= LONG_STEP_TURNS &&
           kept * 100 >= (to - from) * EO_KEPT_PERCENT;
}

/* Both blocks stand long before the cross does, and the top's corners come before it too. */
static bool is_roux(const solve_trace *trace, const route_fit *cfop, const route_fit *fit) {
    const int blocks = fit->at[ROUX_SECOND_BLOCK];
    if (fit->reached <= ROUX_SECOND_BLOCK || blocks == 0) {
        return false;
    }
    if (cfop->reached <= CFOP_LAST_PAIR) {
        return cfop->reached <= CFOP_FIRST_PAIR + 1;
    }
    return cfop->at[CFOP_LAST_PAIR - 1] > blocks && fit->at[ROUX_CMLL] < cfop->at[CFOP_LAST_PAIR] &&
           trace_turns(trace, blocks, cfop->at[CFOP_LAST_PAIR]) >= LONG_STEP_TURNS;
}

/* The edges are oriented before the pairs are begun, and stay so. */
static bool is_zz(const solve_trace *trace, const route_fit *cfop, const route_fit *fit) {
    const int oriented = fit->at[ZZ_EO];
    return fit->reached > ZZ_EO && oriented > 0 && pairs_at(trace, fit->frame, oriented) <= 1 &&
           oriented <= cfop->at[CFOP_CROSS] + 1 &&
           keeps_eo(trace, fit->frame, oriented, fit->at[ZZ_F2L]);
}

/* The same, where the cross follows the line at once. */
static bool is_eo_cross(const solve_trace *trace, const route_fit *cfop, const route_fit *fit) {
    const route_fit line = route_follow(trace, ROUTE_EO_LINE);
    return is_zz(trace, cfop, fit) &&
           trace_turns(trace, line.at[ZZ_EO], fit->at[ZZ_EO]) <= LEAST_STEP_TURNS + 1;
}

/* A 2x2x3 block stands before any cross, and the edges are oriented before the rest is built. */
static bool is_petrus(const solve_trace *trace, const route_fit *cfop, const route_fit *fit) {
    const int block = fit->at[PETRUS_223];
    return fit->reached > PETRUS_EO && block > 0 && block < cfop->at[CFOP_CROSS] &&
           fit->at[PETRUS_EO] < cfop->at[CFOP_LAST_PAIR - 1] &&
           trace_turns(trace, fit->at[PETRUS_EO], fit->at[PETRUS_F2L]) >= LONG_STEP_TURNS;
}

/* The first layer is whole while the middle one is not begun, but for an edge in place by luck. */
static bool is_layers(const solve_trace *trace, const route_fit *cfop, const route_fit *fit) {
    const int layer = fit->at[LAYERS_FIRST];
    if (fit->reached <= LAYERS_FIRST || layer == fit->at[LAYERS_CROSS]) {
        return false;
    }
    /* Two pairs may be luck either way. Then the last layer tells: a beginner twists it last. */
    const bool twists_last =
        trace_turns(trace, cfop->at[CFOP_OLL], cfop->at[CFOP_PLL]) <= 1 &&
        trace_turns(trace, cfop->at[CFOP_LAST_PAIR], cfop->at[CFOP_OLL]) > 2 * LONG_STEP_TURNS;
    return pairs_at(trace, fit->frame, layer) <= (twists_last ? 2 : 1);
}

/* Blindfolded and corners-first solves have nearly all of one kind of piece before they have built
 * anything of the other. */
static bool solves_one_kind_first(const solve_trace *trace, const route_fit *cfop) {
    const int blocks = route_follow(trace, ROUTE_ROUX).at[ROUX_SECOND_BLOCK];
    int since = 0; /* once may be luck */
    for (int moment = 1; moment < blocks; moment++) {
        const int corners = solved_among(trace, moment, "URF UFL ULB UBR DFR DLF DBL DRB");
        const int edges = solved_among(trace, moment, "UR UF UL UB DR DF DL DB FR FL BL BR");
        /* Parity leaves two of them for the end. */
        if (corners >= (moment < cfop->at[CFOP_CROSS] ? CORNER_COUNT - 2 : CORNER_COUNT) ||
            edges >= (moment < cfop->at[CFOP_FIRST_PAIR + 1] ? EDGE_COUNT - 2 : EDGE_COUNT)) {
            since = since > 0 ? since : moment;
            if (trace_turns(trace, since, moment) >= LONG_STEP_TURNS) {
                return true;
            }
        }
    }
    return false;
}

/* A computer's solution too may pass a cross, and then has all the rest at once. */
static bool has_cfop_steps(const solve_trace *trace, const route_fit *cfop) {
    if (cfop->reached < cfop->count) {
        return cfop->reached > CFOP_CROSS;
    }
    const int cross = trace_turns(trace, 0, cfop->at[CFOP_CROSS]);
    const int whole = trace_turns(trace, 0, trace->count);
    int steps = 0;
    for (int i = CFOP_FIRST_PAIR; i < cfop->count; i++) {
        steps += trace_turns(trace, cfop->at[i - 1], cfop->at[i]) >= LEAST_STEP_TURNS;
    }
    return cross == 0 || (steps >= 2 && 2 * cross <= whole) ||
           (steps >= 4 && whole > COMPUTER_MOST_TURNS);
}

/* The first that fits is taken. */
static const struct {
    review_method method;
    route_id route;
    bool (*fits)(const solve_trace *trace, const route_fit *cfop, const route_fit *fit);
} METHODS[] = {
    {REVIEW_ROUX, ROUTE_ROUX, is_roux},       {REVIEW_ZZ, ROUTE_EO_CROSS, is_eo_cross},
    {REVIEW_ZZ, ROUTE_EO_LINE, is_zz},        {REVIEW_PETRUS, ROUTE_PETRUS, is_petrus},
    {REVIEW_LAYERS, ROUTE_LAYERS, is_layers},
};

review_method recognise_method(const solve_trace *trace, const route_fit *cfop, route_fit *fit) {
    const bool has_steps = has_cfop_steps(trace, cfop);
    const bool is_short =
        cfop->reached == cfop->count && trace_turns(trace, 0, trace->count) <= COMPUTER_MOST_TURNS;
    const bool is_computer = is_short && !has_steps;
    if (!is_computer && !solves_one_kind_first(trace, cfop)) {
        for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
            *fit = route_follow(trace, METHODS[i].route);
            if (METHODS[i].fits(trace, cfop, fit)) {
                return METHODS[i].method;
            }
        }
        if (has_steps) {
            *fit = *cfop;
            return REVIEW_CFOP;
        }
    }
    *fit = route_follow(trace, ROUTE_NONE);
    return is_computer ? REVIEW_COMPUTER : REVIEW_OTHER;
}
