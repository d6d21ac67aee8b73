/* A solution is an opening, a looked-up ending, phase 2, and perhaps some premoves. These are tried
 * before the cube's own turns, since they can be: if P X A solves, then so does X A P. They give
 * more first phases of each length, and so leave more turns for phase 2. */
#include "solver/twophase/two_phase.h"

#include "files/system.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    FREE_TURNS = 3,       /* a task fixes all the premoves and opening but these */
    LONGEST_PHASE_2 = 11, /* another first phase is cheaper than a longer search */
    CHECK_EVERY = 256     /* endings */
};

/* R, F, L and B. The outermost premove is one of them: any other would belong to phase 2. */
#define LEAVING_TURNS (1U << 3 | 1U << 6 | 1U << 12 | 1U << 15)

typedef struct {
    two_phase *search;
    const two_phase_tools *tools;
    int fixed_turns;
    atomic_int best_length;
    pthread_mutex_t mutex; /* guards the best */
} shared_job;

/* One thread's place in one task. */
typedef struct {
    shared_job *job;
    crew_member *member;
    const ending_tables *endings;
    const cube_variant *variant;
    int premoves, steps;
    turn_list fixed;
    uint8_t turns[PLAN_MAX_MOVES]; /* premoves, innermost first; the opening; the ending */
    cubies roots[2];               /* after the premoves, the outermost one either way round */
    unsigned ending_count;
    bool stopped;
} explorer;

two_phase two_phase_start(const cube_group *group, const cubies *cube) {
    two_phase search = {.length = ENDING_LENGTH, .best.length = NO_SOLUTION};
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry += AXIAL_SYMMETRY_COUNT) {
        const cubies image = symmetry_of_cube(&group->symmetries[symmetry], cube);
        search.variants[search.variant_count++] = (cube_variant){image, symmetry, false};
        search.variants[search.variant_count++] =
            (cube_variant){cubies_inverse(&image), symmetry, true};
    }
    return search;
}

static bool is_repeat(const two_phase *search, const cube_group *group, const cubies *cube) {
    for (int symmetry = 0; symmetry < AXIAL_SYMMETRY_COUNT; symmetry++) {
        const cubies image = symmetry_of_cube(&group->symmetries[symmetry], cube);
        for (int i = 0; i < search->variant_count; i++) {
            if (cubies_equal(&image, &search->variants[i].cube)) {
                return true;
            }
        }
    }
    return false;
}

static void drop_repeated_variants(two_phase *search, const cube_group *group) {
    const int count = search->variant_count;
    search->variant_count = 1;
    for (int i = 1; i < count; i++) {
        if (!is_repeat(search, group, &search->variants[i].cube)) {
            search->variants[search->variant_count++] = search->variants[i];
        }
    }
}

/* ---- Finishing ---- */

/* Keeps the solution if it is the best. Its first phase has `count` turns with the premoves. */
static void offer(explorer *walk, int count, turn_set halves, const turn_list *phase2, int root) {
    turn_list turns = {0};
    for (int i = walk->premoves; i < count; i++) {
        turn_list_push(&turns, walk->turns[i]);
    }
    while (halves != 0) {
        turn_list_push(&turns, take_lowest(&halves));
    }
    for (int i = 0; i < phase2->length; i++) {
        turn_list_push(&turns, phase2->turns[i]);
    }
    for (int i = walk->premoves - 1; i >= 0; i--) {
        const bool reversed = root == 1 && i == walk->premoves - 1;
        turn_list_push(&turns, reversed ? turn_inverse(walk->turns[i]) : walk->turns[i]);
    }
    shared_job *job = walk->job;
    const cube_symmetry *symmetries = job->tools->group->symmetries;
    turns = symmetry_of_turns(&symmetries[symmetries[walk->variant->symmetry].inverse], &turns);
    if (walk->variant->inverted) {
        turns = turn_list_inverse(&turns);
    }
    pthread_mutex_lock(&job->mutex);
    if (turns.length < job->search->best.length) {
        job->search->best = turns;
        atomic_store(&job->best_length, turns.length);
        crew_wind_up(walk->member);
    }
    pthread_mutex_unlock(&job->mutex);
}

