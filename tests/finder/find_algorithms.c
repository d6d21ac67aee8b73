/* Searches for every case's algorithms, ranks them for the fingers, and prints the source of
 * core/teach/cfop/algorithm_table.c. docs/cfop.md has the command. */
#include "core/base/array.h"
#include "core/cube/algorithm.h"
#include "core/cube/orientation.h"
#include "core/teach/cfop/own_algorithms.h"
#include "core/teach/cfop/patterns.h"
#include "core/teach/method.h"
#include "core/text/move_words.h"
#include "finder/fingers.h"
#include "finder/halves.h"

#include <stdio.h>

#define OTHER_PAIRS "U F DF DR DB DL DLF FL DBL BL DRB BR"
#define TWO_LAYERS OTHER_PAIRS " DFR FR"

enum { SIZE = 3 };
enum { MOST_EXTRA_COST = 40 }; /* of an alternative, over the default */

/* Each reaches as far as the algorithms that people use in those moves, and a little further. */
static const struct {
    bool is_for_pairs;
    half_search search;
} searches[] = {
    {true, {"", "R U F", OTHER_PAIRS, 62}},    {true, {"y'", "R U", OTHER_PAIRS, 66}},
    {true, {"", "R Rw U", OTHER_PAIRS, 56}},   {false, {"", "R U", TWO_LAYERS, 96}},
    {false, {"", "R U F", TWO_LAYERS, 108}},   {false, {"", "R U D", TWO_LAYERS, 108}},
    {false, {"", "R Rw U", TWO_LAYERS, 88}},   {false, {"", "R Rw U F", TWO_LAYERS, 78}},
    {false, {"", "R U F Fw", TWO_LAYERS, 78}}, {false, {"", "M R Rw U", TWO_LAYERS, 72}},
    {false, {"", "M U", TWO_LAYERS, 80}},      {false, {"x", "R U D", TWO_LAYERS, 70}},
    {false, {"x'", "R U D", TWO_LAYERS, 90}},
};

typedef struct {
    case_algorithm algorithm; /* it solves nothing if the place is empty */
    int cost;
} ranked;

typedef struct {
    ranked best[CASE_COUNT][CASE_MAX_ALGORITHMS];
    bool is_for_pairs;
} ranking;

static short_text notation_of(const case_algorithm *algorithm) {
    short_text notation;
    text_moves(algorithm->moves, (size_t)algorithm->count, notation.text, sizeof notation.text);
    return notation;
}

/* ---- Ranking ---- */

/* A tie goes by the notation, so that the table does not depend on the order of the search. */
static bool is_better(const ranked *one, const ranked *other) {
    if (other->algorithm.solves == NULL || one->cost != other->cost) {
        return other->algorithm.solves == NULL || one->cost < other->cost;
    }
    return strcmp(notation_of(&one->algorithm).text, notation_of(&other->algorithm).text) < 0;
}

/* A number for the face turns that the moves come to, so that Rw and M' R are one algorithm. */
static uint64_t essence_of(const case_algorithm *algorithm) {
    cube_move turns[2 * CASE_MAX_MOVES];
    size_t count = 0;
    cube_orientation held = orientation_upright();
    for (int i = 0; i < algorithm->count; i++) {
        const move_parts parts = move_split(algorithm->moves[i]);
        for (int block = 0; block < parts.block_count; block++) {
            turns[count++] = orientation_rename(orientation_inverse(held), parts.blocks[block]);
        }
        held = orientation_rotated(held, parts.rotation);
    }
    count = moves_simplify(turns, count);
    uint64_t essence = 0;
    for (size_t i = 0; i < count; i++) {
        /* Turns of one axis are added up, so their order does not count. */
        essence *= i > 0 && turns[i].axis == turns[i - 1].axis ? 1 : 1000003;
        essence +=
            (uint64_t)(turns[i].axis * 64 + turns[i].layers * turns[i].layers * turns[i].turns);
    }
    return essence;
}

static void offer(ranking *all, ranked rival) {
    ranked *best = all->best[case_index(rival.algorithm.solves)];
    if (!is_better(&rival, &best[CASE_MAX_ALGORITHMS - 1])) {
        return;
    }
    const uint64_t essence = essence_of(&rival.algorithm);
    for (int rank = 0; rank < CASE_MAX_ALGORITHMS && rival.algorithm.solves != NULL; rank++) {
        const bool is_same = essence_of(&best[rank].algorithm) == essence;
        if (is_better(&rival, &best[rank])) {
            const ranked beaten = best[rank];
            best[rank] = rival;
            rival = beaten;
        }
        if (is_same) {
            return;
        }
    }
}

