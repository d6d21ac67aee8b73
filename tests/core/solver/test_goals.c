/* The general search against a plain one, which knows only stickers and tries every sequence. */
#include "core/base/array.h"
#include "core/cube/legality.h"
#include "core/cube/orientation.h"
#include "core/solver/asking.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <stdio.h>

typedef struct {
    cube_move moves[PROBLEM_MAX_MOVES];
    int count;
    rubik_metric metric;
    bool (*is_goal)(const void *goal, const cube_state *cube);
    const void *goal;
} plain_search;

/* How many sequences of just this cost reach the goal, with turns of one axis in one order. */
static int count_plainly(const plain_search *search, const cube_state *cube, cube_move last,
                         int left) {
    if (left == 0) {
        return search->is_goal(search->goal, cube);
    }
    int count = 0;
    for (int i = 0; i < search->count; i++) {
        const cube_move move = search->moves[i];
        const int cost = move_cost(move, search->metric);
        if (cost <= left && (move.axis != last.axis || move.layers > last.layers)) {
            cube_state next = *cube;
            cube_apply(&next, move);
            count += count_plainly(search, &next, move, left - cost);
        }
    }
    return count;
}

typedef struct {
    int count, last_length;
} solution_tally;

static bool tally(void *context, const char *moves, int length) {
    solution_tally *seen = context;
    CU_ASSERT(moves != NULL);
    CU_ASSERT(length >= seen->last_length);
    *seen = (solution_tally){seen->count + 1, length};
    return true;
}

/* Compares the shortest length, the number of shortest solutions, and that of all within `most`. */
static void compare(const plain_search *search, const cube_state *cube, rubik_solve_options options,
                    int most) {
    int shortest = -1;
    int of_shortest = 0;
    int all = 0;
    for (int length = 0; length <= most; length++) {
        const int count = count_plainly(search, cube, (cube_move){0}, length);
        of_shortest = all == 0 ? count : of_shortest;
        shortest = all == 0 && count > 0 ? length : shortest;
        all += count;
    }
    options.metric = search->metric;
    options.optimal = true;
    options.max_length = most;
    const solver_answer one = ask(cube, options);
    if (shortest < 0) {
        CU_ASSERT(one.status == RUBIK_LIMIT_NOT_MET || one.status == RUBIK_UNREACHABLE);
        return;
    }
    solution_tally seen[2] = {{0}};
    options.each = tally;
    for (int within = 0; within < 2; within++) {
        options.max_length = within * most;
        options.context = &seen[within];
        CU_ASSERT_EQUAL(ask(cube, options).length, shortest);
    }
    if (one.status != RUBIK_OK || one.length != shortest || !one.optimal ||
        !search->is_goal(search->goal, &one.end) || seen[0].count != of_shortest ||
        seen[1].count != all) {
        printf("\n%s to %s %s by %s in metric %d: \"%s\" %s, and %d or %d; wanted length %d, and "
               "%d or %d\n",
               cube_to_letters(cube).text, options.goal != NULL ? options.goal : "",
               options.to != NULL ? options.to : "", options.moves != NULL ? options.moves : "any",
               (int)options.metric, one.moves, one.error.message, seen[0].count, seen[1].count,
               shortest, of_shortest, all);
        CU_FAIL("the plain search disagrees");
    }
}

/* The longest length that has no more than so many sequences, roughly. */
static int affordable(const plain_search *search, double sequences) {
    int length = 0;
    for (const int choices = search->count < 4 ? 3 : search->count * 3 / 4; sequences > choices;
         length++) {
        sequences /= choices;
    }
    return search->metric == RUBIK_METRIC_QTM ? length + 1 : length;
}

/* ---- Targets ---- */

typedef struct {
    cube_state stickers;
    bool any_way; /* of holding the cube */
} plain_target;

static bool shows(const void *goal, const cube_state *cube) {
    const plain_target *target = goal;
    for (int held = 0; held < (target->any_way ? ORIENTATION_COUNT : 1); held++) {
        const cube_state turned = cube_held(*cube, held);
        int sticker = 0;
        while (sticker < sticker_count(cube->size) &&
               (target->stickers.stickers[sticker] == STICKER_BLANK ||
                target->stickers.stickers[sticker] == turned.stickers[sticker])) {
            sticker++;
        }
        if (sticker == sticker_count(cube->size)) {
            return true;
        }
    }
    return false;
}