static int phase2_limit(const explorer *walk, int count) {
    const int room =
        atomic_load_explicit(&walk->job->best_length, memory_order_relaxed) - 1 - count;
    /* A very short first phase is rare, and may be the only way to a short solution. */
    const int longest = count < 16 - LONGEST_PHASE_2 ? 16 - count : LONGEST_PHASE_2;
    return room < longest ? room : longest;
}

/* Tries phase 2 after a first phase, with each of its outermost turns either way round. */
static void finish(explorer *walk, int count) {
    const two_phase_tools *tools = walk->job->tools;
    turn_set reversible = 0; /* as the half turns that reverse them */
    turn_set first = ALL_TURNS;
    for (int i = count - 1; i >= walk->premoves && i >= count - 2 &&
                            turn_face(walk->turns[i]) % 3 == turn_face(walk->turns[count - 1]) % 3;
         i--) {
        reversible |= 1U << turn_of(turn_face(walk->turns[i]), 2);
        first &= ~turns_of_face(turn_face(walk->turns[i]));
    }
    for (int root = 0; root <= (walk->premoves > 0); root++) {
        cubies reached = walk->roots[root];
        tools->kernel->permute(tools->group, walk->turns + walk->premoves, count - walk->premoves,
                               &reached);
        turn_set halves = 0;
        do {
            cubies cube = reached;
            for (turn_set rest = halves; rest != 0;) {
                tools->kernel->multiply(&cube, &tools->group->turns[take_lowest(&rest)], &cube);
            }
            turn_list phase2;
            if (phase2_solve(&tools->tables->phase2, &cube, first, phase2_limit(walk, count),
                             walk->member, &phase2)) {
                offer(walk, count, halves, &phase2, root);
            }
            halves = (halves - reversible) & reversible; /* the next subset */
        } while (halves != 0);
    }
}

/* Finishes with each ending that starts from this state and may follow `last_face`. */
static void try_endings(explorer *walk, phase1_state state, int last_face) {
    const ending_tables *endings = walk->endings;
    const int symmetry = phase1_symmetry(&endings->phase1, state);
    const uint32_t key = phase1_key(&endings->phase1, state, symmetry);
    const cube_symmetry *symmetries = walk->job->tools->group->symmetries;
    const uint8_t *as_held = symmetries[symmetries[symmetry].inverse].turns;
    const uint32_t *bucket = &endings->buckets[bloom_word(key, ENDING_BUCKET_BITS)];
    for (uint32_t i = bucket[0]; i < bucket[1] && !walk->stopped; i++) {
        if ((endings->entries[i] & ((1U << PHASE1_KEY_BITS) - 1)) != key) {
            continue;
        }
        int count = walk->steps;
        for (uint64_t turns = endings->entries[i] >> PHASE1_KEY_BITS; turns != 0;
             turns >>= ENDING_TURN_BITS) {
            walk->turns[count++] = as_held[(turns & ((1U << ENDING_TURN_BITS) - 1)) - 1];
        }
        /* After an opening, a shorter ending repeats a first phase that was tried before. */
        if (walk->steps == 0 || (count == walk->steps + ENDING_LENGTH &&
                                 (turns_after(last_face) >> walk->turns[walk->steps] & 1) != 0)) {
            finish(walk, count);
        }
        if (++walk->ending_count % CHECK_EVERY == 0) {
            walk->stopped = !crew_goes_on(walk->member);
        }
    }
}

/* ---- Opening ---- */

static turn_set allowed_turns(const explorer *walk, int step, int last_face) {
    const turn_set turns = turns_after(last_face);
    return step < walk->fixed.length ? turns & 1U << walk->fixed.turns[step] : turns;
}

/* Those of the turns that lead into a Bloom filter. With no branch, the look-ups overlap. */
static inline turn_set turns_into(const phase1_tables *phase1, phase1_state state, turn_set turns,
                                  const uint64_t *starts, int size_bits) {
    turn_set kept = 0;
    while (turns != 0) {
        const int turn = take_lowest(&turns);
        const phase1_state next = phase1_turned(phase1, state, turn);
        const uint32_t key = phase1_key(phase1, next, phase1_symmetry(phase1, next));
        kept |= (turn_set)bloom_has(starts, size_bits, key) << turn;
    }
    return kept;
}

