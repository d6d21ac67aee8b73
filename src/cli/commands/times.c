#include "cli/command.h"
#include "cli/reply.h"
#include "core/base/safe_text.h"
#include "core/platform/interrupt.h"
#include "records/import/solve_reader.h"
#include "records/import/times_export.h"
#include "records/import/times_import.h"
#include "records/import/times_reader.h"
#include "records/times/log.h"
#include "records/times/statistics.h"

#include <stdlib.h>
#include <string.h>

/* One run of the command. */
typedef struct {
    const cli_arguments *arguments;
    const char *path;    /* of the file that is read, or NULL */
    const char *session; /* that --session names, in UTF-8, or NULL */
    average_list averages;
    times_file file;
    times_database *database; /* the user's times, or else the file's */
    char *log_path;
    text_buffer notes;
} times_run;

static exit_status no_memory(const times_run *run) {
    return reply_fail(run->arguments, RUBIK_NO_MEMORY, NO_MEMORY_TEXT);
}

/* ---- Reading ---- */

static exit_status read_log(times_run *run) {
    times_log_position position = {0};
    rubik_error error;
    rubik_status status = times_log_path(&run->log_path, &error);
    status = status != RUBIK_OK ? status
                                : times_log_read(run->log_path, &position, run->database, &error);
    if (status != RUBIK_OK) {
        return reply_refuse(run->arguments, NULL, status, &error);
    }
    if (position.damaged_count > 0) {
        const short_text note = short_text_of(
            "%s: line %u is damaged or was cut short, and is left out (%u in all)",
            safe_text_of(run->log_path).text, position.first_damaged, position.damaged_count);
        reply_say_notes(NULL, 0, note.text);
        text_buffer_format(&run->notes, "%s\n", note.text);
    }
    return EXIT_DONE;
}

static void report_damaged_row(void *context, const rubik_error *error) {
    console_report(((const times_run *)context)->path, error);
}

static exit_status read_file(times_run *run, bool imports) {
    const char *name = imports ? run->session : NULL;
    rubik_error error;
    rubik_status status = times_reader_read_path(
        run->path, name, (times_listener){report_damaged_row, run}, &run->file, &error);
    if (status == RUBIK_OK && name != NULL) {
        status = times_file_direct(&run->file, name, &error);
    }
    if (status != RUBIK_OK && options_given(run->arguments, OPTION_EXPORT) &&
        strcmp(run->path, "-") != 0) {
        const short_text cause = short_text_of("%s", error.message);
        error_set_at(&error, status, error.line, error.column,
                     "%.350s. With --export, a FILE is read, not written; to save your times: "
                     "rubik-cli times --export > times.txt",
                     cause.text);
    }
    return status == RUBIK_OK ? EXIT_DONE : reply_refuse(run->arguments, run->path, status, &error);
}

static void say_file_notes(times_run *run) {
    const char *lines = text_buffer_text(&run->file.notes);
    reply_say_notes(run->path, 0, lines);
    text_buffer_add_string(&run->notes, lines);
}

/* ---- Statistics ---- */

static void print_session(const char *name, times_statistics statistics) {
    printf("%s: %zu %s", safe_text_of(name).text, statistics.count,
           statistics.count == 1 ? "solve" : "solves");
    if (statistics.dnf_count > 0) {
        printf(", %zu DNF", statistics.dnf_count);
    }
    printf("\n  best  %8s\n  mean  %8s\n", times_result_text(statistics.best).text,
           times_result_text(statistics.mean).text);
    for (int i = 0; i < statistics.average_count; i++) {
        const times_average *average = &statistics.averages[i];
        if (average->current != RESULT_NONE) {
            printf("  %-6s%8s  (best %s)\n", averages_name(average->kind).text,
                   times_result_text(average->current).text, times_result_text(average->best).text);
        }
    }
}

static json_t *json_result(times_result result) {
    if (result == RESULT_NONE) {
        return json_null();
    }
    return result == RESULT_DNF ? json_string("DNF") : json_real(result / 100.0);
}

