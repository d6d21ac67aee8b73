/* The last two turns of a prefix are nearly all the work, and each is a look-up in a table too
 * large for the cache. So they are tried in batches, whose waits for memory overlap. */
#include "core/solver/twophase/phase1_search.h"

enum { BATCH = 16, TURN_BITS = ENDGAME_TURN_BITS, TURN_MASK = (1 << TURN_BITS) - 1 };

/* R, F, L and B. The outermost premove is one of them: a turn of the subgroup would belong to phase
 * 2, and their inverses have the same phase 1 solutions. */
#define LEAVING_TURNS (1U << 3 | 1U << 6 | 1U << 12 | 1U << 15)

typedef struct {
    uint64_t path; /* the turns so far, the last one lowest */
    phase1_state state;
    uint8_t last_face;
    uint8_t halves; /* among those turns */
} prefix;

typedef struct {
    prefix items[BATCH];
    size_t count;
} prefix_batch;

typedef struct {
    const two_phase_tools *tools;
    const endgame_table *endgame;
    const phase1_task *task;
    int steps; /* premoves and prefix */
    bool stopped;
    turn_set after[NO_FACE + 1];
    prefix_batch waiting[3]; /* by how many turns they lack */
} phase1_walk;

/* How many of a prefix's last turns are batched. Each needs a Bloom filter of its own. */
static int batched_turns(const two_phase_tools *tools) {
    return tools->frontier != NULL ? 2 : 1;
}

static uint32_t key_of(const phase1_tables *phase1, phase1_state state) {
    return phase1_key(phase1, state, phase1_symmetry(phase1, state));
}

static prefix extended(const phase1_tables *phase1, const prefix *from, int turn) {
    return (prefix){from->path << TURN_BITS | (uint64_t)turn,
                    phase1_turned(phase1, from->state, turn), (uint8_t)turn_face(turn),
                    (uint8_t)(from->halves + (HALF_TURNS >> turn & 1))};
}

/* What may come next, when `lacking` turns are still to be made. */
static inline turn_set next_turns(const phase1_walk *walk, int last_face, int halves, int lacking) {
    if (!walk->task->counts_halves) {
        return walk->after[last_face];
    }
    const int wanted = walk->task->halves - halves;
    return walk->after[last_face] &
           ((wanted > 0 ? HALF_TURNS : 0U) | (wanted < lacking ? ~(turn_set)HALF_TURNS : 0U));
}

/* Reports the prefix with each suffix that can follow it. */
static void add_suffixes(phase1_walk *walk, const prefix *start, const uint32_t bucket[2]) {
    const endgame_table *endgame = walk->endgame;
    const cube_symmetry *symmetries = walk->tools->group->symmetries;
    const int symmetry = phase1_symmetry(&endgame->phase1, start->state);
    const uint8_t *as_held = symmetries[symmetries[symmetry].inverse].turns;
    const uint32_t key = key_of(&endgame->phase1, start->state);
    turn_list turns = {0};
    for (int step = 0; step < walk->steps; step++) {
        turns.turns[step] = start->path >> TURN_BITS * (walk->steps - 1 - step) & TURN_MASK;
    }
    for (uint32_t i = bucket[0]; i < bucket[1] && !walk->stopped; i++) {
        if (endgame_key(endgame->entries[i]) != key) {
            continue;
        }
        turns.length = walk->steps;
        turn_set used = 0;
        for (uint64_t rest = endgame->entries[i] >> PHASE1_KEY_BITS; rest != 0;
             rest >>= TURN_BITS) {
            const uint8_t turn = as_held[(rest & TURN_MASK) - 1];
            turns.turns[turns.length++] = turn;
            used |= 1U << turn;
        }
        if ((used & walk->task->banned) != 0) {
            continue;
        }
        /* After a prefix, a shorter suffix repeats a solution that was tried before. */
        if (walk->steps == 0 ||
            (turns.length == walk->task->length &&
             (turns_after(start->last_face) >> turns.turns[walk->steps] & 1) != 0)) {
            walk->stopped = !walk->task->found(walk->task->context, &turns);
        }
    }
}

static void look_up_suffixes(phase1_walk *walk, const prefix_batch *batch) {
    const endgame_table *endgame = walk->endgame;
    const uint32_t *buckets[BATCH];
    const size_t count = batch->count;
    for (size_t i = 0; i < count; i++) {
        const uint32_t key = key_of(&endgame->phase1, batch->items[i].state);
        buckets[i] = &endgame->buckets[bloom_word(key, ENDGAME_BUCKET_BITS)];
        PREFETCH(buckets[i]);
    }
    for (size_t i = 0; i < count; i++) {
        PREFETCH(&endgame->entries[buckets[i][0]]);
        PREFETCH(&endgame->entries[buckets[i][1]]);
    }
    for (size_t i = 0; i < count; i++) {
        add_suffixes(walk, &batch->items[i], buckets[i]);
    }
}

