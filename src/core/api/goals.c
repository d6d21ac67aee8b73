/* The named goals of rubik.h. */
#include "core/cube/goal.h"

#include <limits.h>

bool rubik_goals_list(size_t index, rubik_goal *goal) {
    const cube_goal *row = index <= INT_MAX ? goal_at((int)index) : NULL;
    if (row == NULL || goal == NULL) {
        return false;
    }
    *goal = (rubik_goal){row->name, row->purpose, row->size};
    return true;
}
