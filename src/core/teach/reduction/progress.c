#include "core/teach/reduction/progress.h"

#include "core/cube/legality.h"
#include "core/cube/orientation.h"

#include <string.h>

/* ---- Centres ---- */

/* A 5x5's plus is built first, so one of its arms outweighs all four corners. */
enum { ARM_WEIGHT = 5, SCORE_RANGE = 32 };

typedef struct {
    int of[FACE_COUNT][FACE_COUNT]; /* by face and sticker value */
    int full;
} centre_scores;

static centre_scores scores_of(const cube_state *cube) {
    const int size = cube->size;
    centre_scores scores = {0};
    for (int row = 1; row < size - 1; row++) {
        for (int column = 1; column < size - 1; column++) {
            const int middles = (2 * row + 1 == size) + (2 * column + 1 == size);
            const int weight = middles == 0 ? 1 : middles == 1 ? ARM_WEIGHT : 0;
            scores.full += weight;
            for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
                scores.of[face][cube->stickers[sticker_index(size, face, row, column)]] += weight;
            }
        }
    }
    return scores;
}

/* One of the 24 ways round for a colour scheme. Number 0 leaves it as it is. */
static void turn_scheme(const uint8_t *wanted, int way, uint8_t turned[FACE_COUNT]) {
    /* With each face on top, the sides from left to right. */
    static const uint8_t sides[FACE_COUNT][4] = {
        {FACE_F, FACE_R, FACE_B, FACE_L}, {FACE_F, FACE_D, FACE_B, FACE_U},
        {FACE_D, FACE_R, FACE_U, FACE_L}, {FACE_F, FACE_L, FACE_B, FACE_R},
        {FACE_F, FACE_U, FACE_B, FACE_D}, {FACE_U, FACE_R, FACE_D, FACE_L}};
    const cube_face top = (cube_face)(way / 4);
    turned[FACE_U] = wanted[top];
    turned[FACE_D] = wanted[face_opposite(top)];
    for (int side = 0; side < 4; side++) {
        turned[sides[FACE_U][side]] = wanted[sides[top][(way + side) % 4]];
    }
}

static int way_count(const cube_state *cube) {
    return cube->size % 2 == 0 ? ORIENTATION_COUNT : 1;
}

/* The centres are built in order: the base, its opposite, and then the sides. */
typedef struct {
    int finished;  /* how many, in that order */
    int score;     /* of the best that may come next */
    unsigned next; /* a bit for each face that may */
} centre_tally;

static centre_tally tally_of(const centre_scores *scores, const uint8_t *wanted, int base) {
    const cube_face first = (cube_face)((const uint8_t *)memchr(wanted, base, FACE_COUNT) - wanted);
    const cube_face ends[] = {first, face_opposite(first)};
    centre_tally tally = {0};
    for (; tally.finished < 2; tally.finished++) {
        const cube_face end = ends[tally.finished];
        if (scores->of[end][wanted[end]] < scores->full) {
            return (centre_tally){tally.finished, scores->of[end][wanted[end]], 1U << end};
        }
    }
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        const int score = scores->of[face][wanted[face]];
        if (score < scores->full) {
            tally.next |= 1U << face;
            tally.score = score > tally.score ? score : tally.score;
        } else {
            tally.finished += face_axis(face) != face_axis(first);
        }
    }
    return tally;
}

static int merit_of(centre_tally tally) {
    return tally.finished * SCORE_RANGE + tally.score;
}

static centre_tally anchor(const cube_state *cube, const centre_scores *scores, uint8_t *wanted,
                           int base) {
    uint8_t start[FACE_COUNT];
    memcpy(start, wanted, sizeof start);
    centre_tally best = tally_of(scores, wanted, base);
    for (int way = 1; way < way_count(cube) && best.finished < FACE_COUNT; way++) {
        uint8_t turned[FACE_COUNT];
        turn_scheme(start, way, turned);
        const centre_tally tally = tally_of(scores, turned, base);
        const bool wins_a_tie = turned[FACE_D] == base && wanted[FACE_D] != base;
        if (merit_of(tally) + wins_a_tie > merit_of(best)) {
            best = tally;
            memcpy(wanted, turned, sizeof turned);
        }
    }
    return best;
}

void reduction_anchor(const cube_state *cube, uint8_t wanted[FACE_COUNT], int base) {
    const centre_scores scores = scores_of(cube);
    anchor(cube, &scores, wanted, base);
}

centre_choice reduction_centres_for_top(const cube_state *cube, const uint8_t wanted[FACE_COUNT],
                                        int base, bool is_strict) {
    const centre_scores scores = scores_of(cube);
    uint8_t turned[FACE_COUNT];
    memcpy(turned, wanted, sizeof turned);
    const centre_tally best = anchor(cube, &scores, turned, base);
    centre_choice choice = {0};
    for (int way = 0; way < way_count(cube); way++) {
        turn_scheme(wanted, way, turned);
        const centre_tally tally = tally_of(&scores, turned, base);
        const int top = turned[FACE_U];
        if (tally.finished == best.finished && (tally.next >> FACE_U & 1) != 0 &&
            (!is_strict || scores.of[FACE_U][top] == best.score)) {
            choice.colours |= 1U << top;
            memcpy(choice.wanted[top], turned, sizeof turned);
        }
    }
    return choice;
}

