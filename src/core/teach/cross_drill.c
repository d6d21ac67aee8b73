#include "core/teach/cross_drill.h"

#include "core/base/array.h"
#include "core/base/error.h"
#include "core/cube/goal.h"
#include "core/solver/solver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* ---- How far each position of the cross is from home ----
 *
 * Only 102 of the 190,080 positions need 8 turns, so asking the solver about random cubes until one
 * fits would take thousands of searches. One breadth-first search lists them all.
 *
 * An edge is on one of 24 spots: twice its place, and 1 more if it is flipped. A position has the
 * spots of the four edges as its digits. */

enum {
    CROSS_EDGES = 4,
    EDGE_SPOTS = EDGE_COUNT * EDGE_SIDES,
    POSITIONS = EDGE_SPOTS * EDGE_SPOTS * EDGE_SPOTS * EDGE_SPOTS,
    FACE_TURNS = 3 * FACE_COUNT,
    UNSEEN = UINT8_MAX,
    TELLING_TURNS = 3 /* of a scramble's end, which a person may still have in mind */
};

typedef struct {
    uint8_t spot_after[FACE_TURNS][EDGE_SPOTS];
    uint8_t distance[POSITIONS];
    uint32_t count[CROSS_MAX_LENGTH + 1]; /* of the positions at each distance */
} cross_table;

static int turn_number(cube_move move) {
    return 3 * (int)move_leading_face(move) + move_amount(move) - 1;
}

static void list_turn(cross_table *table, cube_move move) {
    const cube_permutation permutation = permutation_of_move(move);
    const cube_pieces pieces = permutation_to_pieces(&permutation);
    for (int place = 0; place < EDGE_COUNT; place++) {
        for (int flip = 0; flip < EDGE_SIDES; flip++) {
            table->spot_after[turn_number(move)][2 * pieces.edge[place] + flip] =
                (uint8_t)(2 * place + (flip ^ pieces.flip[place]));
        }
    }
}

static uint32_t position_after(const cross_table *table, uint32_t position, int turn) {
    uint32_t after = 0;
    for (uint32_t unit = 1; unit < POSITIONS; unit *= EDGE_SPOTS, position /= EDGE_SPOTS) {
        after += unit * table->spot_after[turn][position % EDGE_SPOTS];
    }
    return after;
}

static void reach_from(cross_table *table, uint32_t position) {
    const int next = table->distance[position] + 1;
    for (int turn = 0; turn < FACE_TURNS; turn++) {
        const uint32_t after = position_after(table, position, turn);
        if (table->distance[after] == UNSEEN) {
            table->distance[after] = (uint8_t)next;
            table->count[next]++;
        }
    }
}

/* Positions further than `most` stay UNSEEN. NULL if there is no memory. */
static cross_table *table_create(int most) {
    cross_table *table = calloc(1, sizeof *table);
    if (table == NULL) {
        return NULL;
    }
    for (int turn = 0; turn < FACE_TURNS; turn++) {
        list_turn(table, move_face(3, (cube_face)(turn / 3), turn % 3 + 1));
    }
    uint32_t home = 0;
    for (uint32_t edge = EDGE_DB; edge >= EDGE_DR; edge--) {
        home = home * EDGE_SPOTS + 2 * edge;
    }
    memset(table->distance, UNSEEN, sizeof table->distance);
    table->distance[home] = 0;
    for (int distance = 0; distance < most; distance++) {
        for (uint32_t position = 0; position < POSITIONS; position++) {
            if (table->distance[position] == distance) {
                reach_from(table, position);
            }
        }
    }
    return table;
}

static uint32_t random_position(const cross_table *table, int distance, random_source *random) {
    uint32_t to_skip = random_below(random, table->count[distance]);
    uint32_t position = 0;
    while (table->distance[position] != distance || to_skip-- > 0) {
        position++;
    }
    return position;
}

/* ---- The scramble ---- */

static void exchange(uint8_t *items, int a, int b) {
    const uint8_t first = items[a];
    items[a] = items[b];
    items[b] = first;
}

static int place_of_edge(const cube_pieces *pieces, int edge) {
    int place = 0;
    while (pieces->edge[place] != edge) {
        place++;
    }
    return place;
}

