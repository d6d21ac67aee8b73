#include "core/teach/review/review.h"

#include "core/base/error.h"
#include "core/cube/legality.h"
#include "core/cube/pieces.h"
#include "core/teach/cfop/cases.h"
#include "core/teach/review/recognise.h"

#include <stdlib.h>

enum {
    /* A pause is some of the solver's own usual gaps, so it means the same at every speed. */
    PAUSE_GAPS = 3,
    LEAST_PAUSE_MS = 300,
    LEAST_ALGORITHM_TURNS = 6,
};

typedef struct {
    const review_input *input;
    solve_trace trace;
    int32_t pause_ms;
} reviewer;

/* ---- Times ---- */

/* When the cube came to this moment. */
static int32_t time_at(const reviewer *solve, int moment) {
    return solve->input->times_ms != NULL && moment > 0 ? solve->input->times_ms[moment - 1] : 0;
}

static int32_t gap_before(const reviewer *solve, int move) {
    return time_at(solve, move + 1) - time_at(solve, move);
}

static int compare_times(const void *a, const void *b) {
    const int32_t first = *(const int32_t *)a;
    const int32_t second = *(const int32_t *)b;
    return (first > second) - (first < second);
}

/* False if there is no memory. */
static bool find_pause_length(reviewer *solve) {
    const int count = solve->trace.count;
    int32_t *gaps = calloc((size_t)count + 1, sizeof *gaps);
    if (gaps == NULL) {
        return false;
    }
    for (int move = 0; move < count; move++) {
        gaps[move] = gap_before(solve, move);
    }
    qsort(gaps, (size_t)count, sizeof *gaps, compare_times);
    const int64_t pause_ms = (int64_t)gaps[count / 2] * PAUSE_GAPS;
    free(gaps);
    solve->pause_ms = pause_ms < LEAST_PAUSE_MS ? LEAST_PAUSE_MS
                      : pause_ms > INT32_MAX    ? INT32_MAX
                                                : (int32_t)pause_ms;
    return true;
}

/* The first move from `from` on that is more than looking round, or `end`. */
static int first_real_move(const reviewer *solve, cube_face top, int from, int end) {
    while (from < end && (solve->trace.moments[from].faces & ~(1U << top)) == 0) {
        from++;
    }
    return from;
}

/* A half turn that two steps share counts in each, as each lists its quarter. */
static int turns_between(const review_input *input, int first, int end) {
    int turns = 0;
    for (int i = first; i < end;
         i += review_turn_span(&input->moves[i], end - i, input->times_ms != NULL)) {
        turns += move_length(input->moves[i]);
    }
    return turns;
}

static review_part part_between(const reviewer *solve, review_part_kind kind, cube_face top,
                                int first, int end) {
    review_part part = {.kind = kind,
                        .first = first,
                        .end = end,
                        .turns = turns_between(solve->input, first, end),
                        .start_ms = time_at(solve, first),
                        .end_ms = time_at(solve, end),
                        .fewest = REVIEW_UNKNOWN,
                        .case_index = REVIEW_UNKNOWN,
                        .goal = sticker_set_all(3)};
    /* What is done first was recognised during inspection. */
    int executed = first;
    if (first > 0 && first < end) {
        const int real = first_real_move(solve, top, first, end);
        executed = (real < end ? real : first) + 1;
        part.recognition_ms = time_at(solve, executed) - part.start_ms;
    }
    for (int move = executed; move < end; move++) {
        const bool is_pause = gap_before(solve, move) >= solve->pause_ms;
        part.paused_ms += is_pause ? gap_before(solve, move) : 0;
        part.pause_count += is_pause;
        part.fluent_turns += is_pause ? 0 : trace_turns(&solve->trace, move, move + 1);
    }
    return part;
}

/* ---- The cross and the pairs ---- */

static sticker_set stickers_at(const reviewer *solve, piece_set pieces, int moment) {
    cube_state cube = solve->input->start;
    cube_apply_all(&cube, solve->input->moves, (size_t)moment);
    return pieces_stickers_on(pieces, &cube, solve->trace.values);
}

/* Each pair's step names one slot, so of two that were solved at once the next step names one. */
static void describe_pairs(const reviewer *solve, const route_fit *cfop, review_part *steps) {
    unsigned named = 0;
    for (int i = CFOP_CROSS; i <= CFOP_LAST_PAIR && i < cfop->reached; i++) {
        review_part *step = &steps[i];
        const unsigned before = i > 0 ? slots_solved(&solve->trace, cfop->frame, step->first) : 0;
        const unsigned after = slots_solved(&solve->trace, cfop->frame, step->end);
        step->pair_count = __builtin_popcount(after & ~before);
        step->goal = stickers_at(solve, slots_pieces(cfop->frame, after), step->first);
        if (i == CFOP_CROSS) {
            continue;
        }
        const unsigned fresh = after & ~before & ~named;
        const int slot = __builtin_ctz(fresh != 0 ? fresh : after & ~named);
        named |= 1U << slot;
        for (int side = 0; side < EDGE_SIDES; side++) {
            const cube_face face = cfop->frame.place[face_lettered(slot_edge(slot)[side])];
            step->colours[side] = solve->trace.values[face];
        }
    }
}

