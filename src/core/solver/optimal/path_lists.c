/* Paths are found breadth first. Each class gathers from its neighbours, rather than scattering to
 * them, so a class with a symmetry of its own gets every equivalent path without special care. */
#include "core/solver/optimal/path_lists.h"

#include "core/solver/common/bloom.h"
#include "core/solver/kernel.h"

#include <assert.h>
#include <stdlib.h>

enum { RECENT_BITS = 11 };

/* How many paths there are of up to each length, since their memory is set aside first. */
static const uint32_t path_counts[MAX_LISTED + 1] = {1, 2, 5, 40, 440, 5119, 64013, 821485};

typedef struct {
    uint64_t nibbles;
    uint32_t path;
} recent_coset;

typedef struct {
    pruning_table *pruning;
    const cube_group *group;
    const solver_kernel *kernel;
    int depth;

    uint32_t starts[MAX_LISTED + 1][CLASS_COUNT][ENDING_COUNT + 1]; /* in `found` */
    uint32_t found_count;

    uint32_t stored_count, first_twin;
    recent_coset recent[1 << RECENT_BITS]; /* a twin that it misses costs only time */

    listed_path found[];
} path_lister;

/* ---- Finding ---- */

/* Whether the turn makes the path end on both faces or on one, as asked. Opposite faces commute,
 * so they are only ever added in one order. */
static bool may_follow(const listed_path *path, const uint8_t *images, int turn, bool on_both) {
    int on_axis = 0;
    while (on_axis < path->length &&
           turn_axis(images[path->turns[path->length - 1 - on_axis]]) == turn_axis(turn)) {
        on_axis++;
    }
    if (on_axis == path->length && turn != turn_of(turn_face(turn), 1)) {
        return false;
    }
    return on_both ? on_axis == 1 && !turn_is_on_second_face(images[path->turns[path->length - 1]])
                   : on_axis == 0;
}

static void gather(path_lister *lister, unsigned sym_coord, int length, int turn, bool on_both) {
    const uint32_t *starts = lister->starts[length - 1][sym_coord >> SYM_CLASS_SHIFT];
    const uint8_t *images =
        lister->group->symmetries[coset_symmetry_to(lister->group, sym_coord)].turns;
    for (uint32_t from = starts[0]; from < starts[ENDING_COUNT]; from++) {
        const listed_path *path = &lister->found[from];
        if (may_follow(path, images, turn, on_both)) {
            assert(lister->found_count < path_counts[length]);
            listed_path *longer = &lister->found[lister->found_count++];
            for (int i = 0; i < path->length; i++) {
                longer->turns[i] = images[path->turns[i]];
            }
            longer->turns[path->length] = (uint8_t)turn;
            longer->length = (uint8_t)length;
        }
    }
}

static void find_paths(path_lister *lister, unsigned number, int length) {
    const coset_tables *cosets = &lister->pruning->cosets;
    const cubies representative = coset_representative(cosets, number);
    for (int ending = 0; ending < ENDING_COUNT; ending++) {
        lister->starts[length][number][ending] = lister->found_count;
        const int kind = ending % ENDINGS_PER_AXIS;
        const int face = ending / ENDINGS_PER_AXIS + (kind == ON_FIRST_FACE ? 0 : 3);
        for (int turn = turn_of(face, 1); turn <= turn_of(face, 3); turn++) {
            cubies before;
            lister->kernel->multiply(&representative, &lister->group->inverse_turns[turn], &before);
            gather(lister, coset_sym_coord_of(cosets, &before), length, turn,
                   kind == ON_BOTH_FACES);
        }
    }
    lister->starts[length][number][ENDING_COUNT] = lister->found_count;
}

/* ---- Storing ---- */

/* A quarter of the paths lead where another does. Such a twin gets no coset of its own, if the
 * other was stored at `first_alike` or later. */
