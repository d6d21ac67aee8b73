#include "core/teach/reduction/steps.h"

#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "core/teach/beginner_moves.h"
#include "core/teach/reduction/progress.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum { MOST_TESTS = 8, MOST_TURNS = 3, UNBOUND = FACE_COUNT };

/* Tipping the cube over makes a person lose their bearings. A piece gained outweighs any set-up. */
enum { TURN_COST = 2, TILT_COST = 3, GAIN_WORTH = 16 };

/* A way to hold the cube that the stage allows. */
typedef struct {
    held_cube held;
    int orientation;
    centre_choice centres;
} allowed_hold;

typedef struct {
    const teach_stage *stage;
    allowed_hold holds[ORIENTATION_COUNT];
    int hold_count;
    /* After each outer turn, the number of the sticker that has come to each place. */
    cube_state sources[FACE_COUNT][3];

    const course_case *tried;
    piece_place places[MOST_TESTS]; /* of its picture */
    int place_count;
    reduction_step *best;
    int least_cost;
} step_search;

/* Some outer turns, and where the picture's stickers are before them. */
typedef struct {
    cube_move turns[MOST_TURNS]; /* the last one first */
    int turn_count;
    uint8_t stickers[MOST_TESTS];
} turned_picture;

static bool builds_centres(const teach_stage *stage) {
    return stage->reduces < REDUCE_EDGES;
}

static bool is_on_a_3x3(const teach_stage *stage) {
    return stage->reduces >= REDUCE_FLIP_PARITY;
}

static void start_search(step_search *search, const teach_stage *stage, const held_cube *held,
                         int orientations, bool is_strict) {
    const int size = held->cube.size;
    /* One edge is finished before another is begun, which could take it apart again. */
    const bool wants_half =
        is_strict && stage->reduces == REDUCE_EDGES && reduction_has_half_edge(&held->cube);
    search->stage = stage;
    search->hold_count = 0;
    for (int orientation = 0; orientation < orientations; orientation++) {
        allowed_hold *hold = &search->holds[search->hold_count];
        cube_move rotations[2];
        *hold = (allowed_hold){.held = *held, .orientation = orientation};
        held_apply_all(&hold->held, rotations, orientation_rotations(size, orientation, rotations));
        if (builds_centres(stage)) {
            hold->centres = reduction_centres_for_top(&hold->held.cube, hold->held.wanted,
                                                      held->base, is_strict);
        }
        search->hold_count += builds_centres(stage) ? hold->centres.colours != 0
                              : is_on_a_3x3(stage)
                                  ? hold->held.wanted[FACE_D] == held->base
                                  : !wants_half || reduction_holds_half_edge(&hold->held.cube);
    }
    cube_state numbered = {.size = (uint8_t)size};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        numbered.stickers[sticker] = (uint8_t)sticker;
    }
    for (int i = 0; i < FACE_COUNT * 3; i++) {
        search->sources[i / 3][i % 3] = numbered;
        cube_apply(&search->sources[i / 3][i % 3], move_face(size, (cube_face)(i / 3), i % 3 + 1));
    }
}

/* ---- One hold, and one set of turns ---- */

/* Until the cube is a 3x3, a picture's colour stands for whichever is first found in its place. */
static bool fits(const step_search *search, const allowed_hold *hold,
                 const turned_picture *picture) {
    uint8_t meant[FACE_COUNT];
    memset(meant, UNBOUND, sizeof meant);
    if (is_on_a_3x3(search->stage)) {
        memcpy(meant, hold->held.wanted, sizeof meant);
    }
    for (int i = 0; i < search->place_count; i++) {
        const char letter = search->tried->picture.colours[i];
        const uint8_t value = hold->held.cube.stickers[picture->stickers[i]];
        if (letter == '-' && value == meant[search->places[i].faces[0]]) {
            return false;
        }
        if (letter >= 'A' && letter < 'a') {
            uint8_t *colour = &meant[face_lettered(letter)];
            if (*colour != UNBOUND && *colour != value) {
                return false;
            }
            *colour = value;
        }
    }
    return !builds_centres(search->stage) || (hold->centres.colours >> meant[FACE_U] & 1) != 0;
}

/* A 5x5's centre piece may bring its neighbour along, which is worth some more turns. */
static int worth_of(const step_search *search, const reduction_step *step) {
    const beginner_plan moves = beginner_moves_of(step->found->moves, step->start.cube.size);
    cube_state cube = step->start.cube;
    cube_apply_all(&cube, moves.moves, (size_t)moves.length);
    return GAIN_WORTH *
           reduction_progress(search->stage->reduces, &cube, step->start.wanted, step->start.base);
}