static void random_names(int size, bool faces_only, random_source *random, char names[64]) {
    const char *letters = size == 2 || faces_only ? "URFDLB" : "URFDLBMESurfdlb";
    const uint32_t wanted = 2 + random_below(random, 6);
    names[0] = '\0';
    for (const char *letter = letters; names[0] == '\0' || *letter != '\0'; letter++) {
        letter = *letter != '\0' ? letter : letters;
        if (random_below(random, (uint32_t)strlen(letters)) < wanted) {
            snprintf(names + strlen(names), 64 - strlen(names), "%c%s ", *letter,
                     random_below(random, 5) == 0 ? "2" : "");
        }
    }
}

static void random_problems_agree_with_a_plain_search(void) {
    static const char *const usual[] = {"U R F D L B", "U R F D L B M E S", "U R M r", "U D E",
                                        "M E S"};
    random_source random = {1};
    for (int trial = 0; trial < 150; trial++) {
        const int size = trial % 5 == 0 ? 2 : 3;
        const bool faces_only = trial % 2 == 0;
        char names[64];
        random_names(size, faces_only, &random, names);
        if (size == 3 && !faces_only && trial % 3 == 0) {
            snprintf(names, sizeof names, "%s", usual[random_below(&random, COUNT_OF(usual))]);
        }
        plain_target target = {.any_way = size == 2 || !faces_only};
        plain_search search = {
            .metric = (rubik_metric)random_below(&random, 3), .is_goal = shows, .goal = &target};
        search.count = moves_allowed_by(names, size, search.moves);
        const int most = affordable(&search, target.any_way ? 2e3 : 3e4);
        const cube_state cube =
            cube_held(random_cube(size, &random), (int)random_below(&random, ORIENTATION_COUNT));
        target.stickers = cube_mixed(cube, names, most, &random);

        /* Where the cube may end up held any way, the centres say which way is meant. */
        const uint32_t blanks = random_below(&random, 4) * 30;
        cube_letters text = cube_to_letters(&target.stickers);
        for (int i = 0; i < sticker_count(size); i++) {
            if (random_below(&random, 100) < blanks &&
                !(size == 3 && target.any_way && i % 9 == 4)) {
                target.stickers.stickers[i] = STICKER_BLANK;
                text.text[i] = '?';
            }
        }
        compare(&search, &cube, (rubik_solve_options){.to = text.text, .moves = names}, most);
    }
}

/* ---- Named goals, each said again in terms of pieces ---- */

#define BIT(name) (1U << (name))
#define CROSS_EDGES (BIT(EDGE_DF) | BIT(EDGE_DR) | BIT(EDGE_DB) | BIT(EDGE_DL))

typedef struct {
    const char *name;
    int size;
    unsigned edges, corners; /* that are solved */
    int pairs;               /* at least so many of the four */
    int level;               /* 1 for oriented edges, 2 for a domino, 3 for half turns */
} plain_goal;

static bool half_turns_can_solve(const cube_state *cube) {
    return ask(cube, (rubik_solve_options){.moves = "U2 R2 F2 D2 L2 B2"}).status == RUBIK_OK;
}

static bool meets(const void *context, const cube_state *cube) {
    const plain_goal *goal = context;
    cube_pieces pieces;
    REQUIRE(cube_check(cube, &pieces).kind == FAULT_NONE);
    unsigned edges = 0;
    unsigned corners = 0;
    bool is_oriented = true;
    bool is_domino = true;
    for (int i = 0; i < EDGE_COUNT; i++) {
        edges |= (unsigned)(pieces.edge[i] == i && pieces.flip[i] == 0) << i;
        is_oriented &= pieces.flip[i] == 0;
        is_domino &= (pieces.edge[i] >= EDGE_FR) == (i >= EDGE_FR);
    }
    int pairs = 0;
    for (int i = 0; i < CORNER_COUNT; i++) {
        corners |= (unsigned)(pieces.corner[i] == i && pieces.twist[i] == 0) << i;
        is_domino &= pieces.twist[i] == 0;
        pairs += i >= CORNER_DFR && (corners >> i & edges >> (i - CORNER_DFR + EDGE_FR) & 1) != 0;
    }
    for (int i = 0; strcmp(goal->name, "oll") == 0 && i < 9; i++) {
        if (cube->stickers[sticker_index(3, FACE_U, i / 3, i % 3)] !=
            cube->stickers[centre_sticker(FACE_U)]) {
            return false;
        }
    }
    if (strcmp(goal->name, "face") == 0) {
        const uint8_t *down = &cube->stickers[sticker_index(2, FACE_D, 0, 0)];
        return down[0] == down[1] && down[0] == down[2] && down[0] == down[3];
    }
    return (goal->edges & ~edges) == 0 && (goal->corners & ~corners) == 0 && pairs >= goal->pairs &&
           (goal->level < 1 || is_oriented) && (goal->level < 2 || is_domino) &&
           (goal->level < 3 || half_turns_can_solve(cube));
}

