#include "viewer/game/advice/goal_choice.h"

#include "core/cube/goal_test.h"
#include "core/cube/legality.h"
#include "core/text/patterns.h"

enum {
    NO_HOLD = -1,
    LONGEST_ROUTE = 2 * PLAN_MAX_MOVES /* a longer one is mostly the way back from wandering */
};

/* ---- The list ---- */

const cube_goal *goal_choice_at(int size, int number) {
    for (int i = 0; number > 0 && goal_at(i) != NULL; i++) {
        if (goal_at(i)->size == size && --number == 0) {
            return goal_at(i);
        }
    }
    return NULL;
}

int goal_choice_count(int size) {
    int count = 1;
    while (goal_choice_at(size, count) != NULL) {
        count++;
    }
    return count;
}

int goal_choice_number(const goal_choice *choice) {
    if (choice->goal == NULL) {
        return goal_choice_is_whole(choice) ? 0 : -1;
    }
    int number = 1;
    while (goal_choice_at(choice->size, number) != choice->goal) {
        number++;
    }
    return number;
}

short_text goal_choice_name(const goal_choice *choice, const colour_names *names) {
    if (choice->goal == NULL) {
        return short_text_of("%s", goal_choice_is_whole(choice)
                                       ? "Whole cube"
                                       : pattern_at(choice->size, choice->pattern).name);
    }
    short_text name = short_text_of("%s", choice->goal->title);
    if (choice->down != DOWN_AS_HELD) {
        short_text_add(&name, " on %s",
                       choice->down == DOWN_ANY ? "any colour"
                                                : names->of[choice->down - DOWN_FIRST_VALUE]);
    }
    return name;
}

/* ---- What it asks for ---- */

static cube_state pattern_cube(const goal_choice *choice) {
    const cube_pattern pattern = pattern_at(choice->size, choice->pattern);
    cube_state cube = cube_fresh(choice->size);
    cube_apply_all(&cube, pattern.moves, (size_t)pattern.move_count);
    return cube;
}

cube_problem goal_choice_problem(const goal_choice *choice) {
    if (choice->goal == NULL) {
        return goal_choice_is_whole(choice) ? (cube_problem){0}
                                            : (cube_problem){.target = pattern_cube(choice)};
    }
    const unsigned values = choice->down == DOWN_AS_HELD ? 0
                            : choice->down == DOWN_ANY   ? (1U << FACE_COUNT) - 1
                                                         : 1U << (choice->down - DOWN_FIRST_VALUE);
    return (cube_problem){.goal = goal_index(choice->goal) + 1, .down_values = (uint8_t)values};
}

static bool has_colour_down(const goal_choice *choice, const cube_state *cube) {
    uint8_t values[FACE_COUNT];
    return choice->down < DOWN_FIRST_VALUE ||
           (cube_face_values(cube, values) && values[FACE_D] == choice->down - DOWN_FIRST_VALUE);
}

/* The orientation, of the fewest rotations, in which the cube has the colour down and, if it
 * `must_meet` it, the goal as well. */
static int nearest_hold(const goal_choice *choice, const cube_state *cube, bool must_meet) {
    const goal_test test = goal_test_of(choice->goal);
    const int most_rotations = choice->down == DOWN_AS_HELD ? 0 : 2;
    for (int count = 0; count <= most_rotations; count++) {
        for (int hold = 0; hold < ORIENTATION_COUNT; hold++) {
            cube_move rotations[2];
            if (orientation_rotations(cube->size, hold, rotations) != count) {
                continue;
            }
            const cube_state held = cube_held(*cube, hold);
            if (has_colour_down(choice, &held) && (!must_meet || goal_test_passes(&test, &held))) {
                return hold;
            }
        }
    }
    return NO_HOLD;
}

bool goal_choice_is_met(const goal_choice *choice, const cube_state *cube) {
    if (goal_choice_is_whole(choice)) {
        return cube_is_solved(cube);
    }
    if (choice->goal != NULL) {
        return nearest_hold(choice, cube, true) != NO_HOLD;
    }
    const cube_state pattern = pattern_cube(choice);
    bool is_met = false;
    for (int hold = 0; hold < ORIENTATION_COUNT && !is_met; hold++) {
        const cube_state held = cube_held(*cube, hold);
        is_met = cube_equal(&held, &pattern);
    }
    return is_met;
}

/* ---- Routes ---- */

static bool is_short(const cube_route *route) {
    return route->known && route_length(route) <= LONGEST_ROUTE;
}

static cube_state end_of_route(cube_state cube, const cube_route *route) {
    for (size_t i = 0; i < route_length(route); i++) {
        cube_apply(&cube, route_move(route, i));
    }
    return cube;
}

bool goal_choice_ends_route(const goal_choice *choice, const cube_state *cube,
                            const cube_route *route) {
    if (!is_short(route)) {
        return false;
    }
    const cube_state end = end_of_route(*cube, route);
    return goal_choice_is_met(choice, &end);
}

void goal_choice_route_by_solving(const goal_choice *choice, const cube_state *cube,
                                  const cube_route *retrace, cube_route *route) {
    if (choice->goal != NULL || !is_short(retrace)) {
        return;
    }
    const cube_state solved = end_of_route(*cube, retrace);
    cube_orientation held = orientation_upright();
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        held.place[solved.stickers[sticker_index(cube->size, face, 0, 0)]] = (uint8_t)face;
    }
    const cube_pattern pattern = pattern_at(choice->size, choice->pattern);
    /* Walked backwards from the pattern, whose moves may be of any kind. */
    route_clear(route);
    for (int i = pattern.move_count; i > 0; i--) {
        route_note(route, move_inverse(orientation_rename(held, pattern.moves[i - 1])));
    }
    for (size_t i = route_length(retrace); i > 0; i--) {
        route_note(route, move_inverse(route_move(retrace, i - 1)));
    }
    if (!goal_choice_ends_route(choice, cube, route)) { /* its colours lie some other way */
        route_forget(route);
    }
}

goal_outlook goal_choice_outlook(const goal_choice *choice, const cube_state *cube,
                                 const cube_route *route) {
    goal_outlook outlook = {0};
    if (choice->goal == NULL) {
        return outlook;
    }
    /* Only a route tells which colour is the best, and which pair goes with an X-cross. */
    const size_t length = is_short(route) ? route_length(route) : 0;
    const cube_state end = length > 0 ? end_of_route(*cube, route) : *cube;
    int hold = nearest_hold(choice, &end, true);
    if (hold == NO_HOLD && choice->down != DOWN_ANY) {
        hold = nearest_hold(choice, &end, false);
    }
    if (hold == NO_HOLD) {
        return outlook;
    }
    const cube_state held = cube_held(end, hold);
    sticker_set matter = goal_stickers(choice->goal, &held);
    const size_t count = (size_t)orientation_rotations(cube->size, hold, outlook.rotations);
    for (size_t i = count; i > 0; i--) {
        matter = stickers_moved(matter, move_inverse(outlook.rotations[i - 1]));
    }
    for (size_t i = length; i > 0; i--) {
        matter = stickers_moved(matter, move_inverse(route_move(route, i - 1)));
    }
    outlook.rotation_count = length > 0 ? count : 0;
    outlook.dimmed = sticker_set_without(sticker_set_all(cube->size), matter);
    return outlook;
}
