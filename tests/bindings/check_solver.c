/* What can go wrong in the solver only as WebAssembly, for solver.test.mjs:
 *
 *     check_solver kernel | memory
 *     check_solver build SET FOLDER      makes a set of tables there
 *     check_solver load SET FOLDER       loads it, and proves a cube of 14 moves
 *
 * It prints what it found, and fails with a message if something is wrong. */
#include "core/solver/solver.h"
#include "core/solver/solver_private.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition)

static void check(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "not so: %s\n", condition);
        exit(EXIT_FAILURE);
    }
}

static cubies random_cubies(random_source *random) {
    const cube_pieces pieces = pieces_random(3, random);
    return cubies_from_pieces(&pieces);
}

static void compare_kernels(rubik_solver *solver) {
    const solver_kernel *kernels[2] = {kernel_portable(), solver->kernel};
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    const void *pruning = NULL;
    CHECK(table_manager_fetch(&solver->manager, TABLE_SMALL_PRUNING, true, &monitor, &pruning,
                              NULL) == RUBIK_OK);
    random_source random = {1};
    for (int round = 0; round < 2000; round++) {
        const cube_pair pairs[2] = {{random_cubies(&random), random_cubies(&random)},
                                    {random_cubies(&random), random_cubies(&random)}};
        pair_step steps[LOCATE_AT_ONCE];
        uint8_t turns[LOCATE_AT_ONCE];
        const int count = 1 + round % LOCATE_AT_ONCE;
        for (int i = 0; i < count; i++) {
            turns[i] = (uint8_t)random_below(&random, TURN_COUNT);
            steps[i] = (pair_step){(uint8_t)random_below(&random, 2), .turn = turns[i]};
        }
        struct {
            cubies product, permuted;
            pruning_slot cubes[LOCATE_AT_ONCE], inverses[LOCATE_AT_ONCE];
        } found[2] = {0};
        for (int k = 0; k < 2; k++) {
            const cube_group *group = &solver->group;
            found[k].product = found[k].permuted = pairs[0].cube;
            kernels[k]->multiply(&found[k].product, &pairs[1].cube, &found[k].product);
            kernels[k]->permute(group, turns, count, &found[k].permuted);
            for (size_t place = 0; place < sizeof(cubies); place++) {
                found[k].permuted.at[place] &= PIECE_BITS;
            }
            kernels[k]->locate_cubes(pruning, group, pairs, steps, (size_t)count, found[k].cubes);
            kernels[k]->locate_inverses(pruning, group, pairs, steps, (size_t)count,
                                        found[k].inverses);
        }
        CHECK(memcmp(&found[0], &found[1], sizeof *found) == 0);
    }
    printf("%s agrees with %s\n", kernels[1]->name, kernels[0]->name);
}

/* Blocks of growing sizes are dirtied and freed, so that new ones are part old and part new. */
static void dirty_memory(void) {
    system_memory blocks[8] = {0};
    random_source random = {2};
    for (uint32_t round = 1; round <= 300; round++) {
        system_memory *block = &blocks[random_below(&random, 8)];
        system_memory_free(block);
        CHECK(system_memory_allocate(1 + random_below(&random, round * 10000), block) == 0);
        const uint8_t *bytes = block->data;
        CHECK(bytes[0] == 0);
        CHECK(memcmp(bytes, bytes + 1, block->size - 1) == 0);
        memset(block->data, 0xFF, block->size);
    }
    puts("every block began zeroed");
}

static bool note_activity(void *context, const rubik_progress *progress) {
    *(bool *)context |= progress->activity == RUBIK_MAKING_TABLES;
    return true;
}

static void prove_with(rubik_solver *solver, table_set set) {
    bool has_made = false;
    const solver_effort effort = {.progress = note_activity, .context = &has_made};
    CHECK(solver_tables_ready(solver, set));
    CHECK(solver_build_tables(solver, set, &effort, NULL) == RUBIK_OK);
    CHECK(!has_made);
    cube_state cube;
    cube_plan plan;
    CHECK(cube_from_letters("DDLRULBBURUFLRUDDRULFDFFLFBDRRRDRUUFLULLLBRBBUFFBBDDFB", &cube));
    CHECK(solver_search(solver, &cube, &(solver_request){0}, &plan, NULL) == RUBIK_OK);
    CHECK(plan_is_shortest(&plan));
    printf("%d moves\n", plan.length);
}

int main(int count, char **arguments) {
    CHECK(count == 2 || count == 4);
    const char *command = arguments[1];
    const table_set set = count == 4 ? solver_find_tables(arguments[2]) : TABLES_SMALL;
    CHECK(set != TABLE_SET_COUNT);
    const rubik_solver_options options = {.cache_folder = count == 4 ? arguments[3] : NULL};
    rubik_solver *solver = NULL;
    CHECK(solver_create(&options, &solver, NULL) == RUBIK_OK);
    if (strcmp(command, "kernel") == 0) {
        compare_kernels(solver);
    } else if (strcmp(command, "memory") == 0) {
        dirty_memory();
    } else if (strcmp(command, "load") == 0) {
        prove_with(solver, set);
    } else {
        rubik_error error = {.message = "built"};
        (void)solver_build_tables(solver, set, &(solver_effort){0}, &error);
        puts(error.message);
    }
    solver_destroy(solver);
    return EXIT_SUCCESS;
}
