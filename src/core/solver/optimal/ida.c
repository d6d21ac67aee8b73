/* A solution can be built from both ends, since its last turn, reversed, is the first of a solution
 * to the inverse. So a node is a cube with its inverse, and either may be the one that is turned.
 * Both must pass the pruning table. Three facts save most of the look-ups:
 *
 * 1. Turning the cube puts a turn before its inverse, and a half turn there changes no label. So a
 *    half turn keeps the inverse's bound, and a face's two quarter turns share one look-up.
 * 2. If the inverse's bound equals the turns left, then by 1 no half turn can lead to a solution.
 * 3. A quarter turn before the inverse gives a coset unrelated to the last one, so that look-up
 *    fails more often than the cube's, and goes first. */
#include "core/solver/optimal/ida.h"

#include "core/solver/common/hints.h"

#include <stdlib.h>
#include <string.h>

/* It works in batches, so that many look-ups wait for memory at once. */
enum {
    BATCH = 64,
    BURST = LOCATE_AT_ONCE,
    MAX_STEPS = BATCH * TURN_COUNT,
    FROM_THE_END = 0x80,
    ALL_FACES = (1 << FACE_COUNT) - 1,
    CHECK_EVERY = 16384
};

/* The rest of a node, beside its pair of cubes. */
typedef struct {
    uint8_t path[GODS_NUMBER]; /* turns so far, by how many were then left, and from which end */
    uint8_t cube_faces, inverse_faces; /* a bit for each that may turn next */
    uint8_t cube_bound, inverse_bound;
    uint8_t end; /* FROM_THE_END if the pair's cube is the inverse of what is being solved */
} node_info;

/* Nodes with the same number of turns left, waiting for the batch to fill. */
typedef struct {
    cube_pair pairs[BATCH];
    node_info info[BATCH];
    pair_step steps[MAX_STEPS];
    size_t count;
} node_batch;

struct ida_search {
    proof_tools tools;
    pool_worker *worker;
    uint8_t faces_after[TURN_COUNT];
    uint8_t face_counts[1 << FACE_COUNT];
    pair_step quarters_of[1 << FACE_COUNT][FACE_COUNT];
    cubies cube;
    int length, opening_length;
    bool solved, stopped;
    turn_list solution;
    uint64_t probes, next_check;
    pair_step quarters[BATCH * FACE_COUNT];
    pruning_slot slots[MAX_STEPS];
    uint16_t passed[MAX_STEPS];
    uint64_t keys[MAX_STEPS];
    node_batch batches[GODS_NUMBER + 1];
    node_batch openings; /* each but for its last turn, which its steps have */
    size_t opening_steps;
};

static uint8_t faces_of(turn_set turns) {
    unsigned faces = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        faces |= (turns >> turn_of(face, 1) & 1) << face;
    }
    return (uint8_t)faces;
}

ida_search *ida_create(const proof_tools *tools, pool_worker *worker) {
    ida_search *search = malloc(sizeof *search);
    if (search == NULL) {
        return NULL;
    }
    search->tools = *tools;
    search->worker = worker;
    search->probes = 0;
    search->next_check = CHECK_EVERY;
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        search->faces_after[turn] = faces_of(turns_after(turn_face(turn)));
    }
    memset(search->quarters_of, 0, sizeof search->quarters_of);
    for (unsigned faces = 0; faces < sizeof search->face_counts; faces++) {
        uint8_t count = 0;
        for (uint32_t rest = faces; rest != 0;) {
            search->quarters_of[faces][count++].turn = (uint8_t)turn_of(pop_lowest_bit(&rest), 1);
        }
        search->face_counts[faces] = count;
    }
    return search;
}

void ida_destroy(ida_search *search) {
    free(search);
}

/* Finds the steps' slots and starts fetching them. A prefetch holds up the instructions behind it
 * until its page is found, so they go in bursts, whose page walks overlap. */
