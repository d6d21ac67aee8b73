/* To make a pruning table, the cosets nearest to solved are listed breadth first, layer by layer.
 * The rest are too many to list, and are reached from the last layer by every sequence of up to
 * three turns.
 *
 * Each class gathers from its neighbours, rather than scattering to them. So one thread fills one
 * run of words while it is in the cache, and a class with a symmetry of its own gets every
 * equivalent key without special care. */
#include "core/solver/optimal/pruning.h"

#include "core/base/random.h"
#include "core/solver/common/bloom.h"
#include "core/solver/common/thread_pool.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LISTED = 8,
    BATCH = 128,
    CLASS_STRIDE = 487 /* a prime, so that the stride visits every class */
};

#define NO_KEY UINT64_MAX

typedef struct {
    uint64_t *keys;
    size_t count;
} key_list;

typedef struct {
    pruning_table *pruning;
    const cube_group *group;
    int listed; /* the last layer that is complete */
    key_list layers[MAX_LISTED + 1][CLASS_COUNT];
} pruning_maker;

/* ---- Listing ---- */

typedef struct {
    uint64_t *slots;
    unsigned bits;
} key_set;

static bool key_set_create(key_set *set, size_t most) {
    set->bits = 1;
    while (((size_t)1 << set->bits) < 2 * most) {
        set->bits++;
    }
    set->slots = malloc(sizeof *set->slots << set->bits);
    for (size_t i = 0; set->slots != NULL && i < (size_t)1 << set->bits; i++) {
        set->slots[i] = NO_KEY;
    }
    return set->slots != NULL;
}

/* Whether it is new. */
static bool key_set_add(key_set *set, uint64_t key) {
    size_t slot = bloom_word(key, (int)set->bits);
    while (set->slots[slot] != NO_KEY && set->slots[slot] != key) {
        slot = (slot + 1) & (((size_t)1 << set->bits) - 1);
    }
    const bool is_new = set->slots[slot] == NO_KEY;
    set->slots[slot] = key;
    return is_new;
}

static void gather_new_keys(pruning_maker *maker, const unsigned sym_coords[TURN_COUNT],
                            key_set *seen, key_list *list) {
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        const key_list *from = &maker->layers[maker->listed][sym_coords[turn] >> SYM_CLASS_SHIFT];
        if (from->count == 0) {
            continue;
        }
        coset_key_map map;
        coset_key_map_init(&map, &maker->pruning->cosets, maker->group, sym_coords[turn],
                           &maker->group->inverse_turns[turn]);
        for (size_t i = 0; i < from->count; i++) {
            list->keys[list->count] = coset_key_map_apply(&map, from->keys[i]);
            list->count += key_set_add(seen, list->keys[list->count]);
        }
    }
}

static bool list_class(pruning_maker *maker, unsigned number) {
    const coset_tables *cosets = &maker->pruning->cosets;
    const cubies representative = coset_representative(cosets, number);
    unsigned sym_coords[TURN_COUNT];
    size_t most = 0;
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        const cubies turned = cubies_product(&representative, &maker->group->turns[turn]);
        sym_coords[turn] = coset_sym_coord_of(cosets, &turned);
        most += maker->layers[maker->listed][sym_coords[turn] >> SYM_CLASS_SHIFT].count;
    }
    if (most == 0) {
        return true;
    }
    size_t nearer = 0;
    for (int layer = 0; layer <= maker->listed; layer++) {
        nearer += maker->layers[layer][number].count;
    }
    key_list *list = &maker->layers[maker->listed + 1][number];
    list->keys = malloc(most * sizeof *list->keys);
    key_set seen;
    if (list->keys == NULL || !key_set_create(&seen, nearer + most)) {
        return false;
    }
    for (int layer = 0; layer <= maker->listed; layer++) {
        for (size_t i = 0; i < maker->layers[layer][number].count; i++) {
            key_set_add(&seen, maker->layers[layer][number].keys[i]);
        }
    }
    gather_new_keys(maker, sym_coords, &seen, list);
    free(seen.slots);
    return true;
}

