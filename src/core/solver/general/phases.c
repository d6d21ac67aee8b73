#include "core/solver/general/phases.h"

#include "core/solver/general/reach.h"

#include <stdlib.h>
#include <string.h>

/* ---- Choosing the phases ---- */

/* How many cubes one phase may tell apart, at best and at most. */
#define GOOD_INDEX 2.5e10
#define MOST_INDEX 2e12

enum { CANDIDATE_COUNT = 2 * AXIS_COUNT + 1 + PROBLEM_MAX_MOVES / 3 };

/* The subsets that are tried: those that keep the edges oriented on an axis, those that keep the
 * corners too, half turns, and all but the turns of one layer. */
static bool is_in_candidate(int candidate, cube_move move, int number) {
    if (candidate < AXIS_COUNT) {
        return move.turns == 2 || move.axis != candidate;
    }
    if (candidate <= 2 * AXIS_COUNT) {
        /* U and D come first, as cubers have it. */
        return move.turns == 2 || (candidate < 2 * AXIS_COUNT &&
                                   move.axis == face_axis((cube_face)(candidate - AXIS_COUNT)));
    }
    return number / 3 != candidate - 2 * AXIS_COUNT - 1;
}

static move_bits candidate_moves(int candidate, move_rules rules) {
    move_bits kept = 0;
    for (move_bits rest = rules.allowed; rest != 0;) {
        const int number = spot_pop(&rest);
        kept |= (move_bits)is_in_candidate(candidate, move_numbered(rules.size, number), number)
                << number;
    }
    return kept;
}

typedef struct {
    const search_step *step;
    cube_permutation end; /* a cube that is done */
    stabiliser_chain chain;
} phase_chooser;

/* How many cubes near `end` the goal tells apart among those that these moves make. 0 if there is
 * no memory. */
static double index_under(phase_chooser *chooser, move_bits allowed) {
    const move_set *moves = &chooser->step->moves;
    cube_permutation generators[PROBLEM_MAX_MOVES];
    int count = 0;
    for (int i = 0; i < moves->count; i++) {
        generators[count] = moves->permutations[i];
        count += (allowed >> move_number(moves->moves[i]) & 1) != 0;
    }
    chain_search search = {&chooser->chain, chooser->step->goals, .nodes_left = 2000};
    if (!chain_build(&chooser->chain, generators, count, search.mask, ALL_SPOTS)) {
        return 0;
    }
    return chain_find(&search, &chooser->end) ? search.index : MOST_INDEX * MOST_INDEX;
}

/* Picks the moves of the next phase so that the worst of the phases is as small as can be. */
static rubik_status choose_next(phase_chooser *chooser, move_rules *rules, double *index) {
    const move_rules before = *rules;
    const double total = *index;
    double least = MOST_INDEX;
    for (int candidate = 0; candidate < CANDIDATE_COUNT; candidate++) {
        const move_bits moves = candidate_moves(candidate, before);
        const double rest =
            moves != 0 && moves != before.allowed ? index_under(chooser, moves) : total;
        if (rest == 0) {
            return RUBIK_NO_MEMORY;
        }
        /* What is too large for one phase can be split again, but that costs moves. */
        const double later = rest > GOOD_INDEX ? GOOD_INDEX + rest / GOOD_INDEX : rest;
        const double worst = total / rest > later ? total / rest : later;
        if (rest * 100 < total && worst < least * 0.99) {
            least = worst;
            rules->allowed = moves;
            *index = rest;
        }
    }
    return RUBIK_OK;
}

/* Puts the later phases before the key's own stages. */
static rubik_status choose_phases(phase_chooser *chooser, step_key *key, int *count) {
    move_rules rules = key->rules;
    double index = index_under(chooser, rules.allowed);
    rubik_status status = index > 0 ? RUBIK_OK : RUBIK_NO_MEMORY;
    int added = 0;
    while (status == RUBIK_OK && (added == 0 || index > GOOD_INDEX) &&
           key->stages[MAX_STAGES - 1] == 0) {
        const move_bits before = rules.allowed;
        status = choose_next(chooser, &rules, &index);
        if (rules.allowed == before) {
            break;
        }
        memmove(&key->stages[added + 1], &key->stages[added],
                (size_t)(MAX_STAGES - 1 - added) * sizeof *key->stages);
        key->stages[added++] = rules.allowed;
    }
    *count = added > 0 && index < MOST_INDEX ? added + 1 : 0;
    return status;
}

