#include "core/teach/planner.h"

#include "core/base/array.h"
#include "core/text/reader.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ANY_SIDE = FACE_COUNT, SET_UP_COUNT = 4 * 4 };

/* A rotation is no turn, but a person would still rather not make it. */
enum { TURN_COST = 4, ROTATION_COST = 1 };

/* Looking further saves little, and makes a few cubes take many times as long. */
enum { PIECES_AHEAD = 2 };

static int cost_of(const cube_move *moves, size_t count) {
    int cost = 0;
    for (size_t i = 0; i < count; i++) {
        cost += move_kind_of(moves[i]) == MOVE_ROTATION ? ROTATION_COST : TURN_COST;
    }
    return cost;
}

/* ---- Reading a stage ---- */

void planner_init(step_planner *planner, int size) {
    *planner = (step_planner){0};
    held_cube numbered = {.cube.size = (uint8_t)size,
                          .wanted = {FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B}};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        numbered.cube.stickers[sticker] = (uint8_t)sticker;
    }
    for (int spin = 0; spin < 4; spin++) {
        for (int turns = 0; turns < 4; turns++) {
            planner->set_ups[spin][turns] = numbered;
            held_apply(&numbered, move_face(size, FACE_U, 1));
        }
        held_apply(&numbered, move_rotation(size, FACE_U, 1));
    }
}

static void drop_cases(step_planner *planner) {
    while (planner->case_count > 0) {
        move_list_free(&planner->cases[--planner->case_count].moves);
    }
}

void planner_free(step_planner *planner) {
    drop_cases(planner);
    free(planner->cases);
}

static void add_tests(planner_case *read, teach_pattern pattern, int size) {
    sticker_test *tests = &read->tests[read->test_count];
    piece_place place;
    for (int i = 0; method_take_place(&pattern.stickers, size, read->mirrored, &place); i++) {
        const char colour = pattern.colours[i];
        assert(colour != '\0');
        assert(read->test_count < (int)COUNT_OF(read->tests));
        tests[i] = (sticker_test){place.stickers[0], ANY_SIDE, place.stickers[0]};
        if (strchr(FACE_LETTERS, colour) != NULL) {
            tests[i].face = (uint8_t)method_face(colour, read->mirrored);
        } else if (colour != '?') {
            tests[i].twin = tests[strchr(pattern.colours, colour) - pattern.colours].sticker;
        }
        read->test_count++;
    }
}

static bool add_case(step_planner *planner, const teach_case *written, bool mirrored, int size) {
    if (!ARRAY_RESERVE(planner->cases, planner->case_capacity, planner->case_count + 1)) {
        return false;
    }
    planner_case *read = &planner->cases[planner->case_count++];
    *read = (planner_case){.written = written,
                           .algorithm = mirrored ? written->mirrored : written->moves,
                           .mirrored = mirrored};
    add_tests(read, written->pattern, size);
    read->pattern_count = read->test_count;
    add_tests(read, written->provided, size);
    const char *notation = read->algorithm->notation;
    if (reader_read_moves(notation, strlen(notation), size, &read->moves, NULL) != RUBIK_OK) {
        return false;
    }
    read->cost = cost_of(read->moves.moves, read->moves.count);
    return true;
}

bool planner_set_stage(step_planner *planner, const teach_stage *stage) {
    if (stage == planner->stage) {
        return true;
    }
    const int size = planner->set_ups[0][0].cube.size;
    drop_cases(planner);
    planner->stage = NULL;
    planner->home_count = 0;
    piece_place home;
    for (const char *names = stage->pieces; method_take_place(&names, size, false, &home);) {
        assert(planner->home_count < (int)COUNT_OF(planner->homes));
        planner->homes[planner->home_count++] = home;
    }
    for (int i = 0; i < stage->case_count; i++) {
        const teach_case *written = &stage->cases[i];
        if (!add_case(planner, written, false, size) ||
            (written->mirrored != NULL && !add_case(planner, written, true, size))) {
            return false;
        }
    }
    planner->stage = stage;
    return true;
}

/* ---- The steps that a cube allows ---- */

static bool fits(const planner_case *tried, const held_cube *held, const held_cube *set_up) {
    for (int i = 0; i < tried->test_count; i++) {
        const sticker_test test = tried->tests[i];
        const uint8_t value = held->cube.stickers[set_up->cube.stickers[test.sticker]];
        if (test.face != ANY_SIDE
                ? value != held->wanted[set_up->wanted[test.face]]
                : value == held->wanted[FACE_U] || value == held->wanted[FACE_D] ||
                      value != held->cube.stickers[set_up->cube.stickers[test.twin]]) {
            return false;
        }
    }
    return true;
}

static void make_step(planned_step *step, const planner_case *found, const held_cube *held,
                      int spin, int turns) {
    step->found = found;
    step->set_up_count = 0;
    if (spin != 0) {
        step->set_up[step->set_up_count++] = move_rotation(held->cube.size, FACE_U, spin);
    }
    if (turns != 0) {
        step->set_up[step->set_up_count++] = move_face(held->cube.size, FACE_U, turns);
    }
    step->before = *held;
    for (int i = 0; i < step->set_up_count; i++) {
        held_apply(&step->before, step->set_up[i]);
    }
    step->after = step->before;
    for (size_t i = 0; i < found->moves.count; i++) {
        held_apply(&step->after, found->moves.moves[i]);
    }
}

