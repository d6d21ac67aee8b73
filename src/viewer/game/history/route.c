#include "viewer/game/history/route.h"

void route_clear(cube_route *route) {
    route->known = true;
    route->stack.count = 0;
    route->held = orientation_upright();
}

void route_forget(cube_route *route) {
    route_clear(route);
    route->known = false;
}

void route_free(cube_route *route) {
    move_list_free(&route->stack);
    route_forget(route);
}

void route_copy(cube_route *route, const cube_route *from) {
    route->stack.count = 0;
    route->held = from->held;
    route->known =
        from->known && move_list_append(&route->stack, from->stack.moves, from->stack.count);
}

/* Opposite faces do not disturb each other, so a turn also merges across one of them. */
static void push(cube_route *route, cube_move turn) {
    move_list *stack = &route->stack;
    for (size_t i = stack->count; i > 0 && stack->moves[i - 1].axis == turn.axis; i--) {
        cube_move *earlier = &stack->moves[i - 1];
        if (move_same_layers(*earlier, turn)) {
            *earlier = move_with_turns(turn, earlier->turns + turn.turns);
            if (earlier->turns == 0) {
                *earlier = stack->moves[--stack->count];
            }
            return;
        }
    }
    if (!move_list_push(stack, turn)) {
        route_forget(route);
    }
}

void route_set(cube_route *route, const cube_move *moves, size_t count) {
    route_clear(route);
    for (size_t i = count; i > 0 && route->known; i--) {
        push(route, moves[i - 1]);
    }
}

/* On a big even cube, a turn of one half is the other half's turn the opposite way and a rotation.
 * It is taken so if that merges it with a turn on top, as in Rw Lw'. */
static cube_move merging_half(cube_route *route, cube_move turn) {
    const cube_move rotation = {turn.size, turn.axis, (uint8_t)((1U << turn.size) - 1), turn.turns};
    cube_move other = move_inverse(turn);
    other.layers ^= rotation.layers;
    const move_list *stack = &route->stack;
    for (size_t i = stack->count; turn.size > 3 && i > 0 && stack->moves[i - 1].axis == turn.axis;
         i--) {
        if (move_same_layers(stack->moves[i - 1], other)) {
            route->held = orientation_rotated(
                route->held, orientation_rename(route->held, move_inverse(rotation)));
            return other;
        }
    }
    return turn;
}

void route_note(cube_route *route, cube_move move) {
    const move_parts parts = move_split(move);
    for (int i = 0; i < parts.block_count && route->known; i++) {
        const cube_move back =
            orientation_rename(orientation_inverse(route->held), move_inverse(parts.blocks[i]));
        push(route, merging_half(route, back));
    }
    if (route->known && parts.rotation.turns != 0) {
        route->held = orientation_rotated(route->held, parts.rotation);
    }
}

size_t route_length(const cube_route *route) {
    return route->stack.count;
}

cube_move route_move(const cube_route *route, size_t index) {
    return orientation_rename(route->held, route->stack.moves[route->stack.count - 1 - index]);
}

cube_plan route_plan(const cube_route *route) {
    cube_plan plan = {0};
    if (route_length(route) <= PLAN_MAX_MOVES) {
        for (; (size_t)plan.length < route_length(route); plan.length++) {
            plan.moves[plan.length] = route_move(route, (size_t)plan.length);
        }
    }
    return plan;
}

bool route_beats(const cube_route *route, const cube_route *other) {
    return route->known && (!other->known || route_length(route) < route_length(other));
}
