#include "core/solver/optimal/paths.h"

#include "core/base/array.h"
#include "core/solver/common/hints.h"

enum {
    BLOCKS_AT_ONCE = 32,
    VISIT_AT_ONCE = 256,
    PREFETCH_AT_ONCE = 24, /* lines: a little more than a visit uses up */
    POLL_EVERY = 1 << 18,
    COST_OF_A_SUFFIX = 100 /* in paths */
};

double paths_count(int length) {
    double count = 4.8; /* fitted to the lengths from 5 on */
    for (int i = 1; i < length; i++) {
        count *= TURN_BRANCHING;
    }
    return count;
}

turn_list path_turns(const path_frame *frame, const listed_path *path) {
    turn_list turns = {.length = path->length + frame->suffix_length};
    for (int i = 0; i < path->length; i++) {
        turns.turns[i] = frame->symmetry->turns[path->turns[i]];
    }
    for (int i = 0; i < frame->suffix_length; i++) {
        turns.turns[turns.length - 1 - i] = frame->suffix_backwards[i];
    }
    return turns;
}

typedef struct {
    uint32_t first, end;
} path_range;

/* The listed paths that one suffix may follow. */
typedef struct {
    path_frame frame;
    cubies after; /* the suffix and the cube */
    unsigned sym_coord;
    int range_count;
    path_range ranges[2]; /* none is empty */
} path_group;

/* The lists are too large for the cache and their ranges too short for the processor to see them
 * coming. So a group waits until the next is known, which is then fetched while it is visited. */
typedef struct {
    const path_walker *walker;
    int length;
    path_group groups[2];
    path_group *waiting, *next;
    int prefetched_ranges;
    size_t prefetched_bytes; /* of the range after those */
    size_t unpolled;
} path_walk;

static void add_range(path_group *group, uint32_t first, uint32_t end) {
    group->ranges[group->range_count] = (path_range){first, end};
    group->range_count += first < end;
}

static void find_ranges(const path_walk *walk, path_group *group) {
    const path_lists *lists = &walk->walker->pruning->lists;
    const class_paths *paths = &lists->classes[group->sym_coord >> SYM_CLASS_SHIFT];
    const uint32_t *endings = paths->by_ending;
    group->range_count = 0;
    if (group->frame.suffix_length == 0) {
        const int longer = walk->length + 1;
        add_range(group, paths->by_length[0],
                  longer < (int)lists->depth    ? paths->by_length[longer]
                  : longer == (int)lists->depth ? endings[0]
                                                : endings[ENDING_COUNT]);
        return;
    }
    /* Of its own axis, only the first face alone may come before a turn, and only before the second
     * face. But the list sees both through the symmetry. */
    const int turn = group->frame.suffix_backwards[group->frame.suffix_length - 1];
    const int seen =
        walk->walker->group->symmetries[group->sym_coord & SYM_SYMMETRY_BITS].turns[turn];
    const uint32_t *own = &endings[ENDINGS_PER_AXIS * (size_t)turn_axis(seen)];
    const bool keeps_first = turn_is_on_second_face(turn) && turn_is_on_second_face(seen);
    const bool keeps_second = turn_is_on_second_face(turn) && !turn_is_on_second_face(seen);
    add_range(group, endings[0], own[keeps_first ? ON_BOTH_FACES : ON_FIRST_FACE]);
    add_range(group, own[keeps_second ? ON_SECOND_FACE : ENDINGS_PER_AXIS], endings[ENDING_COUNT]);
}

static void prefetch_some(path_walk *walk) {
    const coset_block *blocks = pruning_blocks(walk->walker->pruning);
    for (int lines = PREFETCH_AT_ONCE;
         lines > 0 && walk->prefetched_ranges < walk->next->range_count;) {
        const path_range range = walk->next->ranges[walk->prefetched_ranges];
        const uint8_t *at =
            (const uint8_t *)&blocks[range.first / BLOCK_SIZE] + walk->prefetched_bytes;
        const uint8_t *end = (const uint8_t *)&blocks[(range.end - 1) / BLOCK_SIZE + 1];
        for (; lines > 0 && at < end; lines--, at += CACHE_LINE) {
            PREFETCH(at);
            walk->prefetched_bytes += CACHE_LINE;
        }
        if (at >= end) {
            walk->prefetched_ranges++;
            walk->prefetched_bytes = 0;
        }
    }
}

