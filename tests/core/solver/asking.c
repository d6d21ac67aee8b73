#include "core/solver/asking.h"

#include "core/text/public_cube.h"
#include "core/text/reader.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static move_list moves_read(const char *text, int size) {
    move_list list = {0};
    REQUIRE(reader_read_moves(text, strlen(text), size, &list, NULL) == RUBIK_OK);
    return list;
}

int moves_allowed_by(const char *names, int size, cube_move moves[PROBLEM_MAX_MOVES]) {
    move_list list = moves_read(names, size);
    int count = 0;
    for (size_t i = 0; i < list.count; i++) {
        for (int turns = 1; turns <= 3; turns++) {
            if (list.moves[i].turns != 2 || turns == 2) {
                moves[count++] = move_with_turns(list.moves[i], turns);
            }
        }
    }
    move_list_free(&list);
    return count;
}

cube_state cube_mixed(cube_state cube, const char *names, int count, random_source *random) {
    cube_move moves[PROBLEM_MAX_MOVES];
    const uint32_t choices = (uint32_t)moves_allowed_by(names, cube.size, moves);
    while (count-- > 0) {
        cube_apply(&cube, moves[random_below(random, choices)]);
    }
    return cube;
}

static void check_moves(solver_answer *answer, const rubik_solve_options *options) {
    cube_move allowed[PROBLEM_MAX_MOVES];
    const int count =
        options->moves != NULL ? moves_allowed_by(options->moves, answer->end.size, allowed) : 0;
    move_list list = moves_read(answer->moves, answer->end.size);
    int length = 0;
    for (size_t i = 0; i < list.count; i++) {
        bool is_allowed = count == 0 || move_kind_of(list.moves[i]) == MOVE_ROTATION;
        for (int j = 0; j < count; j++) {
            is_allowed |= move_equal(allowed[j], list.moves[i]);
        }
        CU_ASSERT(is_allowed);
        length += move_cost(list.moves[i], options->metric);
        cube_apply(&answer->end, list.moves[i]);
    }
    CU_ASSERT_EQUAL(length, answer->length);
    move_list_free(&list);
}

solver_answer ask_solver(rubik_solver *solver, const cube_state *cube,
                         rubik_solve_options options) {
    const rubik_cube given = cube_to_public(cube, scheme_western());
    options.struct_size = sizeof options;
    solver_answer answer = {.end = *cube};
    rubik_solution *solution = NULL;
    answer.status = rubik_solve(solver, &given, &options, &solution, &answer.error);
    if (answer.status == RUBIK_OK) {
        snprintf(answer.moves, sizeof answer.moves, "%s", rubik_solution_moves(solution));
        answer.length = rubik_solution_length(solution);
        answer.optimal = rubik_solution_is_optimal(solution);
        rubik_solution_destroy(solution);
        check_moves(&answer, &options);
    }
    return answer;
}