static void fetch_slots(ida_search *search, kernel_locate *locate, const node_batch *batch,
                        const pair_step *steps, size_t count) {
    const pruning_table *pruning = search->tools.pruning;
    for (size_t first = 0; first < count; first += BURST) {
        const size_t size = count - first < BURST ? count - first : BURST;
        pruning_slot *slots = search->slots + first;
        locate(pruning, search->tools.group, batch->pairs, steps + first, size, slots);
        for (size_t i = 0; i < size; i++) {
            PREFETCH_WITH(&pruning->words[slots[i].word], 1);
        }
    }
    search->probes += count;
}

/* Lists the slots that may be within `distance`, and returns how many they are. */
static size_t list_passed(ida_search *search, size_t count, int distance) {
    const pruning_table *pruning = search->tools.pruning;
    const int grade = (int)pruning->depth - distance;
    size_t passed = 0;
    for (size_t i = 0; i < count; i++) {
        search->passed[passed] = (uint16_t)i;
        passed += grade < 0 || pruning_passes(pruning, search->slots[i], grade);
    }
    return passed;
}

/* Lists the turns whose inverse passes, and returns how many they are. */
static size_t prune_by_inverse(ida_search *search, node_batch *batch, int left) {
    pair_step *quarters = search->quarters;
    pair_step *steps = batch->steps;
    size_t asked = 0;
    size_t kept = 0;
    for (size_t i = 0, count = batch->count; i < count; i++) {
        const uint8_t faces = batch->info[i].cube_faces;
        const uint8_t bound = batch->info[i].inverse_bound;
        memcpy(&quarters[asked], search->quarters_of[faces], sizeof search->quarters_of[faces]);
        for (int face = 0; face < FACE_COUNT; face++) {
            quarters[asked + (size_t)face].pair = (uint8_t)i;
        }
        asked += search->face_counts[faces];
        for (uint32_t rest = bound < left ? faces : 0; rest != 0;) {
            steps[kept++] =
                (pair_step){(uint8_t)i, (uint8_t)turn_of(pop_lowest_bit(&rest), 2), 0, bound};
        }
    }
    fetch_slots(search, search->tools.kernel->locate_inverses, batch, quarters, asked);
    for (size_t i = 0, count = list_passed(search, asked, left - 1); i < count; i++) {
        const pair_step step = quarters[search->passed[i]];
        const uint8_t bound =
            (uint8_t)pruning_bound(search->tools.pruning, search->slots[search->passed[i]]);
        steps[kept++] = (pair_step){step.pair, step.turn, 0, bound};
        steps[kept++] = (pair_step){step.pair, (uint8_t)(step.turn + 2), 0, bound};
    }
    return kept;
}

/* Keeps those of the listed turns whose cube passes too. */
static size_t prune_by_cube(ida_search *search, node_batch *batch, int left, size_t asked) {
    fetch_slots(search, search->tools.kernel->locate_cubes, batch, batch->steps, asked);
    const size_t kept = list_passed(search, asked, left - 1);
    for (size_t i = 0; i < kept; i++) {
        batch->steps[i] = batch->steps[search->passed[i]];
        batch->steps[i].cube_bound =
            (uint8_t)pruning_bound(search->tools.pruning, search->slots[search->passed[i]]);
    }
    return kept;
}

/* Lists the turns that may lead to a near cube, and returns how many they are. That is a far
 * stronger test than the pruning table's, and as quick. */
