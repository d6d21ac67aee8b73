/* What engine.mjs calls. Arguments are numbers and strings, and results go back one named
 * value at a time, so the JavaScript knows no struct's layout. */
#include <rubik/rubik.h>

#include <stdio.h>
#include <string.h>

#define IMPORTED(name) __attribute__((import_module("rubik"), import_name(#name))) name
#define EXPORTED __attribute__((used, visibility("default")))

/* A name that is given several times makes a list. */
void IMPORTED(reply_text)(const char *name, const char *text);
void IMPORTED(reply_number)(const char *name, int number);
void IMPORTED(reply_double)(const char *name, double number);
void IMPORTED(reply_found)(const char *moves, int length);
bool IMPORTED(report_progress)(bool making_tables, int best_length, int lower_bound,
                               double fraction, double seconds_left);

enum { FACES = 6 };

static bool succeeded(rubik_status status, const rubik_error *error) {
    if (status != RUBIK_OK) {
        reply_text("code", rubik_status_code(status));
        reply_text("message", error->message);
        reply_number("line", (int)error->line);
        reply_number("column", (int)error->column);
    }
    return status == RUBIK_OK;
}

/* Destroys the puzzle. NULL gives no reply. */
static void reply_puzzle(rubik_puzzle *puzzle) {
    if (puzzle != NULL) {
        reply_text("state", rubik_puzzle_state(puzzle));
        reply_text("colours", rubik_puzzle_colours(puzzle));
        reply_number("solved", rubik_puzzle_is_solved(puzzle));
    }
    rubik_puzzle_destroy(puzzle);
}

/* So that a list keeps its places, NULL is given as the number 0. */
static void reply_optional(const char *name, const char *text) {
    if (text != NULL) {
        reply_text(name, text);
    } else {
        reply_number(name, 0);
    }
}

static void reply_note(void *context, const char *text) {
    (void)context;
    reply_text("notes", text);
}

/* NULL after a refusal. */
static rubik_puzzle *puzzle_of(const char *state, const char *colours) {
    rubik_puzzle *puzzle = NULL;
    rubik_error error;
    succeeded(rubik_puzzle_create(state, colours, &puzzle, &error), &error);
    return puzzle;
}

/* ---- Cubes ---- */

EXPORTED void export_version(void) {
    reply_text("version", rubik_version());
}

/* `state` and `colours` are the cube that the moves start from, or NULL. */
EXPORTED void export_read(const char *text, int size, rubik_input input, bool niss,
                          const char *state, const char *colours) {
    rubik_puzzle *from = NULL;
    if (state != NULL && (from = puzzle_of(state, colours)) == NULL) {
        return;
    }
    const rubik_read_options options = {.struct_size = sizeof options,
                                        .size = size,
                                        .input = input,
                                        .niss = niss,
                                        .note = reply_note};
    rubik_puzzle *read = NULL;
    rubik_error error;
    succeeded(from != NULL ? rubik_puzzle_apply(from, text, &options, &read, &error)
                           : rubik_puzzle_read(text, &options, &read, &error),
              &error);
    reply_puzzle(read);
    rubik_puzzle_destroy(from);
}

EXPORTED void export_validate(const char *state, const char *colours) {
    reply_puzzle(puzzle_of(state, colours));
}

EXPORTED void export_net(const char *state, const char *colours) {
    rubik_puzzle *puzzle = puzzle_of(state, colours);
    char *net = NULL;
    rubik_error error;
    if (puzzle != NULL &&
        succeeded(rubik_puzzle_net(puzzle, RUBIK_NET_PLAIN, &net, &error), &error)) {
        reply_text("net", net);
    }
    rubik_text_free(net);
    rubik_puzzle_destroy(puzzle);
}

EXPORTED void export_goals(void) {
    rubik_goal goal;
    for (size_t i = 0; rubik_goals_list(i, &goal); i++) {
        reply_text("names", goal.name);
        reply_text("purposes", goal.purpose);
        reply_number("sizes", goal.size);
    }
}

/* ---- Algorithms and images ---- */

