/* A step: a goal and the moves for it, with all that is derived from them and suits any cube. A
 * solver keeps the last few, and its threads share them. */
#ifndef CORE_SOLVER_GENERAL_STEP_H
#define CORE_SOLVER_GENERAL_STEP_H

#include "core/platform/thread.h"
#include "core/solver/general/chain.h"
#include "core/solver/general/heuristic.h"
#include "core/solver/general/rotations.h"

enum { MAX_STAGES = 4 };

/* It has no padding, so that it can be compared and hashed as bytes. */
typedef struct {
    move_rules rules;
    cube_mask mask;     /* tightened */
    uint64_t rotations; /* the mask may be met in any of these rotation_set */
    /* The step is done once these moves could finish: the first, and then the next, up to a 0. So
     * half-turn reduction is "solved, by half turns", and a phase ends where the next can start. */
    move_bits stages[MAX_STAGES];
} step_key;

/* The tiers of tables, which step_tables.h adds to as the work grows. */
typedef struct {
    goal_heuristic tiers[TIER_COUNT];
    atomic_int best;                 /* one more than the best that is made */
    atomic_bool is_growing;          /* one thread makes the next, and the others go on */
    atomic_uint not_cached, refused; /* a bit for each tier */
    atomic_int_fast64_t work_ns;     /* of all searches so far */
    thread_mutex mutex;              /* held while the first is made */
} step_tables;

typedef struct {
    rotation_set rotations; /* those of the step that can be reached; 0 if none can */
    double index;           /* about how many cubes the goal tells apart */
} step_reach;

typedef struct search_step {
    step_key key;
    move_set moves;
    int goal_count;
    cube_mask
        goals[ORIENTATION_COUNT]; /* for each rotation; those of `then`, as it can spread them */
    struct search_step *then;     /* the first of the stages, or NULL */
    stabiliser_chain chain;
    step_tables tables;

    /* If the moves can make every cube, then what is true of one is true of all. */
    bool is_transitive;
    step_reach reach; /* then, once it is known. The tables' mutex guards it. */

    /* The cache's. */
    struct search_step *next;
    int users;
} search_step;

typedef struct {
    cube_rotations rotations;
    thread_mutex mutex;
    search_step *steps; /* the last one used comes first */
} step_cache;

/* NULL if there is no memory. A step must be released, which accepts NULL. */
search_step *step_fetch(step_cache *cache, const step_key *key);
void step_release(step_cache *cache, search_step *step);

/* Frees the steps that are not in use. */
void step_cache_trim(step_cache *cache);

#endif
