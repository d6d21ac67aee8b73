/* The functions of rubik.h that review solves. */
#include "core/base/array.h"
#include "core/teach/cfop/case_table.h"
#include "core/teach/review/better_lines.h"
#include "core/teach/review/focus.h"
#include "core/teach/review/review_words.h"
#include "core/teach/review/shortest.h"
#include "core/text/move_words.h"
#include "core/text/public_cube.h"
#include "core/text/reader.h"
#include "core/text/stamped_moves.h"

#include <stdio.h>
#include <stdlib.h>

_Static_assert((int)RUBIK_ADVICE_SOLVES == (int)FOCUS_RECENT_SOLVES, "rubik.h says how many");

enum { SPLIT_COUNT = 1 + REVIEW_STAGE_COUNT + REVIEW_MAX_STEPS, TEXT_COUNT = 2 + 2 * SPLIT_COUNT };

/* ---- Reading ---- */

/* All zeros is an empty one. */
typedef struct {
    cube_reading reading; /* the scramble, and the solve too unless it has stamps */
    stamped_moves stamped;
    review_input input;
    cube_scheme scheme;
} given_solve;

/* The first line that starts with a stamp, and all after it. */
static text_cursor find_stamps(text_cursor text) {
    while (!cursor_at_end(text) && !stamped_moves_start(text)) {
        cursor_take_line(&text);
    }
    return text;
}

static rubik_status read_solve(const rubik_cube *scrambled, text_cursor text, given_solve *solve,
                               rubik_error *error) {
    coloured_cube from = {cube_fresh(3), scheme_western()};
    rubik_status status = RUBIK_OK;
    if (scrambled != NULL) {
        status = cube_from_public(scrambled, &from.state, error);
        from.scheme = scheme_of_public(scrambled);
    }
    const text_cursor stamps = find_stamps(text);
    text.end = stamps.at;
    cube_reading *reading = &solve->reading;
    const reader_options options = {.size = 3, .from = scrambled != NULL ? &from : NULL};
    status = status != RUBIK_OK ? status : reader_read(text, options, reading, error);
    status = status != RUBIK_OK ? status : stamped_moves_read(stamps, 3, &solve->stamped, error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (reading->start.size != 3) {
        return error_set(error, RUBIK_BAD_INPUT, "only a 3x3's solve can be reviewed");
    }
    const move_list *timed = &solve->stamped.moves;
    /* Moves before the stamps, such as the rotations of inspection, are made with the scramble. */
    reading->setup_count = timed->count > 0    ? reading->moves.count
                           : scrambled != NULL ? 0
                                               : reading->setup_count;
    solve->scheme = reading->has_scheme ? reading->scheme : from.scheme;
    solve->input = (review_input){reading->start, timed->moves, solve->stamped.ms, timed->count};
    cube_apply_all(&solve->input.start, reading->moves.moves, reading->setup_count);
    if (timed->count == 0 && reading->moves.count > reading->setup_count) {
        solve->input.moves = reading->moves.moves + reading->setup_count;
        solve->input.count = reading->moves.count - reading->setup_count;
    }
    if (solve->input.count == 0 || cube_is_solved(&solve->input.start)) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "a solve needs a scramble, and on the next lines the moves that solve it");
    }
    return RUBIK_OK;
}

/* ---- The public form ---- */

typedef struct {
    rubik_review shown; /* first, so that a pointer to it is one to all this */
    solve_review review;
    rubik_split splits[SPLIT_COUNT];
    const rubik_split *steps[REVIEW_MAX_STEPS + 1];
    char *texts[TEXT_COUNT];
    size_t split_count, text_count;
    bool has_failed;
} kept_review;

void rubik_review_destroy(rubik_review *review) {
    kept_review *kept = (kept_review *)review;
    for (size_t i = 0; kept != NULL && i < kept->text_count; i++) {
        free(kept->texts[i]);
    }
    free(kept);
}

/* Takes over a text, which is NULL if there was no memory for it. */
static const char *keep(kept_review *kept, char *text) {
    kept->texts[kept->text_count++] = text;
    kept->has_failed |= text == NULL;
    return text;
}

static const rubik_split *add_split(kept_review *kept, const review_input *input,
                                    const review_part *part) {
    const size_t count = (size_t)(part->end - part->first);
    const review_line shortest = better_line_shortest(input, part);
    rubik_split *split = &kept->splits[kept->split_count++];
    *split = (rubik_split){
        .name = review_part_name(part->kind),
        .moves = keep(kept, text_moves_allocated(input->moves + part->first, count)),
        .shortest = part->fewest != REVIEW_UNKNOWN
                        ? keep(kept, text_moves_allocated(shortest.moves, (size_t)shortest.count))
                        : NULL,
        .case_id = review_case_name(part),
        .reached = part->reached,
        .turns = part->turns,
        .fewest = part->fewest,
        .looks = part->looks,
        .start = part->start_ms / 1000.0,
        .end = part->end_ms / 1000.0,
        .recognition = part->recognition_ms / 1000.0,
        .paused = part->paused_ms / 1000.0};
    return split;
}