EXPORTED void export_alg_rewrite(const char *moves, rubik_rewrite rewrite, int size, bool niss) {
    const rubik_read_options options = {
        .struct_size = sizeof options, .size = size, .niss = niss, .note = reply_note};
    char *text = NULL;
    rubik_error error;
    if (succeeded(rubik_alg_rewrite(moves, rewrite, &options, &text, &error), &error)) {
        reply_text("moves", text);
    }
    rubik_text_free(text);
}

EXPORTED void export_alg_info(const char *moves, int size, bool niss) {
    const rubik_read_options options = {
        .struct_size = sizeof options, .size = size, .niss = niss, .note = reply_note};
    rubik_alg_facts facts = {.struct_size = sizeof facts};
    rubik_error error;
    if (succeeded(rubik_alg_info(moves, &options, &facts, &error), &error)) {
        reply_number("htm", facts.htm);
        reply_number("qtm", facts.qtm);
        reply_number("stm", facts.stm);
        reply_double("order", (double)facts.long_order);
        reply_text("pieces", facts.pieces);
        reply_text("cycles", facts.cycles);
    }
}

EXPORTED void export_svg(const char *state, const char *colours, rubik_view view, const char *goal,
                         bool arrows) {
    rubik_puzzle *puzzle = puzzle_of(state, colours);
    const rubik_svg_options options = {
        .struct_size = sizeof options, .view = view, .goal = goal, .arrows = arrows};
    char *text = NULL;
    rubik_error error;
    if (puzzle != NULL && succeeded(rubik_puzzle_svg(puzzle, &options, &text, &error), &error)) {
        reply_text("svg", text);
    }
    rubik_text_free(text);
    rubik_puzzle_destroy(puzzle);
}

/* ---- The cases of CFOP ---- */

/* Those that have been lent to the next search or list, or NULL. */
static rubik_algorithms *own;

EXPORTED void export_own(const char *name, const char *moves) {
    rubik_error error;
    if (own != NULL || succeeded(rubik_algorithms_create(&own, &error), &error)) {
        succeeded(rubik_algorithms_add(own, name, moves, &error), &error);
    }
}

static void forget_own(void) {
    rubik_algorithms_destroy(own);
    own = NULL;
}

static void reply_case(void *context, const rubik_case *known) {
    (void)context;
    reply_text("sets", known->set);
    reply_text("ids", known->id);
    reply_text("names", known->name);
    reply_text("groups", known->group);
    reply_number("twoLooks", known->two_look);
    reply_number("owns", known->is_own);
    int count = 0;
    for (; known->algorithms[count] != NULL; count++) {
        reply_text("algorithms", known->algorithms[count]);
    }
    reply_number("counts", count);
}

EXPORTED void export_cases(const char *cases) {
    rubik_error error;
    succeeded(rubik_cases_list(cases, own, reply_case, NULL, &error), &error);
    forget_own();
}

/* ---- Searching ---- */

/* An instance of the module has one solver, which lasts as long as it does. */
static rubik_solver *solver;

static bool has_solver(void) {
    const rubik_solver_options options = {.struct_size = sizeof options, .message = reply_note};
    rubik_error error;
    return solver != NULL || succeeded(rubik_solver_create(&options, &solver, &error), &error);
}

static bool on_progress(void *context, const rubik_progress *progress) {
    (void)context;
    return report_progress(progress->activity == RUBIK_MAKING_TABLES, progress->best_length,
                           progress->lower_bound, progress->fraction, progress->seconds_left);
}

/* One batch of listing.mjs. The counts are JavaScript's numbers, and may be infinite. */
typedef struct {
    double skip, count;
    uint32_t skipped_digest;
    double heard;
    uint32_t digest; /* of all that were heard; it shows that two searches gave the same ones */
    bool differs, is_full;
} solution_batch;

static bool on_solution(void *context, const char *moves, int length) {
    solution_batch *batch = context;
    batch->is_full = batch->heard == batch->skip + batch->count;
    batch->differs = batch->heard == batch->skip && batch->digest != batch->skipped_digest;
    if (batch->is_full || batch->differs) {
        return false;
    }
    if (batch->heard++ >= batch->skip) {
        reply_found(moves, length);
    }
    for (const char *at = moves; *at != '\0'; at++) {
        batch->digest = (batch->digest ^ (uint8_t)*at) * 16777619U; /* FNV's prime */
    }
    return true;
}

