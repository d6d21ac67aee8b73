/* Makes a filter. The cosets nearest to solved are listed, layer by layer. The rest are too many
 * for that, and are reached from the last layer by every sequence of up to three turns.
 *
 * Each class gathers from its neighbours, rather than scattering to them. So one thread fills one
 * run of words while it is in the cache, and a class with a symmetry of its own gets every
 * equivalent key without special care. */
#include "core/solver/optimal/filter.h"

#include "core/base/random.h"
#include "core/solver/core/crew.h"
#include "core/solver/optimal/key_map.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MAX_LISTED = 8,
    BATCH = 128,
    CLASS_STRIDE = 487 /* a prime, so that it comes to every class */
};

#define NO_KEY UINT64_MAX

typedef struct {
    uint64_t *keys;
    size_t count;
} key_list;

typedef struct {
    distance_filter *filter;
    const cube_group *group;
    int listed; /* the last layer that is complete */
    key_list layers[MAX_LISTED + 1][CLASS_COUNT];
} filter_maker;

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
    size_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - set->bits);
    while (set->slots[slot] != NO_KEY && set->slots[slot] != key) {
        slot = (slot + 1) & (((size_t)1 << set->bits) - 1);
    }
    const bool is_new = set->slots[slot] == NO_KEY;
    set->slots[slot] = key;
    return is_new;
}

static void gather_new_keys(filter_maker *maker, const unsigned forms[TURN_COUNT], key_set *seen,
                            key_list *list) {
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        const key_list *from = &maker->layers[maker->listed][forms[turn] >> FORM_CLASS_SHIFT];
        if (from->count == 0) {
            continue;
        }
        key_map map;
        key_map_init(&map, &maker->filter->cosets, maker->group, forms[turn],
                     &maker->group->undoings[turn]);
        for (size_t i = 0; i < from->count; i++) {
            list->keys[list->count] = key_map_apply(&map, from->keys[i]);
            list->count += key_set_add(seen, list->keys[list->count]);
        }
    }
}

static bool list_class(filter_maker *maker, unsigned number) {
    const coset_tables *cosets = &maker->filter->cosets;
    const cubies standard = coset_standard_cube(cosets, number);
    unsigned forms[TURN_COUNT];
    size_t most = 0;
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        const cubies turned = cubies_product(&standard, &maker->group->turns[turn]);
        forms[turn] = coset_form_of(cosets, &turned);
        most += maker->layers[maker->listed][forms[turn] >> FORM_CLASS_SHIFT].count;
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
    gather_new_keys(maker, forms, &seen, list);
    free(seen.slots);
    return true;
}

static void list_classes(void *context, crew_member *member) {
    for (uint64_t task = 0; crew_take(member, &task);) {
        if (!list_class(context, (unsigned)task)) {
            crew_lack_memory(member);
        }
    }
}

/* ---- Filling ---- */

/* Marks the keys, after `map` if there is one. The loops are short, so that the compiler can
 * vectorise them and their cache misses overlap. */
static void mark(distance_filter *filter, unsigned number, key_list list, const key_map *map,
                 int grade) {
    for (size_t first = 0; first < list.count; first += BATCH) {
        const size_t size = list.count - first < BATCH ? list.count - first : BATCH;
        uint64_t keys[BATCH];
        filter_slot slots[BATCH];
        for (size_t i = 0; i < size; i++) {
            keys[i] = map != NULL ? key_map_apply(map, list.keys[first + i]) : list.keys[first + i];
        }
        for (size_t i = 0; i < size; i++) {
            slots[i] = filter_locate(filter, key_to_coset(keys[i], number));
        }
        for (size_t i = 0; i < size; i++) {
            filter->words[slots[i].word] |=
                rotate_right(filter_pattern(filter, slots[i])[grade], -slots[i].choice);
        }
    }
}

/* Marks the cosets of the class that `turns` take into the last layer. */
static void mark_before(const filter_maker *maker, unsigned number, const turn_list *turns) {
    distance_filter *filter = maker->filter;
    const cubies forth = group_after(maker->group, cubies_solved(), turns);
    const cubies back = cubies_inverse(&forth);
    const cubies standard = coset_standard_cube(&filter->cosets, number);
    const cubies turned = cubies_product(&standard, &forth);
    const unsigned form = coset_form_of(&filter->cosets, &turned);
    const key_list from = maker->layers[maker->listed][form >> FORM_CLASS_SHIFT];
    const int grade = (int)filter->depth - maker->listed - turns->length;
    key_map map;
    key_map_init(&map, &filter->cosets, maker->group, form, &back);
    mark(filter, number, from, &map, grade);
}

