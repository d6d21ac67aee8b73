/* Searches for every case's algorithms, ranks them for the fingers, and prints the source of
 * core/teach/cfop/algorithm_table.c. docs/cfop.md has the command. */
#include "core/base/array.h"
#include "core/cube/algorithm.h"
#include "core/cube/orientation.h"
#include "core/teach/cfop/own_algorithms.h"
#include "core/teach/cfop/patterns.h"
#include "core/teach/method.h"
#include "core/text/move_words.h"
#include "finder/customary.h"
#include "finder/fingers.h"
#include "finder/halves.h"

#include <stdio.h>

#define OTHER_PAIRS "U F DF DR DB DL DLF FL DBL BL DRB BR"
#define TWO_LAYERS OTHER_PAIRS " DFR FR"

enum { SIZE = 3 };
enum { MOST_EXTRA_COST = 60 }; /* of an alternative, over the default */
enum { LONGEST_LEFT_HANDED = 12, LONGEST_SETUP = 4, LONGEST_PAIR = 18 };

/* Each reaches as far as the algorithms that people use in those moves, and a little further. */
static const struct {
    bool is_for_pairs;
    half_search search;
} searches[] = {
    {true, {"", "R U F", OTHER_PAIRS, 62}},      {true, {"y'", "R U", OTHER_PAIRS, 66}},
    {true, {"", "R Rw U", OTHER_PAIRS, 56}},     {false, {"", "R U", TWO_LAYERS, 96}},
    {false, {"", "R U F", TWO_LAYERS, 108}},     {false, {"", "R U D", TWO_LAYERS, 108}},
    {false, {"", "R Rw U", TWO_LAYERS, 88}},     {false, {"", "R Rw U F", TWO_LAYERS, 78}},
    {false, {"", "R U F Fw", TWO_LAYERS, 78}},   {false, {"", "M R Rw U", TWO_LAYERS, 72}},
    {false, {"", "M U", TWO_LAYERS, 80}},        {false, {"x", "R U D", TWO_LAYERS, 70}},
    {false, {"x'", "R U D", TWO_LAYERS, 90}},    {false, {"x", "R Rw U F", TWO_LAYERS, 62}},
    {false, {"", "M R Rw U F", TWO_LAYERS, 66}},
};

typedef struct {
    case_algorithm algorithm; /* it solves nothing if the place is empty */
    int cost;
    bool is_customary;
} ranked;

typedef struct {
    ranked best[CASE_COUNT][CASE_MAX_ALGORITHMS];
    ranked two_faced[CASE_COUNT]; /* the best in R and U alone */
    bool is_for_pairs;
} ranking;

static short_text notation_of(const case_algorithm *algorithm) {
    short_text notation;
    text_algorithm(algorithm->moves, (size_t)algorithm->count, notation.text, sizeof notation.text);
    return notation;
}

/* ---- Ranking ---- */

/* A customary one comes first. A tie goes by the notation, so that the table does not depend on the
 * order of the search. */
