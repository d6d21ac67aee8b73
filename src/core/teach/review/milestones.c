#include "core/teach/review/milestones.h"

#include <limits.h>

#define LINE "DF DB"
#define CROSS LINE " DL DR"
#define LEFT_BLOCK "DL FL BL DLF DBL"
#define BOTH_BLOCKS LEFT_BLOCK " DR FR BR DFR DRB"
#define F2L LINE " " BOTH_BLOCKS
#define EVERY_PIECE F2L " UF UR UB UL URF UFL ULB UBR"

typedef struct {
    int count;
    int frame_step; /* QUARTERS if it is all one which side is in front */
    milestone milestones[REVIEW_MAX_STEPS];
} route_row;

static const route_row ROUTES[ROUTE_COUNT] = {
    [ROUTE_CFOP] = {7,
                    QUARTERS,
                    {{PART_CROSS, CROSS, 0, 0},
                     {PART_PAIR, CROSS, 1, 0},
                     {PART_PAIR, CROSS, 2, 0},
                     {PART_PAIR, CROSS, 3, 0},
                     {PART_PAIR, CROSS, 4, 0},
                     {PART_OLL, F2L, 0, NEEDS_TOP_FACE},
                     {PART_PLL, EVERY_PIECE, 0, 0}}},
    [ROUTE_ROUX] = {4,
                    1,
                    {{PART_FIRST_BLOCK, LEFT_BLOCK, 0, ALLOWS_M},
                     {PART_SECOND_BLOCK, BOTH_BLOCKS, 0, ALLOWS_M},
                     {PART_CMLL, BOTH_BLOCKS, 0, ALLOWS_M | NEEDS_TOP_CORNERS},
                     {PART_LAST_SIX_EDGES, EVERY_PIECE, 0, 0}}},
    [ROUTE_EO_LINE] = {3,
                       1,
                       {{PART_EO_LINE, LINE, 0, NEEDS_EO},
                        {PART_F2L, F2L, 0, 0},
                        {PART_LAST_LAYER, EVERY_PIECE, 0, 0}}},
    [ROUTE_EO_CROSS] = {3,
                        1,
                        {{PART_EO_CROSS, CROSS, 0, NEEDS_EO},
                         {PART_F2L, F2L, 0, 0},
                         {PART_LAST_LAYER, EVERY_PIECE, 0, 0}}},
    [ROUTE_PETRUS] = {5,
                      1,
                      {{PART_BLOCK_222, "DL DB BL DBL", 0, 0},
                       {PART_BLOCK_223, LINE " " LEFT_BLOCK, 0, 0},
                       {PART_EO, LINE " " LEFT_BLOCK, 0, NEEDS_EO},
                       {PART_F2L, F2L, 0, 0},
                       {PART_LAST_LAYER, EVERY_PIECE, 0, 0}}},
    [ROUTE_LAYERS] = {4,
                      QUARTERS,
                      {{PART_CROSS, CROSS, 0, 0},
                       {PART_FIRST_LAYER, CROSS " DFR DLF DBL DRB", 0, 0},
                       {PART_MIDDLE_LAYER, F2L, 0, 0},
                       {PART_LAST_LAYER, EVERY_PIECE, 0, 0}}},
    [ROUTE_NONE] = {1, ORIENTATION_COUNT, {{PART_WHOLE, EVERY_PIECE, 0, 0}}},
};

static const struct {
    const char *edge, *pair;
} SLOTS[SLOT_COUNT] = {{"FR", "FR DFR"}, {"FL", "FL DLF"}, {"BL", "BL DBL"}, {"BR", "BR DRB"}};

const char *slot_edge(int slot) {
    return SLOTS[slot].edge;
}

unsigned slots_solved(const solve_trace *trace, cube_orientation frame, int moment) {
    unsigned slots = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const piece_set pair = pieces_named(frame, SLOTS[slot].pair);
        slots |= (trace_solved(trace, moment) & pair) == pair ? 1U << slot : 0;
    }
    return slots;
}

piece_set slots_pieces(cube_orientation frame, unsigned slots) {
    piece_set pieces = pieces_named(frame, CROSS);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        pieces |= (slots >> slot & 1) != 0 ? pieces_named(frame, SLOTS[slot].pair) : 0;
    }
    return pieces;
}

milestone milestone_after_f2l(unsigned needs) {
    return (milestone){PART_F2L, F2L, 0, needs};
}

/* `pieces` are the milestone's, in the frame. */
static bool is_met(const solve_trace *trace, cube_orientation frame, milestone wanted,
                   piece_set pieces, int moment) {
    const trace_moment *now = &trace->moments[moment];
    const cube_axis slice = face_axis(frame.place[FACE_L]);
    const int last_offset = (wanted.needs & ALLOWS_M) != 0 ? QUARTERS - 1 : 0;
    int offset = 0;
    while (offset <= last_offset && (now->solved[slice][offset] & pieces) != pieces) {
        offset++;
    }
    if (offset > last_offset) {
        return false;
    }
    const cube_face top = frame.place[FACE_U];
    const cube_axis front = face_axis(frame.place[FACE_F]);
    return (wanted.pairs == 0 ||
            __builtin_popcount(slots_solved(trace, frame, moment)) >= wanted.pairs) &&
           (!(wanted.needs & NEEDS_EO) || trace_edges_are_oriented(&now->cube, front)) &&
           (!(wanted.needs & NEEDS_TOP_CROSS) || trace_face_has_cross(&now->cube, top)) &&
           (!(wanted.needs & NEEDS_TOP_FACE) || trace_face_is_plain(&now->cube, top)) &&
           (!(wanted.needs & NEEDS_TOP_CORNERS) ||
            trace_corners_are_in_order(now->cube, top, slice, offset));
}

bool milestone_is_met(const solve_trace *trace, cube_orientation frame, milestone wanted,
                      int moment) {
    return is_met(trace, frame, wanted, pieces_named(frame, wanted.pieces), moment);
}

int milestone_find(const solve_trace *trace, cube_orientation frame, milestone wanted, int from) {
    const piece_set pieces = pieces_named(frame, wanted.pieces);
    for (int moment = from; moment <= trace->count; moment++) {
        if (is_met(trace, frame, wanted, pieces, moment)) {
            return moment;
        }
    }
    return REVIEW_UNKNOWN;
}

static route_fit follow_in_frame(const solve_trace *trace, const route_row *row, int index) {
    const cube_orientation frame = trace_frame(index);
    route_fit fit = {row->milestones, row->count, index, .frame = frame};
    int moment = 0;
    for (int i = 0; i < row->count; i++) {
        if (moment != REVIEW_UNKNOWN) {
            moment = milestone_find(trace, frame, row->milestones[i], moment);
        }
        fit.reached += moment != REVIEW_UNKNOWN;
        fit.at[i] = moment != REVIEW_UNKNOWN ? moment : trace->count;
    }
    return fit;
}

route_fit route_follow(const solve_trace *trace, route_id route) {
    route_fit best = {0};
    int least = INT_MAX;
    for (int index = 0; index < ORIENTATION_COUNT; index += ROUTES[route].frame_step) {
        const route_fit fit = follow_in_frame(trace, &ROUTES[route], index);
        /* A milestone passed by luck is early in one frame, but the others there are all late. */
        int lateness = fit.count - fit.reached;
        for (int i = 0; i < fit.count; i++) {
            lateness += fit.at[i];
        }
        if (lateness < least) {
            least = lateness;
            best = fit;
        }
    }
    return best;
}
