/* Lower bounds for a goal: a few pruning tables, each of the distances over a pair of coordinates.
 * They come in tiers, each some 16 times as large as the one before. */
#ifndef CORE_SOLVER_GENERAL_HEURISTIC_H
#define CORE_SOLVER_GENERAL_HEURISTIC_H

#include "core/solver/common/monitor.h"
#include "core/solver/general/coordinate.h"
#include "core/solver/general/move_set.h"

enum { TIER_COUNT = 4, MAX_TABLES = 4, UNREACHABLE = UINT8_MAX };

typedef struct {
    cube_coordinate rows, columns;
    uint8_t *distances;
} distance_table;

typedef struct {
    feature_list features;
    int width; /* of the coordinates' rows of moves, which begin with the move set's */
    int count;
    distance_table tables[MAX_TABLES];
    bool is_complete;     /* one table follows every feature, so no tier is better */
    system_memory memory; /* a fingerprint, and then every table's distances */
} goal_heuristic;

/* About how many entries the tier has, for a goal too large for it. */
double heuristic_tier_entries(int tier);

/* Chooses the coordinates and takes the memory. After a failure there is nothing to free. */
rubik_status heuristic_lay_out(goal_heuristic *heuristic, const coordinate_source *source,
                               int tier);

/* Works out the distances. The source's generators must begin with these moves. */
rubik_status heuristic_fill(goal_heuristic *heuristic, const move_set *moves,
                            progress_monitor *monitor);

/* Whether its memory, read from a file, was filled for the same coordinates, goals and costs. */
bool heuristic_is_filled(const goal_heuristic *heuristic, const move_set *moves);

void heuristic_free(goal_heuristic *heuristic);

/* A cube, as its row and its column in each table. */
typedef struct {
    uint16_t rows[MAX_TABLES], columns[MAX_TABLES];
} heuristic_state;

/* Returns the bound for the cube. If that is UNREACHABLE, `state` is of no use. */
int heuristic_locate(const goal_heuristic *heuristic, const cube_permutation *cube,
                     heuristic_state *state);

#endif
