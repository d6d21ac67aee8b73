#include "core/solver/optimal/pruning_maker.h"

#include "core/base/random.h"
#include "core/solver/optimal/path_lists.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const pruning_table *pruning;
    pruning_run run;
} run_filler;

static bool mark(void *context, const path_batch *batch) {
    const run_filler filler = *(const run_filler *)context;
    const int suffix = batch->frame->suffix_length;
    const int listed = (int)filler.pruning->lists.depth;
    const uint32_t *hashes = batch->hashes;
    for (size_t i = 0, count = batch->count; i < count; i++) {
        const int length = suffix > 0 ? listed + suffix : batch->paths[i].length;
        pruning_word_add(filler.pruning,
                         &filler.run.words[pruning_word_in_run(hashes[i], filler.run.count)],
                         hashes[i], filler.run.depth - length);
    }
    return true;
}

bool pruning_fill_run(pruning_run run, unsigned slicing_class, path_walker walker) {
    memset(run.words, 0xFF, run.count * sizeof *run.words);
    run_filler filler = {walker.pruning, run};
    walker.visit = mark;
    walker.context = &filler;
    const cube_pair solved = {cubies_solved(), cubies_solved()};
    return paths_walk(&walker, slicing_class, &solved, 1, run.depth);
}

typedef struct {
    pruning_table *pruning;
    const cube_group *group;
} table_filler;

static void fill_classes(void *context, pool_worker *worker) {
    const table_filler *filler = context;
    pruning_table *pruning = filler->pruning;
    const path_walker walker = {pruning, filler->group, kernel_fastest(), .worker = worker};
    for (uint64_t task = 0; pool_take_task(worker, &task);) {
        const unsigned number = coset_class_of_task(task);
        const pruning_run run = {&pruning->words[pruning_run_start(pruning, number)],
                                 pruning->class_words, (int)pruning->depth};
        (void)pruning_fill_run(run, number, walker); /* the pool knows if it stopped */
    }
}

static void choose_patterns(pruning_table *pruning, pruning_shape shape) {
    random_source random = {0};
    for (int i = 0; i < PATTERN_COUNT; i++) {
        uint64_t bits = 0;
        for (int grade = 0; grade <= shape.depth + 1; grade++) {
            while (__builtin_popcountll(bits) < shape.outer_bits + grade * shape.grade_bits) {
                bits |= UINT64_C(1) << random_below(&random, 64);
            }
            pruning->patterns[grade][i] = bits;
        }
    }
}

rubik_status pruning_make(pruning_table *pruning, size_t bytes, pruning_shape shape,
                          const cube_group *group, progress_monitor *monitor) {
    assert(shape.depth >= shape.listed && shape.depth <= PRUNING_MAX_DEPTH);
    const size_t word_count = (bytes - sizeof *pruning) / sizeof(uint64_t);
    coset_tables_init(&pruning->cosets, group);
    choose_patterns(pruning, shape);
    const rubik_status status = path_lists_make(pruning, word_count, shape.listed, group, monitor);
    if (status != RUBIK_OK) {
        return status;
    }
    pruning->depth = (uint32_t)shape.depth;
    pruning->class_words = (uint32_t)((word_count - pruning->first_word) / CLASS_COUNT);
    table_filler filler = {pruning, group};
    pool_job job = {fill_classes, &filler, .end = CLASS_COUNT, .single_thread = shape.depth <= 7,
                    .share = 0.97};
    return pool_run(&job, monitor);
}
