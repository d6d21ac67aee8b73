#include "core/teach/review/shortest.h"

#include "core/cube/pieces.h"
#include "core/solver/solver.h"
#include "core/teach/review/better_lines.h"

#include <limits.h>
#include <string.h>

/* Several pairs at once can take seconds to prove, and the review does not wait for that. */
enum { SEVERAL_PAIRS_MS = 30 };

typedef struct {
    review_part *part;
    cube_face bottom;      /* where the cross is, as the step begins */
    cube_orientation held; /* in which the line will be made */
    int awkwardness;       /* of the part's `better` */
} line_choice;

/* Of the shortest lines, keeps the one that is easiest on the fingers. */
static bool consider_line(void *context, const goal_plan *plan) {
    line_choice *choice = context;
    int awkwardness = 0;
    for (int i = 0; i < plan->count; i++) {
        awkwardness += better_line_awkwardness(orientation_rename(choice->held, plan->moves[i]),
                                               choice->held.place[choice->bottom]);
    }
    if (plan->count <= REVIEW_MAX_BETTER && awkwardness < choice->awkwardness) {
        choice->awkwardness = awkwardness;
        choice->part->fewest = plan->count;
        memcpy(choice->part->better, plan->moves, (size_t)plan->count * sizeof *plan->moves);
    }
    return true;
}

static unsigned colours_of(const cube_state *cube, sticker_set piece) {
    unsigned colours = 0;
    FOR_EACH_STICKER(sticker, piece) {
        colours |= 1U << cube->stickers[sticker];
    }
    return colours;
}

/* The cube with the pieces of `goal` at home, and the rest blank. */
static cube_state target_of(const cube_state *cube, sticker_set goal) {
    uint64_t wanted = 0; /* a bit for each piece's set of colours */
    FOR_EACH_STICKER(sticker, goal) {
        wanted |= UINT64_C(1) << colours_of(cube, piece_stickers(3, sticker));
    }
    cube_state solved = *cube;
    for (int sticker = 0; sticker < STICKERS_OF_3X3; sticker++) {
        solved.stickers[sticker] = cube->stickers[centre_sticker(sticker_face(3, sticker))];
    }
    cube_state target = solved;
    for (int sticker = 0; sticker < STICKERS_OF_3X3; sticker++) {
        if ((wanted >> colours_of(&solved, piece_stickers(3, sticker)) & 1) == 0) {
            target.stickers[sticker] = STICKER_BLANK;
        }
    }
    return target;
}

static rubik_status find_line(rubik_solver *solver, const review_input *input, int bottom,
                              int time_ms, review_part *part, rubik_error *error) {
    if (!part->reached || part->turns == 0) {
        part->fewest = part->reached ? 0 : REVIEW_UNKNOWN;
        return RUBIK_OK;
    }
    cube_state cube = input->start;
    cube_apply_all(&cube, input->moves, (size_t)part->first);
    line_choice choice = {part, FACE_U, better_line_hold(input, part), INT_MAX};
    while (cube.stickers[centre_sticker(choice.bottom)] != bottom) {
        choice.bottom++;
    }
    const cube_problem problem = {.target = target_of(&cube, part->goal)};
    const goal_request request = {
        .time_ms = time_ms, .each = consider_line, .effort = {.threads = 1, .context = &choice}};
    goal_plan plan;
    const rubik_status status = solver_reach(solver, &cube, &problem, &request, &plan, error);
    return status == RUBIK_LIMIT_NOT_MET ? RUBIK_OK : status;
}

/* One cross in some sixty leaves the edges oriented by luck. If no cross was shorter, no turn was
 * spent on them, and so it is not ZZ. */
static bool is_lucky_cross(const solve_review *review) {
    const review_part *cross = &review->stages[PART_CROSS];
    return review->steps[0].kind == PART_EO_CROSS && review->steps[0].end == cross->end &&
           cross->turns <= cross->fewest;
}

rubik_status review_find_shortest(rubik_solver *solver, const review_input *input,
                                  solve_review *review, rubik_error *error) {
    if (review->steps[0].kind != PART_CROSS && review->steps[0].kind != PART_EO_CROSS) {
        return RUBIK_OK;
    }
    rubik_status status =
        find_line(solver, input, review->bottom, 0, &review->stages[PART_CROSS], error);
    const review_part cross = review->stages[PART_CROSS];
    if (status == RUBIK_OK && is_lucky_cross(review)) {
        status = review_as_cfop(input, review, error);
        review->stages[PART_CROSS] = cross;
    }
    for (int i = 0; status == RUBIK_OK && i < review->step_count; i++) {
        review_part *step = &review->steps[i];
        if (step->kind == PART_CROSS && step->pair_count == 0) {
            *step = cross;
        } else if (step->kind == PART_CROSS || step->kind == PART_PAIR) {
            const int time_ms = step->pair_count > 1 ? SEVERAL_PAIRS_MS : 0;
            status = find_line(solver, input, review->bottom, time_ms, step, error);
        }
    }
    return status;
}