/* With a `count`, it lists solutions too. If there are more, the reply is a digest and no result.
 */
EXPORTED void export_solve(const char *state, const char *colours, const char *goal,
                           const char *down_colours, const char *to, const char *moves,
                           rubik_metric metric, rubik_method method, int max_length, int time_ms,
                           bool optimal, bool small_tables, const char *known, double skip,
                           double count, uint32_t digest) {
    solution_batch batch = {.skip = skip, .count = count, .skipped_digest = digest};
    const rubik_solve_options options = {.struct_size = sizeof options,
                                         .method = method,
                                         .max_length = max_length,
                                         .time_ms = time_ms,
                                         .optimal = optimal,
                                         .progress = on_progress,
                                         .context = &batch,
                                         .goal = goal,
                                         .colours = down_colours,
                                         .to = to,
                                         .moves = moves,
                                         .metric = metric,
                                         .each = count > 0 ? on_solution : NULL,
                                         .algorithms = own,
                                         .known = known,
                                         .small_tables = small_tables};
    rubik_puzzle *puzzle = has_solver() ? puzzle_of(state, colours) : NULL;
    if (puzzle == NULL) {
        forget_own();
        return;
    }
    rubik_solution *solution = NULL;
    rubik_error error;
    rubik_status status = rubik_puzzle_solve(solver, puzzle, &options, &solution, &error);
    rubik_puzzle_destroy(puzzle);
    forget_own();
    if (batch.is_full) {
        reply_number("digest", (int)batch.digest);
        return;
    }
    if (batch.differs) {
        status = RUBIK_SYSTEM_ERROR;
        error = (rubik_error){.message = "the search gave its solutions in another order"};
    }
    if (!succeeded(status, &error)) {
        return;
    }
    reply_text("moves", rubik_solution_moves(solution));
    reply_number("length", rubik_solution_length(solution));
    reply_number("optimal", rubik_solution_is_optimal(solution));
    reply_text("hint", rubik_solution_hint(solution));
    for (size_t step = 0; step < rubik_solution_step_count(solution); step++) {
        reply_text("stageNames", rubik_solution_step_stage(solution, step));
        reply_text("stageMoves", rubik_solution_step_moves(solution, step));
        reply_text("stageReasons", rubik_solution_step_why(solution, step));
        reply_optional("stageCases", rubik_solution_step_case(solution, step));
    }
    rubik_solution_destroy(solution);
}

EXPORTED void export_scramble(int size, uint64_t seed) {
    char *moves = NULL;
    rubik_puzzle *puzzle = NULL;
    rubik_error error;
    if (has_solver() &&
        succeeded(rubik_puzzle_scramble(solver, size, &seed, &moves, &puzzle, &error), &error)) {
        reply_text("moves", moves);
        reply_puzzle(puzzle);
    }
    rubik_text_free(moves);
}

EXPORTED void export_scramble_case(const char *cases, uint64_t seed) {
    const char *id = NULL;
    rubik_scrambled scrambled;
    rubik_error error;
    if (has_solver() &&
        succeeded(rubik_scramble_case(solver, cases, &seed, &scrambled, &id, &error), &error)) {
        reply_text("case", id);
        reply_text("moves", scrambled.moves);
        reply_puzzle(puzzle_of(scrambled.cube.state, NULL));
    }
}

/* ---- Reviews ---- */

/* The session's last ones, which export_advise weighs and forgets. */
static rubik_review *recent[RUBIK_ADVICE_SOLVES];
static size_t recent_count;

static void reply_ms(const char *name, double seconds) {
    reply_number(name, (int)(1000 * seconds + 0.5));
}

static void reply_split(const rubik_split *split) {
    reply_text("name", split->name);
    reply_text("moves", split->moves);
    reply_optional("shortest", split->shortest);
    reply_optional("case", split->case_id);
    reply_number("reached", split->reached);
    reply_number("turns", split->turns);
    reply_number("fewest", split->fewest);
    reply_number("looks", split->looks);
    reply_ms("start", split->start);
    reply_ms("end", split->end);
    reply_ms("recognition", split->recognition);
    reply_ms("paused", split->paused);
}

