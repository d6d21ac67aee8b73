/* A solution can be built from both ends, since its last turn, reversed, is the first of a solution
 * to the inverse. So a node is a cube with its inverse, and either may be the one that is turned.
 * Both must pass the pruning table. Three facts save most of the look-ups:
 *
 * 1. Turning the cube puts a turn before its inverse, and a half turn there changes no label. So a
 *    half turn keeps the inverse's bound, and a face's two quarter turns share one look-up.
 * 2. If the inverse's bound equals the turns left, then by 1 no half turn can lead to a solution.
 * 3. A quarter turn before the inverse gives a coset unrelated to the last one, so that look-up
 *    fails more often than the cube's, and goes first. */
#include "core/solver/optimal/proof.h"

#include "core/platform/thread.h"
#include "core/solver/common/hints.h"

#include <stdlib.h>
#include <string.h>

/* ---- One iteration: every sequence of one length that the pruning table cannot rule out ---- */

/* It works in batches, so that many look-ups wait for memory at once. */
enum {
    BATCH = 64,
    BURST = LOCATE_AT_ONCE,
    MAX_STEPS = BATCH * TURN_COUNT,
    FROM_THE_END = 0x80,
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

/* One thread's working memory. */
typedef struct {
    proof_tools tools;
    pool_worker *worker;
    uint8_t faces_after[TURN_COUNT];
    uint8_t face_counts[1 << FACE_COUNT];
    pair_step quarters_of[1 << FACE_COUNT][FACE_COUNT];
    int length;
    bool solved, stopped;
    turn_list solution;
    uint64_t probes, next_check;
    pair_step quarters[BATCH * FACE_COUNT];
    pruning_slot slots[MAX_STEPS];
    uint16_t passed[MAX_STEPS];
    node_batch batches[GODS_NUMBER + 1];
} ida_search;

static uint8_t faces_of(turn_set turns) {
    unsigned faces = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        faces |= (turns >> turn_of(face, 1) & 1) << face;
    }
    return (uint8_t)faces;
}

