#include "core/solver/pocket.h"

#include <stdlib.h>

enum { STATE_COUNT = POCKET_ORDER_COUNT * POCKET_TWIST_COUNT, UNREACHED = 0 };

typedef struct {
    int order, twist;
} pocket_state;

static pocket_state state_of(const cubies *cube) {
    return (pocket_state){(int)order_rank(cube->at + FIRST_CORNER, CORNER_COUNT - 1),
                          cubies_twist(cube)};
}

static pocket_state turned(const pocket_table *table, pocket_state state, int turn) {
    return (pocket_state){table->order_turns[state.order][turn],
                          table->twist_turns[state.twist][turn]};
}

static void make_turns(pocket_table *table, const cube_group *group) {
    for (int order = 0; order < POCKET_ORDER_COUNT; order++) {
        const int twist = order % POCKET_TWIST_COUNT;
        cubies cube = cubies_solved();
        order_unrank((uint32_t)order, CORNER_COUNT - 1, cube.at + FIRST_CORNER);
        cubies_set_twist(&cube, twist);
        for (int turn = 0; turn < POCKET_TURN_COUNT; turn++) {
            const cubies product = cubies_product(&cube, &group->turns[turn]);
            const pocket_state state = state_of(&product);
            table->order_turns[order][turn] = (uint16_t)state.order;
            table->twist_turns[twist][turn] = (uint16_t)state.twist;
        }
    }
}

/* While the table is made, each state has a byte: its distance plus 1. */
typedef uint8_t mark_row[POCKET_TWIST_COUNT];

/* Marks the unreached neighbours of one order's states in the layer marked `last`. */
static int reach_from(const pocket_table *table, mark_row *marks, int order, int last) {
    int reached = 0;
    for (int twist = 0; twist < POCKET_TWIST_COUNT; twist++) {
        for (int turn = 0; marks[order][twist] == last && turn < POCKET_TURN_COUNT; turn++) {
            const pocket_state next = turned(table, (pocket_state){order, twist}, turn);
            const int is_new = marks[next.order][next.twist] == UNREACHED;
            marks[next.order][next.twist] |= (uint8_t)(is_new * (last + 1));
            reached += is_new;
        }
    }
    return reached;
}

/* The same from the other side, which is quicker once few states are left. */
static int reach_back(const pocket_table *table, mark_row *marks, int order, int last) {
    int reached = 0;
    for (int twist = 0; twist < POCKET_TWIST_COUNT; twist++) {
        for (int turn = 0; marks[order][twist] == UNREACHED && turn < POCKET_TURN_COUNT; turn++) {
            const pocket_state next = turned(table, (pocket_state){order, twist}, turn);
            if (marks[next.order][next.twist] == last) {
                marks[order][twist] = (uint8_t)(last + 1);
                reached++;
            }
        }
    }
    return reached;
}

static bool mark_all(const pocket_table *table, mark_row *marks, solver_watch *watch) {
    marks[0][0] = 1;
    for (int last = 1, reached = 1; reached < STATE_COUNT; last++) {
        const bool few_left = reached > STATE_COUNT / 2;
        for (int order = 0; order < POCKET_ORDER_COUNT; order++) {
            reached += (few_left ? reach_back : reach_from)(table, marks, order, last);
            if (order % 64 == 0 && !watch_goes_on(watch)) {
                return false;
            }
        }
    }
    return true;
}

rubik_status pocket_make(pocket_table *table, const cube_group *group, solver_watch *watch) {
    mark_row *marks = calloc(POCKET_ORDER_COUNT, sizeof *marks);
    if (marks == NULL) {
        return RUBIK_NO_MEMORY;
    }
    make_turns(table, group);
    const bool made = mark_all(table, marks, watch);
    for (int order = 0; made && order < POCKET_ORDER_COUNT; order++) {
        for (int twist = 0; twist < POCKET_TWIST_COUNT; twist++) {
            table->distances[order][twist / 4] |=
                (uint8_t)((marks[order][twist] - 1) % 3 << twist % 4 * 2);
        }
    }
    free(marks);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}

static int distance_modulo_3(const pocket_table *table, pocket_state state) {
    return table->distances[state.order][state.twist / 4] >> state.twist % 4 * 2 & 3;
}

turn_list pocket_solve(const pocket_table *table, const cubies *cube) {
    turn_list solution = {0};
    pocket_state state = state_of(cube);
    for (int turn = 0; turn < POCKET_TURN_COUNT && (state.order != 0 || state.twist != 0);) {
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