/* NULL if there is no memory. */
static json_t *json_session(const char *name, times_statistics statistics) {
    json_t *object =
        json_pack("{sssIsoso}", "session", name, "count", (json_int_t)statistics.count, "best",
                  json_result(statistics.best), "mean", json_result(statistics.mean));
    for (int i = 0; i < statistics.average_count; i++) {
        const times_average *average = &statistics.averages[i];
        const short_text key = averages_name(average->kind);
        json_t *pair = json_pack("{soso}", "current", json_result(average->current), "best",
                                 json_result(average->best));
        object = reply_with(object, key.text, pair);
    }
    return object;
}

static exit_status print_statistics(const times_run *run) {
    size_t printed = 0;
    for (size_t i = 0; i < times_session_count(run->database); i++) {
        const times_session *session = times_session_at(run->database, i);
        if (session->count == 0 || session->state != SESSION_IN_USE ||
            (run->session != NULL && strcmp(session->name, run->session) != 0)) {
            continue;
        }
        times_result *results = times_results_of(session->solves, session->count);
        if (results == NULL) {
            return no_memory(run);
        }
        const times_statistics statistics =
            times_statistics_for(results, session->count, &run->averages);
        free(results);
        if (!options_given(run->arguments, OPTION_JSON)) {
            fputs(printed > 0 ? "\n" : "", stdout);
            print_session(session->name, statistics);
        } else if (reply_json(json_session(session->name, statistics), &run->notes) != EXIT_DONE) {
            return EXIT_REFUSED;
        }
        printed++;
    }
    if (printed == 0) {
        console_error(
            run->path != NULL
                ? "the file has no solves yet"
                : "there are no solves yet: press k in the window for the timer, or use --import");
    }
    return EXIT_DONE;
}

/* ---- The three things that it does ---- */

static exit_status refuse_session(const times_run *run) {
    char names[400] = "";
    for (size_t i = 0, used = 0; i < times_session_count(run->database) && used < sizeof names - 1;
         i++) {
        if (times_session_at(run->database, i)->state != SESSION_IN_USE) {
            continue;
        }
        snprintf(names + used, sizeof names - used, "%s\"%.60s\"",
                 used > 0 ? ", " : "; the sessions are ",
                 safe_text_of(times_session_at(run->database, i)->name).text);
        used = strlen(names);
    }
    return reply_fail(run->arguments, RUBIK_BAD_INPUT, "there is no session \"%.60s\"%s",
                      safe_text_of(run->session).text, names);
}

/* The statistics, or the export. */
static exit_status show(times_run *run) {
    rubik_error error;
    if (run->path != NULL &&
        times_import(run->database, &run->file, times_import_into(run->database),
                     &(times_import_counts){0}, &error) != RUBIK_OK) {
        return no_memory(run);
    }
    say_file_notes(run);
    if (run->session != NULL && times_session_named(run->database, run->session) == NULL) {
        return refuse_session(run);
    }
    if (!options_given(run->arguments, OPTION_EXPORT)) {
        return print_statistics(run);
    }
    if (run->path != NULL && strcmp(run->path, "-") != 0) {
        reply_say_notes(
            run->path, 0,
            "this file was read, not written, and it is its solves that are exported; to "
            "save your own: rubik-cli times --export > times.txt");
    }
    const rubik_status status = times_export(run->database, run->session, stdout, &error);
    return status == RUBIK_OK ? EXIT_DONE : reply_refuse(run->arguments, NULL, status, &error);
}

static exit_status print_counts(const times_run *run, times_import_counts counts) {
    if (counts.sessions.text[0] != '\0') {
        console_error("the solves are in %s", counts.sessions.text);
    }
    if (options_given(run->arguments, OPTION_JSON)) {
        return reply_json(
            json_pack("{sIsIsIsIsIsIsI}", "imported", (json_int_t)counts.added, "known",
                      (json_int_t)counts.known, "deleted", (json_int_t)counts.deleted, "penalties",
                      (json_int_t)counts.penalties, "corrected", (json_int_t)counts.corrected,
                      "completed", (json_int_t)counts.completed, "left_out",
                      (json_int_t)run->file.left_out),
            &run->notes);
    }
    printf("Imported %zu %s", counts.added, counts.added == 1 ? "solve" : "solves");
    if (counts.known > 0) {
        printf("; you had %zu already", counts.known);
    }
    puts(".");
    if (counts.penalties > 0) {
        printf("Changed the penalty of %zu, first %s.\n", counts.penalties,
               counts.first_penalty.text);
    }
    if (counts.corrected > 0) {
        printf("Corrected the time of %zu, first %s.\n", counts.corrected,
               counts.first_correction.text);
    }
    if (counts.completed > 0) {
        printf("Completed %zu with what only the file had, such as phases or moves.\n",
               counts.completed);
    }
    if (counts.deleted > 0) {
        printf("You had deleted %zu, which %s deleted.\n", counts.deleted,
               counts.deleted == 1 ? "stays" : "stay");
    }
    return EXIT_DONE;
}

