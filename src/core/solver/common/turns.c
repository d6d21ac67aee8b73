#include "core/solver/common/turns.h"

#include <assert.h>

void turn_list_push(turn_list *list, int turn) {
    const int axis = turn_axis(turn);
    int quarters[2] = {0, 0};
    quarters[turn_face(turn) / 3] = turn % 3 + 1;
    while (list->length > 0 && turn_list_last_face(list) % 3 == axis) {
        const int last = list->turns[--list->length];
        quarters[turn_face(last) / 3] += last % 3 + 1;
    }
    for (int end = 0; end < 2; end++) {
        if (quarters[end] % 4 != 0) {
            assert(list->length < MAX_TURNS);
            list->turns[list->length++] = (uint8_t)turn_of(axis + 3 * end, quarters[end] % 4);
        }
    }
}

turn_list turn_list_inverse(const turn_list *list) {
    turn_list inverse = {0};
    for (int i = list->length - 1; i >= 0; i--) {
        turn_list_push(&inverse, turn_inverse(list->turns[i]));
    }
    return inverse;
}

int turn_list_last_face(const turn_list *list) {
    return list->length == 0 ? NO_FACE : turn_face(list->turns[list->length - 1]);
}

int turn_list_half_turns(const turn_list *list) {
    int count = 0;
    for (int i = 0; i < list->length; i++) {
        count += HALF_TURNS >> list->turns[i] & 1;
    }
    return count;
}

uint64_t turn_list_count(int length) {
    uint64_t count = 1;
    for (int i = 0; i < length; i++) {
        count *= TURN_COUNT;
    }
    return count;
}

turn_list turn_list_numbered(uint64_t number, int length) {
    turn_list list = {.length = length};
    for (int i = length - 1; i >= 0; i--) {
        list.turns[i] = (uint8_t)(number % TURN_COUNT);
        number /= TURN_COUNT;
    }
    return list;
}

cube_move turn_to_move(int turn, int size) {
    return move_face(size, (cube_face)turn_face(turn), turn % 3 + 1);
}

cube_plan turn_list_to_plan(const turn_list *list, int size, int lower_bound) {
    cube_plan plan = {.length = list->length, .lower_bound = lower_bound};
    for (int i = 0; i < list->length; i++) {
        plan.moves[i] = turn_to_move(list->turns[i], size);
    }
    return plan;
}

bool turn_list_from_plan(const cube_plan *plan, turn_list *list) {
    if (plan->length < 0 || plan->length > MAX_TURNS) {
        return false;
    }
    *list = (turn_list){.length = plan->length};
    for (int i = 0; i < plan->length; i++) {
        const cube_move move = plan->moves[i];
        if (move.turns == 0 || move_kind_of(move) != MOVE_FACE) {
            return false;
        }
        list->turns[i] = (uint8_t)turn_of((int)move_leading_face(move), move_amount(move));
    }
    return true;
}
