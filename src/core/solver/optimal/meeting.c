#include "core/solver/optimal/meeting.h"

#include "core/solver/common/hints.h"
#include "core/solver/optimal/pruning_maker.h"

/* ---- Planning ---- */

/* Rough figures, which never change an answer. */
#define SECONDS_PER_PATH 2.5e-9
#define SECONDS_PER_SUFFIX 1.7e-7
#define SECONDS_PER_MISS 20e-9          /* a look-up that goes to memory */
#define SECONDS_PER_COSET_READ 0.18e-9  /* for a filter that is read in order */
#define SECONDS_PER_UNCHECKED_PATH 5e-9 /* more, in a filter deeper than the table */
#define IDA_MISSES_PER_PATH 1.7

/* For all classes, under one symmetry. */
static double walk_seconds(pruning_shape shape, int length) {
    double suffixes = CLASS_COUNT;
    for (int turns = shape.listed; turns < length; turns++) {
        suffixes *= turns == shape.listed ? TURN_COUNT : TURN_BRANCHING;
    }
    return suffixes * SECONDS_PER_SUFFIX + paths_count(length) / SYMMETRY_COUNT * SECONDS_PER_PATH;
}

double meeting_seconds(pruning_shape shape, int length, int depth) {
    if (depth == 0) {
        return paths_count(length - shape.depth) * IDA_MISSES_PER_PATH * SECONDS_PER_MISS;
    }
    const double paths = paths_count(length - depth);
    const double walking = SYMMETRY_COUNT * walk_seconds(shape, length - depth);
    if (depth > shape.depth) {
        return walking + walk_seconds(shape, depth) + paths * SECONDS_PER_UNCHECKED_PATH;
    }
    const double missing = paths * SECONDS_PER_MISS;
    const double reading = paths_count(depth) / SYMMETRY_COUNT * SECONDS_PER_COSET_READ;
    return walking + (missing < reading ? missing : reading);
}

int meeting_depth(pruning_shape shape, int length) {
    int best = 0;
    for (int depth = shape.depth; depth <= shape.depth + 1 && depth <= PRUNING_MAX_DEPTH; depth++) {
        if (depth < length &&
            meeting_seconds(shape, length, depth) < meeting_seconds(shape, length, best)) {
            best = depth;
        }
    }
    return best;
}

void meeting_plan_init(meeting_plan *plan, const proof_tools *tools, const cubies *cube, int length,
                       int depth) {
    *plan = (meeting_plan){tools, *cube, length, .depth = depth};
    for (int i = 0; i < SYMMETRY_COUNT; i++) {
        const cubies image = group_conjugate(&tools->group->symmetries[i], cube);
        plan->inverses[i] = (cube_pair){cubies_inverse(&image), image};
        int same = 0;
        while (!cubies_equal(&plan->inverses[same].inverse, &image)) {
            same++;
        }
        plan->distinct |= (uint64_t)(same == i) << i;
    }
}

/* ---- One thread's work ---- */

enum { PATHS_PER_WORD = 5, HITS_AT_ONCE = 16, STREAMS = 4 };

/* A path that passed the filter. It waits while its turns are fetched. */
typedef struct {
    path_frame frame;
    const listed_path *path;
    int bound;
} path_hit;

typedef struct {
    const meeting_plan *plan;
    ida_search *search;
    ida_search *longer; /* for one turn more, or NULL */
    pruning_run made;   /* has no words if the table is deep enough */
    const uint64_t *words;
    uint32_t word_count;
    path_hit hits[HITS_AT_ONCE];
    int hit_count;
    uint64_t probes;
} class_search;

/* A path stands for both directions of its first turns, and for any half turns before those. */
static bool add_openings(const class_search *search, const path_hit *hit,
                         const listed_path *listed) {
    const meeting_plan *plan = search->plan;
    const cube_symmetry *symmetries = plan->tools->group->symmetries;
    const uint8_t *own_turns = symmetries[symmetries[hit->frame.cube].inverse].turns;
    const turn_list path = path_turns(&hit->frame, listed);
    ida_openings openings;
    openings.bound = (uint8_t)hit->bound;
    for (int i = 0; i < path.length; i++) {
        const int turn = own_turns[path.turns[i]];
        const bool is_first = i < 2 && turn_axis(path.turns[i]) == turn_axis(path.turns[0]);
        const turn_set reversed = is_first ? 1U << turn : 0;
        openings.choices[path.length - 1 - i] = 1U << turn_inverse(turn) | reversed;
    }
    for (int i = path.length; i <= plan->length - plan->depth; i++) {
        openings.choices[i] = HALF_TURNS;
    }
    if (search->longer != NULL) {
        (void)ida_add_openings(search->longer, &openings); /* the other goes on in any case */
    }
    return ida_add_openings(search->search, &openings);
}

static bool pass_on_hits(class_search *search) {
    bool goes_on = true;
    for (int i = 0; i < search->hit_count && goes_on; i++) {
        const listed_path *path = search->hits[i].path;
        goes_on = add_openings(search, &search->hits[i], path);
        while (goes_on && path->twin != 0) {
            path = &pruning_paths(search->plan->tools->pruning)[path->twin];
            goes_on = add_openings(search, &search->hits[i], path);
        }
    }
    search->hit_count = 0;
    return goes_on;
}

