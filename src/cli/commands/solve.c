#include "cli/answer.h"
#include "cli/console.h"
#include "cli/cubes.h"
#include "cli/interrupt.h"
#include "cli/pipeline.h"
#include "cli/solving.h"
#include "core/platform/system.h"

typedef struct {
    /* Only read. */
    const cli_arguments *arguments;
    rubik_solve_options options;
    bool allows_no_moves; /* --max-length 0, which to the library means no limit */
    rubik_solver *solver;
    int cube_threads; /* that share out the cubes */

    atomic_size_t unsolved; /* the cubes being solved, and one more until the input ends */
    cube_source *source;    /* for taking */
    exit_status status;     /* for finishing */
    progress_line progress;
} solve_run;

typedef struct {
    uint32_t line;
    const char *note;
    rubik_cube cube;
    rubik_status status;
    rubik_error error;
    rubik_solution *solution;
} solve_job;

static bool take_cube(void *context, void *slot) {
    solve_run *run = context;
    const source_cube *cube = interrupt_is_pending() ? NULL : cube_source_next(run->source);
    if (cube != NULL && cube->status == RUBIK_OK) {
        *(solve_job *)slot =
            (solve_job){.line = cube->line, .note = cube->reading.note, .cube = cube->result};
    } else if (cube != NULL) {
        *(solve_job *)slot = (solve_job){.status = cube->status, .error = cube->error};
    }
    if (cube != NULL) {
        run->unsolved++;
    } else {
        run->unsolved--;
    }
    return cube != NULL;
}

typedef struct {
    solve_run *run;
    bool may_widen;
    bool widens;
} search_watch;

static bool watch_search(void *context, const rubik_progress *progress) {
    search_watch *watch = context;
    if (!progress_report(&watch->run->progress, progress)) {
        return false;
    }
    watch->widens |=
        watch->may_widen && progress->activity == RUBIK_SEARCHING && watch->run->unsolved == 1;
    return !watch->widens;
}

/* A search with no time limit that is the last of its file is stopped, and taken up again on the
 * threads that have nothing left to do. The solver remembers how far its proof had come. */
static rubik_status search(solve_run *run, solve_job *job) {
    rubik_solve_options options = run->options;
    const bool unhurried = options.time_ms == 0 && (options.optimal || options.max_length > 0);
    search_watch watch = {.run = run, .may_widen = unhurried && run->cube_threads > 1};
    options.progress = watch_search;
    options.context = &watch;
    const rubik_status status =
        solve_watched(run->solver, &job->cube, options, &job->solution, &job->error);
    if (status != RUBIK_CANCELLED || !watch.widens) {
        return status;
    }
    watch = (search_watch){.run = run};
    options.threads = run->cube_threads;
    return solve_watched(run->solver, &job->cube, options, &job->solution, &job->error);
}

static void solve_cube(solve_run *run, solve_job *job) {
    if (run->allows_no_moves && !rubik_is_solved(&job->cube)) {
        job->status = RUBIK_LIMIT_NOT_MET;
        job->error = (rubik_error){.message = "there is no solution within 0 moves"};
    } else {
        job->status = search(run, job);
    }
    job->error.line = job->line;
}

static void work_on_cube(void *context, void *slot) {
    solve_run *run = context;
    solve_job *job = slot;
    if (job->status == RUBIK_OK) {
        solve_cube(run, job);
    }
    run->unsolved--;
}

static void print_answer(solve_run *run, solve_job *job) {
    const cli_arguments *arguments = run->arguments;
    if (option_given(arguments, OPTION_EXPLAIN)) {
        fputs(run->progress.cubes_done > 0 ? "\n" : "", stdout);
        print_lesson(job->solution);
    } else if (!option_given(arguments, OPTION_JSON)) {
        print_moves(job->solution);
    } else if (!print_solution_json(job->solution, run->options.method == RUBIK_METHOD_BEGINNER)) {
        job->status = RUBIK_NO_MEMORY;
        job->error = (rubik_error){.line = job->line, .message = "not enough memory"};
    }
}

static bool finish_cube(void *context, void *slot) {
    solve_run *run = context;
    solve_job *job = slot;
    /* Once a line is missing, any later one would be taken for another cube's. */
    bool going = !run->progress.stopped && job->status != RUBIK_CANCELLED;
    if (going) {
        flockfile(stderr); /* keeps other threads' progress off the line */
        progress_clear(&run->progress);
        report_note(run->arguments, job->line, job->note);
        if (job->status == RUBIK_OK) {
            print_answer(run, job);
        }
        if (job->status != RUBIK_OK) {
            report_refusal(run->arguments, &job->error);
        }
        going = flush_output();
        funlockfile(stderr);
    }
    run->status = going && job->status == RUBIK_OK ? run->status : EXIT_REFUSED;
    run->progress.stopped = !going;
    run->progress.cubes_done++;
    rubik_solution_destroy(job->solution);
    return going;
}

static bool choose_options(const cli_arguments *arguments, solve_run *run) {
    const bool explains = option_given(arguments, OPTION_EXPLAIN);
    const int time_ms = option_number(arguments, OPTION_TIME_MS, 0);
    run->allows_no_moves = option_number(arguments, OPTION_MAX_LENGTH, -1) == 0;
    run->options = (rubik_solve_options){
        .method = (rubik_method)option_number(
            arguments, OPTION_METHOD, explains ? RUBIK_METHOD_BEGINNER : RUBIK_METHOD_SHORTEST),
        .max_length = option_number(arguments, OPTION_MAX_LENGTH, 0),
        .time_ms = option_given(arguments, OPTION_TIME_MS) && time_ms == 0 ? 1 : time_ms,
        .optimal = option_given(arguments, OPTION_OPTIMAL),
        /* A file's cubes are shared out, which scales better than sharing each search. */
        .threads =
            option_given(arguments, OPTION_FILE) ? 1 : option_number(arguments, OPTION_THREADS, 0),
    };
    if (explains && run->options.method != RUBIK_METHOD_BEGINNER) {
        complain("--explain is for --method beginner");
        return false;
    }
    if (run->options.method == RUBIK_METHOD_BEGINNER &&
        (run->options.optimal || run->options.time_ms > 0)) {
        complain(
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
    run.source = open_cubes(arguments, (source_options){0});
    if (run.source == NULL) {
        return EXIT_REFUSED;
    }
    run.solver = open_solver();
    progress_start(&run.progress);
    const pipeline_stages stages = {sizeof(solve_job), take_cube, work_on_cube, finish_cube, &run};
    run.cube_threads = option_given(arguments, OPTION_FILE)
                           ? option_number(arguments, OPTION_THREADS, files_core_count())
                           : 1;
    const bool ran = run.solver != NULL && pipeline_run(&stages, run.cube_threads);
    progress_clear(&run.progress);
    close_cubes(arguments, run.source);
    rubik_solver_destroy(run.solver);
    return ran ? run.status : EXIT_REFUSED;
}

const cli_command solve_command = {
    .name = "solve",
    .operands = "CUBE",
    .summary = "print moves that solve a cube",
    .details = "Prints moves that solve the cube as it is held. With no limit given it stops at\n"
               "20 moves, or after a second with the best that it has. A cube within 10 moves\n"
               "of solved, and any 2x2, gets a shortest solution. A limit that cannot be met is\n"
               "an error.\n",
    .options = WITH(FILE) | WITH(BLOCKS) | WITH(SIZE) | WITH(MAX_LENGTH) | WITH(TIME_MS) |
               WITH(OPTIMAL) | WITH(METHOD) | WITH(EXPLAIN) | WITH(THREADS) | WITH(JSON),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_solve,
};