static void list_classes(void *context, pool_worker *worker) {
    for (uint64_t task = 0; pool_take_task(worker, &task);) {
        if (!list_class(context, (unsigned)task)) {
            pool_out_of_memory(worker);
        }
    }
}

/* ---- Filling ---- */

/* Marks the keys, after `map` if there is one. The loops are short, so that the compiler can
 * vectorise them and their cache misses overlap. */
static void mark(pruning_table *pruning, unsigned number, key_list list, const coset_key_map *map,
                 int grade) {
    for (size_t first = 0; first < list.count; first += BATCH) {
        const size_t size = list.count - first < BATCH ? list.count - first : BATCH;
        uint64_t keys[BATCH];
        pruning_slot slots[BATCH];
        for (size_t i = 0; i < size; i++) {
            keys[i] =
                map != NULL ? coset_key_map_apply(map, list.keys[first + i]) : list.keys[first + i];
        }
        for (size_t i = 0; i < size; i++) {
            slots[i] = pruning_locate(pruning, coset_from_key(keys[i], number));
        }
        for (size_t i = 0; i < size; i++) {
            pruning->words[slots[i].word] |=
                rotate_right(pruning_pattern(pruning, slots[i])[grade], -slots[i].choice);
        }
    }
}

/* Marks the cosets of the class that `turns` take into the last layer. */
static void mark_before(const pruning_maker *maker, unsigned number, const turn_list *turns) {
    pruning_table *pruning = maker->pruning;
    const cubies forward = group_apply(maker->group, cubies_solved(), turns);
    const cubies back = cubies_inverse(&forward);
    const cubies representative = coset_representative(&pruning->cosets, number);
    const cubies turned = cubies_product(&representative, &forward);
    const unsigned sym_coord = coset_sym_coord_of(&pruning->cosets, &turned);
    const key_list from = maker->layers[maker->listed][sym_coord >> SYM_CLASS_SHIFT];
    const int grade = (int)pruning->depth - maker->listed - turns->length;
    coset_key_map map;
    coset_key_map_init(&map, &pruning->cosets, maker->group, sym_coord, &back);
    mark(pruning, number, from, &map, grade);
}

static void fill_class(const pruning_maker *maker, unsigned number, pool_worker *worker) {
    const int depth = (int)maker->pruning->depth;
    for (int layer = 0; layer <= maker->listed; layer++) {
        mark(maker->pruning, number, maker->layers[layer][number], NULL, depth - layer);
    }
    for (int length = 1; length <= depth - maker->listed; length++) {
        for (uint64_t sequence = 0; sequence < turn_list_count(length); sequence++) {
            const turn_list turns = turn_list_numbered(sequence, length);
            if (turn_list_is_canonical(&turns)) {
                mark_before(maker, number, &turns);
            }
            if (length > 1 && !pool_poll(worker)) {
                return;
            }
        }
    }
}

static void fill_classes(void *context, pool_worker *worker) {
    /* Neighbouring classes take about as long as each other, so a stride through them gives a
     * better estimate of the time left. */
    for (uint64_t task = 0; pool_take_task(worker, &task);) {
        fill_class(context, (unsigned)(task * CLASS_STRIDE % CLASS_COUNT), worker);
    }
}

/* ---- The whole table ---- */

static void choose_patterns(pruning_table *pruning, pruning_shape shape) {
    random_source random = {0};
    for (int i = 0; i < PATTERN_COUNT; i++) {
        uint64_t bits = 1;
        for (int grade = 0; grade <= shape.depth; grade++) {
            while (__builtin_popcountll(bits) < shape.outer_bits + grade * shape.grade_bits) {
                bits |= UINT64_C(1) << random_below(&random, 64);
            }
            pruning->patterns[i][grade] = bits;
        }
    }
}