/* A legal cube with the cross in this position, and all else at random. */
static cube_state cube_around(uint32_t position, random_source *random) {
    cube_pieces pieces = pieces_random(3, random);
    for (int i = 0; i < CROSS_EDGES; i++, position /= EDGE_SPOTS) {
        const int place = (int)(position % EDGE_SPOTS / 2);
        exchange(pieces.edge, place, place_of_edge(&pieces, EDGE_DR + i));
        pieces.flip[place] = (uint8_t)(position % 2);
    }
    /* Two edges that are not of the cross make up for the parity and the flips. */
    const int spare = place_of_edge(&pieces, EDGE_UR);
    if (permutation_is_odd(pieces.edge, EDGE_COUNT) !=
        permutation_is_odd(pieces.corner, CORNER_COUNT)) {
        exchange(pieces.edge, spare, place_of_edge(&pieces, EDGE_UF));
    }
    int flips = 0;
    for (int place = 0; place < EDGE_COUNT; place++) {
        flips += pieces.flip[place];
    }
    pieces.flip[spare] ^= (uint8_t)(flips % 2);
    return pieces_to_state(&pieces, 3);
}

/* Whether the first turns of the cube's solution, which undo the scramble's last, are those of a
 * shortest cross. Turns that leave the cross alone hide nothing. */
static bool gives_away(const cross_table *table, uint32_t position, const cube_plan *solution) {
    const int length = table->distance[position];
    const int telling = length < TELLING_TURNS ? length : TELLING_TURNS;
    for (int i = 0; i < solution->length && length - table->distance[position] < telling; i++) {
        const uint32_t after = position_after(table, position, turn_number(solution->moves[i]));
        if (after != position && table->distance[after] >= table->distance[position]) {
            return false;
        }
        position = after;
    }
    return true;
}

rubik_status cross_drill_scramble(rubik_solver *solver, int length, random_source *random,
                                  cube_plan *scramble, rubik_error *error) {
    assert(length >= 1 && length <= CROSS_MAX_LENGTH);
    cross_table *table = table_create(length);
    if (table == NULL) {
        return error_no_memory(error);
    }
    /* The first plan is found on one thread and with no clock, so it is always the same. */
    const solver_request first_plan = {.target_length = PLAN_MAX_MOVES};
    rubik_status status = RUBIK_OK;
    uint32_t position = 0;
    do {
        position = random_position(table, length, random);
        const cube_state cube = cube_around(position, random);
        status = solver_search(solver, &cube, &first_plan, scramble, error);
    } while (status == RUBIK_OK && gives_away(table, position, scramble));
    free(table);
    if (status == RUBIK_OK) {
        moves_invert(scramble->moves, (size_t)scramble->length);
    }
    return status;
}

/* ---- The answers ---- */

typedef struct {
    cube_move moves[CROSS_MAX_LENGTH];
    int length;
    int effort;
} cross_answer;

typedef struct {
    cross_answer *items;
    size_t count, capacity;
    bool failed;
} answer_list;

/* The back needs a new grip, and a half turn two flicks. */
static int effort_of(cube_move move) {
    static const int of_face[FACE_COUNT] = {
        [FACE_U] = 2, [FACE_R] = 2, [FACE_L] = 2, [FACE_D] = 3, [FACE_F] = 3, [FACE_B] = 6};
    return of_face[move_leading_face(move)] + (move.turns == 2);
}

static bool add_answer(void *context, const goal_plan *plan) {
    answer_list *list = context;
    assert(plan->count <= CROSS_MAX_LENGTH);
    cross_answer answer = {.length = plan->count};
    for (int i = 0; i < plan->count; i++) {
        answer.moves[i] = plan->moves[i];
        answer.effort += effort_of(plan->moves[i]);
    }
    list->failed = !ARRAY_RESERVE(list->items, list->capacity, list->count + 1);
    if (!list->failed) {
        list->items[list->count++] = answer;
    }
    return !list->failed;
}

static int compare_answers(const void *first, const void *second) {
    const cross_answer *a = first;
    const cross_answer *b = second;
    return a->effort != b->effort ? a->effort - b->effort
                                  : memcmp(a->moves, b->moves, sizeof a->moves);
}

rubik_status cross_drill_answers(rubik_solver *solver, const cube_plan *scramble,
                                 move_list *answers, rubik_error *error) {
    cube_state cube = cube_fresh(3);
    cube_apply_all(&cube, scramble->moves, (size_t)scramble->length);
    answer_list found = {0};
    const cube_problem problem = {.goal = goal_index(goal_named("cross")) + 1};
    const goal_request request = {
        .prove_shortest = true, .each = add_answer, .effort = {.threads = 1, .context = &found}};
    goal_plan best;
    const rubik_status status = solver_reach(solver, &cube, &problem, &request, &best, error);
    if (found.count > 0) {
        qsort(found.items, found.count, sizeof *found.items, compare_answers);
    }
    for (size_t i = 0; i < found.count && !found.failed; i++) {
        found.failed =
            !move_list_append(answers, found.items[i].moves, (size_t)found.items[i].length);
    }
    free(found.items);
    return found.failed ? error_no_memory(error) : status;
}
