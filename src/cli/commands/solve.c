#include "cli/cubes.h"
#include "cli/pipeline.h"
#include "cli/reply.h"
#include "cli/solver.h"
#include "core/platform/interrupt.h"
#include "core/platform/system.h"

#include <ctype.h>
#include <string.h>

/* ---- Printing a solution ---- */

enum { PAGE_WIDTH = 79, STEP_INDENT = 6 };

static json_t *json_stages(const rubik_solution *solution) {
    json_t *stages = json_array();
    for (size_t step = 0; step < rubik_solution_step_count(solution); step++) {
        json_t *stage = json_pack("{ssssss}", "name", rubik_solution_step_stage(solution, step),
                                  "moves", rubik_solution_step_moves(solution, step), "why",
                                  rubik_solution_step_why(solution, step));
        if (json_array_append_new(stages, stage) != 0) {
            json_decref(stages);
            return NULL;
        }
    }
    return stages;
}

static json_t *json_solution(const rubik_solution *solution, bool by_stages) {
    json_t *object =
        json_pack("{sssisb}", "moves", rubik_solution_moves(solution), "length",
                  rubik_solution_length(solution), "optimal", rubik_solution_is_optimal(solution));
    return by_stages ? reply_with(object, "stages", json_stages(solution)) : object;
}

/* The cursor is already at the indent. */
static void print_wrapped(const char *text, int indent) {
    const size_t room = (size_t)(PAGE_WIDTH - indent);
    while (strlen(text) > room) {
        size_t length = room;
        while (length > 0 && text[length] != ' ') {
            length--;
        }
        length = length > 0 ? length : room;
        printf("%.*s\n%*s", (int)length, text, indent, "");
        text += length + (text[length] == ' ');
    }
    puts(text);
}

static void print_lesson(const rubik_solution *solution) {
    const size_t steps = rubik_solution_step_count(solution);
    if (steps == 0) {
        puts("The cube is solved.");
        return;
    }
    puts("U, D, L, R, F and B turn the up, down, left, right, front and back face\n"
         "clockwise; ' is anticlockwise and 2 a half turn. x, y and z rotate the whole\n"
         "cube as R, U and F do.");
    const char *last_stage = "";
    for (size_t step = 0; step < steps; step++) {
        const char *stage = rubik_solution_step_stage(solution, step);
        if (strcmp(stage, last_stage) != 0) {
            printf("\n%c%s\n", toupper((unsigned char)stage[0]), stage + 1);
        }
        last_stage = stage;
        printf("%*zu. ", STEP_INDENT - 2, step + 1);
        print_wrapped(rubik_solution_step_why(solution, step), STEP_INDENT);
        printf("%*s", STEP_INDENT + 2, "");
        print_wrapped(rubik_solution_step_moves(solution, step), STEP_INDENT + 2);
    }
    const int length = rubik_solution_length(solution);
    printf("\nSolved in %d %s.\n", length, length == 1 ? "move" : "moves");
}

/* ---- Solving each cube, on a pipeline ---- */

typedef struct {
    /* Set before the threads start. */
    const cli_arguments *arguments;
    rubik_solve_options options;
    bool allows_no_moves; /* --max-length 0, which to the library means no limit */
    rubik_solver *solver;
    int cube_threads; /* how many cubes are solved at once */

    atomic_size_t unsolved; /* the cubes being solved, and one more until the input ends */
    cli_cubes cubes;        /* used only by take_cube */
    exit_status status;     /* set only by finish_cube */
    cli_progress progress;
} solve_run;

typedef struct {
    cli_cube given; /* its status becomes that of the search */
    rubik_solution *solution;
} solve_job;

static bool take_cube(void *context, void *slot) {
    solve_run *run = context;
    solve_job *job = slot;
    if (interrupt_is_pending() || !cubes_next(&run->cubes, &job->given)) {
        run->unsolved--;
        return false;
    }
    run->unsolved++;
    return true;
}

typedef struct {
    solve_run *run;
    bool may_restart;
    bool restarts;
} search_progress;

static bool on_progress(void *context, const rubik_progress *progress) {
    search_progress *state = context;
    if (!cli_progress_report(&state->run->progress, progress)) {
        return false;
    }
    state->restarts |=
        state->may_restart && progress->activity == RUBIK_SEARCHING && state->run->unsolved == 1;
    return !state->restarts;
}

/* A search with no time limit that is the last of its file is stopped, and taken up again on the
 * threads that have nothing left to do. The solver remembers how far its proof had come. */
static rubik_status search(solve_run *run, solve_job *job) {
    rubik_solve_options options = run->options;
    const bool untimed = options.time_ms == 0 && (options.optimal || options.max_length > 0);
    search_progress state = {.run = run, .may_restart = untimed && run->cube_threads > 1};
    options.progress = on_progress;
    options.context = &state;
    const rubik_status status =
        cli_solve(run->solver, &job->given.cube, options, &job->solution, &job->given.error);
    if (status != RUBIK_CANCELLED || !state.restarts) {
        return status;
    }
    state = (search_progress){.run = run};
    options.threads = run->cube_threads;
    return cli_solve(run->solver, &job->given.cube, options, &job->solution, &job->given.error);
}