static HOT_LOOP bool add_hit(class_search *search, const path_batch *batch, size_t index) {
    if (search->hit_count == HITS_AT_ONCE && !pass_on_hits(search)) {
        return false;
    }
    PREFETCH(&batch->paths[index]);
    const meeting_plan *plan = search->plan;
    const uint32_t hash = batch->hashes[index];
    const uint64_t word = search->words[pruning_word_in_run(hash, search->word_count)];
    search->hits[search->hit_count++] =
        (path_hit){*batch->frame, &batch->paths[index],
                   pruning_word_bound(plan->tools->pruning, word, hash, plan->depth)};
    return true;
}

static bool try_paths(void *context, const path_batch *batch) {
    class_search *search = context;
    const pruning_table *pruning = search->plan->tools->pruning;
    const uint64_t *words = search->words;
    const uint32_t word_count = search->word_count;
    const uint32_t *hashes = batch->hashes;
    search->probes += batch->count;
#pragma GCC unroll 4
    for (size_t i = 0, count = batch->count; i < count; i++) {
        const uint64_t word = words[pruning_word_in_run(hashes[i], word_count)];
        if (__builtin_expect(pruning_word_passes(pruning, word, hashes[i], 0), false) &&
            !add_hit(search, batch, i)) {
            return false;
        }
    }
    return true;
}

static bool prepare_run(class_search *search, unsigned number, uint64_t views,
                        const path_walker *walker) {
    const meeting_plan *plan = search->plan;
    if (search->made.words != NULL) {
        search->words = search->made.words;
        search->word_count = search->made.count;
        return pruning_fill_run(search->made, number, *walker);
    }
    const pruning_table *pruning = plan->tools->pruning;
    search->words = &pruning->words[pruning_run_start(pruning, number)];
    search->word_count = pruning->class_words;
    /* Lines come several times as fast in order, and faster still from a few places at once. */
    const double probes =
        paths_count(plan->length - plan->depth) / SLICING_COUNT * __builtin_popcountll(views);
    if (4 * LINE_WORDS * probes > search->word_count) {
        const size_t part = search->word_count / STREAMS;
        for (size_t word = 0; word < part; word += LINE_WORDS) {
            for (size_t stream = 0; stream < STREAMS; stream++) {
                FETCH(&search->words[stream * part + word]);
            }
        }
    }
    return true;
}

/* A class has up to 48 slicings. Rather than take each to the representative, the cube is seen
 * through each symmetry. One is skipped if an earlier one has the same cube or the same slicing. */
static bool search_class(class_search *search, unsigned number, const path_walker *walker,
                         turn_list *solution) {
    const meeting_plan *plan = search->plan;
    const uint64_t views = plan->distinct & plan->tools->pruning->cosets.distinct_views[number];
    const int opening_length = plan->length - plan->depth;
    ida_start(search->search, &plan->cube, plan->length, opening_length);
    if (search->longer != NULL) {
        ida_start(search->longer, &plan->cube, plan->length + 1, opening_length + 1);
    }
    search->hit_count = 0;
    if (prepare_run(search, number, views, walker) &&
        paths_walk(walker, number, plan->inverses, views, opening_length)) {
        (void)pass_on_hits(search); /* finishing tells how it went */
    }
    return ida_finish(search->search, solution) ||
           (search->longer != NULL && ida_finish(search->longer, solution));
}

/* False if there is no memory. */
static bool make_room_for_runs(class_search *search, system_memory *memory) {
    const meeting_plan *plan = search->plan;
    if (plan->depth == (int)plan->tools->pruning->depth) {
        return true;
    }
    const uint32_t count =
        1 + (uint32_t)(paths_count(plan->depth) / SLICING_COUNT / PATHS_PER_WORD);
    const bool has_room = system_memory_allocate(count * sizeof(uint64_t), memory) == 0;
    search->made = (pruning_run){memory->data, count, plan->depth};
    return has_room;
}

bool meeting_work(const meeting_plan *plan, pool_worker *worker, turn_list *solution,
                  uint64_t *probes) {
    const proof_tools *tools = plan->tools;
    class_search search = {plan, .search = ida_create(tools, worker),
                           .longer = plan->tries_longer ? ida_create(tools, worker) : NULL};
    system_memory memory = {0};
    bool solved = false;
    if (search.search == NULL || (plan->tries_longer && search.longer == NULL) ||
        !make_room_for_runs(&search, &memory)) {
        pool_out_of_memory(worker);
    } else {
        const path_walker walker = {tools->pruning, tools->group, tools->kernel,
                                    worker,         try_paths,    .context = &search};
        for (uint64_t task = 0; !solved && pool_take_task(worker, &task);) {
            solved = search_class(&search, coset_class_of_task(task), &walker, solution);
        }
        *probes += search.probes + ida_probes(search.search);
        *probes += search.longer != NULL ? ida_probes(search.longer) : 0;
    }
    ida_destroy(search.search);
    ida_destroy(search.longer);
    system_memory_free(&memory);
    return solved;
}
