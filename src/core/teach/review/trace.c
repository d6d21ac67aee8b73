#include "core/teach/review/trace.h"

#include "core/cube/permutation.h"

#include <stdlib.h>

enum { SIZE = 3, FACE_STICKERS = SIZE * SIZE, MOVING_PIECES = CORNER_COUNT + EDGE_COUNT };

static piece_set piece_bit(unsigned faces) {
    return (piece_set)1 << faces;
}

static piece_set solved_pieces(const cube_state *cube) {
    piece_set solved = 0;
    for (int piece = 0; piece < MOVING_PIECES; piece++) {
        const piece_spots *place = &spots_of_pieces[piece];
        unsigned faces = 0;
        bool is_home = true;
        for (int side = 0; side < place->sides; side++) {
            const cube_face face = sticker_face(SIZE, place->spots[side]);
            faces |= 1U << face;
            is_home &= cube->stickers[place->spots[side]] == face;
        }
        solved |= is_home ? piece_bit(faces) : 0;
    }
    return solved;
}

static void turn_both_faces(cube_state *cube, cube_axis axis, int quarters) {
    cube_apply(cube, move_face(SIZE, face_on_axis(axis, true), quarters));
    cube_apply(cube, move_face(SIZE, face_on_axis(axis, false), -quarters));
}

static void find_solved(trace_moment *moment) {
    const piece_set as_it_is = solved_pieces(&moment->cube);
    for (cube_axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        cube_state cube = moment->cube;
        moment->solved[axis][0] = as_it_is;
        for (int quarters = 1; quarters < QUARTERS; quarters++) {
            turn_both_faces(&cube, axis, 1);
            moment->solved[axis][quarters] = solved_pieces(&cube);
        }
    }
}

static trace_moment first_moment(const cube_state *start, uint8_t values[FACE_COUNT]) {
    uint8_t face_of[FACE_COUNT] = {0};
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        values[face] = start->stickers[centre_sticker(face)];
        face_of[values[face]] = (uint8_t)face;
    }
    trace_moment moment = {.cube = *start, .held = orientation_upright()};
    for (int sticker = 0; sticker < STICKERS_OF_3X3; sticker++) {
        moment.cube.stickers[sticker] = face_of[start->stickers[sticker]];
    }
    find_solved(&moment);
    return moment;
}

/* Also notes in `before` which faces the move turns. */
static trace_moment next_moment(trace_moment *before, cube_move move) {
    trace_moment after = *before;
    cube_move turns[2];
    for (int i = 0, count = orientation_take_rotation(&after.held, move, turns); i < count; i++) {
        cube_apply(&after.cube, turns[i]);
        before->faces |= (uint8_t)(1U << move_leading_face(turns[i]));
    }
    find_solved(&after);
    return after;
}

bool trace_make(const review_input *input, solve_trace *trace) {
    *trace = (solve_trace){.moments = calloc(input->count + 1, sizeof *trace->moments)};
    if (trace->moments == NULL) {
        return false;
    }
    trace_moment *moment = trace->moments;
    *moment = first_moment(&input->start, trace->values);
    bool is_open = false; /* the last move was a quarter turn that the next may make a half turn */
    for (size_t i = 0; i < input->count && !cube_is_solved(&moment->cube); i++, moment++) {
        const cube_move move = input->moves[i];
        const bool completes = is_open && move_equal(move, input->moves[i - 1]);
        moment[1] = next_moment(moment, move);
        moment[1].turns += completes ? 0 : move_length(move);
        is_open = input->times_ms != NULL && !completes && move.turns % 2 == 1;
        trace->count++;
    }
    return true;
}

void trace_free(solve_trace *trace) {
    free(trace->moments);
    *trace = (solve_trace){0};
}

cube_orientation trace_frame(int index) {
    cube_move rotations[2];
    const int count = orientation_rotations(SIZE, index, rotations);
    cube_orientation held = orientation_upright();
    for (int i = 0; i < count; i++) {
        held = orientation_rotated(held, rotations[i]);
    }
    return orientation_inverse(held);
}

piece_set pieces_named(cube_orientation frame, const char *names) {
    piece_set pieces = 0;
    unsigned faces = 0;
    for (; *names != '\0'; names++) {
        faces = *names == ' ' ? 0 : faces | 1U << frame.place[face_lettered(*names)];
        pieces |= names[1] == ' ' || names[1] == '\0' ? piece_bit(faces) : 0;
    }
    return pieces;
}

sticker_set pieces_stickers_on(piece_set pieces, const cube_state *cube,
                               const uint8_t values[FACE_COUNT]) {
    unsigned face_bits[FACE_COUNT] = {0};
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        face_bits[values[face]] = 1U << face;
    }
    sticker_set stickers = {0};
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        const piece_spots *place = &spots_of_pieces[piece];
        unsigned faces = 0;
        for (int side = 0; side < place->sides; side++) {
            faces |= face_bits[cube->stickers[place->spots[side]]];
        }
        const bool wanted = place->sides == 1 || (pieces & piece_bit(faces)) != 0;
        for (int side = 0; side < place->sides; side++) {
            sticker_set_add_if(&stickers, place->spots[side], wanted);
        }
    }
    return stickers;
}

/* Rank the axes with `axis` in the middle. Only its quarter turns can move an edge's higher colour
 * off the higher of the two faces that the edge lies on. */
static int axis_rank(int face, cube_axis axis) {
    return (int)(face_axis((cube_face)face) + AXIS_COUNT + 1 - axis) % AXIS_COUNT;
}

bool trace_edges_are_oriented(const cube_state *cube, cube_axis axis) {
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        const uint8_t *spots = spots_of_pieces[CORNER_COUNT + edge].spots;
        const bool first_face_is_higher = axis_rank((int)sticker_face(SIZE, spots[0]), axis) >
                                          axis_rank((int)sticker_face(SIZE, spots[1]), axis);
        const bool first_colour_is_higher =
            axis_rank(cube->stickers[spots[0]], axis) > axis_rank(cube->stickers[spots[1]], axis);
        if (first_face_is_higher != first_colour_is_higher) {
            return false;
        }
    }
    return true;
}

static bool every_other_sticker_is_home(const cube_state *cube, cube_face face, int from) {
    for (int i = from; i < FACE_STICKERS; i += 2) {
        if (cube->stickers[(int)face * FACE_STICKERS + i] != face) {
            return false;
        }
    }
    return true;
}

bool trace_face_has_cross(const cube_state *cube, cube_face face) {
    return every_other_sticker_is_home(cube, face, 1);
}

bool trace_face_is_plain(const cube_state *cube, cube_face face) {
    return trace_face_has_cross(cube, face) && every_other_sticker_is_home(cube, face, 0);
}

bool trace_corners_are_in_order(cube_state cube, cube_face face, cube_axis axis, int quarters) {
    piece_set corners = 0;
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        const uint8_t *of = corner_faces[corner];
        const unsigned faces = 1U << of[0] | 1U << of[1] | 1U << of[2];
        corners |= (faces >> face & 1) != 0 ? piece_bit(faces) : 0;
    }
    turn_both_faces(&cube, axis, quarters);
    for (int turns = 0; turns < QUARTERS; turns++) {
        if ((solved_pieces(&cube) & corners) == corners) {
            return true;
        }
        cube_apply(&cube, move_face(SIZE, face, 1));
    }
    return false;
}
