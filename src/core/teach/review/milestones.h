/* Each method is a route: a row of milestones that the cube passes in order. */
#ifndef CORE_TEACH_REVIEW_MILESTONES_H
#define CORE_TEACH_REVIEW_MILESTONES_H

#include "core/teach/review/trace.h"

/* What a milestone needs besides its pieces. */
enum {
    NEEDS_EO = 1,          /* every edge is oriented for F and B */
    NEEDS_TOP_CROSS = 2,   /* the top's edges show its colour */
    NEEDS_TOP_FACE = 4,    /* the whole top does */
    NEEDS_TOP_CORNERS = 8, /* a turn of the top would solve its corners */
    ALLOWS_M = 16,         /* the M slice may be out of line */
};

typedef struct {
    review_part_kind kind;
    const char *pieces; /* that are solved */
    int pairs;          /* at least so many are too, in any slots */
    unsigned needs;
} milestone;

typedef enum {
    ROUTE_CFOP,
    ROUTE_ROUX,
    ROUTE_EO_LINE,
    ROUTE_EO_CROSS,
    ROUTE_PETRUS,
    ROUTE_LAYERS,
    ROUTE_NONE, /* only the solved cube */
    ROUTE_COUNT
} route_id;

/* The places of some milestones in their routes. */
enum { CFOP_CROSS, CFOP_FIRST_PAIR, CFOP_LAST_PAIR = SLOT_COUNT, CFOP_OLL, CFOP_PLL };
enum { ROUX_FIRST_BLOCK, ROUX_SECOND_BLOCK, ROUX_CMLL };
enum { ZZ_EO, ZZ_F2L };
enum { PETRUS_222, PETRUS_223, PETRUS_EO, PETRUS_F2L };
enum { LAYERS_CROSS, LAYERS_FIRST, LAYERS_MIDDLE };

/* How a solve goes along a route, in the frame in which it gets on the soonest. */
typedef struct {
    const milestone *milestones;
    int count;
    int frame_index; /* cube_held() with it shows the trace's cube in the frame */
    cube_orientation frame;
    int reached; /* how many milestones */
    /* The first moment of each, from the last one's on. The trace's end if it was not reached. */
    int at[REVIEW_MAX_STEPS];
} route_fit;

route_fit route_follow(const solve_trace *trace, route_id route);

/* Both lower layers, and whatever else is asked for. */
milestone milestone_after_f2l(unsigned needs);

/* The first moment from `from` on that meets it, or REVIEW_UNKNOWN. */
int milestone_find(const solve_trace *trace, cube_orientation frame, milestone wanted, int from);
bool milestone_is_met(const solve_trace *trace, cube_orientation frame, milestone wanted,
                      int moment);

/* A bit for each slot whose pair is solved. */
unsigned slots_solved(const solve_trace *trace, cube_orientation frame, int moment);

/* The faces of a slot's edge, such as "FR". */
const char *slot_edge(int slot);

/* The cross and the pairs of these slots. */
piece_set slots_pieces(cube_orientation frame, unsigned slots);

#endif
