#include "cli/solver.h"

#include "cli/reply.h"
#include "core/base/text_buffer.h"
#include "core/platform/files.h"
#include "core/platform/interrupt.h"
#include "core/platform/system.h"
#include "core/platform/thread.h"

enum { QUIET_MS = 400, REDRAW_MS = 100, BAR_WIDTH = 24 };

void cli_progress_start(cli_progress *line) {
    *line = (cli_progress){.visible = stream_is_terminal(stderr),
                           .next_ms = system_clock_ms() + QUIET_MS};
}

static void draw_bar(const rubik_progress *progress) {
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = i + 1 <= progress->fraction * BAR_WIDTH ? '#' : '-';
    }
    short_text left = {""};
    if (progress->seconds_left >= 0) {
        const bool long_wait = progress->seconds_left >= 100;
        left = short_text_of(", %.0f %s left", progress->seconds_left / (long_wait ? 60 : 1),
                             long_wait ? "min" : "s");
    }
    fprintf(stderr, CLEAR_LINE "Making tables [%s] %.0f%%%s", bar, 100 * progress->fraction,
            left.text);
}

static void draw_depth(const rubik_progress *progress, size_t cubes_done) {
    short_text done = {""};
    short_text best = {""};
    if (cubes_done > 0) {
        done = short_text_of("%zu done. ", cubes_done);
    }
    if (progress->best_length >= 0) {
        best = short_text_of(", best so far %d", progress->best_length);
    }
    fprintf(stderr, CLEAR_LINE "%sSearching: no solution under %d moves%s", done.text,
            progress->lower_bound, best.text);
}

bool cli_progress_report(void *context, const rubik_progress *progress) {
    cli_progress *line = context;
    const int64_t now = system_clock_ms();
    int_fast64_t due = line->next_ms;
    if (line->visible && now >= due &&
        atomic_compare_exchange_strong(&line->next_ms, &due, now + REDRAW_MS)) {
        stream_lock(stderr);
        line->drawn = true;
        if (progress->activity == RUBIK_MAKING_TABLES) {
            draw_bar(progress);
        } else {
            draw_depth(progress, line->cubes_done);
        }
        fflush(stderr);
        stream_unlock(stderr);
    }
    return !line->stopped && !interrupt_is_pending();
}

void cli_progress_clear(cli_progress *line) {
    if (atomic_exchange(&line->drawn, false)) {
        fputs(CLEAR_LINE, stderr);
        fflush(stderr);
    }
}

void cli_progress_postpone(cli_progress *line) {
    cli_progress_clear(line);
    line->next_ms = system_clock_ms() + QUIET_MS;
}

static void print_message(void *context, const char *text) {
    (void)context;
    console_error("%s", text);
}

rubik_solver *cli_solver_open(const cli_arguments *arguments) {
    thread_share_heap_if_capped();
    char folder[FILES_PATH_SIZE];
    const rubik_solver_options options = {
        .struct_size = sizeof options,
        .cache_folder = files_folder(FILES_CACHE, folder) == 0 ? folder : NULL,
        .message = print_message};
    rubik_solver *solver = NULL;
    rubik_error error;
    const rubik_status status = rubik_solver_create(&options, &solver, &error);
    if (status != RUBIK_OK) {
        reply_refuse(arguments, NULL, status, &error);
    }
    return solver;
}

rubik_status cli_solve(rubik_solver *solver, const rubik_puzzle *cube, rubik_solve_options options,
                       rubik_solution **solution, rubik_error *error) {
    options.struct_size = sizeof options;
    interrupt_hold();
    const rubik_status status = rubik_puzzle_solve(solver, cube, &options, solution, error);
    interrupt_release();
    return status;
}