/* ---- The last layer ---- */

/* An algorithm has ended wherever the two layers are whole again. But some OLLs are two algorithms
 * run as one, so that alone is no second look: the solver stops, or has done the usual first half.
 */
static int count_looks(const reviewer *solve, const route_fit *cfop, const review_part *part,
                       int midway) {
    const solve_trace *trace = &solve->trace;
    const cube_face top = cfop->frame.place[FACE_U];
    const milestone rest = milestone_after_f2l(part->kind == PART_PLL ? NEEDS_TOP_FACE : 0);
    int looks = 0;
    int begun = part->first;
    for (int moment = part->first; moment < part->end; moment++) {
        const int next = first_real_move(solve, top, moment, part->end);
        if (next == part->end || !milestone_is_met(trace, cfop->frame, rest, moment) ||
            (looks > 0 && trace_turns(trace, begun, moment) < LEAST_ALGORITHM_TURNS)) {
            continue;
        }
        const bool stops = time_at(solve, next + 1) - time_at(solve, moment) >= solve->pause_ms;
        looks += looks == 0 || stops || part->kind == PART_PLL || moment == midway ||
                 (moment > midway && next > moment);
        begun = moment = next;
    }
    return looks;
}

static void describe_case(const reviewer *solve, const route_fit *cfop, review_part *part) {
    const bool is_oll = part->kind == PART_OLL;
    const cube_state cube = cube_held(solve->trace.moments[part->first].cube, cfop->frame_index);
    const cfop_case *known = case_on(is_oll ? CASES_OLL : CASES_PLL, &cube);
    const milestone half =
        milestone_after_f2l(is_oll ? NEEDS_TOP_CROSS : NEEDS_TOP_FACE | NEEDS_TOP_CORNERS);
    int midway = milestone_find(&solve->trace, cfop->frame, half, part->first);
    midway = midway != REVIEW_UNKNOWN ? midway : part->end;
    part->midway_ms = time_at(solve, midway);
    part->case_index = known != NULL ? case_index(known) : REVIEW_UNKNOWN;
    part->looks = known != NULL ? count_looks(solve, cfop, part, midway) : 0;
}

/* ---- The whole review ---- */

static void find_steps(const reviewer *solve, const route_fit *fit, review_part *steps) {
    for (int i = 0; i < fit->count; i++) {
        const milestone *goal = &fit->milestones[i];
        steps[i] = part_between(solve, goal->kind, fit->frame.place[FACE_U],
                                i > 0 ? fit->at[i - 1] : 0, fit->at[i]);
        steps[i].reached = i < fit->reached;
    }
}

/* Each step has its own turns and recognition, so a part of several has theirs. */
static void sum_up(review_part *part, const review_part *steps, int count) {
    part->recognition_ms = part->paused_ms = part->pause_count = part->fluent_turns = 0;
    part->turns = 0;
    for (int i = 0; i < count; i++) {
        part->turns += steps[i].turns;
        part->recognition_ms += steps[i].recognition_ms;
        part->paused_ms += steps[i].paused_ms;
        part->pause_count += steps[i].pause_count;
        part->fluent_turns += steps[i].fluent_turns;
    }
}

static void find_cfop_parts(const reviewer *solve, const route_fit *cfop, solve_review *review) {
    review_part *steps = review->steps;
    find_steps(solve, cfop, steps);
    describe_pairs(solve, cfop, steps);
    for (int i = CFOP_OLL; i <= CFOP_PLL && i <= cfop->reached; i++) {
        describe_case(solve, cfop, &steps[i]);
    }
    review_part f2l = part_between(solve, PART_F2L, cfop->frame.place[FACE_U], cfop->at[CFOP_CROSS],
                                   cfop->at[CFOP_LAST_PAIR]);
    f2l.reached = steps[CFOP_LAST_PAIR].reached;
    sum_up(&f2l, &steps[CFOP_FIRST_PAIR], SLOT_COUNT);
    review->stages[PART_CROSS] = steps[CFOP_CROSS];
    review->stages[PART_CROSS].goal = stickers_at(solve, slots_pieces(cfop->frame, 0), 0);
    review->stages[PART_F2L] = f2l;
    review->stages[PART_OLL] = steps[CFOP_OLL];
    review->stages[PART_PLL] = steps[CFOP_PLL];
}