static const plain_goal plain_goals[] = {
    {"cross", 3, .edges = CROSS_EDGES},
    {"xcross", 3, CROSS_EDGES, .pairs = 1},
    {"xxcross", 3, CROSS_EDGES, .pairs = 2},
    {"f2l", 3, CROSS_EDGES, .pairs = 4},
    {"oll", 3, CROSS_EDGES, .pairs = 4},
    {"eo", 3, .level = 1},
    {"eoline", 3, BIT(EDGE_DF) | BIT(EDGE_DB), .level = 1},
    {"eocross", 3, CROSS_EDGES, .level = 1},
    {"block222", 3, BIT(EDGE_DB) | BIT(EDGE_DL) | BIT(EDGE_BL), .corners = BIT(CORNER_DBL)},
    {"block223", 3, (CROSS_EDGES & ~BIT(EDGE_DR)) | BIT(EDGE_BL) | BIT(EDGE_FL),
     .corners = BIT(CORNER_DBL) | BIT(CORNER_DLF)},
    {"roux-block", 3, BIT(EDGE_DL) | BIT(EDGE_BL) | BIT(EDGE_FL),
     .corners = BIT(CORNER_DBL) | BIT(CORNER_DLF)},
    {"dr", 3, .level = 2},
    {"htr", 3, .level = 3},
    {"face", 2, .level = 0},
    {"layer", 2, .corners = 0xF0},
};

static void each_named_goal_is_what_it_says(void) {
    rubik_goal listed;
    CU_ASSERT(!rubik_goals_list(COUNT_OF(plain_goals), &listed));
    random_source random = {2};
    for (size_t i = 0; i < COUNT_OF(plain_goals); i++) {
        const plain_goal *goal = &plain_goals[i];
        REQUIRE(rubik_goals_list(i, &listed));
        ASSERT_TEXT(listed.name, goal->name);
        const cube_state far = cube_held(random_cube(goal->size, &random), (int)i);
        const solver_answer first =
            ask(&far, (rubik_solve_options){.goal = goal->name, .max_length = 25});
        REQUIRE(first.status == RUBIK_OK);
        CU_ASSERT(meets(goal, &first.end));
        const bool is_hard = goal->pairs >= 2 || goal->level == 3;
        CU_ASSERT(first.optimal || is_hard);

        const char *faces = goal->size == 2 ? "U R F" : "U R F D L B";
        for (rubik_metric metric = RUBIK_METRIC_HTM; metric <= RUBIK_METRIC_QTM; metric++) {
            plain_search search = {.metric = metric, .is_goal = meets, .goal = goal};
            search.count = moves_allowed_by(faces, goal->size, search.moves);
            const cube_state near = cube_mixed(first.end, faces, 3 - (int)metric, &random);
            compare(&search, &near, (rubik_solve_options){.goal = goal->name}, 3 + (int)metric);
        }
    }
}

static void two_phase_and_the_general_search_agree_on_the_domino(void) {
    random_source random = {3};
    for (int trial = 0; trial < 8; trial++) {
        const cube_state cube = cube_mixed(cube_fresh(3), "U R F D L B", 4 + 2 * trial, &random);
        solution_tally seen = {0};
        const solver_answer tuned = ask(&cube, (rubik_solve_options){.goal = "dr"});
        CU_ASSERT(tuned.optimal);
        CU_ASSERT_EQUAL(
            tuned.length,
            ask(&cube, (rubik_solve_options){.goal = "dr", .each = tally, .context = &seen})
                .length);
    }
}

