/* A solve, moment by moment, on a cube whose centres never move. Rotations, wide turns and slices
 * are thus gone, and a smart cube's record reads just as a reconstruction does. */
#ifndef CORE_TEACH_REVIEW_TRACE_H
#define CORE_TEACH_REVIEW_TRACE_H

#include "core/cube/orientation.h"
#include "core/teach/review/solve_review.h"

/* A piece's number has a bit for each of its faces, so that every set of pieces fits one word. */
typedef uint64_t piece_set;

enum { SLOT_COUNT = 4, QUARTERS = 4 };

/* The cube before a move, or after the last. */
typedef struct {
    cube_state cube;       /* each sticker's value is the face that it belongs on */
    cube_orientation held; /* how the solver holds that cube */
    /* The pieces that are solved once both faces of an axis are turned so many quarters. That
     * undoes a slice, which Roux leaves out of line. */
    piece_set solved[AXIS_COUNT][QUARTERS];
    int turns;     /* so far */
    uint8_t faces; /* a bit for each face that the next move turns */
} trace_moment;

typedef struct {
    trace_moment *moments;      /* one more than the moves */
    int count;                  /* of moves, up to the first that solves the cube */
    uint8_t values[FACE_COUNT]; /* the input's sticker value for each face */
} solve_trace;

/* The input's cube must be a legal 3x3. False if there is no memory. */
bool trace_make(const review_input *input, solve_trace *trace);
void trace_free(solve_trace *trace);

static inline piece_set trace_solved(const solve_trace *trace, int moment) {
    return trace->moments[moment].solved[AXIS_X][0];
}

/* Turns between two moments. */
static inline int trace_turns(const solve_trace *trace, int from, int to) {
    return trace->moments[to].turns - trace->moments[from].turns;
}

/* A frame says which face of the trace plays U, R, F and so on. There are ORIENTATION_COUNT. */
cube_orientation trace_frame(int index);

/* The pieces that a list such as "DF DFR" names, in a frame. */
piece_set pieces_named(cube_orientation frame, const char *names);

/* The stickers that show those pieces, wherever they are on a cube with these face values. */
sticker_set pieces_stickers_on(piece_set pieces, const cube_state *cube,
                               const uint8_t values[FACE_COUNT]);

/* Whether the cube could be solved with no quarter turn of this axis. */
bool trace_edges_are_oriented(const cube_state *cube, cube_axis axis);

/* Whether a face's edges, or all its stickers, show its colour. */
bool trace_face_has_cross(const cube_state *cube, cube_face face);
bool trace_face_is_plain(const cube_state *cube, cube_face face);

/* Whether some turn of the face would solve its corners, after `quarters` of both faces of `axis`.
 */
bool trace_corners_are_in_order(cube_state cube, cube_face face, cube_axis axis, int quarters);

#endif