static void flush(phase1_walk *walk, int lacking);

static void enqueue(phase1_walk *walk, prefix item, int lacking) {
    prefix_batch *batch = &walk->waiting[lacking];
    batch->items[batch->count++] = item;
    if (batch->count == BATCH) {
        flush(walk, lacking);
    }
}

/* Extends each waiting prefix by every turn, and queues those whose keys are in the filter. */
static void extend_batch(phase1_walk *walk, int lacking, bloom_filter starts) {
    const phase1_tables *phase1 = &walk->endgame->phase1;
    const prefix_batch *batch = &walk->waiting[lacking];
    const size_t count = batch->count;
    uint32_t keys[BATCH][TURN_COUNT];
    turn_set tried[BATCH];
    for (size_t i = 0; i < count; i++) {
        const phase1_state state = batch->items[i].state;
        const turn_set allowed =
            next_turns(walk, batch->items[i].last_face, batch->items[i].halves, lacking);
        tried[i] = allowed;
        for (turn_set turns = allowed; turns != 0;) {
            const int turn = pop_lowest_bit(&turns);
            keys[i][turn] = key_of(phase1, phase1_turned(phase1, state, turn));
        }
        for (turn_set turns = allowed; turns != 0;) {
            bloom_prefetch(starts, keys[i][pop_lowest_bit(&turns)]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        turn_set kept = 0;
        for (turn_set turns = tried[i]; turns != 0;) {
            const int turn = pop_lowest_bit(&turns);
            kept |= (turn_set)bloom_has(starts, keys[i][turn]) << turn;
        }
        while (kept != 0) {
            enqueue(walk, extended(phase1, &batch->items[i], pop_lowest_bit(&kept)), lacking - 1);
        }
    }
}

static void flush(phase1_walk *walk, int lacking) {
    if (lacking == 2) {
        extend_batch(walk, 2,
                     (bloom_filter){walk->tools->frontier->endgame.starts, ENDGAME_FRONTIER_BITS});
    } else if (lacking == 1) {
        extend_batch(walk, 1, (bloom_filter){walk->endgame->starts, ENDGAME_BUCKET_BITS});
    } else {
        look_up_suffixes(walk, &walk->waiting[0]);
    }
    walk->waiting[lacking].count = 0;
}

static turn_set allowed_turns(const phase1_walk *walk, int step, int last_face, int halves) {
    const turn_list *fixed = &walk->task->fixed;
    return next_turns(walk, last_face, halves, walk->steps - step) &
           (step < fixed->length ? 1U << fixed->turns[step] : ALL_TURNS);
}

static void try_prefixes(phase1_walk *walk, prefix from, int step) {
    const int lacking = walk->steps - step;
    if (lacking <= batched_turns(walk->tools)) {
        enqueue(walk, from, lacking);
        return;
    }
    for (turn_set turns = allowed_turns(walk, step, from.last_face, from.halves);
         turns != 0 && !walk->stopped;) {
        try_prefixes(walk, extended(&walk->endgame->phase1, &from, pop_lowest_bit(&turns)),
                     step + 1);
    }
}

static void try_premoves(phase1_walk *walk, const cubies *cube, uint64_t path, int step,
                         int halves) {
    const int premoves = walk->task->premoves;
    if (step == premoves) {
        const phase1_state state = phase1_state_of(&walk->endgame->phase1, cube);
        try_prefixes(walk, (prefix){path, state, NO_FACE, (uint8_t)halves}, step);
        return;
    }
    turn_set turns =
        allowed_turns(walk, step, step == 0 ? NO_FACE : turn_face((int)(path & TURN_MASK)), halves);
    for (turns &= step == premoves - 1 ? LEAVING_TURNS : ALL_TURNS; turns != 0;) {
        const int turn = pop_lowest_bit(&turns);
        cubies next;
        walk->tools->kernel->multiply(&walk->tools->group->turns[turn], cube, &next);
        try_premoves(walk, &next, path << TURN_BITS | (uint64_t)turn, step + 1,
                     halves + (HALF_TURNS >> turn & 1));
    }
}

void phase1_search(const two_phase_tools *tools, const phase1_task *task) {
    phase1_walk walk = {tools, &tools->tables->endgame, task,
                        .steps = task->length - ENDGAME_DEPTH};
    for (int face = 0; face <= NO_FACE; face++) {
        walk.after[face] = turns_after(face) & ~task->banned;
    }
    try_premoves(&walk, task->cube, 0, 0, 0);
    for (int lacking = batched_turns(tools); lacking >= 0; lacking--) {
        if (walk.waiting[lacking].count > 0) {
            flush(&walk, lacking);
        }
    }
}
