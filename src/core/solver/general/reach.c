#include "core/solver/general/reach.h"

#include "core/solver/common/turns.h"

#include <stdlib.h>

enum { QUICK_NODES = 2000 };

typedef struct {
    const search_step *step;
    int goal;
    const stabiliser_chain *chains; /* one for each stage in place of its own, if not NULL */
    chain_search *outer;            /* that of the stage before, whose nodes it spends */
} stage_test;

static bool later_stages_can_finish(void *context, const cube_permutation *cube);

/* `search` has its nodes and its monitor, and perhaps another chain. */
static bool find(const stage_test *test, const cube_permutation *cube, chain_search *search) {
    stage_test later = {test->step->then, test->goal,
                        test->chains != NULL ? test->chains + 1 : NULL, search};
    if (search->chain == NULL) {
        search->chain = test->chains != NULL ? test->chains : &test->step->chain;
    }
    search->mask = &test->step->goals[test->goal];
    search->accepts = later.step != NULL ? later_stages_can_finish : NULL;
    search->context = &later;
    const bool is_found = chain_find(search, cube);
    search->context = NULL;
    return is_found;
}

static bool later_stages_can_finish(void *context, const cube_permutation *cube) {
    const stage_test *test = context;
    chain_search search = {.nodes_left = test->outer->nodes_left, .monitor = test->outer->monitor};
    const bool is_found = find(test, cube, &search);
    test->outer->nodes_left = search.nodes_left;
    return is_found;
}

bool step_is_done(const search_step *step, const cube_permutation *cube) {
    for (int goal = 0; goal < step->goal_count; goal++) {
        if (mask_holds(&step->goals[goal], cube) &&
            (step->then == NULL || find(&(stage_test){step->then, .goal = goal}, cube,
                                        &(chain_search){.nodes_left = INT64_MAX}))) {
            return true;
        }
    }
    return false;
}

bool step_is_surely_possible(const search_step *step, const cube_permutation *cube) {
    /* What a later stage can do with some of the same moves, this one can do itself. */
    const search_step *last = step;
    while (last->then != NULL && (last->then->key.rules.allowed & ~step->key.rules.allowed) == 0) {
        last = last->then;
    }
    for (int goal = 0; goal < step->goal_count; goal++) {
        if (find(&(stage_test){last, .goal = goal}, cube,
                 &(chain_search){&step->chain, .nodes_left = QUICK_NODES})) {
            return true;
        }
    }
    return false;
}

/* One flipped edge would be found again after each way to lay the corners. So a search that takes
 * long first asks about the edges alone. */
static rubik_status try_edges_alone(const search_step *step, int goal, const cube_permutation *cube,
                                    progress_monitor *monitor, bool *may_be_possible) {
    stabiliser_chain *chains = malloc((MAX_STAGES + 1) * sizeof *chains);
    bool has_memory = chains != NULL;
    stabiliser_chain *chain = chains;
    for (const search_step *stage = step; has_memory && stage != NULL; stage = stage->then) {
        has_memory = chain_build(chain++, stage->moves.permutations, stage->moves.count,
                                 stage->goals, ~spots_of_kind(CORNER_SIDES));
    }
    chain_search search = {.nodes_left = INT64_MAX, .monitor = monitor};
    *may_be_possible =
        has_memory && find(&(stage_test){step, goal, .chains = chains}, cube, &search);
    free(chains);
    return !has_memory ? RUBIK_NO_MEMORY : search.nodes_left > 0 ? RUBIK_OK : RUBIK_CANCELLED;
}

/* Leaves `index` 0 if the goal cannot be reached. */
static rubik_status find_goal(const search_step *step, int goal, const cube_permutation *cube,
                              progress_monitor *monitor, cube_permutation *end, double *index) {
    const stage_test test = {step, .goal = goal};
    chain_search search = {.nodes_left = QUICK_NODES};
    bool is_found = find(&test, cube, &search);
    rubik_status status = RUBIK_OK;
    if (!is_found && search.nodes_left <= 0) {
        status = try_edges_alone(step, goal, cube, monitor, &is_found);
        search = (chain_search){.nodes_left = INT64_MAX, .monitor = monitor};
        is_found = is_found && find(&test, cube, &search);
        status = search.nodes_left > 0 ? status : RUBIK_CANCELLED;
    }
    *end = search.end;
    *index = is_found ? search.index : 0;
    return status;
}

rubik_status step_find_reach(search_step *step, const cube_permutation *cube,
                             progress_monitor *monitor, step_reach *reach) {
    thread_lock(&step->tables.mutex);
    *reach = step->reach;
    thread_unlock(&step->tables.mutex);
    if (reach->rotations != 0) {
        return RUBIK_OK;
    }
    rubik_status status = RUBIK_OK;
    rotation_set rotations = (rotation_set)step->key.rotations;
    for (int goal = 0; status == RUBIK_OK && goal < step->goal_count; goal++) {
        const int rotation = pop_lowest_bit(&rotations);
        cube_permutation end;
        double index = 0;
        status = find_goal(step, goal, cube, monitor, &end, &index);
        reach->rotations |= (rotation_set)(index > 0) << rotation;
        reach->index = index > reach->index ? index : reach->index;
    }
    if (status == RUBIK_OK && step->is_transitive) {
        thread_lock(&step->tables.mutex);
        step->reach = *reach;
        thread_unlock(&step->tables.mutex);
    }
    return status;
}

rubik_status step_find_end(const search_step *step, const cube_permutation *cube,
                           progress_monitor *monitor, cube_permutation *end) {
    double index = 0;
    return find_goal(step, 0, cube, monitor, end, &index);
}