static void fill_review(const reviewer *solve, bool is_cfop, solve_review *review) {
    const route_fit cfop = route_follow(&solve->trace, ROUTE_CFOP);
    route_fit own = cfop;
    *review = (solve_review){.timed = solve->input->times_ms != NULL, .pause_ms = solve->pause_ms};
    review->method = is_cfop ? REVIEW_CFOP : recognise_method(&solve->trace, &cfop, &own);
    review->bottom = solve->trace.values[own.frame.place[FACE_D]];
    review->step_count = own.count;
    find_cfop_parts(solve, &cfop, review);
    if (review->method != REVIEW_CFOP) {
        find_steps(solve, &own, review->steps);
    }
    review->whole = part_between(solve, PART_WHOLE, FACE_U, 0, solve->trace.count);
    review->whole.reached = cfop.reached == cfop.count;
    sum_up(&review->whole, review->steps, review->step_count);
}

static rubik_status check_input(const review_input *input, rubik_error *error) {
    const int size = input->start.size;
    if (size != 3) {
        return error_set(error, RUBIK_BAD_INPUT, "only a 3x3 solve can be reviewed, not a %dx%d",
                         size, size);
    }
    if (!cube_is_legal(&input->start)) {
        return error_set(error, RUBIK_IMPOSSIBLE_CUBE, "no turns can solve this cube");
    }
    if (input->count > REVIEW_MAX_MOVES) {
        return error_set(error, RUBIK_BAD_INPUT, "a solve of %zu moves is too long: the most is %d",
                         input->count, REVIEW_MAX_MOVES);
    }
    for (size_t i = 0; input->times_ms != NULL && i < input->count; i++) {
        if (input->times_ms[i] < (i > 0 ? input->times_ms[i - 1] : 0)) {
            return error_set(error, RUBIK_BAD_INPUT, "the time of move %zu runs backwards", i + 1);
        }
    }
    return RUBIK_OK;
}

static rubik_status make_review(const review_input *input, bool is_cfop, solve_review *review,
                                rubik_error *error) {
    const rubik_status status = check_input(input, error);
    if (status != RUBIK_OK) {
        return status;
    }
    reviewer solve = {.input = input};
    const bool has_memory = trace_make(input, &solve.trace) && find_pause_length(&solve);
    if (has_memory) {
        fill_review(&solve, is_cfop, review);
    }
    trace_free(&solve.trace);
    return has_memory ? RUBIK_OK : error_no_memory(error);
}

rubik_status review_solve(const review_input *input, solve_review *review, rubik_error *error) {
    return make_review(input, false, review, error);
}

rubik_status review_as_cfop(const review_input *input, solve_review *review, rubik_error *error) {
    return make_review(input, true, review, error);
}

/* ---- Holding it cross down ---- */

static cube_move rotation_to_bottom(const cube_state *start, int bottom) {
    for (int i = 0; i < 2 * QUARTERS; i++) {
        const cube_move rotation = move_rotation(3, i < QUARTERS ? FACE_F : FACE_R, i % QUARTERS);
        cube_state cube = *start;
        cube_apply(&cube, rotation);
        if (cube.stickers[centre_sticker(FACE_D)] == bottom) {
            return rotation;
        }
    }
    return move_rotation(3, FACE_F, 0);
}

static void turn_parts(review_part *parts, int count, cube_move rotation) {
    const cube_orientation held = orientation_rotated(orientation_upright(), rotation);
    for (review_part *part = parts; part < parts + count; part++) {
        part->goal = stickers_moved(part->goal, rotation);
        for (int i = 0; i < part->fewest; i++) {
            part->better[i] = orientation_rename(held, part->better[i]);
        }
    }
}

cube_move review_turn_cross_down(cube_state *start, cube_move *moves, size_t count,
                                 solve_review *review) {
    bool may_turn = review->step_count > 1;
    for (size_t i = 0; i < count; i++) {
        may_turn &= move_kind_of(moves[i]) == MOVE_FACE;
    }
    const cube_move rotation =
        may_turn ? rotation_to_bottom(start, review->bottom) : move_rotation(3, FACE_F, 0);
    const cube_orientation held = orientation_rotated(orientation_upright(), rotation);
    cube_apply(start, rotation);
    for (size_t i = 0; i < count; i++) {
        moves[i] = orientation_rename(held, moves[i]);
    }
    turn_parts(review->steps, review->step_count, rotation);
    turn_parts(review->stages, REVIEW_STAGE_COUNT, rotation);
    return rotation;
}
