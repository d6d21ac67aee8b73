#include "core/teach/cfop/cross.h"

#include "core/teach/cfop/patterns.h"

#include <string.h>

/* An edge is in one of 24 spots: twice its place, plus its flip. */
enum { SIZE = 3, SPOTS = 2 * EDGE_COUNT, TURN_COUNT = 3 * FACE_COUNT, CROSS_EDGES = 4 };
enum { TRIPLES = SPOTS * SPOTS * SPOTS, UNREACHED = UINT8_MAX };

typedef struct {
    uint8_t spot[CROSS_EDGES]; /* of DR, DF, DL and DB */
} cross_edges;

typedef struct {
    uint8_t turned[TURN_COUNT][SPOTS];
    uint8_t rotated[CROSS_EDGES][SPOTS]; /* by y', from 0 to 3 times */
    /* The pruning table: how far DR, DF and DL are from home. The cross looks the same from all
     * sides, so with `rotated` it serves any three of the four. */
    uint8_t distance[TRIPLES];

    cube_move moves[CROSS_MAX_LENGTH];
    cross_callback *each;
    void *context;
    bool has_found, is_stopped;
} cross_searcher;

static cube_move move_of(int turn) {
    return move_face(SIZE, (cube_face)(turn / 3), turn % 3 + 1);
}

static void find_spots_after(cube_move move, const int stickers[SPOTS], uint8_t after[SPOTS]) {
    cube_state numbered = {.size = SIZE};
    for (int spot = 0; spot < SPOTS; spot++) {
        numbered.stickers[stickers[spot]] = (uint8_t)spot;
    }
    cube_apply(&numbered, move);
    for (int spot = 0; spot < SPOTS; spot++) {
        after[numbered.stickers[stickers[spot]]] = (uint8_t)spot;
    }
}

static int triple_of(int first, int second, int third) {
    return (first * SPOTS + second) * SPOTS + third;
}

/* Breadth first. Each level is a pass over the table, which saves a queue. */
static void fill_distances(cross_searcher *searcher) {
    memset(searcher->distance, UNREACHED, sizeof searcher->distance);
    searcher->distance[triple_of(2 * EDGE_DR, 2 * EDGE_DF, 2 * EDGE_DL)] = 0;
    /* The levels past this would cost more to fill than they save. */
    enum { LAST_LEVEL = 5 };
    for (int level = 0; level < LAST_LEVEL; level++) {
        for (int triple = 0; triple < TRIPLES; triple++) {
            for (int turn = 0; searcher->distance[triple] == level && turn < TURN_COUNT; turn++) {
                const uint8_t *to = searcher->turned[turn];
                uint8_t *next = &searcher->distance[triple_of(
                    to[triple / SPOTS / SPOTS], to[triple / SPOTS % SPOTS], to[triple % SPOTS])];
                *next = *next == UNREACHED ? (uint8_t)(level + 1) : *next;
            }
        }
    }
    for (int triple = 0; triple < TRIPLES; triple++) {
        uint8_t *distance = &searcher->distance[triple];
        *distance = *distance == UNREACHED ? LAST_LEVEL + 1 : *distance;
    }
}

static void prepare(cross_searcher *searcher) {
    int stickers[SPOTS];
    for (int spot = 0; spot < SPOTS; spot++) {
        stickers[spot] = piece_sticker(SIZE, EDGE_SIDES, spot / 2, spot % 2);
    }
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        find_spots_after(move_of(turn), stickers, searcher->turned[turn]);
    }
    for (int turns = 0; turns < CROSS_EDGES; turns++) {
        find_spots_after(move_rotation(SIZE, FACE_U, -turns), stickers, searcher->rotated[turns]);
    }
    fill_distances(searcher);
}

static bool may_be_within(const cross_searcher *searcher, cross_edges edges, int length) {
    for (int first = 0; first < CROSS_EDGES; first++) {
        const uint8_t *seen = searcher->rotated[first];
        if (searcher->distance[triple_of(seen[edges.spot[first]],
                                         seen[edges.spot[(first + 1) % CROSS_EDGES]],
                                         seen[edges.spot[(first + 2) % CROSS_EDGES]])] > length) {
            return false;
        }
    }
    return true;
}

static void search(cross_searcher *searcher, cross_edges edges, int made, int left, int last_face) {
    if (left == 0) {
        searcher->has_found = true;
        searcher->is_stopped = !searcher->each(searcher->context, searcher->moves, made);
        return;
    }
    for (int turn = 0; turn < TURN_COUNT && !searcher->is_stopped; turn++) {
        /* Opposite faces commute, so they come in one order only. */
        if (turn / 3 == last_face || turn / 3 == last_face - AXIS_COUNT) {
            continue;
        }
        cross_edges next;
        for (int edge = 0; edge < CROSS_EDGES; edge++) {
            next.spot[edge] = searcher->turned[turn][edges.spot[edge]];
        }
        if (may_be_within(searcher, next, left - 1)) {
            searcher->moves[made] = move_of(turn);
            search(searcher, next, made + 1, left - 1, turn / 3);
        }
    }
}

int cross_search(const cube_state *cube, cross_callback *each, void *context) {
    const cube_pieces pieces = pieces_of(cube);
    cross_edges edges = {{0}};
    for (int place = 0; place < EDGE_COUNT; place++) {
        if (pieces.edge[place] >= EDGE_DR && pieces.edge[place] <= EDGE_DB) {
            edges.spot[pieces.edge[place] - EDGE_DR] = (uint8_t)(2 * place + pieces.flip[place]);
        }
    }
    cross_searcher searcher = {.each = each, .context = context};
    prepare(&searcher);
    int length = -1;
    while (!searcher.has_found && length < CROSS_MAX_LENGTH) {
        if (may_be_within(&searcher, edges, ++length)) {
            search(&searcher, edges, 0, length, -1);
        }
    }
    return length;
}