static bool is_better(const ranked *one, const ranked *other) {
    if (one->is_customary != other->is_customary) {
        return one->is_customary;
    }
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

static bool has_only(const case_algorithm *algorithm, const char *letters) {
    const short_text notation = notation_of(algorithm);
    return notation.text[strspn(notation.text, letters)] == '\0';
}

static void offer(ranking *all, ranked rival) {
    ranked *two_faced = &all->two_faced[case_index(rival.algorithm.solves)];
    if (rival.algorithm.solves->set == CASES_PLL && is_better(&rival, two_faced) &&
        has_only(&rival.algorithm, "RU2' ")) {
        *two_faced = rival;
    }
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

/* Offers the moves to each case that they solve. */
static void place(ranking *all, ranked found) {
    case_algorithm *algorithm = &found.algorithm;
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

/* The left hand gets short algorithms of face turns only. */
static bool has_mirror_for_left_hand(const case_algorithm *algorithm) {
    bool is_in_faces = true;
    for (int i = 0; i < algorithm->count; i++) {
        is_in_faces &= move_kind_of(algorithm->moves[i]) == MOVE_FACE;
    }
    return is_in_faces && algorithm->count <= LONGEST_LEFT_HANDED;
}

static void weigh(void *context, const cube_move *moves, int count) {
    ranking *all = context;
    ranked found = {.algorithm.count = count};
    case_algorithm *algorithm = &found.algorithm;
    memcpy(algorithm->moves, moves, (size_t)count * sizeof *moves);
    if (move_kind_of(moves[0]) == MOVE_ROTATION && moves[0].axis != AXIS_Y) {
        algorithm->moves[algorithm->count++] = move_inverse(moves[0]);
    }
    place(all, found);
    if (!all->is_for_pairs && has_mirror_for_left_hand(algorithm)) {
        moves_mirror(algorithm->moves, (size_t)count);
        place(all, found);
    }
}

/* ---- Algorithms made of others ---- */

/* Adds moves, which merge and cancel with those that they meet. */
static void append(case_algorithm *line, const cube_move *moves, int count) {
    for (int i = 0; i < count; i++) {
        cube_move move = moves[i];
        if (line->count > 0 && move_same_layers(line->moves[line->count - 1], move)) {
            move = move_with_turns(move, line->moves[--line->count].turns + move.turns);
        }
        if (move.turns != 0) {
            line->moves[line->count++] = move;
        }
    }
}

static bool is_turn_of_top(cube_move move) {
    return move_same_layers(move, move_face(SIZE, FACE_U, 1));
}

/* `first`, then `middle`, then each turn of the top, and then `last`. */
static void weigh_joined(ranking *all, const case_algorithm *first, const case_algorithm *middle,
                         const case_algorithm *last) {
    for (int turns = 0; turns < TOP_PLACES; turns++) {
        const cube_move top = move_face(SIZE, FACE_U, turns);
        ranked joined = {.algorithm = *first};
        case_algorithm *line = &joined.algorithm;
        append(line, middle->moves, middle->count);
        append(line, &top, 1);
        append(line, last->moves, last->count);
        if (line->count > 0 && !is_turn_of_top(line->moves[0]) &&
            !is_turn_of_top(line->moves[line->count - 1])) {
            place(all, joined);
        }
    }
}

/* Every set-up that starts with `setup`, then the algorithm, and the set-up undone. */
static void conjugate(ranking *all, const case_algorithm *known, case_algorithm setup) {
    static const cube_face faces[] = {FACE_R, FACE_U, FACE_F};
    case_algorithm undoing = setup;
    moves_invert(undoing.moves, (size_t)undoing.count);
    weigh_joined(all, &setup, known, &undoing);
    const int at = setup.count++;
    for (size_t i = 0; at < LONGEST_SETUP && i < 2 * COUNT_OF(faces); i++) {
        setup.moves[at] = move_face(SIZE, faces[i / 2], i % 2 == 0 ? 1 : -1);
        if (at == 0 || setup.moves[at - 1].axis != setup.moves[at].axis) {
            conjugate(all, known, setup);
        }
    }
}

/* These reach beyond the searches: the Na perm is the Jb perm with a set-up of four turns. */
static void combine(ranking *all) {
    static ranking before;
    before = *all;
    enum { RANKS = CASE_MAX_ALGORITHMS, FIRST = F2L_CASE_COUNT * RANKS, END = CASE_COUNT * RANKS };
    const case_algorithm none = {0};
    for (int i = FIRST; i < END; i++) {
        const case_algorithm *one = &before.best[i / RANKS][i % RANKS].algorithm;
        conjugate(all, one, none);
        for (int j = FIRST; j < END; j++) {
            const case_algorithm *other = &before.best[j / RANKS][j % RANKS].algorithm;
            if (one->count + other->count <= LONGEST_PAIR) {
                weigh_joined(all, &none, one, other);
            }
        }
    }
}

/* False if one solves no case. */
static bool add_customary(ranking *all) {
    for (size_t i = 0; i < COUNT_OF(customary); i++) {
        ranked given = {.is_customary = true};
        case_algorithm *algorithm = &given.algorithm;
        rubik_error error;
        if (case_check_text(NULL, cursor_of(customary[i]), algorithm, &error) != RUBIK_OK) {
            fprintf(stderr, "%s: %s\n", customary[i], error.message);
            return false;
        }
        const ranked *first = all->best[case_index(algorithm->solves)];
        if (strcmp(notation_of(&first->algorithm).text, customary[i]) == 0) {
            fprintf(stderr, "%s comes first by itself now\n", customary[i]);
        }
        given.cost = fingers_cost(algorithm->moves, algorithm->count);
        offer(all, given);
    }
    return true;
}

/* Not everybody likes slices, so a perm of edges keeps its last place for R and U. */
static void offer_two_faced(ranking *all) {
    for (int index = 0; index < CASE_COUNT; index++) {
        ranked *best = all->best[index];
        const ranked *other = &all->two_faced[index];
        if (other->algorithm.solves != NULL && other->cost <= best[0].cost + MOST_EXTRA_COST &&
            has_only(&best[0].algorithm, "MU2' ") && has_only(&best[1].algorithm, "MU2' ")) {
            best[CASE_MAX_ALGORITHMS - 1] = *other;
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
    printf("    {{%s, %s}, /* %s: %d%s */\n     {", name.text, quoted(best, 0).text,
           case_label_of(known).text, best[0].cost, best[0].is_customary ? ", customary" : "");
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
    combine(&all);
    if (!add_customary(&all)) {
        return 1;
    }
    offer_two_faced(&all);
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