static bool visit_range(path_walk *walk, const coset_hash_map *map, path_range range) {
    const path_walker *walker = walk->walker;
    uint32_t hashes[BLOCKS_AT_ONCE * BLOCK_SIZE];
    path_batch batch = {.frame = &walk->waiting->frame};
    for (size_t first = range.first, hashed = 0, end = 0; first < range.end; first += batch.count) {
        if (first >= end) {
            hashed = first / BLOCK_SIZE * BLOCK_SIZE;
            end = range.end - hashed < COUNT_OF(hashes) ? range.end : hashed + COUNT_OF(hashes);
            walker->kernel->hash_blocks(map, pruning_blocks(walker->pruning) + hashed / BLOCK_SIZE,
                                        (end - hashed + BLOCK_SIZE - 1) / BLOCK_SIZE, hashes);
        }
        prefetch_some(walk);
        batch.count = end - first < VISIT_AT_ONCE ? end - first : VISIT_AT_ONCE;
        batch.hashes = hashes + (first - hashed);
        batch.paths = pruning_paths(walker->pruning) + first;
        if (!walker->visit(walker->context, &batch)) {
            return false;
        }
    }
    walk->unpolled += range.end - range.first;
    return true;
}

/* Visits the group that is waiting, and lets the next one wait. */
static HOT_LOOP bool move_on(path_walk *walk) {
    const path_walker *walker = walk->walker;
    path_group *group = walk->waiting;
    walk->prefetched_ranges = 0;
    walk->prefetched_bytes = 0;
    coset_hash_map map;
    if (group->range_count > 0) {
        cubies route;
        walker->kernel->multiply(&group->frame.symmetry->places, &group->after, &route);
        coset_hash_map_init(&map, &walker->pruning->cosets, group->sym_coord >> SYM_CLASS_SHIFT,
                            coset_symmetry_to(walker->group, group->sym_coord), &route);
    }
    for (int i = 0; i < group->range_count; i++) {
        if (!visit_range(walk, &map, group->ranges[i])) {
            return false;
        }
    }
    walk->waiting = walk->next;
    walk->next = group;
    walk->unpolled += COST_OF_A_SUFFIX;
    if (walk->unpolled < POLL_EVERY) {
        return true;
    }
    walk->unpolled = 0;
    return pool_poll(walker->worker);
}

/* A suffix is built backwards from the cube. `after` is the two together, and `before` has the
 * slicing that a listed path must reach. */
static bool walk_from(path_walk *walk, path_frame *frame, const cubies *before,
                      const cubies *after) {
    const path_walker *walker = walk->walker;
    path_group *group = walk->next;
    group->frame = *frame;
    group->after = *after;
    group->sym_coord = coset_sym_coord_of(&walker->pruning->cosets, before);
    group->frame.symmetry =
        &walker->group->symmetries[coset_symmetry_to(walker->group, group->sym_coord)];
    find_ranges(walk, group);
    bool goes_on = group->range_count == 0 || move_on(walk);

    const int length = frame->suffix_length;
    if ((int)walker->pruning->lists.depth + length >= walk->length) {
        return goes_on;
    }
    for (int turn = 0; goes_on && turn < TURN_COUNT; turn++) {
        if (length == 0 ||
            turns_after(turn_face(turn)) >> frame->suffix_backwards[length - 1] & 1) {
            cubies earlier;
            cubies longer;
            walker->kernel->multiply(before, &walker->group->inverse_turns[turn], &earlier);
            walker->kernel->multiply(&walker->group->turns[turn], after, &longer);
            frame->suffix_backwards[length] = (uint8_t)turn;
            frame->suffix_length = (uint8_t)(length + 1);
            goes_on = walk_from(walk, frame, &earlier, &longer);
        }
    }
    return goes_on;
}

bool paths_walk(const path_walker *walker, unsigned slicing_class, const cube_pair *cubes,
                uint64_t chosen, int length) {
    path_walk walk = {walker, .length = length};
    walk.waiting = &walk.groups[0];
    walk.next = &walk.groups[1];
    const cubies representative = coset_representative(&walker->pruning->cosets, slicing_class);
    for (; chosen != 0; chosen &= chosen - 1) {
        path_frame frame = {.cube = (uint8_t)__builtin_ctzll(chosen)};
        cubies before;
        walker->kernel->multiply(&representative, &cubes[frame.cube].inverse, &before);
        if (!walk_from(&walk, &frame, &before, &cubes[frame.cube].cube)) {
            return false;
        }
    }
    walk.next->range_count = 0;
    return move_on(&walk);
}