unsigned reduction_finished_centres(const cube_state *cube, const uint8_t wanted[FACE_COUNT]) {
    const centre_scores scores = scores_of(cube);
    unsigned colours = 0;
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        colours |= (unsigned)(scores.of[face][wanted[face]] == scores.full) << wanted[face];
    }
    return colours;
}

/* ---- Edges ---- */

/* How many pieces of an edge have the colours of its middle one, and how many of those have them
 * the same way round. On a 4x4 either wing can stand for the middle. */
typedef struct {
    int alike, matched;
} edge_tally;

static edge_tally edge_at(const cube_state *cube, int edge) {
    const int size = cube->size;
    const uint8_t *faces = edge_faces[edge];
    uint8_t colours[CUBE_MAX_SIZE][EDGE_SIDES] = {{0}};
    for (int side = 0; side < EDGE_SIDES; side++) {
        const cube_face own = (cube_face)faces[side];
        const cube_face other = (cube_face)faces[1 - side];
        const int along = AXIS_X + AXIS_Y + AXIS_Z - (int)face_axis(own) - (int)face_axis(other);
        cube_vector position = {{0}};
        position.at[face_axis(own)] = face_is_positive(own) ? size : -size;
        position.at[face_axis(other)] = face_is_positive(other) ? size - 1 : 1 - size;
        for (int i = 1; i < size - 1; i++) {
            position.at[along] = 2 * i + 1 - size;
            colours[i][side] = cube->stickers[sticker_at(size, position)];
        }
    }
    const uint8_t *middle = colours[size / 2];
    edge_tally tally = {0};
    for (int i = 1; i < size - 1; i++) {
        const bool matches = colours[i][0] == middle[0] && colours[i][1] == middle[1];
        tally.matched += matches;
        tally.alike += matches || (colours[i][0] == middle[1] && colours[i][1] == middle[0]);
    }
    return tally;
}

static bool is_half(const cube_state *cube, edge_tally edge) {
    return edge.matched > 1 && edge.matched < cube->size - 2;
}

typedef struct {
    int gathered, finished; /* an edge is gathered even if its wings are the wrong way round */
    bool has_half;
} edges_tally;

static edges_tally edges_of(const cube_state *cube) {
    edges_tally tally = {0};
    for (int place = 0; place < EDGE_COUNT; place++) {
        const edge_tally edge = edge_at(cube, place);
        tally.gathered += edge.alike == cube->size - 2;
        tally.finished += edge.matched == cube->size - 2;
        tally.has_half |= is_half(cube, edge);
    }
    return tally;
}

bool reduction_has_half_edge(const cube_state *cube) {
    return edges_of(cube).has_half;
}

bool reduction_holds_half_edge(const cube_state *cube) {
    return is_half(cube, edge_at(cube, EDGE_FL));
}

/* ---- Stages ---- */

/* A parity is what would make the reduced cube an impossible 3x3. */
static fault_kind fault_as_3x3(const cube_state *cube) {
    const int lines[3] = {0, 1, cube->size - 1};
    cube_state small = {.size = 3};
    for (int sticker = 0; sticker < STICKERS_OF_3X3; sticker++) {
        small.stickers[sticker] = cube->stickers[sticker_index(
            cube->size, sticker_face(3, sticker), lines[sticker / 3 % 3], lines[sticker % 3])];
    }
    return cube_check(&small, NULL).kind;
}

static centre_tally centres_of(const cube_state *cube, const uint8_t *wanted, int base) {
    const centre_scores scores = scores_of(cube);
    return tally_of(&scores, wanted, base);
}

bool reduction_is_done(teach_reduction stage, const cube_state *cube,
                       const uint8_t wanted[FACE_COUNT], int base) {
    switch (stage) {
    case REDUCE_FIRST_CENTRES:
        return centres_of(cube, wanted, base).finished >= 2;
    case REDUCE_LAST_CENTRES:
        return centres_of(cube, wanted, base).finished == FACE_COUNT;
    case REDUCE_EDGES:
        return edges_of(cube).gathered == EDGE_COUNT;
    case REDUCE_EDGE_PARITY:
        return edges_of(cube).finished == EDGE_COUNT;
    case REDUCE_FLIP_PARITY:
        return fault_as_3x3(cube) != FAULT_FLIPPED;
    case REDUCE_SWAP_PARITY:
        return fault_as_3x3(cube) != FAULT_SWAPPED;
    default:
        return true;
    }
}

int reduction_progress(teach_reduction stage, const cube_state *cube,
                       const uint8_t wanted[FACE_COUNT], int base) {
    if (stage != REDUCE_EDGES) {
        return stage < REDUCE_EDGES ? merit_of(centres_of(cube, wanted, base)) : 0;
    }
    const edges_tally edges = edges_of(cube);
    return 2 * edges.gathered + edges.has_half;
}

sticker_set reduction_stickers(const cube_state *cube, unsigned colours, bool with_edges) {
    const int size = cube->size;
    sticker_set stickers = {0};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        const int row = sticker / size % size;
        const int column = sticker % size;
        const int rims = (row % (size - 1) == 0) + (column % (size - 1) == 0);
        const bool is_fixed = 2 * row + 1 == size && row == column;
        sticker_set_add_if(&stickers, sticker,
                           rims == 0 ? is_fixed || (colours >> cube->stickers[sticker] & 1) != 0
                                     : rims == 1 && with_edges);
    }
    return stickers;
}
