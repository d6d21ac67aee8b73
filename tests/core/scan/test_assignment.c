#include "core/base/random.h"
#include "core/scan/fit/assignment.h"
#include "support/suite.h"

#include <math.h>

static float least_by_trying_all(const assignment_problem *problem, int row, unsigned used) {
    float least = row == problem->count ? 0 : INFINITY;
    for (int column = 0; column < problem->count && row < problem->count; column++) {
        if ((used >> column & 1) == 0) {
            least = fminf(least, problem->cost[row][column] +
                                     least_by_trying_all(problem, row + 1, used | 1U << column));
        }
    }
    return least;
}

/* The costs are whole numbers, so that sums are exact and ties are common. */
static void finds_the_cheapest_and_prices_the_rest(void) {
    random_source random = {1};
    for (int round = 0; round < 200; round++) {
        assignment_problem problem = {.count = 1 + round % 7};
        const int cells = problem.count * problem.count;
        for (int i = 0; i < cells; i++) {
            problem.cost[i / problem.count][i % problem.count] =
                (float)random_below(&random, 12) - 4;
        }
        const assignment best = assignment_solve(&problem);
        CU_ASSERT_EQUAL(best.cost, least_by_trying_all(&problem, 0, 0));
        for (int i = 0; i < cells; i++) {
            const int row = i / problem.count;
            const int column = i % problem.count;
            const float reduced =
                problem.cost[row][column] - best.row_price[row] - best.column_price[column];
            CU_ASSERT(best.column[row] == column ? reduced == 0 : reduced >= 0);
        }
    }
}

static void regrets_are_what_each_choice_costs_in_all(void) {
    enum { COUNT = 5, OUT_OF_THE_QUESTION = 1000 };
    random_source random = {2};
    for (int round = 0; round < 20; round++) {
        assignment_problem problem = {.count = COUNT};
        for (int i = 0; i < COUNT * COUNT; i++) {
            problem.cost[i / COUNT][i % COUNT] = (float)random_below(&random, 12);
        }
        assignment_problem regrets = problem;
        assignment_to_regrets(&regrets);
        for (int i = 0; i < COUNT * COUNT; i++) {
            assignment_problem forced = problem;
            for (int column = 0; column < COUNT; column++) {
                forced.cost[i / COUNT][column] += column == i % COUNT ? 0 : OUT_OF_THE_QUESTION;
            }
            CU_ASSERT_EQUAL(regrets.cost[i / COUNT][i % COUNT],
                            least_by_trying_all(&forced, 0, 0) -
                                least_by_trying_all(&problem, 0, 0));
        }
    }
}

SUITE(TEST(finds_the_cheapest_and_prices_the_rest), TEST(regrets_are_what_each_choice_costs_in_all))
