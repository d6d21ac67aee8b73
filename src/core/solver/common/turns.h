/* The 18 face turns as small numbers, and sequences of them. */
#ifndef CORE_SOLVER_COMMON_TURNS_H
#define CORE_SOLVER_COMMON_TURNS_H

#include "core/cube/move.h"

/* A turn is 3 * face + quarter turns - 1, so U, U2, U', R and so on. */
enum { TURN_COUNT = 18, NO_FACE = FACE_COUNT };

/* One bit for each turn. */
typedef uint32_t turn_set;
enum { ALL_TURNS = (1 << TURN_COUNT) - 1, HALF_TURNS = 0222222 };

static inline int turn_of(int face, int quarters) {
    return 3 * face + quarters - 1;
}

static inline int turn_face(int turn) {
    return turn / 3;
}

static inline int turn_axis(int turn) {
    return turn_face(turn) % 3;
}

/* D, L and B, which come after their opposites in a canonical sequence. */
static inline bool turn_is_on_second_face(int turn) {
    return turn_face(turn) >= 3;
}

static inline int turn_inverse(int turn) {
    return turn + 2 - 2 * (turn % 3);
}

static inline turn_set turns_of_face(int face) {
    return 7U << 3 * face;
}

/* The turns that may follow one of `face` in a canonical sequence: no face turns twice in a row,
 * and opposite faces, which commute, come in one order only. */
static inline turn_set turns_after(int face) {
    if (face == NO_FACE) {
        return ALL_TURNS;
    }
    return ALL_TURNS & ~turns_of_face(face) & ~turns_of_face(face % 3);
}

/* How many times as many canonical sequences there are with one more turn. */
#define TURN_BRANCHING 13.35

/* Removes the lowest member of a set that is not empty, and returns it. */
static inline int pop_lowest_bit(uint32_t *set) {
    const int member = __builtin_ctz(*set);
    *set &= *set - 1;
    return member;
}

enum { MAX_TURNS = 32 };

typedef struct {
    uint8_t turns[MAX_TURNS];
    int length;
} turn_list;

/* Adds a turn and keeps the list canonical, merging it with an earlier turn of its face. */
void turn_list_push(turn_list *list, int turn);
turn_list turn_list_inverse(const turn_list *list);
int turn_list_last_face(const turn_list *list);
int turn_list_half_turns(const turn_list *list);

/* Sequences of one length are numbered in base 18, the first turn counting most. */
uint64_t turn_list_count(int length);
turn_list turn_list_numbered(uint64_t number, int length);

cube_move turn_to_move(int turn, int size);
cube_plan turn_list_to_plan(const turn_list *list, int size, int lower_bound);
/* False if the plan has anything but face turns. */
bool turn_list_from_plan(const cube_plan *plan, turn_list *list);

#endif
