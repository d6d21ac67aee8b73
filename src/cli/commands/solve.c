#include "cli/cubes.h"
#include "cli/goals.h"
#include "cli/own_algorithms.h"
#include "cli/solving.h"

static bool check_method(const cli_arguments *arguments, rubik_method method) {
    if (options_given(arguments, OPTION_EXPLAIN) && method == RUBIK_METHOD_SHORTEST) {
        console_error("--explain is for --method beginner, cfop or two-look");
        return false;
    }
    const char *title = method == RUBIK_METHOD_BEGINNER ? "the beginner's method" : "CFOP";
    if (method != RUBIK_METHOD_SHORTEST &&
        options_any_given(arguments, WITH(OPTIMAL) | WITH(TIME_MS))) {
        console_error("%s does not search, so it takes neither --optimal nor --time-ms", title);
        return false;
    }
    if (method != RUBIK_METHOD_SHORTEST && options_any_given(arguments, PROBLEM_OPTIONS)) {
        console_error("%s has its own goals and moves, so it takes none of "
                      "--goal, --colour, --to, --moves, --metric and --all",
                      title);
        return false;
    }
    return !options_clash(arguments, OPTION_EXPLAIN, WITH(JSON));
}

static exit_status run(const cli_arguments *arguments) {
    const bool explains = options_given(arguments, OPTION_EXPLAIN);
    const int time_ms = options_number(arguments, OPTION_TIME_MS, 0);
    const short_text colours = goals_colours_text(arguments->number[OPTION_COLOUR]);
    rubik_solve_options options = {
        .method = (rubik_method)options_number(
            arguments, OPTION_METHOD, explains ? RUBIK_METHOD_BEGINNER : RUBIK_METHOD_SHORTEST),
        .max_length = options_number(arguments, OPTION_MAX_LENGTH, 0),
        .time_ms = options_given(arguments, OPTION_TIME_MS) && time_ms == 0 ? 1 : time_ms,
        .optimal = options_given(arguments, OPTION_OPTIMAL),
        .small_tables = options_given(arguments, OPTION_SMALL_TABLES),
        .goal = arguments->text[OPTION_GOAL],
        .colours = options_given(arguments, OPTION_COLOUR) ? colours.text : NULL,
        .to = arguments->text[OPTION_TO],
        .moves = arguments->text[OPTION_MOVES],
        .metric = (rubik_metric)options_number(arguments, OPTION_METRIC, RUBIK_METRIC_HTM),
    };
    if (!check_method(arguments, options.method)) {
        return EXIT_USAGE;
    }
    cli_algorithms own = {0};
    const exit_status status = cli_algorithms_read_for(arguments, options.method, &own);
    options.algorithms = own.algorithms;
    return cli_algorithms_finish(&own,
                                 status == EXIT_DONE ? solving_run(arguments, &options) : status);
}

const cli_command command_solve = {
    .name = "solve",
    .operands = "CUBE",
    .summary = "print moves that solve a cube",
    .details = "Prints moves that solve the cube as it is held. With no limit given it stops at\n"
               "20 moves, or after a second with the best that it has. A cube within 10 moves\n"
               "of solved, and any 2x2, gets a shortest solution. A limit that cannot be met is\n"
               "an error, and so is a goal that the allowed moves can never reach.\n\n"
               "From the 4x4 up, it spends a fixed effort, and only a cube within 6 turns gets a\n"
               "shortest solution. The first solution is finished even past --time-ms. Goals,\n"
               "--colour, --moves, --metric and --all are not for these sizes. From the 5x5 up,\n"
               "it makes a larger table where that pays, and says so, unless --small-tables or\n"
               "a short --time-ms is given.\n",
    .options = WITH(FILE) | WITH(BLOCKS) | CUBE_OPTIONS | PROBLEM_OPTIONS | WITH(MAX_LENGTH) |
               WITH(TIME_MS) | WITH(OPTIMAL) | WITH(SMALL_TABLES) | WITH(METHOD) | WITH(EXPLAIN) |
               WITH(ALGORITHMS) | WITH(THREADS) | WITH(JSON),
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