static void colours_give_the_best_of_all_ways_to_hold_the_cube(void) {
    random_source random = {4};
    /* The 2x2's goals come last, and are tried many times: its colours move with its corners. */
    for (size_t i = 0; i < COUNT_OF(plain_goals) + 20; i++) {
        const plain_goal *goal =
            &plain_goals[i < COUNT_OF(plain_goals) ? i : COUNT_OF(plain_goals) - 1 - i % 2];
        const char *moves = i % 2 == 0 || goal->size == 2 ? NULL : "U R F L B";
        const cube_state cube = cube_mixed(cube_fresh(goal->size), "U R F D L B", 6, &random);
        int any = GODS_NUMBER;
        int white = GODS_NUMBER;
        for (int held = 0; held < ORIENTATION_COUNT; held++) {
            const cube_state turned = cube_held(cube, held);
            uint8_t values[FACE_COUNT];
            REQUIRE(cube_face_values(&turned, values));
            const solver_answer own = ask(
                &turned, (rubik_solve_options){
                             .goal = goal->name, .moves = moves, .optimal = true, .max_length = 7});
            any = own.status == RUBIK_OK && own.length < any ? own.length : any;
            white = own.status == RUBIK_OK && own.length < white && values[FACE_D] == FACE_U
                        ? own.length
                        : white;
        }
        const solver_answer best =
            ask(&cube, (rubik_solve_options){
                           .goal = goal->name, .moves = moves, .colours = "any", .optimal = true});
        CU_ASSERT(best.length == any);
        CU_ASSERT(meets(goal, &best.end));
        const solver_answer one = ask(&cube, (rubik_solve_options){.goal = goal->name,
                                                                   .moves = moves,
                                                                   .colours = "White",
                                                                   .optimal = true,
                                                                   .max_length = 7});
        CU_ASSERT(white == GODS_NUMBER ? one.status == RUBIK_LIMIT_NOT_MET
                                       : one.length == white && meets(goal, &one.end));
    }
}

static void holds_that_only_rename_the_moves_are_listed_once(void) {
    cube_state cube = cube_fresh(3);
    const cube_move turns[] = {move_face(3, FACE_F, 1), move_face(3, FACE_R, 1),
                               move_face(3, FACE_U, 1)};
    cube_apply_all(&cube, turns, COUNT_OF(turns));
    const char *const goals[] = {"eo", "dr"};
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        solution_tally all = {0};
        const int best =
            ask(&cube,
                (rubik_solve_options){
                    .goal = goals[i], .colours = "any", .each = tally, .context = &all})
                .length;
        solution_tally by_axis = {0};
        const int holds[] = {0, 5, 17}; /* each axis is once in front, and once upright */
        for (size_t k = 0; k < COUNT_OF(holds); k++) {
            const cube_state held = cube_held(cube, holds[k]);
            (void)ask(&held, (rubik_solve_options){.goal = goals[i],
                                                   .max_length = best,
                                                   .each = tally,
                                                   .context = &by_axis});
        }
        CU_ASSERT(all.count > 0);
        CU_ASSERT_EQUAL(all.count, by_axis.count);
    }
}

static void slices_leave_a_goal_where_it_was_asked_for(void) {
    random_source random = {5};
    for (int trial = 0; trial < 20; trial++) {
        const cube_state cube = cube_held(random_cube(3, &random), trial);
        const char *moves = trial % 2 == 0 ? NULL : "U R F L D M";
        const solver_answer answer =
            ask(&cube,
                (rubik_solve_options){.goal = "cross", .moves = moves, .metric = RUBIK_METRIC_STM});
        CU_ASSERT(answer.optimal);
        CU_ASSERT(meets(&plain_goals[0], &answer.end));
        CU_ASSERT_EQUAL(answer.end.stickers[centre_sticker(FACE_D)],
                        cube.stickers[centre_sticker(FACE_D)]);
    }
}

static void a_goal_takes_its_pieces_from_the_target(void) {
    random_source random = {6};
    const cube_state cube = random_cube(3, &random);
    const cube_state target = random_cube(3, &random);
    cube_letters text = cube_to_letters(&target);
    for (int masked = 0; masked < 2; masked++) {
        memset(text.text, '?', (size_t)masked * 4);
        const solver_answer answer =
            ask(&cube, (rubik_solve_options){.goal = "cross", .to = text.text});
        CU_ASSERT(answer.optimal);
        CU_ASSERT(answer.length <= 8);
        for (int edge = EDGE_DR; edge <= EDGE_DB; edge++) {
            for (int side = 0; side < EDGE_SIDES; side++) {
                const int sticker = piece_sticker(3, EDGE_SIDES, edge, side);
                CU_ASSERT_EQUAL(answer.end.stickers[sticker], target.stickers[sticker]);
            }
        }
    }
}

SUITE(TEST(random_problems_agree_with_a_plain_search), TEST(each_named_goal_is_what_it_says),
      TEST(two_phase_and_the_general_search_agree_on_the_domino),
      TEST(colours_give_the_best_of_all_ways_to_hold_the_cube),
      TEST(holds_that_only_rename_the_moves_are_listed_once),
      TEST(slices_leave_a_goal_where_it_was_asked_for),
      TEST(a_goal_takes_its_pieces_from_the_target))