static void fill_class(const filter_maker *maker, unsigned number, crew_member *member) {
    const int depth = (int)maker->filter->depth;
    for (int layer = 0; layer <= maker->listed; layer++) {
        mark(maker->filter, number, maker->layers[layer][number], NULL, depth - layer);
    }
    for (int length = 1; length <= depth - maker->listed; length++) {
        for (uint64_t sequence = 0; sequence < turn_list_count(length); sequence++) {
            const turn_list turns = turn_list_numbered(sequence, length);
            if (turn_list_is_tidy(&turns)) {
                mark_before(maker, number, &turns);
            }
            if (length > 1 && !crew_goes_on(member)) {
                return;
            }
        }
    }
}

static void fill_classes(void *context, crew_member *member) {
    /* Neighbouring classes take alike long, so striding keeps the estimate of the time fair. */
    for (uint64_t task = 0; crew_take(member, &task);) {
        fill_class(context, (unsigned)(task * CLASS_STRIDE % CLASS_COUNT), member);
    }
}

/* ---- The whole ---- */

static void choose_patterns(distance_filter *filter, filter_shape shape) {
    random_source random = {0};
    for (int i = 0; i < PATTERN_COUNT; i++) {
        uint64_t bits = 1;
        for (int grade = 0; grade <= shape.depth; grade++) {
            while (__builtin_popcountll(bits) < shape.outer_bits + grade * shape.grade_bits) {
                bits |= UINT64_C(1) << random_below(&random, 64);
            }
            filter->patterns[i][grade] = bits;
        }
    }
}

static rubik_status list_and_fill(filter_maker *maker, filter_shape shape, solver_watch *watch) {
    const cubies solved = cubies_solved();
    const cube_coset home = coset_of(&maker->filter->cosets, &solved);
    key_list *first = &maker->layers[0][home.slicing_class];
    first->keys = malloc(sizeof *first->keys);
    if (first->keys == NULL) {
        return RUBIK_NO_MEMORY;
    }
    first->keys[first->count++] = key_of_coset(home);

    for (; maker->listed < shape.listed; maker->listed++) {
        crew_job job = {list_classes, maker, .end = CLASS_COUNT, .alone = maker->listed < 6};
        const rubik_status status = crew_run(&job, watch);
        if (status != RUBIK_OK) {
            return status;
        }
    }
    crew_job job = {fill_classes, maker, .end = CLASS_COUNT, .alone = shape.depth <= 7,
                    .share = 0.97};
    return crew_run(&job, watch);
}

rubik_status filter_make(distance_filter *filter, size_t bytes, filter_shape shape,
                         const cube_group *group, solver_watch *watch) {
    assert(shape.depth >= 3 && shape.depth <= FILTER_MAX_DEPTH && shape.listed <= MAX_LISTED);
    filter_maker *maker = calloc(1, sizeof *maker);
    if (maker == NULL) {
        return RUBIK_NO_MEMORY;
    }
    maker->filter = filter;
    maker->group = group;
    filter->depth = (uint32_t)shape.depth;
    filter->class_words = (uint32_t)((bytes - sizeof *filter) / sizeof(uint64_t) / CLASS_COUNT);
    const uint32_t twists_per_rotation = TWIST_COUNT << (EDGE_COUNT - 1 - ROTATION_BITS);
    filter->twist_step = UINT32_MAX / twists_per_rotation;
    filter->tetrad_step = filter->class_words > twists_per_rotation ? filter->twist_step / 8 : 0;
    coset_tables_init(&filter->cosets, group);
    choose_patterns(filter, shape);

    const rubik_status status = list_and_fill(maker, shape, watch);
    for (int layer = 0; layer <= MAX_LISTED; layer++) {
        for (int number = 0; number < CLASS_COUNT; number++) {
            free(maker->layers[layer][number].keys);
        }
    }
    free(maker);
    return status;
}
