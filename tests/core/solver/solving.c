#include "core/solver/solving.h"

#include "core/cube/legality.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

rubik_solver *shared_solver(void) {
    static rubik_solver *solver;
    REQUIRE(solver != NULL || rubik_solver_create(NULL, &solver, NULL) == RUBIK_OK);
    return solver;
}

const void *shared_table(table_id id) {
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    const void *table = NULL;
    REQUIRE(table_manager_fetch(&shared_solver()->manager, id, true, &monitor, &table, NULL) ==
            RUBIK_OK);
    return table;
}

static void log_message(void *context, const char *text) {
    message_log *log = context;
    const size_t used = strlen(log->text);
    snprintf(log->text + used, sizeof log->text - used, "%s\n", text);
}

rubik_solver *small_solver(const char *folder, message_log *log) {
    const rubik_solver_options options = {sizeof options, folder, log != NULL ? log_message : NULL,
                                          log};
    rubik_solver *solver = NULL;
    REQUIRE(rubik_solver_create(&options, &solver, NULL) == RUBIK_OK);
    for (table_id id = TABLE_FALLBACK_PRUNING; id <= TABLE_LARGE_PRUNING; id++) {
        table_spec *spec = &solver->manager.specs[id];
        spec->bytes = (size_t)(3 + id - TABLE_FALLBACK_PRUNING) << 20;
        spec->scratch_bytes = 0;
        spec->seconds = 0.01;
        spec->shape = (pruning_shape){.depth = 7, .listed = 6, .outer_bits = 5, .grade_bits = 2};
    }
    return solver;
}

pruning_table *pruning_of_shape(pruning_shape shape, size_t bytes) {
    pruning_table *pruning = calloc(1, bytes);
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    REQUIRE(pruning != NULL);
    REQUIRE(pruning_make(pruning, bytes, shape, &shared_solver()->group, &monitor) == RUBIK_OK);
    return pruning;
}

bool turn_list_is_canonical(const turn_list *list) {
    for (int i = 1; i < list->length; i++) {
        if ((turns_after(turn_face(list->turns[i - 1])) >> list->turns[i] & 1) == 0) {
            return false;
        }
    }
    return true;
}

turn_list random_turns(int length, random_source *random) {
    turn_list turns = {0};
    while (turns.length < length) {
        turn_list_push(&turns, (int)random_below(random, TURN_COUNT));
    }
    return turns;
}

cubies cubies_after(const turn_list *turns) {
    return group_apply(&shared_solver()->group, cubies_solved(), turns);
}

cubies cubies_named(const char *moves) {
    const cube_state cube = cube_after(cube_fresh(3), moves);
    cube_pieces pieces;
    REQUIRE(cube_check(&cube, &pieces).kind == FAULT_NONE);
    return cubies_from_pieces(&pieces);
}

cubies random_cubies(random_source *random) {
    const cube_pieces pieces = pieces_random(3, random);
    return cubies_from_pieces(&pieces);
}

cube_state random_cube(int size, random_source *random) {
    const cube_pieces pieces = pieces_random(size, random);
    return pieces_to_state(&pieces, size);
}

cube_state cube_turned(const turn_list *turns) {
    const cube_plan plan = turn_list_to_plan(turns, 3, 0);
    cube_state cube = cube_fresh(3);
    cube_apply_all(&cube, plan.moves, (size_t)plan.length);
    return cube;
}

bool turns_solve(const cubies *cube, const turn_list *turns) {
    const cubies end = group_apply(&shared_solver()->group, *cube, turns);
    const cubies solved = cubies_solved();
    return cubies_equal(&end, &solved);
}

bool plan_solves(const cube_state *cube, const cube_plan *plan) {
    cube_state end = *cube;
    cube_apply_all(&end, plan->moves, (size_t)plan->length);
    return cube_is_solved(&end);
}

size_t read_known_cubes(known_cube cubes[MOST_KNOWN]) {
    FILE *file = fopen(TEST_DATA "/shortest_3x3.txt", "r");
    REQUIRE(file != NULL);
    size_t count = 0;
    for (char line[128]; count < MOST_KNOWN && fgets(line, sizeof line, file) != NULL;) {
        if (line[0] != '#') {
            line[STICKERS_OF_3X3] = '\0';
            cubes[count++] = (known_cube){cube_lettered(line),
                                          (int)strtol(line + STICKERS_OF_3X3 + 1, NULL, 10)};
        }
    }
    fclose(file);
    REQUIRE(count > 0); /* or a loop over them would check nothing */
    return count;
}

cube_state known_cube_at(int length) {
    known_cube cubes[MOST_KNOWN];
    size_t count = read_known_cubes(cubes);
    while (count > 0 && cubes[count - 1].length != length) {
        count--;
    }
    REQUIRE(count > 0);
    return cubes[count - 1].cube;
}
