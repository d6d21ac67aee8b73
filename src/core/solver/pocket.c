#include "core/solver/pocket.h"

#include <stdlib.h>

enum { STATE_COUNT = POCKET_PERM_COUNT * POCKET_TWIST_COUNT, UNREACHED = 0 };

typedef struct {
    int perm, twist;
} pocket_state;

static pocket_state state_of(const cubies *cube) {
    return (pocket_state){(int)cubies_rank(cube->at + FIRST_CORNER, CORNER_COUNT - 1),
                          cubies_twist(cube)};
}

static pocket_state turned(const pocket_table *table, pocket_state state, int turn) {
    return (pocket_state){table->perm_turns[state.perm][turn],
                          table->twist_turns[state.twist][turn]};
}

static void make_turns(pocket_table *table, const cube_group *group) {
    for (int perm = 0; perm < POCKET_PERM_COUNT; perm++) {
        const int twist = perm % POCKET_TWIST_COUNT;
        cubies cube = cubies_solved();
        cubies_unrank((uint32_t)perm, CORNER_COUNT - 1, cube.at + FIRST_CORNER);
        cubies_set_twist(&cube, twist);
        for (int turn = 0; turn < POCKET_TURN_COUNT; turn++) {
            const cubies product = cubies_product(&cube, &group->turns[turn]);
            const pocket_state state = state_of(&product);
            table->perm_turns[perm][turn] = (uint16_t)state.perm;
            table->twist_turns[twist][turn] = (uint16_t)state.twist;
        }
    }
}

/* While the table is made, each state has a byte: its distance plus 1. */
typedef uint8_t mark_row[POCKET_TWIST_COUNT];

/* A forward step of the breadth-first search: marks the unreached neighbours of the states that
 * have this permutation and the mark `last`. Returns how many they are. */
static int reach_from(const pocket_table *table, mark_row *marks, int perm, int last) {
    int reached = 0;
    for (int twist = 0; twist < POCKET_TWIST_COUNT; twist++) {
        for (int turn = 0; marks[perm][twist] == last && turn < POCKET_TURN_COUNT; turn++) {
            const pocket_state next = turned(table, (pocket_state){perm, twist}, turn);
            const int is_new = marks[next.perm][next.twist] == UNREACHED;
            marks[next.perm][next.twist] |= (uint8_t)(is_new * (last + 1));
            reached += is_new;
        }
    }
    return reached;
}

/* A backward step: marks the unreached states that have a neighbour marked `last`. It is quicker
 * once few states are left. */
static int reach_back(const pocket_table *table, mark_row *marks, int perm, int last) {
    int reached = 0;
    for (int twist = 0; twist < POCKET_TWIST_COUNT; twist++) {
        for (int turn = 0; marks[perm][twist] == UNREACHED && turn < POCKET_TURN_COUNT; turn++) {
            const pocket_state next = turned(table, (pocket_state){perm, twist}, turn);
            if (marks[next.perm][next.twist] == last) {
                marks[perm][twist] = (uint8_t)(last + 1);
                reached++;
            }
        }
    }
    return reached;
}

static bool mark_all(const pocket_table *table, mark_row *marks, progress_monitor *monitor) {
    marks[0][0] = 1;
    for (int last = 1, reached = 1; reached < STATE_COUNT; last++) {
        const bool few_left = reached > STATE_COUNT / 2;
        for (int perm = 0; perm < POCKET_PERM_COUNT; perm++) {
            reached += (few_left ? reach_back : reach_from)(table, marks, perm, last);
            if (perm % 64 == 0 && !monitor_poll(monitor)) {
                return false;
            }
        }
    }
    return true;
}

rubik_status pocket_make(pocket_table *table, const cube_group *group, progress_monitor *monitor) {
    mark_row *marks = calloc(POCKET_PERM_COUNT, sizeof *marks);
    if (marks == NULL) {
        return RUBIK_NO_MEMORY;
    }
    make_turns(table, group);
    const bool made = mark_all(table, marks, monitor);
    for (int perm = 0; made && perm < POCKET_PERM_COUNT; perm++) {
        for (int twist = 0; twist < POCKET_TWIST_COUNT; twist++) {
            table->distances[perm][twist / 4] |=
                (uint8_t)((marks[perm][twist] - 1) % 3 << twist % 4 * 2);
        }
    }
    free(marks);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}

static int distance_modulo_3(const pocket_table *table, pocket_state state) {
    return table->distances[state.perm][state.twist / 4] >> state.twist % 4 * 2 & 3;
}

turn_list pocket_solve(const pocket_table *table, const cubies *cube) {
    turn_list solution = {0};
    pocket_state state = state_of(cube);
    for (int turn = 0; turn < POCKET_TURN_COUNT && (state.perm != 0 || state.twist != 0);) {
        const pocket_state next = turned(table, state, turn);
        if ((distance_modulo_3(table, next) + 1) % 3 == distance_modulo_3(table, state)) {
            turn_list_push(&solution, turn);
            state = next;
            turn = 0;
        } else {
            turn++;
        }
    }
    return solution;
}

/* Depth first. The turns are tried from a random one on, or all solutions would start alike. */
static bool complete(const pocket_table *table, pocket_state state, int distance,
                     random_source *random, turn_list *solution) {
    const int left = POCKET_LONGEST - solution->length;
    if (distance > left || left == 0) {
        return distance == 0;
    }
    const turn_set allowed = turns_after(turn_list_last_face(solution));
    const int first = (int)random_below(random, POCKET_TURN_COUNT);
    for (int i = 0; i < POCKET_TURN_COUNT; i++) {
        const int turn = (first + i) % POCKET_TURN_COUNT;
        if ((allowed >> turn & 1) == 0) {
            continue;
        }
        /* A turn changes the distance by 1 at most, so the remainder tells by how much. */
        const pocket_state next = turned(table, state, turn);
        const int change = (distance_modulo_3(table, next) + 4 - distance % 3) % 3 - 1;
        solution->turns[solution->length++] = (uint8_t)turn;
        if (complete(table, next, distance + change, random, solution)) {
            return true;
        }
        solution->length--;
    }
    return false;
}

turn_list pocket_solve_padded(const pocket_table *table, const cubies *cube,
                              random_source *random) {
    turn_list solution = {0};
    complete(table, state_of(cube), pocket_solve(table, cube).length, random, &solution);
    return solution;
}
