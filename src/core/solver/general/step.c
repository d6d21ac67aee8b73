#include "core/solver/general/step.h"

#include "core/solver/common/turns.h"

#include <stdlib.h>
#include <string.h>

enum { QUICK_NODES = 2000, MOST_IDLE_STEPS = 32 };

#define MOST_IDLE_BYTES ((size_t)400 << 20)

/* ---- Whether it can be done ---- */

typedef struct {
    const search_step *step;
    const stabiliser_chain *chains; /* in place of the steps' own, if not NULL */
    int goal;
} stage_test;

static bool later_stages_can_finish(void *context, const cube_permutation *cube);

/* `later` is filled in, and must outlive the search. */
static chain_search search_of(stage_test test, stage_test *later, int64_t nodes) {
    *later = (stage_test){test.step->then, test.chains != NULL ? test.chains + 1 : NULL, test.goal};
    return (chain_search){
        test.chains != NULL ? test.chains : &test.step->chain, &test.step->goals[test.goal],
        later->step != NULL ? later_stages_can_finish : NULL, later, .nodes_left = nodes};
}

static bool later_stages_can_finish(void *context, const cube_permutation *cube) {
    stage_test later;
    chain_search search = search_of(*(const stage_test *)context, &later, INT64_MAX);
    return chain_find(&search, cube);
}

bool step_is_done(const search_step *step, const cube_permutation *cube) {
    for (int goal = 0; goal < step->goal_count; goal++) {
        if (mask_holds(&step->goals[goal], cube) &&
            (step->then == NULL ||
             later_stages_can_finish(&(stage_test){step->then, NULL, goal}, cube))) {
            return true;
        }
    }
    return false;
}

bool step_is_surely_possible(const search_step *step, const cube_permutation *cube) {
    for (int goal = 0; goal < step->goal_count; goal++) {
        stage_test later;
        chain_search search = search_of((stage_test){step, NULL, goal}, &later, QUICK_NODES);
        if (chain_find(&search, cube)) {
            return true;
        }
    }
    return false;
}

static bool build_chain(stabiliser_chain *chain, const search_step *step, spot_set spots) {
    return chain_build(chain, step->moves.permutations, step->moves.count, step->goals, spots);
}

/* One flipped edge would be found again after each way to lay the corners. So a search that takes
 * long first asks about the corners alone, and about the edges alone. */
static rubik_status try_each_kind(const search_step *step, int goal, const cube_permutation *cube,
                                  progress_monitor *monitor, bool *may_be_possible) {
    stabiliser_chain *chains = malloc((MAX_STAGES + 1) * sizeof *chains);
    rubik_status status = chains != NULL ? RUBIK_OK : RUBIK_NO_MEMORY;
    *may_be_possible = true;
    for (int sides = CORNER_SIDES; status == RUBIK_OK && *may_be_possible && sides > 1; sides--) {
        stabiliser_chain *chain = chains;
        for (const search_step *stage = step; status == RUBIK_OK && stage != NULL;
             stage = stage->then) {
            status = build_chain(chain++, stage, spots_of_kind(sides) | spots_of_kind(1))
                         ? RUBIK_OK
                         : RUBIK_NO_MEMORY;
        }
        stage_test later;
        chain_search search = search_of((stage_test){step, chains, goal}, &later, INT64_MAX);
        search.monitor = monitor;
        *may_be_possible = status == RUBIK_OK && chain_find(&search, cube);
        status = search.nodes_left > 0 ? status : RUBIK_CANCELLED;
    }
    free(chains);
    return status;
}

/* Leaves `index` 0 if the goal cannot be reached. */
static rubik_status find_goal(const search_step *step, int goal, const cube_permutation *cube,
                              progress_monitor *monitor, cube_permutation *end, double *index) {
    stage_test later;
    chain_search search = search_of((stage_test){step, NULL, goal}, &later, QUICK_NODES);
    bool is_found = chain_find(&search, cube);
    rubik_status status = RUBIK_OK;
    if (!is_found && search.nodes_left <= 0) {
        status = try_each_kind(step, goal, cube, monitor, &is_found);
        search.nodes_left = INT64_MAX;
        search.monitor = monitor;
        is_found = is_found && chain_find(&search, cube);
        status = search.nodes_left > 0 ? status : RUBIK_CANCELLED;
    }
    *end = search.end;
    *index = is_found ? search.index : 0;
    return status;
}

rubik_status step_find_reach(const search_step *step, const cube_permutation *cube,
                             progress_monitor *monitor, step_reach *reach) {
    if (step->is_transitive) {
        *reach = (step_reach){step->reachable, step->index};
        return RUBIK_OK;
    }
    *reach = (step_reach){0};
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
    return status;
}

rubik_status step_find_end(const search_step *step, const cube_permutation *cube,
                           progress_monitor *monitor, cube_permutation *end) {
    double index = 0;
    return find_goal(step, 0, cube, monitor, end, &index);
}