/* A bit for each of the stage's pieces that is at home. The bit's number is the set of the piece's
 * colours, so that it stays the same when an algorithm rotates the cube. */
static uint64_t pieces_home(const step_planner *planner, const held_cube *held) {
    uint64_t pieces = 0;
    for (int i = 0; i < planner->home_count; i++) {
        const piece_place *home = &planner->homes[i];
        if (held_is_home(held, home)) {
            unsigned colours = 0;
            for (int side = 0; side < home->count; side++) {
                colours |= 1U << held->wanted[home->faces[side]];
            }
            pieces |= UINT64_C(1) << colours;
        }
    }
    return pieces;
}

static int count_home(const step_planner *planner, const held_cube *held) {
    return __builtin_popcountll(pieces_home(planner, held));
}

static bool pattern_is_solved(const planned_step *step) {
    const held_cube *held = &step->before;
    for (int i = 0; i < step->found->pattern_count; i++) {
        const int sticker = step->found->tests[i].sticker;
        if (held->cube.stickers[sticker] != held->wanted[sticker_face(held->cube.size, sticker)]) {
            return false;
        }
    }
    return true;
}

static bool is_useful(const step_planner *planner, const planned_step *step) {
    if (!planner->stage->by_piece) {
        return step->set_up_count > 0 || step->found->moves.count > 0;
    }
    if (step->found->pattern_count == 0) {
        return count_home(planner, &step->after) > count_home(planner, &step->before);
    }
    return !pattern_is_solved(step) &&
           (pieces_home(planner, &step->before) & ~pieces_home(planner, &step->after)) == 0;
}

/* Goes through every useful step of the lowest rank that has any. All zeros is the start. */
typedef struct {
    size_t case_index;
    int set_up_index;
    bool has_found;
    int rank; /* of the steps that were found */
} step_cursor;

static bool next_step(const step_planner *planner, const held_cube *held, step_cursor *cursor,
                      planned_step *step) {
    static const int nearest_first[4] = {0, 1, 3, 2};
    for (; cursor->case_index < planner->case_count; cursor->case_index++) {
        const planner_case *tried = &planner->cases[cursor->case_index];
        if (cursor->has_found && tried->written->rank > cursor->rank) {
            return false;
        }
        const int end = (tried->written->set_up & SET_UP_HOLD) != 0 ? SET_UP_COUNT : 4;
        const int stride = (tried->written->set_up & SET_UP_TOP) != 0 ? 1 : 4;
        for (int i = cursor->set_up_index; i < end; i += stride) {
            const int spin = nearest_first[i / 4];
            if (!fits(tried, held, &planner->set_ups[spin][i % 4])) {
                continue;
            }
            make_step(step, tried, held, spin, i % 4);
            if (is_useful(planner, step)) {
                cursor->set_up_index = i + stride;
                cursor->has_found = true;
                cursor->rank = tried->written->rank;
                return true;
            }
        }
        cursor->set_up_index = 0;
    }
    return false;
}

/* ---- Choosing ---- */

/* The least that it costs to have `goal` pieces at home with this step first, or `limit` if that is
 * no less. */
static int cost_to_reach(const step_planner *planner, const planned_step *step, int goal,
                         int limit) {
    const int cost = cost_of(step->set_up, (size_t)step->set_up_count) + step->found->cost;
    if (count_home(planner, &step->after) >= goal) {
        return cost < limit ? cost : limit;
    }
    if (cost + TURN_COST >= limit) {
        return limit;
    }
    held_cube held = step->after;
    held_anchor(&held, held.wanted[FACE_D]);
    int rest = limit - cost;
    step_cursor cursor = {0};
    for (planned_step next; next_step(planner, &held, &cursor, &next);) {
        rest = cost_to_reach(planner, &next, goal, rest);
    }
    return cursor.has_found ? cost + rest : cost;
}

/* A tie between pieces goes by their colours, because no set-up move changes those. */
static unsigned colours_of(const planned_step *step) {
    unsigned colours = 0;
    for (int i = 0; i < step->found->pattern_count; i++) {
        colours |= 1U << step->before.cube.stickers[step->found->tests[i].sticker];
    }
    return colours;
}

bool planner_choose(const step_planner *planner, const held_cube *held, planned_step *step) {
    const bool by_piece = planner->stage->by_piece;
    const int ahead = by_piece ? count_home(planner, held) + PIECES_AHEAD : 0;
    const int goal = ahead < planner->home_count ? ahead : planner->home_count;
    int least = INT_MAX - 1;
    step->found = NULL;
    step_cursor cursor = {0};
    for (planned_step rival; next_step(planner, held, &cursor, &rival);) {
        const int cost = cost_to_reach(planner, &rival, goal, least + 1);
        if (step->found == NULL || cost < least ||
            (cost == least && by_piece && colours_of(&rival) < colours_of(step))) {
            least = cost;
            *step = rival;
        }
    }
    return step->found != NULL;
}