/* A state that is cut short is still refused. */
static rubik_cube cube_of(const char *state, const char *colours) {
    rubik_cube cube = {0};
    snprintf(cube.state, sizeof cube.state, "%s", state);
    snprintf(cube.colours, sizeof cube.colours, "%s", colours);
    return cube;
}

/* `state` and `colours` are the scrambled cube, or NULL for a reconstruction. */
EXPORTED void export_review(const char *state, const char *colours, const char *moves) {
    const rubik_cube cube = state != NULL ? cube_of(state, colours) : (rubik_cube){0};
    rubik_review *review = NULL;
    rubik_error error;
    const bool is_made =
        has_solver() &&
        succeeded(rubik_review_solve(solver, state != NULL ? &cube : NULL, moves, &review, &error),
                  &error);
    reply_number("made", is_made);
    if (!is_made) {
        return;
    }
    reply_text("method", review->method);
    reply_text("colour", review->colour);
    reply_text("scramble", review->scramble);
    reply_text("text", review->text);
    reply_number("timed", review->timed);
    reply_split(review->whole);
    for (size_t stage = 0; stage < sizeof review->stages / sizeof(rubik_split *); stage++) {
        reply_split(review->stages[stage]);
    }
    int steps = 0;
    for (; review->steps[steps] != NULL; steps++) {
        reply_split(review->steps[steps]);
    }
    reply_number("steps", steps);
    if (recent_count == RUBIK_ADVICE_SOLVES) {
        rubik_review_destroy(recent[0]);
        memmove(recent, recent + 1, --recent_count * sizeof(rubik_review *));
    }
    recent[recent_count++] = review;
}

EXPORTED void export_advise(void) {
    rubik_advice advice = {.struct_size = sizeof advice};
    rubik_error error;
    const rubik_review *const *reviews = (const rubik_review *const *)recent;
    if (succeeded(rubik_review_session(reviews, recent_count, &advice, &error), &error)) {
        reply_text("title", advice.title);
        reply_text("reason", advice.reason);
        reply_text("cases", advice.cases);
        reply_ms("saving", advice.saving);
        reply_ms("savingTurns", advice.saving_turns);
        reply_text("details", advice.details);
    }
    while (recent_count > 0) {
        rubik_review_destroy(recent[--recent_count]);
    }
}

/* ---- Scanning ---- */

/* Destroys the puzzle. */
static void reply_scan(rubik_puzzle *puzzle) {
    const rubik_scan_facts *facts = rubik_puzzle_scan_facts(puzzle);
    reply_number("sure", facts->sure);
    for (int sticker = 0; rubik_puzzle_state(puzzle)[sticker] != '\0'; sticker++) {
        if (facts->doubtful[sticker]) {
            reply_number("doubtful", sticker);
        }
    }
    reply_puzzle(puzzle);
}

/* Drops every fourth byte, in place. */
static void drop_alpha(uint8_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        memmove(pixels + 3 * i, pixels + 4 * i, 3);
    }
}

static rubik_picture pictures[FACES];

/* Lends one picture to the next scan. Its pixels have `channels` bytes: 3, or 4 with alpha. */
EXPORTED void export_picture(int index, int width, int height, int channels, uint8_t *pixels) {
    if (channels == 4) {
        drop_alpha(pixels, (size_t)width * (size_t)height);
    }
    pictures[index] = (rubik_picture){width, height, pixels};
}

EXPORTED void export_scan(int size) {
    const rubik_scan_options options = {.struct_size = sizeof options, .size = size};
    rubik_puzzle *puzzle = NULL;
    rubik_error error;
    if (succeeded(rubik_puzzle_scan(pictures, &options, &puzzle, &error), &error)) {
        reply_scan(puzzle);
    }
    memset(pictures, 0, sizeof pictures);
}

EXPORTED void export_scan_colours(const uint8_t *rgb, size_t sticker_count) {
    rubik_puzzle *puzzle = NULL;
    rubik_error error;
    if (succeeded(rubik_puzzle_scan_colours(rgb, sticker_count, &puzzle, &error), &error)) {
        reply_scan(puzzle);
    }
}
