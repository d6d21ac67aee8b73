#include "core/solver/general/step.h"

#include "core/solver/common/turns.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_IDLE_STEPS = 32 };

#define MOST_IDLE_BYTES ((size_t)400 << 20)

/* ---- Making one ---- */

/* A cube starts with its centres at home, or on a 2x2 the corner in DBL. */
static bool makes_every_cube(const stabiliser_chain *chain, int size) {
    for (cube_face face = 0; face < (size == 2 ? FACE_D : FACE_COUNT); face++) {
        const cube_permutation turn = permutation_of_move(move_face(size, face, 1));
        if (!chain_contains(chain, &turn)) {
            return false;
        }
    }
    return true;
}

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
    if (!chain_build(&step->chain, step->moves.permutations, step->moves.count, step->goals,
                     ALL_SPOTS)) {
        step_destroy(step);
        return NULL;
    }
    step->is_transitive = makes_every_cube(&step->chain, key->rules.size);
    return step;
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
    step = take(cache, key, made);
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