/* ---- Making one ---- */

static void step_destroy(search_step *step) {
    while (step != NULL) {
        search_step *then = step->then;
        for (int tier = 0; tier < TIER_COUNT; tier++) {
            heuristic_free(&step->tables.tiers[tier]);
        }
        free(step);
        step = then;
    }
}

static search_step *step_create(const cube_rotations *rotations, const step_key *key) {
    search_step *step = calloc(1, sizeof *step);
    if (step == NULL) {
        return NULL;
    }
    step->key = *key;
    move_set_init(&step->moves, key->rules);
    if (key->stages[0] != 0) {
        step_key then = {key->rules, key->mask, key->rotations, .stages = {0}};
        then.rules.allowed = key->stages[0];
        memcpy(then.stages, key->stages + 1, (MAX_STAGES - 1) * sizeof *then.stages);
        step->then = step_create(rotations, &then);
        if (step->then == NULL) {
            free(step);
            return NULL;
        }
    }
    for (rotation_set rest = (rotation_set)key->rotations; rest != 0; step->goal_count++) {
        const cube_permutation *rotation =
            rotation_permutation(rotations, key->rules.size, pop_lowest_bit(&rest));
        const search_step *then = step->then;
        cube_mask *goal = &step->goals[step->goal_count];
        *goal = then == NULL ? mask_moved(&key->mask, rotation)
                             : mask_closure(&then->goals[step->goal_count],
                                            then->moves.permutations, then->moves.count);
    }
    if (!build_chain(&step->chain, step, spot_bit(SPOT_COUNT) - 1)) {
        step_destroy(step);
        return NULL;
    }
    return step;
}

/* A cube starts with its centres at home, or on a 2x2 the corner in DBL. */
static rubik_status settle_if_transitive(search_step *step) {
    const int size = step->key.rules.size;
    for (cube_face face = 0; face < (size == 2 ? FACE_D : FACE_COUNT); face++) {
        const cube_permutation turn = permutation_of_move(move_face(size, face, 1));
        if (!chain_contains(&step->chain, &turn)) {
            return RUBIK_OK;
        }
    }
    const cube_permutation solved = permutation_identity();
    step_reach reach;
    const rubik_status status = step_find_reach(step, &solved, NULL, &reach);
    step->reachable = reach.rotations;
    step->index = reach.index;
    step->is_transitive = true;
    return status;
}

/* ---- The cache ---- */

static size_t bytes_of(const search_step *step) {
    size_t bytes = 0;
    for (; step != NULL; step = step->then) {
        for (int tier = 0; tier < TIER_COUNT; tier++) {
            bytes += step->tables.tiers[tier].memory.size;
        }
    }
    return bytes;
}

/* Frees the idle steps after the first `most`, and after those that fit in MOST_IDLE_BYTES. */
static void evict(step_cache *cache, int most) {
    search_step *evicted = NULL;
    size_t bytes = 0;
    thread_lock(&cache->mutex);
    for (search_step **link = &cache->steps; *link != NULL;) {
        search_step *step = *link;
        if (step->users == 0 && (most-- <= 0 || (bytes += bytes_of(step)) > MOST_IDLE_BYTES)) {
            *link = step->next;
            step->next = evicted;
            evicted = step;
        } else {
            link = &step->next;
        }
    }
    thread_unlock(&cache->mutex);
    while (evicted != NULL) {
        search_step *next = evicted->next;
        step_destroy(evicted);
        evicted = next;
    }
}

/* Takes the cached step if there is one, and otherwise `made`, which may be NULL. */
static search_step *take(step_cache *cache, const step_key *key, search_step *made) {
    thread_lock(&cache->mutex);
    search_step **link = &cache->steps;
    while (*link != NULL && memcmp(&(*link)->key, key, sizeof *key) != 0) {
        link = &(*link)->next;
    }
    search_step *step = *link != NULL ? *link : made;
    if (step != NULL) {
        *link = step->next;
        step->next = cache->steps;
        cache->steps = step;
        step->users++;
    }
    thread_unlock(&cache->mutex);
    return step;
}

search_step *step_fetch(step_cache *cache, const step_key *key) {
    search_step *step = take(cache, key, NULL);
    if (step != NULL) {
        return step;
    }
    search_step *made = step_create(&cache->rotations, key);
    if (made != NULL && settle_if_transitive(made) == RUBIK_OK) {
        step = take(cache, key, made);
    }
    if (step != made) {
        step_destroy(made);
    }
    return step;
}

void step_release(step_cache *cache, search_step *step) {
    if (step != NULL) {
        thread_lock(&cache->mutex);
        step->users--;
        thread_unlock(&cache->mutex);
        evict(cache, MOST_IDLE_STEPS);
    }
}

void step_cache_trim(step_cache *cache) {
    evict(cache, 0);
}