static void store_path(path_lister *lister, listed_path path, uint32_t first_alike) {
    pruning_table *pruning = lister->pruning;
    listed_path *stored = (listed_path *)pruning->words;
    cubies cube = cubies_solved();
    for (int i = 0; i < path.length; i++) {
        lister->kernel->multiply(&cube, &lister->group->turns[path.turns[i]], &cube);
    }
    const uint64_t nibbles = coset_nibbles(&cube);
    recent_coset *recent = &lister->recent[bloom_word(nibbles, RECENT_BITS)];
    if (recent->nibbles == nibbles && recent->path >= first_alike) {
        path.twin = stored[recent->path].twin;
        stored[--lister->first_twin] = path;
        stored[recent->path].twin = lister->first_twin;
        return;
    }
    const uint32_t index = lister->stored_count++;
    *recent = (recent_coset){nibbles, index};
    stored[index] = path;
    coset_block *block =
        (coset_block *)&pruning->words[pruning->lists.first_block_word] + index / BLOCK_SIZE;
    for (size_t pair = 0; pair < sizeof block->pairs / BLOCK_SIZE; pair++) {
        block->pairs[pair][index % BLOCK_SIZE] = (uint8_t)(nibbles >> 8 * pair);
    }
}

/* Returns where they start. */
static uint32_t store_paths(path_lister *lister, uint32_t first, uint32_t end) {
    const uint32_t start = lister->stored_count;
    for (uint32_t i = first; i < end; i++) {
        store_path(lister, lister->found[i], start);
    }
    return start;
}

static void store_class(path_lister *lister, unsigned number) {
    class_paths *paths = &lister->pruning->lists.classes[number];
    for (int length = 0; length < lister->depth; length++) {
        const uint32_t *starts = lister->starts[length][number];
        paths->by_length[length] = store_paths(lister, starts[0], starts[ENDING_COUNT]);
    }
    const uint32_t *starts = lister->starts[lister->depth][number];
    for (int ending = 0; ending < ENDING_COUNT; ending++) {
        paths->by_ending[ending] = store_paths(lister, starts[ending], starts[ending + 1]);
    }
    paths->by_ending[ENDING_COUNT] = lister->stored_count;
}

/* ---- Both ---- */

static bool find_and_store(path_lister *lister, progress_monitor *monitor) {
    const cubies solved = cubies_solved();
    lister->found_count = 1; /* the path of no turns */
    lister->starts[0][coset_of(&lister->pruning->cosets, &solved).slicing_class][ENDING_COUNT] = 1;
    for (int length = 1; length <= lister->depth + 1; length++) {
        for (unsigned number = 0; number < CLASS_COUNT; number++) {
            if (length <= lister->depth) {
                find_paths(lister, number, length);
            } else {
                store_class(lister, number);
            }
            if (number % 16 == 0 && !monitor_poll(monitor)) {
                return false;
            }
        }
    }
    return true;
}

/* The first word, `bytes` or more into the words, that begins a cache line if the table does. */
static uint32_t line_after(size_t bytes) {
    const size_t before = offsetof(pruning_table, words);
    const size_t lines = (before + bytes + CACHE_LINE - 1) / CACHE_LINE;
    return (uint32_t)(lines * LINE_WORDS - before / sizeof(uint64_t));
}

rubik_status path_lists_make(pruning_table *pruning, size_t word_count, int depth,
                             const cube_group *group, progress_monitor *monitor) {
    assert(depth >= 2 && depth <= MAX_LISTED);
    const uint32_t count = path_counts[depth];
    pruning->lists.depth = (uint32_t)depth;
    pruning->lists.first_block_word = line_after(count * sizeof(listed_path));
    const size_t blocks_start = pruning->lists.first_block_word * sizeof(uint64_t);
    assert(line_after(blocks_start + (count / BLOCK_SIZE + 1) * sizeof(coset_block)) < word_count);
    (void)word_count;

    path_lister *lister = calloc(1, sizeof *lister + count * sizeof *lister->found);
    if (lister == NULL) {
        return RUBIK_NO_MEMORY;
    }
    lister->pruning = pruning;
    lister->group = group;
    lister->kernel = kernel_fastest();
    lister->depth = depth;
    lister->first_twin = count;
    const bool made = find_and_store(lister, monitor);
    pruning->first_word =
        line_after(blocks_start + (lister->stored_count / BLOCK_SIZE + 1) * sizeof(coset_block));
    free(lister);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}
