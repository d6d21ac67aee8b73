#include "cli/solving.h"

#include "cli/cubes.h"
#include "cli/pipeline.h"
#include "cli/reply.h"
#include "cli/solution.h"
#include "cli/solver.h"
#include "core/platform/interrupt.h"
#include "core/platform/system.h"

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
    solve_job *job;
    bool may_restart;
    bool restarts;
} search_progress;

static bool on_progress(void *context, const rubik_progress *progress) {
    search_progress *state = context;
    if (state->job->given.in_list && stream_is_terminal(stdout)) {
        cli_progress_postpone(&state->run->progress); /* it would wipe the unfinished line */
    }
    if (!cli_progress_report(&state->run->progress, progress)) {
        return false;
    }
    state->restarts |=
        state->may_restart && progress->activity == RUBIK_SEARCHING && state->run->unsolved == 1;
    return !state->restarts;
}

static void print_listed(const solve_run *run, cli_cube *cube, const char *moves) {
    if (!options_given(run->arguments, OPTION_JSON)) {
        puts(moves);
    } else if (cube->in_list) {
        reply_add_to_list(moves);
    } else {
        reply_begin_list("solutions", moves);
        cube->in_list = true;
    }
}

/* With --all only one cube is solved at a time, so each solution can be written at once. */
static bool on_solution(void *context, const char *moves, int length) {
    const search_progress *state = context;
    solve_run *run = state->run;
    if (!options_given(run->arguments, OPTION_ALL) || (run->allows_no_moves && length > 0)) {
        return true;
    }
    /* A reader that has stalled must not keep Ctrl+C waiting. */
    interrupt_release();
    cli_progress_postpone(&run->progress);
    print_listed(run, &state->job->given, moves);
    const bool is_written = console_flush();
    interrupt_hold();
    return is_written;
}

/* A search with no time limit that is the last of its file is stopped, and taken up again on the
 * threads that have nothing left to do. The solver remembers how far its proof had come. */
static rubik_status search(solve_run *run, solve_job *job, rubik_solve_options options) {
    const bool untimed = options.time_ms == 0 && (options.optimal || options.max_length > 0);
    search_progress state = {
        .run = run, .job = job, .may_restart = untimed && run->cube_threads > 1};
    if (cubes_is_big(&job->given) && run->cube_threads > 1) {
        /* Its search takes one thread, and while its tables are made the others would only wait. */
        options.threads = run->cube_threads;
        state.may_restart = false;
    }
    options.progress = on_progress;
    options.context = &state;
    const rubik_status status =
        cli_solve(run->solver, job->given.puzzle, options, &job->solution, &job->given.error);
    if (status != RUBIK_CANCELLED || !state.restarts) {
        return status;
    }
    state = (search_progress){.run = run, .job = job};
    options.threads = run->cube_threads;
    return cli_solve(run->solver, job->given.puzzle, options, &job->solution, &job->given.error);
}

/* To the library a length of 0 is no limit. So it lists what lies within 1, shorter ones first. */
static rubik_status search_without_moves(solve_run *run, solve_job *job) {
    rubik_solve_options options = run->options;
    rubik_status status = RUBIK_LIMIT_NOT_MET;
    if (options_any_given(run->arguments, PROBLEM_OPTIONS)) {
        options.max_length = 1;
        options.time_ms = 0;
        options.each = cubes_is_big(&job->given) ? options.each : on_solution;
        status = search(run, job, options);
    } else if (rubik_puzzle_is_solved(job->given.puzzle)) {
        status = search(run, job, options);
    }
    return status == RUBIK_LIMIT_NOT_MET ||
                   (status == RUBIK_OK && rubik_solution_length(job->solution) > 0)
               ? error_set(&job->given.error, RUBIK_LIMIT_NOT_MET,
                           "there is no solution within 0 moves")
               : status;
}

static void solve_cube(void *context, void *slot) {
    solve_run *run = context;
    solve_job *job = slot;
    if (cubes_make_puzzle(&job->given)) {
        job->given.status =
            run->allows_no_moves ? search_without_moves(run, job) : search(run, job, run->options);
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
        solution_print_lesson(job->solution, cubes_is_big(&job->given));
    }
    json_t *object = is_solved && options_given(arguments, OPTION_JSON)
                         ? solution_json(job->solution, rubik_puzzle_size(job->given.puzzle),
                                         run->options.method != RUBIK_METHOD_SHORTEST)
                         : NULL;
    const bool lists = options_given(arguments, OPTION_ALL);
    const exit_status status =
        cubes_answer(arguments, &job->given,
                     explains || lists ? NULL : rubik_solution_moves(job->solution), object);
    if (lists && options_given(arguments, OPTION_FILE) && !options_given(arguments, OPTION_JSON)) {
        putchar('\n');
    }
    return status;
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

exit_status solving_run(const cli_arguments *arguments, const rubik_solve_options *options) {
    solve_run run = {.arguments = arguments,
                     .options = *options,
                     .allows_no_moves = options_number(arguments, OPTION_MAX_LENGTH, -1) == 0,
                     .unsolved = 1};
    /* A file's cubes are shared out, which scales better than sharing each search. But the
     * solutions of --all are too many to keep until it is their cube's turn. */
    const bool lists = options_given(arguments, OPTION_ALL);
    const bool shares_cubes = options_given(arguments, OPTION_FILE) && !lists;
    run.cube_threads =
        shares_cubes ? options_number(arguments, OPTION_THREADS, system_core_count()) : 1;
    run.options.threads = shares_cubes ? 1 : options_number(arguments, OPTION_THREADS, 0);
    run.options.each = lists ? on_solution : NULL;
    const exit_status opened = cubes_open(&run.cubes, arguments, NULL);
    if (opened != EXIT_DONE) {
        return opened;
    }
    run.solver = cli_solver_open(arguments);
    cli_progress_start(&run.progress);
    const pipeline_stages stages = {sizeof(solve_job), take_cube, solve_cube, finish_cube, &run};
    const bool ran = run.solver != NULL && pipeline_run(&stages, run.cube_threads);
    cli_progress_clear(&run.progress);
    cubes_close(&run.cubes);
    rubik_solver_destroy(run.solver);
    return ran ? run.status : EXIT_REFUSED;
}