static void init_search(ida_search *search, const proof_tools *tools, pool_worker *worker) {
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

/* Adds the node that a step leads to. Its cube and inverse are swapped if the inverse has fewer
 * turns to try. */
static void add_child(ida_search *search, const node_batch *batch, pair_step step, int left) {
    const node_info *parent = &batch->info[step.pair];
    /* One turn lowers a distance by one at most, whatever the table says. */
    const uint8_t cube_bound =
        parent->cube_bound > step.cube_bound ? (uint8_t)(parent->cube_bound - 1) : step.cube_bound;
    const uint8_t bounds[2] = {cube_bound, step.inverse_bound};
    const uint8_t faces[2] = {search->faces_after[step.turn], parent->inverse_faces};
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
    next->count += left > NEAR_CUBES_DEPTH || pruning_may_be_near(tools->near, &pair->cube);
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

/* Expands the batch of nodes with `left` turns to go into the batch below it. */
static void expand(ida_search *search, int left) {
    node_batch *batch = &search->batches[left];
    if (left == 0) {
        look_for_solved(search, batch);
        batch->count = 0;
        return;
    }
    if (search->probes >= search->next_check) {
        search->next_check = search->probes + CHECK_EVERY;
        search->stopped = !pool_poll(search->worker);
    }
    const size_t count = prune_by_cube(search, batch, left, prune_by_inverse(search, batch, left));
    for (size_t i = 0; i < count && !search->stopped; i++) {
        add_child(search, batch, batch->steps[i], left - 1);
        if (search->batches[left - 1].count == BATCH) {
            expand(search, left - 1);
        }
    }
    batch->count = 0;
}

/* Looks for `length` turns that solve the cube and begin with one of `first`, which must have all
 * of a face's turns or none. It may miss them if fewer would do, or if the thread pool is
 * stopped. */
static bool search_length(ida_search *search, const cubies *cube, turn_set first, int length) {
    search->length = length;
    search->solved = search->stopped = false;
    for (int left = 0; left < length; left++) {
        search->batches[left].count = 0;
    }
    node_batch *root = &search->batches[length];
    root->pairs[0] = (cube_pair){*cube, cubies_inverse(cube)};
    root->info[0] =
        (node_info){.cube_faces = faces_of(first), .inverse_faces = faces_of(ALL_TURNS)};
    root->count = 1;
    for (int left = length; left >= 0 && !search->stopped; left--) {
        if (search->batches[left].count > 0) {
            expand(search, left);
        }
    }
    return search->solved;
}

/* ---- Sharing out a length by its first turns ---- */

enum { MAX_PREFIX_LENGTH = 4 };

typedef struct {
    cube_proof *proof;
    const proof_tools *tools;
    const cube_symmetry *own_symmetries[SYMMETRY_COUNT]; /* of the cube, but for number 0 */
    int own_symmetry_count;
    thread_mutex mutex; /* guards the proof's results */
} proof_job;

static void find_own_symmetries(proof_job *job) {
    for (int i = 1; i < SYMMETRY_COUNT; i++) {
        const cube_symmetry *symmetry = &job->tools->group->symmetries[i];
        const cubies image = group_conjugate(symmetry, &job->proof->cube);
        if (cubies_equal(&image, &job->proof->cube)) {
            job->own_symmetries[job->own_symmetry_count++] = symmetry;
        }
    }
}

/* Of the prefixes that the cube's own symmetries make alike, only the first is searched. */
static bool is_worth_trying(const proof_job *job, const turn_list *prefix) {
    if (!turn_list_is_canonical(prefix)) {
        return false;
    }
    for (int i = 0; i < job->own_symmetry_count; i++) {
        const turn_list image = group_conjugate_turns(job->own_symmetries[i], prefix);
        if (memcmp(image.turns, prefix->turns, (size_t)prefix->length) < 0) {
            return false;
        }
    }
    return true;
}

static bool solve_after(const proof_job *job, ida_search *search, turn_list *turns) {
    const int last_face = turn_list_last_face(turns);
    /* A symmetry may exchange opposite faces, and then neither order of them can be left out. */
    const turn_set first = job->own_symmetry_count > 0 ? ALL_TURNS & ~turns_of_face(last_face)
                                                       : turns_after(last_face);
    const cubies cube = group_apply(job->tools->group, job->proof->cube, turns);
    if (!search_length(search, &cube, first, job->proof->lower_bound - turns->length)) {
        return false;
    }
    for (int i = 0; i < search->solution.length; i++) {
        turn_list_push(turns, search->solution.turns[i]);
    }
    return true;
}

static void try_prefixes(void *context, pool_worker *worker) {
    proof_job *job = context;
    ida_search *search = malloc(sizeof *search);
    if (search == NULL) {
        pool_out_of_memory(worker);
        return;
    }
    init_search(search, job->tools, worker);
    bool solved = false;
    turn_list turns = {0};
    for (uint64_t task = 0; !solved && pool_take_task(worker, &task);) {
        turns = turn_list_numbered(task, job->proof->prefix_length);
        solved = is_worth_trying(job, &turns) && solve_after(job, search, &turns);
    }
    thread_lock(&job->mutex);
    job->proof->probes += search->probes;
    if (solved) {
        job->proof->solved = true;
        job->proof->solution = turns;
        pool_stop(worker);
    }
    thread_unlock(&job->mutex);
    free(search);
}

rubik_status proof_advance(cube_proof *proof, const proof_tools *tools, int64_t pause_ns,
                           bool single_thread, progress_monitor *monitor) {
    if (proof->next == 0) {
        /* A task needs about four turns more than the table's depth to fill its batches of
         * nodes. */
        const int spare = proof->lower_bound - (int)tools->pruning->depth - 4;
        proof->prefix_length = spare < 0                   ? 0
                               : spare > MAX_PREFIX_LENGTH ? MAX_PREFIX_LENGTH
                                                           : spare;
    }
    proof_job job = {.proof = proof, .tools = tools};
    if (proof->prefix_length > 0) {
        find_own_symmetries(&job);
    }
    pool_job tasks = {
        try_prefixes,         &job,
        proof->next,          turn_list_count(proof->prefix_length),
        .pause_ns = pause_ns, .single_thread = single_thread || proof->prefix_length == 0};
    const rubik_status status = pool_run(&tasks, monitor);
    proof->next = tasks.next;
    if (!proof->solved && tasks.next == tasks.end) {
        proof->lower_bound++;
        proof->next = 0;
    }
    return status;
}
