#include "core/teach/review/better_lines.h"

#include "core/cube/pieces.h"
#include "core/teach/cfop/own_algorithms.h"

enum { SIZE = 3, MOST_ROTATIONS = 3, ROTATION_AWKWARDNESS = 3 };

_Static_assert(MOST_ROTATIONS + 2 + CASE_MAX_MOVES <= REVIEW_MAX_LINE, "an algorithm must fit");

static void add_moves(review_line *line, const cube_move *moves, int count) {
    for (int i = 0; i < count; i++) {
        line->moves[line->count++] = moves[i];
    }
}

static review_line opening_rotations(const review_input *input, const review_part *part) {
    review_line line = {.case_index = REVIEW_UNKNOWN};
    for (int i = part->first; i < part->end && line.count < MOST_ROTATIONS &&
                              move_kind_of(input->moves[i]) == MOVE_ROTATION;
         i++) {
        add_moves(&line, &input->moves[i], 1);
    }
    return line;
}

cube_orientation better_line_hold(const review_input *input, const review_part *part) {
    const review_line rotations = opening_rotations(input, part);
    cube_orientation held = orientation_upright();
    for (int i = 0; i < rotations.count; i++) {
        held = orientation_rotated(held, rotations.moves[i]);
    }
    return held;
}

int better_line_awkwardness(cube_move move, cube_face bottom) {
    static const int of_side[FACE_COUNT] = {
        [FACE_U] = 2, [FACE_R] = 1, [FACE_F] = 3, [FACE_D] = 3, [FACE_L] = 2, [FACE_B] = 6};
    if (move_kind_of(move) == MOVE_ROTATION) {
        return ROTATION_AWKWARDNESS;
    }
    const cube_face face = move_leading_face(move);
    const int cost = face == face_opposite(bottom) ? 1 : face == bottom ? 4 : of_side[face];
    return cost + (move.turns == 2);
}

review_line better_line_shortest(const review_input *input, const review_part *part) {
    const cube_orientation held = better_line_hold(input, part);
    review_line line = opening_rotations(input, part);
    for (int i = 0; i < part->fewest; i++) {
        line.moves[line.count++] = orientation_rename(held, part->better[i]);
    }
    line.count = part->fewest > 0 ? line.count : 0;
    return line;
}

/* ---- Algorithms ---- */

static int awkwardness_of(const review_line *line) {
    int sum = 0;
    for (int i = 0; i < line->count; i++) {
        sum += better_line_awkwardness(line->moves[i], FACE_D);
    }
    return sum;
}

static bool reaches(cube_state cube, sticker_set goal, const review_line *line) {
    for (int i = 0; i < line->count; i++) {
        cube_apply(&cube, line->moves[i]);
        goal = stickers_moved(goal, line->moves[i]);
    }
    FOR_EACH_STICKER(sticker, goal) {
        if (cube.stickers[sticker] != cube.stickers[centre_sticker(sticker_face(SIZE, sticker))]) {
            return false;
        }
    }
    return true;
}

/* Adds the algorithm for the case that the line has come to, if it has the cross down. */
static bool add_algorithm(review_line *line, cube_state cube, int bottom, case_set set,
                          const own_algorithms *own) {
    cube_apply_all(&cube, line->moves, (size_t)line->count);
    const cfop_case *known =
        cube.stickers[centre_sticker(FACE_D)] == bottom ? case_on(set, &cube) : NULL;
    if (known == NULL) {
        return false;
    }
    case_algorithm algorithm = own_algorithms_get(own, known);
    case_turns turns;
    if (!case_turns_for(&algorithm, &cube, &turns)) {
        return false;
    }
    algorithm = case_with_turns(&algorithm, turns);
    add_moves(line, algorithm.moves, algorithm.count);
    line->case_index = case_index(known);
    return true;
}

/* Tries every hold: the cross must be down, and a pair's slot at the front right. */
static review_line find_algorithm(const review_input *input, const review_part *part, int bottom,
                                  case_set set, const own_algorithms *own) {
    cube_state cube = input->start;
    cube_apply_all(&cube, input->moves, (size_t)part->first);
    review_line best = {.case_index = REVIEW_UNKNOWN};
    int fewest_rotations = MOST_ROTATIONS;
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        cube_move rotations[2];
        const int count = orientation_rotations(SIZE, index, rotations);
        review_line line = opening_rotations(input, part);
        add_moves(&line, rotations, count);
        if (count < fewest_rotations && add_algorithm(&line, cube, bottom, set, own) &&
            (set != CASES_F2L || reaches(cube, part->goal, &line))) {
            best = line;
            fewest_rotations = count;
        }
    }
    return best;
}

review_line better_line_taught(const review_input *input, const solve_review *review, int step,
                               const own_algorithms *own) {
    const review_part *part = &review->steps[step];
    const review_line none = {.case_index = REVIEW_UNKNOWN};
    if (part->case_index != REVIEW_UNKNOWN) {
        return find_algorithm(input, part, review->bottom, case_of_index(part->case_index)->set,
                              own);
    }
    if (part->kind != PART_PAIR || part->fewest <= 0) {
        return none;
    }
    const review_line line = find_algorithm(input, part, review->bottom, CASES_F2L, own);
    const review_line shortest = better_line_shortest(input, part);
    const bool is_better = (int)moves_length(line.moves, (size_t)line.count) < part->turns &&
                           awkwardness_of(&line) < awkwardness_of(&shortest);
    return is_better ? line : none;
}
