#include "cli/command.h"
#include "cli/reply.h"
#include "cli/review_reply.h"
#include "cli/solver.h"
#include "core/base/safe_text.h"
#include "records/import/made_solves.h"
#include "records/import/times_reader.h"
#include "records/times/log.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 30 };

/* One run of the command. */
typedef struct {
    const cli_arguments *arguments;
    const char *path;    /* of the file that is read, or NULL */
    const char *session; /* that --session names, in UTF-8, or NULL */
    rubik_solver *solver;
    exit_status status;
    size_t met, printed, left_out, sessions;

    /* The session's last reviews. The newest is printed only when it is known whether it is the
     * last, which carries the advice. */
    rubik_review *recent[RUBIK_ADVICE_SOLVES];
    size_t recent_count;
    json_t *held;
} review_run;

static void fail(review_run *run, rubik_status status, const rubik_error *error) {
    run->status = reply_refuse(run->arguments, run->path, status, error);
}

/* ---- Answering ---- */

static void print_held(review_run *run) {
    if (run->held != NULL && reply_json(run->held, NULL) != EXIT_DONE) {
        run->status = EXIT_REFUSED;
    }
    run->held = NULL;
}

/* Takes the review over. `session` is NULL for a reconstruction. */
static void answer(review_run *run, rubik_review *review, const char *session, size_t number,
                   const char *scramble) {
    if (run->recent_count == RUBIK_ADVICE_SOLVES) {
        rubik_review_destroy(run->recent[0]);
        memmove(run->recent, run->recent + 1, --run->recent_count * sizeof(rubik_review *));
    }
    run->recent[run->recent_count++] = review;
    if (!options_given(run->arguments, OPTION_JSON)) {
        fputs(run->printed++ > 0 ? "\n" : "", stdout);
        const short_text title =
            session != NULL ? short_text_of("%.200s, solve %zu", safe_text_of(session).text, number)
                            : short_text_of("Solve %zu", number);
        review_print(review, title.text, scramble);
        return;
    }
    print_held(run);
    run->held =
        reply_with(review_json(review, scramble), "number", json_integer((json_int_t)number));
    if (session != NULL) {
        run->held = reply_with(run->held, "session", json_string(session));
    }
    if (run->held == NULL) {
        run->status = reply_json(NULL, NULL);
    }
}

static void finish_session(review_run *run) {
    bool has_times = false;
    for (size_t i = 0; i < run->recent_count; i++) {
        has_times |= run->recent[i]->timed;
    }
    rubik_advice advice = {.struct_size = sizeof advice};
    rubik_error error;
    const rubik_status status = rubik_review_session((const rubik_review *const *)run->recent,
                                                     run->recent_count, &advice, &error);
    const bool has_advice = status == RUBIK_OK && (has_times || advice.saving_turns > 0);
    if (has_advice && !options_given(run->arguments, OPTION_JSON)) {
        review_print_advice(&advice);
    } else if (has_advice && run->held != NULL &&
               json_object_set_new(run->held, "advice", review_advice_json(&advice)) != 0) {
        run->status = reply_json(NULL, NULL);
    }
    print_held(run);
    if (status != RUBIK_OK) {
        fail(run, status, &error);
    }
    while (run->recent_count > 0) {
        rubik_review_destroy(run->recent[--run->recent_count]);
    }
}

/* ---- Reconstructions ---- */

static bool review_written(void *context, const char *text, uint32_t line) {
    review_run *run = context;
    rubik_review *review = NULL;
    rubik_error error;
    const rubik_status status = rubik_review_solve(run->solver, NULL, text, &review, &error);
    run->met++;
    if (status == RUBIK_OK) {
        answer(run, review, NULL, run->met, review->scramble);
    } else {
        print_held(run);
        error.line = error.line > 0 ? error.line + line - 1 : line;
        fail(run, status, &error);
    }
    return console_flush();
}

/* ---- Sessions of times ---- */

/* A file's or the log's, which hold their records differently. */
typedef struct {
    const char *name, *puzzle;
    const file_solve *from_file;
    const solve_record *from_log;
    size_t count;
} timed_session;

static const solve_record *record_at(const timed_session *session, size_t index) {
    return session->from_file != NULL ? &session->from_file[index].record
                                      : &session->from_log[index];
}

static text_cursor moves_at(const timed_session *session, size_t index) {
    return made_solves_timed_moves(record_at(session, index), session->puzzle);
}

static void review_record(review_run *run, const timed_session *session, size_t index) {
    const char *scramble = record_at(session, index)->scramble;
    scramble = scramble != NULL ? scramble : "";
    const text_cursor stamps = moves_at(session, index);
    text_buffer moves = {0};
    text_buffer_add(&moves, stamps.at, cursor_left(stamps));
    rubik_cube cube;
    rubik_review *review = NULL;
    rubik_error error;
    rubik_status status =
        moves.failed ? error_no_memory(&error) : rubik_parse(scramble, 3, &cube, &error);
    if (status == RUBIK_OK) {
        status = rubik_review_solve(run->solver, &cube, moves.bytes, &review, &error);
    }
    text_buffer_free(&moves);
    if (status == RUBIK_OK) {
        answer(run, review, session->name, index + 1, scramble);
        return;
    }
    print_held(run);
    const short_text cause = short_text_of("%s", error.message);
    error_set_at(&error, status, session->from_file != NULL ? session->from_file[index].line : 0, 0,
                 "%.100s, solve %zu: %.350s", safe_text_of(session->name).text, index + 1,
                 cause.text);
    fail(run, status, &error);
}