static rubik_status list_and_fill(pruning_maker *maker, pruning_shape shape,
                                  progress_monitor *monitor) {
    const cubies solved = cubies_solved();
    const cube_coset goal = coset_of(&maker->pruning->cosets, &solved);
    key_list *first = &maker->layers[0][goal.slicing_class];
    first->keys = malloc(sizeof *first->keys);
    if (first->keys == NULL) {
        return RUBIK_NO_MEMORY;
    }
    first->keys[first->count++] = coset_to_key(goal);

    for (; maker->listed < shape.listed; maker->listed++) {
        pool_job job = {list_classes, maker, .end = CLASS_COUNT,
                        .single_thread = maker->listed < 6};
        const rubik_status status = pool_run(&job, monitor);
        if (status != RUBIK_OK) {
            return status;
        }
    }
    pool_job job = {fill_classes, maker, .end = CLASS_COUNT, .single_thread = shape.depth <= 7,
                    .share = 0.97};
    return pool_run(&job, monitor);
}

rubik_status pruning_make(pruning_table *pruning, size_t bytes, pruning_shape shape,
                          const cube_group *group, progress_monitor *monitor) {
    assert(shape.depth >= 3 && shape.depth <= PRUNING_MAX_DEPTH && shape.listed <= MAX_LISTED);
    pruning_maker *maker = calloc(1, sizeof *maker);
    if (maker == NULL) {
        return RUBIK_NO_MEMORY;
    }
    maker->pruning = pruning;
    maker->group = group;
    pruning->depth = (uint32_t)shape.depth;
    pruning->class_words = (uint32_t)((bytes - sizeof *pruning) / sizeof(uint64_t) / CLASS_COUNT);
    const uint32_t twists_per_rotation = TWIST_COUNT << (EDGE_COUNT - 1 - ROTATION_BITS);
    pruning->twist_step = UINT32_MAX / twists_per_rotation;
    pruning->tetrad_step = pruning->class_words > twists_per_rotation ? pruning->twist_step / 8 : 0;
    coset_tables_init(&pruning->cosets, group);
    choose_patterns(pruning, shape);

    const rubik_status status = list_and_fill(maker, shape, monitor);
    for (int layer = 0; layer <= MAX_LISTED; layer++) {
        for (int number = 0; number < CLASS_COUNT; number++) {
            free(maker->layers[layer][number].keys);
        }
    }
    free(maker);
    return status;
}

/* ---- The cubes near solved ---- */

static uint64_t cube_key(const cubies *cube) {
    uint64_t words[3]; /* the rest is spare */
    memcpy(words, cube->at, sizeof words);
    uint64_t key = 0;
    for (int i = 0; i < 3; i++) {
        key = bloom_hash(key ^ words[i]);
        key ^= key >> 32;
    }
    return key;
}

static bool mark_near_cubes(bloom_filler *near, const cube_group *group, const cubies *cube,
                            int left, int last_face, progress_monitor *monitor) {
    bloom_fill(near, cube_key(cube));
    for (turn_set turns = left > 0 ? turns_after(last_face) : 0; turns != 0;) {
        const int turn = pop_lowest_bit(&turns);
        const cubies next = cubies_product(cube, &group->turns[turn]);
        if (!mark_near_cubes(near, group, &next, left - 1, turn_face(turn), monitor)) {
            return false;
        }
    }
    return left != 3 || monitor_poll(monitor);
}

rubik_status pruning_make_near_cubes(near_cubes *near, const cube_group *group,
                                     progress_monitor *monitor) {
    bloom_filler filler = {.words = near->words, .size_bits = NEAR_CUBES_BITS};
    const cubies solved = cubies_solved();
    const bool made = mark_near_cubes(&filler, group, &solved, NEAR_CUBES_DEPTH, NO_FACE, monitor);
    bloom_flush(&filler);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}

bool pruning_may_be_near(const near_cubes *near, const cubies *cube) {
    return bloom_has((bloom_filter){near->words, NEAR_CUBES_BITS}, cube_key(cube));
}