static size_t prune_by_near_cubes(ida_search *search, node_batch *batch) {
    const proof_tools *tools = &search->tools;
    const bloom_filter near = near_cubes_filter(tools->near);
    size_t asked = 0;
    for (size_t i = 0; i < batch->count; i++) {
        for (uint32_t faces = batch->info[i].cube_faces; faces != 0;) {
            const int first = turn_of(pop_lowest_bit(&faces), 1);
            for (int turn = first; turn < first + 3; turn++) {
                cubies cube;
                tools->kernel->multiply(&batch->pairs[i].cube, &tools->group->turns[turn], &cube);
                search->keys[asked] = near_cubes_key(&cube);
                bloom_prefetch(near, search->keys[asked]);
                batch->steps[asked++] = (pair_step){(uint8_t)i, .turn = (uint8_t)turn};
            }
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < asked; i++) {
        if (bloom_has(near, search->keys[i])) {
            batch->steps[kept++] = batch->steps[i];
        }
    }
    search->probes += asked;
    return kept;
}

/* Adds the node that a step leads to, where `next_faces` may turn. Its cube and inverse are swapped
 * if the inverse has fewer turns to try. */
static inline void add_child(ida_search *search, const node_batch *batch, pair_step step,
                             unsigned next_faces, int left) {
    const node_info *parent = &batch->info[step.pair];
    /* One turn lowers a distance by one at most, whatever the table says. */
    const uint8_t cube_bound =
        parent->cube_bound > step.cube_bound ? (uint8_t)(parent->cube_bound - 1) : step.cube_bound;
    const uint8_t bounds[2] = {cube_bound, step.inverse_bound};
    const uint8_t faces[2] = {(uint8_t)next_faces, parent->inverse_faces};
    /* Having no half turns to try counts for more than having a face fewer. */
    const int swap = 8 * (bounds[0] < left) + search->face_counts[faces[1]] <
                     8 * (bounds[1] < left) + search->face_counts[faces[0]];

    node_batch *next = &search->batches[left];
    node_info *info = &next->info[next->count];
    *info = *parent;
    info->path[left] = step.turn | parent->end;
    info->cube_faces = faces[swap];
    info->inverse_faces = faces[!swap];
    info->cube_bound = bounds[swap];
    info->inverse_bound = bounds[!swap];
    info->end ^= (uint8_t)(swap * FROM_THE_END);

    const proof_tools *tools = &search->tools;
    const cube_pair *from = &batch->pairs[step.pair];
    cube_pair *pair = &next->pairs[next->count];
    cubies *const sides[2] = {&pair->cube, &pair->inverse};
    tools->kernel->multiply(&from->cube, &tools->group->turns[step.turn], sides[swap]);
    tools->kernel->multiply(&tools->group->inverse_turns[step.turn], &from->inverse, sides[!swap]);
    next->count++;
}

static turn_list path_to_solution(const uint8_t *path, int length) {
    turn_list solution = {.length = length};
    int first = 0;
    int last = length - 1;
    for (int left = length - 1; left >= 0; left--) {
        if (path[left] & FROM_THE_END) {
            solution.turns[last--] = (uint8_t)turn_inverse(path[left] & ~FROM_THE_END);
        } else {
            solution.turns[first++] = path[left];
        }
    }
    return solution;
}

static void look_for_solved(ida_search *search, const node_batch *batch) {
    const cubies solved = cubies_solved();
    for (size_t i = 0; i < batch->count && !search->solved; i++) {
        if (cubies_equal(&batch->pairs[i].cube, &solved)) {
            search->solution = path_to_solution(batch->info[i].path, search->length);
            search->solved = search->stopped = true;
        }
    }
}

static void poll_if_due(ida_search *search) {
    if (search->probes >= search->next_check && !search->stopped) {
        search->next_check = search->probes + CHECK_EVERY;
        search->stopped = !pool_poll(search->worker);
    }
}

/* Expands the batch of nodes with `left` turns to go into the batch below it. */
static void expand(ida_search *search, int left) {
    node_batch *batch = &search->batches[left];
    if (left == 0) {
        look_for_solved(search, batch);
        batch->count = 0;
        return;
    }
    poll_if_due(search);
    const size_t count =
        left <= NEAR_CUBES_DEPTH + 1
            ? prune_by_near_cubes(search, batch)
            : prune_by_cube(search, batch, left, prune_by_inverse(search, batch, left));
    for (size_t i = 0; i < count && !search->stopped; i++) {
        add_child(search, batch, batch->steps[i], search->faces_after[batch->steps[i].turn],
                  left - 1);
        if (search->batches[left - 1].count == BATCH) {
            expand(search, left - 1);
        }
    }
    batch->count = 0;
}

/* ---- Openings ---- */

/* Few openings pass the table, so their inverses are worked out only then. */
static void try_openings(ida_search *search) {
    node_batch *batch = &search->openings;
    const int left = search->length - search->opening_length;
    const size_t count = prune_by_cube(search, batch, left + 1, search->opening_steps);
    for (size_t i = 0; i < count && !search->stopped; i++) {
        const pair_step step = batch->steps[i];
        batch->pairs[step.pair].inverse = cubies_inverse(&batch->pairs[step.pair].cube);
        /* Opposite faces have no order here: a symmetry may have exchanged them. */
        add_child(search, batch, step, ALL_FACES & ~(1U << turn_face(step.turn)), left);
        if (search->batches[left].count == BATCH) {
            expand(search, left);
        }
    }
    batch->count = search->opening_steps = 0;
    poll_if_due(search);
}

/* Makes the turns from `done` on, but for the last, which is left to the batch. */
static void add_openings_from(ida_search *search, const ida_openings *openings, const cubies *cube,
                              node_info *info, int done, turn_set allowed) {
    for (turn_set turns = openings->choices[done] & allowed; turns != 0 && !search->stopped;) {
        if (done == search->opening_length - 1) {
            node_batch *batch = &search->openings;
            batch->pairs[batch->count].cube = *cube;
            batch->info[batch->count] = *info;
            while (turns != 0) {
                batch->steps[search->opening_steps++] = (pair_step){
                    (uint8_t)batch->count, (uint8_t)pop_lowest_bit(&turns), 0, openings->bound};
            }
            if (++batch->count == BATCH) {
                try_openings(search);
            }
            return;
        }
        const int turn = pop_lowest_bit(&turns);
        info->path[search->length - 1 - done] = (uint8_t)turn;
        cubies next;
        search->tools.kernel->multiply(cube, &search->tools.group->turns[turn], &next);
        add_openings_from(search, openings, &next, info, done + 1,
                          openings->choices[done] == HALF_TURNS
                              ? turns_after(turn_face(turn))
                              : ALL_TURNS & ~turns_of_face(turn_face(turn)));
    }
}

bool ida_add_openings(ida_search *search, const ida_openings *openings) {
    node_info info = {.inverse_faces = ALL_FACES};
    add_openings_from(search, openings, &search->cube, &info, 0, ALL_TURNS);
    return !search->stopped;
}

/* ---- A whole search ---- */

void ida_start(ida_search *search, const cubies *cube, int length, int opening_length) {
    search->cube = *cube;
    search->length = length;
    search->opening_length = opening_length;
    search->solved = search->stopped = false;
    search->openings.count = search->opening_steps = 0;
    for (int left = 0; left <= length; left++) {
        search->batches[left].count = 0;
    }
    if (opening_length == 0) {
        node_batch *root = &search->batches[length];
        root->pairs[0] = (cube_pair){*cube, cubies_inverse(cube)};
        root->info[0] = (node_info){.cube_faces = ALL_FACES, .inverse_faces = ALL_FACES};
        root->count = 1;
    }
}

bool ida_finish(ida_search *search, turn_list *solution) {
    if (search->openings.count > 0 && !search->stopped) {
        try_openings(search);
    }
    for (int left = search->length; left >= 0 && !search->stopped; left--) {
        if (search->batches[left].count > 0) {
            expand(search, left);
        }
    }
    if (search->solved) {
        *solution = search->solution;
    }
    return search->solved;
}

uint64_t ida_probes(const ida_search *search) {
    return search->probes;
}