static void try_openings(explorer *walk, phase1_state state, int step, int last_face) {
    const phase1_tables *phase1 = &walk->endings->phase1;
    const outskirts_table *outskirts = walk->job->tools->outskirts;
    const int left = walk->steps - step;
    if (left == 0) {
        try_endings(walk, state, last_face);
        return;
    }
    turn_set turns = allowed_turns(walk, step, last_face);
    if (left == 1) {
        turns = turns_into(phase1, state, turns, walk->endings->starts, ENDING_BUCKET_BITS);
    } else if (left == 2 && outskirts != NULL) {
        turns = turns_into(phase1, state, turns, outskirts->starts, OUTSKIRTS_BITS);
    }
    while (turns != 0) {
        const int turn = take_lowest(&turns);
        walk->turns[step] = (uint8_t)turn;
        try_openings(walk, phase1_turned(phase1, state, turn), step + 1, turn_face(turn));
    }
}

static void try_premoves(explorer *walk, const cubies *cube, int step, int last_face) {
    const two_phase_tools *tools = walk->job->tools;
    if (step == walk->premoves) {
        walk->roots[0] = *cube;
        if (step > 0) {
            tools->kernel->multiply(&tools->group->turns[turn_of(last_face, 2)], cube,
                                    &walk->roots[1]);
        }
        try_openings(walk, phase1_state_of(&walk->endings->phase1, cube), step, NO_FACE);
        return;
    }
    turn_set turns = allowed_turns(walk, step, last_face);
    for (turns &= step == walk->premoves - 1 ? LEAVING_TURNS : ALL_TURNS; turns != 0;) {
        const int turn = take_lowest(&turns);
        walk->turns[step] = (uint8_t)turn;
        cubies next;
        tools->kernel->multiply(&tools->group->turns[turn], cube, &next);
        try_premoves(walk, &next, step + 1, turn_face(turn));
    }
}

static void explore(void *context, crew_member *member) {
    shared_job *job = context;
    const two_phase *search = job->search;
    explorer walk = {.job = job,
                     .member = member,
                     .endings = &job->tools->tables->endings,
                     .premoves = search->premoves,
                     .steps = search->length - ENDING_LENGTH};
    const uint64_t variants = (uint64_t)search->variant_count;
    for (uint64_t task = 0; crew_take(member, &task);) {
        walk.variant = &search->variants[task % variants];
        walk.fixed = turn_list_numbered(task / variants, job->fixed_turns);
        try_premoves(&walk, &walk.variant->cube, 0, NO_FACE);
    }
}

/* ---- Rounds ---- */

bool two_phase_is_spent(const two_phase *search) {
    const bool past_short_ones = search->length > ENDING_LENGTH;
    return past_short_ones && search->length >= search->best.length;
}

/* Premoves leave at least one turn of opening, whose look-ups share the cost of preparing. */
static void next_round(two_phase *search, const cube_group *group) {
    search->next = 0;
    if (++search->premoves >= search->length - ENDING_LENGTH) {
        search->premoves = 0;
        if (++search->length == ENDING_LENGTH + FREE_TURNS + 1) {
            drop_repeated_variants(search, group);
        }
    }
}

rubik_status two_phase_advance(two_phase *search, const two_phase_tools *tools, int64_t pause_ns,
                               bool alone, solver_watch *watch) {
    const int length_before = search->best.length;
    shared_job job = {search, tools, .best_length = length_before,
                      .mutex = PTHREAD_MUTEX_INITIALIZER};
    rubik_status status = RUBIK_OK;
    do {
        const int spare = search->length - ENDING_LENGTH - FREE_TURNS;
        job.fixed_turns = spare > 0 ? spare : 0;
        crew_job tasks = {explore,
                          &job,
                          search->next,
                          (uint64_t)search->variant_count * turn_list_count(job.fixed_turns),
                          .pause_ns = pause_ns,
                          .alone = alone || spare <= 0};
        status = crew_run(&tasks, watch);
        search->next = tasks.next;
        if (tasks.next == tasks.end) {
            next_round(search, tools->group);
        }
    } while (status == RUBIK_OK && search->best.length == length_before &&
             !two_phase_is_spent(search) && (pause_ns == 0 || files_clock_ns() < pause_ns));
    pthread_mutex_destroy(&job.mutex);
    return status;
}