rubik_status phases_start(phase_search *search, step_cache *cache, const search_step *step,
                          const cube_permutation *cube, progress_monitor *monitor) {
    *search = (phase_search){0};
    phase_chooser *chooser = malloc(sizeof *chooser);
    if (chooser == NULL) {
        return RUBIK_NO_MEMORY;
    }
    chooser->step = step;
    step_key key = step->key;
    int count = 0;
    rubik_status status = step_find_end(step, cube, monitor, &chooser->end);
    status = status != RUBIK_OK ? status : choose_phases(chooser, &key, &count);
    free(chooser);
    if (status != RUBIK_OK || count == 0) {
        return status;
    }
    search_step *first = step_fetch(cache, &key);
    if (first == NULL) {
        return RUBIK_NO_MEMORY;
    }
    *search = (phase_search){count, sweep_start(first, cube, 0)};
    return RUBIK_OK;
}

/* ---- Searching ---- */

/* A middle phase tries only a few of its shortest solutions. */
enum { MIDDLE_TRIES = 4 };

typedef struct {
    const solution_sink *sink;
    const table_allowance *allowance;
    rubik_status status;
    cube_move moves[GOAL_PLAN_MAX_MOVES];
} phase_path;

/* One phase, after the moves of those before it. */
typedef struct {
    phase_path *path;
    const search_step *step;
    int phases_left; /* after this one */
    int count, cost; /* of those moves */
    int tries;
} phase_frame;

static bool on_phase_done(void *context, const cube_move *moves, int count,
                          const cube_permutation *end);

static void run_phase(phase_frame *frame, search_step *step, const cube_permutation *cube) {
    phase_path *path = frame->path;
    const sweep_order order = {on_phase_done, frame, 0, true, *path->allowance};
    ida_sweep sweep = sweep_start(step, cube, 0);
    for (bool is_possible = false; path->status == RUBIK_OK && frame->tries == 0 &&
                                   sweep.length <= SWEEP_MAX_LENGTH &&
                                   frame->count + sweep.length <= GOAL_PLAN_MAX_MOVES / 2 &&
                                   frame->cost + sweep.length < *path->sink->to_beat;) {
        /* The tables turn most cubes away, and sooner than this test. */
        if (sweep.expected_nodes > 1000 && !is_possible &&
            !(is_possible = step_is_surely_possible(step, cube))) {
            return;
        }
        path->status = sweep_advance(&sweep, &order);
    }
}

/* Whether the last turns, of one axis, all belong to the next phase. It would have found them. */
static bool ends_needlessly(const search_step *next, const cube_move *moves, int count) {
    return count > 0 && (next->key.rules.allowed >> move_number(moves[count - 1]) & 1) != 0;
}

static bool on_phase_done(void *context, const cube_move *moves, int count,
                          const cube_permutation *end) {
    phase_frame *frame = context;
    phase_path *path = frame->path;
    const search_step *step = frame->step;
    if (frame->phases_left == 0 ? !step_is_done(step, end)
                                : ends_needlessly(step->then, moves, count)) {
        return true;
    }
    memcpy(&path->moves[frame->count], moves, (size_t)count * sizeof *moves);
    if (frame->phases_left == 0) {
        path->sink->offer(path->sink->context, path->moves, frame->count + count);
        frame->tries++;
        return false;
    }
    const bool is_first = frame->tries < 0;
    if (!is_first && !step_is_surely_possible(step->then, end)) {
        return true;
    }
    phase_frame next = {path,
                        step->then,
                        frame->phases_left - 1,
                        frame->count + count,
                        frame->cost + move_set_cost(&step->moves, moves, count),
                        0};
    run_phase(&next, step->then, end);
    return path->status == RUBIK_OK && (is_first || ++frame->tries < MIDDLE_TRIES);
}

bool phases_are_exhausted(const phase_search *search, int to_beat) {
    return search->count == 0 || search->first.length >= to_beat ||
           search->first.length > SWEEP_MAX_LENGTH;
}

rubik_status phases_advance(phase_search *search, const solution_sink *sink, int64_t pause_ns,
                            const table_allowance *allowance) {
    phase_path path = {sink, allowance, .status = RUBIK_OK};
    phase_frame frame = {&path, search->first.step, search->count - 1, .tries = -1};
    const sweep_order order = {on_phase_done, &frame, pause_ns, true, *allowance};
    const rubik_status status = sweep_advance(&search->first, &order);
    return path.status != RUBIK_OK ? path.status : status;
}