static void weigh(void *context, const cube_move *moves, int count) {
    ranking *all = context;
    ranked found = {.algorithm.count = count};
    case_algorithm *algorithm = &found.algorithm;
    memcpy(algorithm->moves, moves, (size_t)count * sizeof *moves);
    if (move_kind_of(moves[0]) == MOVE_ROTATION && moves[0].axis != AXIS_Y) {
        algorithm->moves[algorithm->count++] = move_inverse(moves[0]);
    }
    cube_state cube = cube_fresh(SIZE);
    for (int i = algorithm->count; i-- > 0;) {
        cube_apply(&cube, move_inverse(algorithm->moves[i]));
    }
    const cube_pieces pieces = pieces_of(&cube);
    if (!pieces_have_cross(&pieces) || pieces_open_slots(&pieces) != all->is_for_pairs) {
        return;
    }
    found.cost = fingers_cost(algorithm->moves, algorithm->count);
    for (case_set set = CASES_F2L; set < CASE_SET_COUNT; set++) {
        algorithm->solves = pieces_case(set, &pieces);
        if (algorithm->solves != NULL) {
            offer(all, found);
        }
    }
}

/* Two looks are for having less to learn, so the dot is the line's algorithm and then a hook's. */
static void join_line_and_hook(ranking *all) {
    const cfop_case *dot = case_with_id(CASES_OLL_EDGES, "dot");
    const ranked *line = all->best[case_index(case_with_id(CASES_OLL_EDGES, "line"))];
    const ranked *hook = all->best[case_index(case_with_id(CASES_OLL_EDGES, "hook"))];
    memset(all->best[case_index(dot)], 0, sizeof all->best[0]);
    for (int way = 0; way < TOP_PLACES; way++) {
        const case_algorithm rest = case_with_turns(&hook->algorithm, (case_turns){.before = way});
        cube_move moves[2 * CASE_MAX_MOVES];
        memcpy(moves, line->algorithm.moves, sizeof rest.moves);
        memcpy(&moves[line->algorithm.count], rest.moves, sizeof rest.moves);
        const int count = line->algorithm.count + rest.count;
        ranked joined = {.cost = fingers_cost(moves, count)};
        if (case_check(dot, moves, (size_t)count, &joined.algorithm, NULL) == RUBIK_OK) {
            offer(all, joined);
        }
    }
}

/* ---- Printing ---- */

/* A pair's algorithm starts with the turn of the top that its usual diagram needs. */
static case_algorithm from_usual_angle(const case_algorithm *algorithm) {
    const char *names = algorithm->solves->pattern;
    piece_place corner;
    piece_place edge;
    method_take_place(&names, SIZE, false, &corner);
    method_take_place(&names, SIZE, false, &edge);
    cube_state cube = case_diagram_of(algorithm).cube;
    int turns = 0;
    while (cube.stickers[corner.stickers[0]] != FACE_D ||
           cube.stickers[edge.stickers[0]] != FACE_F || cube.stickers[edge.stickers[1]] != FACE_R) {
        cube_apply(&cube, move_face(SIZE, FACE_U, -1));
        turns++;
    }
    return case_with_turns(algorithm, (case_turns){.before = turns});
}

static short_text quoted(const ranked *best, int rank) {
    const case_algorithm *algorithm = &best[rank].algorithm;
    if (algorithm->solves == NULL || best[rank].cost > best[0].cost + MOST_EXTRA_COST) {
        return short_text_of("NULL");
    }
    const case_algorithm shown =
        algorithm->solves->set == CASES_F2L ? from_usual_angle(algorithm) : *algorithm;
    return short_text_of("\"%s\"", notation_of(&shown).text);
}

static void print_row(const cfop_case *known, const ranked *best) {
    const short_text name = short_text_of(known->set == CASES_F2L ? "NULL" : "\"%s\"", known->name);
    printf("    {{%s, %s}, /* %s: %d */\n     {", name.text, quoted(best, 0).text,
           case_label_of(known).text, best[0].cost);
    const short_text second = quoted(best, 1);
    const short_text third = quoted(best, 2);
    enum { LINE_ROOM = 88 };
    printf("%s,%s%s}},\n", second.text,
           strlen(second.text) + strlen(third.text) > LINE_ROOM ? "\n      " : " ", third.text);
}

int main(void) {
    static ranking all;
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        const half_search *search = &searches[i].search;
        fprintf(stderr, "searching %s <%s>\n", search->rotation, search->moves);
        all.is_for_pairs = searches[i].is_for_pairs;
        if (!halves_search(search, weigh, &all)) {
            fputs("not enough memory\n", stderr);
            return 1;
        }
    }
    join_line_and_hook(&all);
    for (int index = 0; index < CASE_COUNT; index++) {
        if (all.best[index][0].algorithm.solves == NULL) {
            fprintf(stderr, "nothing was found for %s\n", case_label_of(case_of_index(index)).text);
            return 1;
        }
    }
    puts("/* Made by tests/finder/find_algorithms.c; do not edit. After each case is what its "
         "default\n"
         " * costs the fingers, in tenths of an easy turn. */\n"
         "#include \"core/teach/cfop/algorithm_table.h\"\n\n"
         "/* clang-format off */\n"
         "const algorithm_row algorithm_table[CASE_COUNT] = {");
    for (int index = 0; index < CASE_COUNT; index++) {
        print_row(case_of_index(index), all.best[index]);
    }
    puts("};\n/* clang-format on */");
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 1;
}