static void solve_cube(void *context, void *slot) {
    solve_run *run = context;
    solve_job *job = slot;
    if (job->given.status == RUBIK_OK) {
        job->given.status = run->allows_no_moves && !rubik_is_solved(&job->given.cube)
                                ? error_set(&job->given.error, RUBIK_LIMIT_NOT_MET,
                                            "there is no solution within 0 moves")
                                : search(run, job);
        job->given.error.line = job->given.line;
    }
    run->unsolved--;
}

static exit_status answer(const solve_run *run, solve_job *job) {
    const cli_arguments *arguments = run->arguments;
    const bool is_solved = job->given.status == RUBIK_OK;
    const bool explains = is_solved && options_given(arguments, OPTION_EXPLAIN);
    if (explains) {
        fputs(run->progress.cubes_done > 0 ? "\n" : "", stdout);
        print_lesson(job->solution);
    }
    json_t *object =
        is_solved && options_given(arguments, OPTION_JSON)
            ? json_solution(job->solution, run->options.method != RUBIK_METHOD_SHORTEST)
            : NULL;
    return cubes_answer(arguments, &job->given,
                        explains ? NULL : rubik_solution_moves(job->solution), object);
}

static bool finish_cube(void *context, void *slot) {
    solve_run *run = context;
    solve_job *job = slot;
    /* Once a line is missing, any later one would be taken for another cube's. */
    bool going = !run->progress.stopped && job->given.status != RUBIK_CANCELLED;
    exit_status status = EXIT_REFUSED;
    if (going) {
        stream_lock(stderr); /* keeps other threads' progress off the line */
        cli_progress_clear(&run->progress);
        status = answer(run, job);
        going = console_flush();
        stream_unlock(stderr);
    }
    run->status = going && status == EXIT_DONE ? run->status : EXIT_REFUSED;
    run->progress.stopped = !going;
    run->progress.cubes_done++;
    cubes_free(&job->given);
    rubik_solution_destroy(job->solution);
    return going;
}

static bool choose_options(const cli_arguments *arguments, solve_run *run) {
    const bool explains = options_given(arguments, OPTION_EXPLAIN);
    const int time_ms = options_number(arguments, OPTION_TIME_MS, 0);
    run->allows_no_moves = options_number(arguments, OPTION_MAX_LENGTH, -1) == 0;
    run->options = (rubik_solve_options){
        .method = (rubik_method)options_number(
            arguments, OPTION_METHOD, explains ? RUBIK_METHOD_BEGINNER : RUBIK_METHOD_SHORTEST),
        .max_length = options_number(arguments, OPTION_MAX_LENGTH, 0),
        .time_ms = options_given(arguments, OPTION_TIME_MS) && time_ms == 0 ? 1 : time_ms,
        .optimal = options_given(arguments, OPTION_OPTIMAL),
        /* A file's cubes are shared out, which scales better than sharing each search. */
        .threads = options_given(arguments, OPTION_FILE)
                       ? 1
                       : options_number(arguments, OPTION_THREADS, 0),
    };
    if (explains && run->options.method == RUBIK_METHOD_SHORTEST) {
        console_error("--explain is for --method beginner");
        return false;
    }
    if (run->options.method != RUBIK_METHOD_SHORTEST &&
        (run->options.optimal || run->options.time_ms > 0)) {
        console_error(
            "the beginner's method does not search, so it takes neither --optimal nor --time-ms");
        return false;
    }
    return !options_clash(arguments, OPTION_EXPLAIN, WITH(JSON));
}

static exit_status run_solve(const cli_arguments *arguments) {
    solve_run run = {.arguments = arguments, .unsolved = 1};
    if (!choose_options(arguments, &run)) {
        return EXIT_USAGE;
    }
    const exit_status opened = cubes_open(&run.cubes, arguments, NULL);
    if (opened != EXIT_DONE) {
        return opened;
    }
    run.solver = cli_solver_open(arguments);
    cli_progress_start(&run.progress);
    const pipeline_stages stages = {sizeof(solve_job), take_cube, solve_cube, finish_cube, &run};
    run.cube_threads = options_given(arguments, OPTION_FILE)
                           ? options_number(arguments, OPTION_THREADS, system_core_count())
                           : 1;
    const bool ran = run.solver != NULL && pipeline_run(&stages, run.cube_threads);
    cli_progress_clear(&run.progress);
    cubes_close(&run.cubes);
    rubik_solver_destroy(run.solver);
    return ran ? run.status : EXIT_REFUSED;
}

const cli_command command_solve = {
    .name = "solve",
    .operands = "CUBE",
    .summary = "print moves that solve a cube",
    .details = "Prints moves that solve the cube as it is held. With no limit given it stops at\n"
               "20 moves, or after a second with the best that it has. A cube within 10 moves\n"
               "of solved, and any 2x2, gets a shortest solution. A limit that cannot be met is\n"
               "an error.\n",
    .options = WITH(FILE) | WITH(BLOCKS) | CUBE_OPTIONS | WITH(MAX_LENGTH) | WITH(TIME_MS) |
               WITH(OPTIMAL) | WITH(METHOD) | WITH(EXPLAIN) | WITH(THREADS) | WITH(JSON),
    .min_operands = 1,
    .max_operands = 1,
    .run = run_solve,
};