static void show(kept_review *kept, const given_solve *solve) {
    const solve_review *review = &kept->review;
    const colour_names names = scheme_names(solve->scheme);
    text_buffer table = {0};
    review_write(&solve->input, review, &names, &table);
    kept->has_failed |= table.failed;
    const cube_reading *reading = &solve->reading;
    kept->shown = (rubik_review){
        .method = review_method_name(review->method),
        .colour = names.of[review->bottom],
        .scramble = keep(kept, text_moves_allocated(reading->moves.moves, reading->setup_count)),
        .text = keep(kept, table.bytes),
        .timed = review->timed,
        .steps = kept->steps};
    kept->shown.whole = add_split(kept, &solve->input, &review->whole);
    for (int stage = 0; stage < REVIEW_STAGE_COUNT; stage++) {
        kept->shown.stages[stage] = add_split(kept, &solve->input, &review->stages[stage]);
    }
    for (int step = 0; step < review->step_count; step++) {
        kept->steps[step] = add_split(kept, &solve->input, &review->steps[step]);
    }
}

static rubik_status review_given(rubik_solver *solver, const given_solve *solve,
                                 rubik_review **review, rubik_error *error) {
    kept_review *kept = calloc(1, sizeof *kept);
    if (kept == NULL) {
        return error_no_memory(error);
    }
    rubik_status status = review_solve(&solve->input, &kept->review, error);
    if (status == RUBIK_OK) {
        status = review_find_shortest(solver, &solve->input, &kept->review, error);
    }
    if (status == RUBIK_OK) {
        show(kept, solve);
        status = kept->has_failed ? error_no_memory(error) : RUBIK_OK;
    }
    if (status != RUBIK_OK) {
        rubik_review_destroy(&kept->shown);
        return status;
    }
    *review = &kept->shown;
    return RUBIK_OK;
}

rubik_status rubik_review_solve(rubik_solver *solver, const rubik_cube *scrambled,
                                const char *moves, rubik_review **review, rubik_error *error) {
    if (solver == NULL || moves == NULL || review == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "a review needs a solver, moves and a place");
    }
    const size_t length = strnlen(moves, READER_MAX_TEXT + 1);
    if (length > READER_MAX_TEXT) {
        return error_set(error, RUBIK_BAD_INPUT, "the text is longer than 1 MiB");
    }
    given_solve solve = {0};
    rubik_status status = read_solve(scrambled, cursor_over(moves, length), &solve, error);
    status = status != RUBIK_OK ? status : review_given(solver, &solve, review, error);
    reader_free_reading(&solve.reading);
    stamped_moves_free(&solve.stamped);
    return status;
}

/* ---- A session ---- */

static short_text cases_to_practise(const session_focus *focus) {
    if (focus->kind == FOCUS_NONE || focus->drill == PART_CROSS) {
        return short_text_of("%s", "");
    }
    short_text cases = short_text_of("%s", review_part_name(focus->drill));
    for (int i = 0; i < focus->case_count; i++) {
        short_text_add(&cases, "%c%s", i == 0 ? ':' : ',', case_of_index(focus->cases[i])->id);
    }
    const bool is_two_look =
        focus->kind == FOCUS_OLL_TWO_LOOKS || focus->kind == FOCUS_PLL_TWO_LOOKS;
    short_text_add(&cases, "%s", is_two_look && focus->case_count == 0 ? ":two-look" : "");
    return cases;
}

rubik_status rubik_review_session(const rubik_review *const *reviews, size_t count,
                                  rubik_advice *advice, rubik_error *error) {
    const size_t first = count > FOCUS_RECENT_SOLVES ? count - FOCUS_RECENT_SOLVES : 0;
    /* No release has had a smaller struct than this one. */
    bool is_complete = advice != NULL && advice->struct_size >= sizeof *advice;
    for (size_t i = first; i < count; i++) {
        is_complete = is_complete && reviews != NULL && reviews[i] != NULL;
    }
    if (!is_complete) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "an argument is NULL, or the advice's struct_size is not set");
    }
    solve_review *recent = calloc(FOCUS_RECENT_SOLVES, sizeof *recent);
    if (recent == NULL) {
        return error_no_memory(error);
    }
    for (size_t i = first; i < count; i++) {
        recent[i - first] = ((const kept_review *)reviews[i])->review;
    }
    const session_report report = report_of_session(recent, count - first);
    const session_focus focus = report.advice[0];
    free(recent);
    snprintf(advice->title, sizeof advice->title, "%s", focus.title);
    snprintf(advice->reason, sizeof advice->reason, "%s", focus.reason);
    snprintf(advice->cases, sizeof advice->cases, "%.127s", cases_to_practise(&focus).text);
    advice->saving = focus.saving_ms / 1000.0;
    advice->saving_turns = focus.saving_turns;
    snprintf(advice->details, sizeof advice->details, "%s", report_details(&report).text);
    return RUBIK_OK;
}