static void review_session(review_run *run, timed_session session) {
    if (run->session != NULL && strcmp(run->session, session.name) != 0) {
        return;
    }
    run->sessions++;
    const bool has_limit = options_given(run->arguments, OPTION_LAST);
    size_t first = session.count;
    for (uint64_t left = has_limit ? run->arguments->number[OPTION_LAST] : UINT64_MAX;
         first > 0 && left > 0;) {
        left -= !cursor_at_end(moves_at(&session, --first));
    }
    for (size_t index = first; index < session.count && console_flush(); index++) {
        if (cursor_at_end(moves_at(&session, index))) {
            run->left_out++;
        } else {
            run->met++;
            review_record(run, &session, index);
        }
    }
    finish_session(run);
}

static void report_damaged_row(void *context, const rubik_error *error) {
    review_run *run = context;
    run->status = console_report(run->path, error);
}

static rubik_status review_export(review_run *run, text_cursor text, rubik_error *error) {
    times_file file = {0};
    const rubik_status status =
        times_reader_read(line_reader_of_memory(text.at, cursor_left(text)), NULL,
                          (times_listener){report_damaged_row, run}, &file, error);
    for (size_t i = 0; status == RUBIK_OK && i < file.session_count; i++) {
        const file_session *session = &file.sessions[i];
        if (session->count > 0) {
            review_session(run,
                           (timed_session){session->name, session->puzzle,
                                           &file.solves[session->first], NULL, session->count});
        }
    }
    times_file_free(&file);
    return status;
}

static rubik_status review_file(review_run *run, rubik_error *error) {
    line_reader lines = line_reader_of_file(run->path);
    const text_cursor text = line_reader_all(&lines, LARGEST_FILE);
    rubik_status status = line_reader_status(&lines, error);
    if (status == RUBIK_OK && cursor_left(text) > LARGEST_FILE) {
        status = error_set(error, RUBIK_BAD_INPUT, "it is larger than 1 GiB");
    }
    const bool is_written = status == RUBIK_OK && made_solves_are_written(text);
    if (is_written && options_any_given(run->arguments, WITH(SESSION) | WITH(LAST))) {
        status = error_set(error, RUBIK_BAD_INPUT,
                           "--session and --last are for a timer's times, not for reconstructions");
    } else if (is_written) {
        status = made_solves_read_written(text, review_written, run, error);
        finish_session(run);
    } else if (status == RUBIK_OK) {
        status = review_export(run, text, error);
    }
    line_reader_close(&lines);
    return status;
}

static rubik_status review_log(review_run *run, rubik_error *error) {
    times_database *database = times_database_create();
    char *path = NULL;
    times_log_position position = {0};
    rubik_status status = database != NULL ? times_log_path(&path, error) : error_no_memory(error);
    status = status != RUBIK_OK ? status : times_log_read(path, &position, database, error);
    if (status == RUBIK_OK && position.damaged_count > 0) {
        console_error("note: %s: line %u is damaged or was cut short, and is left out (%u in all)",
                      path, position.first_damaged, position.damaged_count);
    }
    for (size_t i = 0; status == RUBIK_OK && i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        if (session->state == SESSION_IN_USE) {
            review_session(run, (timed_session){session->name, session->puzzle, NULL,
                                                session->solves, session->count});
        }
    }
    free(path);
    times_database_destroy(database);
    return status;
}

/* ---- The command ---- */

static rubik_status review_all(review_run *run, rubik_error *error) {
    const rubik_status status = (run->path != NULL ? review_file : review_log)(run, error);
    if (status == RUBIK_OK && run->session != NULL && run->sessions == 0) {
        return error_set(error, RUBIK_BAD_INPUT, "there is no session \"%.100s\"",
                         safe_text_of(run->session).text);
    }
    if (status == RUBIK_OK && run->met == 0) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "no 3x3 solve has timed moves, and times or splits alone do not show "
                         "where time is lost: bring a smart cube's export, a reconstruction, or "
                         "solves made on screen in the window's timer");
    }
    if (status == RUBIK_OK && run->left_out > 0) {
        reply_say_notes(
            run->path, 0,
            short_text_of("left out %zu with no timed moves of a 3x3", run->left_out).text);
    }
    return status;
}

static exit_status run_review(const cli_arguments *arguments) {
    /* Sessions' names are UTF-8, and an argument may not be. */
    const char *session = arguments->text[OPTION_SESSION];
    text_buffer name = {0};
    if (session != NULL && text_decode(session, strlen(session), &name) != 0) {
        text_buffer_free(&name);
        return reply_fail(arguments, RUBIK_NO_MEMORY, NO_MEMORY_TEXT);
    }
    review_run run = {arguments, arguments->operands[0],
                      session != NULL ? text_buffer_text(&name) : NULL,
                      .solver = cli_solver_open(arguments)};
    rubik_error error;
    const rubik_status status = run.solver != NULL ? review_all(&run, &error) : RUBIK_OK;
    if (status != RUBIK_OK) {
        fail(&run, status, &error);
    }
    const exit_status result = run.solver != NULL ? run.status : EXIT_REFUSED;
    rubik_solver_destroy(run.solver);
    text_buffer_free(&name);
    return result;
}

const cli_command command_review = {
    .name = "review",
    .operands = "[FILE]",
    .summary = "find the splits of solves, and what to work on",
    .details = "Prints each solve's steps, with their times, pauses and turns, and what was\n"
               "shortest for the cross and each pair. After each session comes the one thing\n"
               "that would save the most time.\n\n"
               "FILE is an export of Cubeast or csTimer with a smart cube's moves, or\n"
               "reconstructions with an empty line between them; - is standard input. With no\n"
               "FILE it reviews your own times.\n",
    .options = WITH(SESSION) | WITH(LAST) | WITH(JSON),
    .max_operands = 1,
    .run = run_review,
};