static bool add_to_batch(void *batch, const times_change *change) {
    return times_log_batch_add(batch, change);
}

static exit_status import(times_run *run) {
    times_log_batch batch = {0};
    times_import_counts counts;
    rubik_error error;
    rubik_status status = times_import(run->database, &run->file,
                                       (times_sink){add_to_batch, &batch}, &counts, &error);
    interrupt_hold();
    status =
        status != RUBIK_OK ? status : times_log_append_batch(run->log_path, &batch, NULL, &error);
    interrupt_release();
    text_buffer_free(&batch.text);
    if (status != RUBIK_OK) {
        return reply_refuse(run->arguments, NULL, status, &error);
    }
    say_file_notes(run);
    return print_counts(run, counts);
}

static exit_status read_and_reply(times_run *run, bool imports) {
    exit_status status = run->path != NULL ? read_file(run, imports) : EXIT_DONE;
    if (status == EXIT_DONE && (imports || run->path == NULL)) {
        status = read_log(run);
    }
    status = status != EXIT_DONE ? status : imports ? import(run) : show(run);
    return run->file.left_out > 0 ? EXIT_REFUSED : status;
}

static bool choose_averages(const cli_arguments *arguments, average_list *averages) {
    const char *wanted = arguments->text[OPTION_AVERAGES];
    rubik_error error;
    *averages = averages_basic();
    if (wanted != NULL && averages_read(wanted, averages, &error) != RUBIK_OK) {
        console_error("--averages: %s", short_text_of_error(&error, false).text);
        return false;
    }
    averages_sort(averages);
    return true;
}

static exit_status run_times(const cli_arguments *arguments) {
    const bool imports = options_given(arguments, OPTION_IMPORT);
    average_list averages;
    if (options_clash(arguments, OPTION_IMPORT, WITH(EXPORT)) ||
        options_clash(arguments, OPTION_AVERAGES, WITH(IMPORT) | WITH(EXPORT)) ||
        !choose_averages(arguments, &averages)) {
        return EXIT_USAGE;
    }
    if (imports && arguments->operand_count > 0) {
        console_error("times takes FILE or --import, not both");
        return EXIT_USAGE;
    }
    /* The name goes into the log, which is UTF-8, and an argument may not be. */
    const char *session = arguments->text[OPTION_SESSION];
    text_buffer name = {0};
    const bool has_name = session == NULL || text_decode(session, strlen(session), &name) == 0;
    times_run run = {.arguments = arguments,
                     .path = imports ? arguments->text[OPTION_IMPORT] : arguments->operands[0],
                     .session = session != NULL ? text_buffer_text(&name) : NULL,
                     .averages = averages,
                     .database = times_database_create()};
    const exit_status status =
        has_name && run.database != NULL ? read_and_reply(&run, imports) : no_memory(&run);
    times_database_destroy(run.database);
    times_file_free(&run.file);
    text_buffer_free(&run.notes);
    text_buffer_free(&name);
    free(run.log_path);
    return status;
}

const cli_command command_times = {
    .name = "times",
    .operands = "[FILE]",
    .summary = "print statistics of solve times; import and export them",
    .details =
        "Prints the best, the mean and the averages of 5, 12 and 100 for each of your\n"
        "sessions, or for each in FILE; - is standard input. It may be an export of\n" TIMER_NAMES
        ",\n"
        "a spreadsheet with a Time column, or a list of times. Importing it again adds\n"
        "only what is new.\n\n"
        "To take your times to csTimer: rubik-cli times --export > times.txt, and there\n"
        "choose \"Import session(s) from other timers\", which adds them to what it has.\n",
    .options = WITH(SESSION) | WITH(AVERAGES) | WITH(IMPORT) | WITH(EXPORT) | WITH(JSON),
    .max_operands = 1,
    .run = run_times,
};