static void consider(step_search *search, const allowed_hold *hold, const turned_picture *picture) {
    reduction_step step = {.found = search->tried, .start = hold->held};
    reduction_set_up *set_up = &step.set_up;
    set_up->count = orientation_rotations(hold->held.cube.size, hold->orientation, set_up->moves);
    int cost = TURN_COST * picture->turn_count;
    for (int i = 0; i < set_up->count; i++) {
        cost += set_up->moves[i].axis == AXIS_Y ? TURN_COST : TILT_COST;
    }
    for (int i = picture->turn_count - 1; i >= 0; i--) {
        set_up->moves[set_up->count++] = picture->turns[i];
        cube_apply(&step.start.cube, picture->turns[i]);
    }
    const uint8_t *colours = hold->held.cube.stickers;
    const int first = colours[picture->stickers[0]];
    if (builds_centres(search->stage)) {
        memcpy(step.start.wanted, hold->centres.wanted[first], FACE_COUNT);
        cost -= worth_of(search, &step);
    }
    /* A tie between pieces goes by their colours, because no set-up changes those. */
    cost = cost * (ALL_COLOURS + 1) + (1 << first | 1 << colours[picture->stickers[1]]);
    if (cost < search->least_cost) {
        search->least_cost = cost;
        *search->best = step;
    }
}

/* ---- Every set-up ---- */

/* Tries the case's turns that are written before `end`. It works backwards from the picture, so
 * that only the picture's few stickers have to be moved. */
static void try_turns(step_search *search, int end, const turned_picture *picture) {
    if (end <= 0) {
        for (int i = 0; i < search->hold_count; i++) {
            if (fits(search, &search->holds[i], picture)) {
                consider(search, &search->holds[i], picture);
            }
        }
        return;
    }
    const char *turns = search->tried->turns;
    int first = end;
    while (first > 0 && turns[first - 1] != ' ') {
        first--;
    }
    try_turns(search, first - 1, picture);
    assert(picture->turn_count < MOST_TURNS);
    for (int i = 3 * first; i < 3 * end; i++) {
        const cube_face face = face_lettered(turns[i / 3]);
        const cube_state *sources = &search->sources[face][i % 3];
        turned_picture earlier = *picture;
        earlier.turns[earlier.turn_count++] = move_face(sources->size, face, i % 3 + 1);
        for (int test = 0; test < search->place_count; test++) {
            earlier.stickers[test] = sources->stickers[picture->stickers[test]];
        }
        try_turns(search, first - 1, &earlier);
    }
}

static void mark(const step_search *search, reduction_set_up *set_up, int size) {
    for (int i = 0; i < search->place_count; i++) {
        const char letter = search->tried->picture.colours[i];
        const piece_place *place = &search->places[i];
        const sticker_set piece = piece_stickers(size, place->stickers[0]);
        if (letter < 'A' && search->stage->by_piece) {
            set_up->gap = sticker_set_union(set_up->gap, piece);
        } else if (letter < 'a' && place->count < CORNER_SIDES) {
            set_up->piece = sticker_set_union(
                set_up->piece, place->is_single ? piece : method_spread(size, piece));
        }
    }
}

static bool try_case(step_search *search, const course_case *tried, bool may_turn,
                     reduction_step *step) {
    const int size = search->sources[0][0].size;
    turned_picture picture = {0};
    const char *names = tried->picture.stickers;
    search->tried = tried;
    search->best = step;
    search->least_cost = INT_MAX;
    search->place_count = 0;
    for (piece_place place; method_take_place(&names, size, false, &place);) {
        assert(search->place_count < MOST_TESTS);
        picture.stickers[search->place_count] = place.stickers[0];
        search->places[search->place_count++] = place;
    }
    try_turns(search, may_turn && tried->turns != NULL ? (int)strlen(tried->turns) : 0, &picture);
    if (search->least_cost == INT_MAX) {
        return false;
    }
    mark(search, &step->set_up, size);
    return true;
}

bool reduction_choose(const teach_stage *stage, const held_cube *held, reduction_step *step) {
    step_search search;
    start_search(&search, stage, held, ORIENTATION_COUNT, true);
    const course_case *best = NULL;
    for (int i = 0; i < stage->picture_count; i++) {
        const course_case *tried = &stage->pictures[i];
        if ((best == NULL || tried->told.rank < best->told.rank) &&
            try_case(&search, tried, true, step)) {
            best = tried;
        }
    }
    return best != NULL;
}

bool reduction_allows(const teach_stage *stage, const course_case *tried, const held_cube *held,
                      bool as_held, reduction_step *step) {
    step_search search;
    start_search(&search, stage, held, as_held ? 1 : ORIENTATION_COUNT, false);
    return try_case(&search, tried, !as_held, step);
}
