#include "cli/command.h"
#include "cli/console.h"
#include "core/base/safe_text.h"
#include "core/base/text_buffer.h"
#include "core/platform/interrupt.h"
#include "records/import/times_export.h"
#include "records/import/times_import.h"
#include "records/times/log.h"
#include "records/times/statistics.h"

#include <stdlib.h>
#include <string.h>

static exit_status no_memory(void) {
    console_error("%s", rubik_status_text(RUBIK_NO_MEMORY));
    return EXIT_REFUSED;
}

/* The user's own times, or NULL after an error message. The caller frees `path`, their log's. */
static times_database *load_user_times(char **path) {
    times_database *database = times_database_create();
    times_log_position position = {0};
    rubik_error error = {.message = NO_MEMORY_TEXT};
    if (database == NULL || times_log_path(path, &error) != RUBIK_OK ||
        times_log_read(*path, &position, database, &error) != RUBIK_OK) {
        console_report(NULL, &error);
        times_database_destroy(database);
        return NULL;
    }
    if (position.damaged_count > 0) {
        console_error("%.400s: line %u is damaged or was cut short, and is left out (%u in all)",
                      *path, position.first_damaged, position.damaged_count);
    }
    return database;
}

static void report_damaged_row(void *context, const rubik_error *error) {
    console_report(*(const char **)context, error);
}

static bool has_session(const times_database *database, const char *name) {
    if (name == NULL || times_session_named(database, name) != NULL) {
        return true;
    }
    char names[400] = "";
    for (size_t i = 0; i < times_session_count(database); i++) {
        const size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s\"%.60s\"",
                 i > 0 ? ", " : "; the sessions are ", times_session_at(database, i)->name);
    }
    console_error("there is no session \"%.60s\"%s", name, names);
    return false;
}

static void print_session(const char *name, times_statistics statistics) {
    printf("%s: %zu %s", safe_text_of(name).text, statistics.count,
           statistics.count == 1 ? "solve" : "solves");
    if (statistics.dnf_count > 0) {
        printf(", %zu DNF", statistics.dnf_count);
    }
    printf("\n  best  %8s\n  mean  %8s\n", times_result_text(statistics.best).text,
           times_result_text(statistics.mean).text);
    for (int i = 0; i < AVERAGE_KINDS; i++) {
        const times_average *average = &statistics.averages[i];
        if (average->current != RESULT_NONE) {
            printf("  ao%-4d%8s  (best %s)\n", average->of,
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

/* False if there is no memory. */
static bool print_session_json(const char *name, times_statistics statistics) {
    json_t *object =
        json_pack("{sssIsoso}", "session", name, "count", (json_int_t)statistics.count, "best",
                  json_result(statistics.best), "mean", json_result(statistics.mean));
    for (int i = 0; i < AVERAGE_KINDS; i++) {
        const times_average *average = &statistics.averages[i];
        const short_text key = short_text_of("ao%d", average->of);
        json_t *pair = json_pack("{soso}", "current", json_result(average->current), "best",
                                 json_result(average->best));
        if (json_object_set_new(object, key.text, pair) != 0) {
            json_decref(object);
            return false;
        }
    }
    return console_print_json(object, stdout);
}

static exit_status print_statistics(const times_database *database, const char *only,
                                    bool as_json) {
    size_t printed = 0;
    for (size_t i = 0; i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        if (session->count == 0 || (only != NULL && strcmp(session->name, only) != 0)) {
            continue;
        }
        times_result *results = times_results_of(session->solves, session->count);
        if (results == NULL) {
            return no_memory();
        }
        const times_statistics statistics = times_statistics_of(results, session->count);
        free(results);
        if (!as_json) {
            fputs(printed > 0 ? "\n" : "", stdout);
            print_session(session->name, statistics);
        } else if (!print_session_json(session->name, statistics)) {
            return no_memory();
        }
        printed++;
    }
    if (printed == 0) {
        console_error(
            "there are no solves yet: press k in the window for the timer, or use --import");
    }
    return EXIT_DONE;
}

static exit_status print_database(const times_database *database, const cli_arguments *arguments) {
    const char *only = arguments->text[OPTION_SESSION];
    if (database == NULL || !has_session(database, only)) {
        return EXIT_REFUSED;
    }
    if (!options_given(arguments, OPTION_EXPORT)) {
        return print_statistics(database, only, options_given(arguments, OPTION_JSON));
    }
    char *json = times_export(database, only);
    if (json == NULL) {
        return no_memory();
    }
    puts(json);
    free(json);
    return EXIT_DONE;
}

static exit_status import(const times_import_reading *reading, const char *only) {
    char *path = NULL;
    times_database *database = reading->database != NULL && has_session(reading->database, only)
                                   ? load_user_times(&path)
                                   : NULL;
    if (database == NULL) {
        free(path);
        return EXIT_REFUSED;
    }
    times_change *changes = NULL;
    size_t count = 0;
    rubik_error error;
    rubik_status status = times_import(database, reading->database, only, &changes, &count, &error);
    interrupt_hold();
    status = status != RUBIK_OK ? status : times_log_append(path, changes, count, NULL, &error);
    interrupt_release();
    if (status == RUBIK_OK) {
        const size_t offered = only != NULL ? times_session_named(reading->database, only)->count
                                            : reading->solve_count;
        printf("Imported %zu %s", count, count == 1 ? "solve" : "solves");
        if (offered > count) {
            printf("; you had %zu already", offered - count);
        }
        puts(".");
    }
    free(changes);
    free(path);
    times_database_destroy(database);
    return status == RUBIK_OK ? EXIT_DONE : console_report(NULL, &error);
}

static exit_status run(const cli_arguments *arguments) {
    const bool imports = options_given(arguments, OPTION_IMPORT);
    const char *only = arguments->text[OPTION_SESSION];
    if (options_clash(arguments, OPTION_IMPORT, WITH(EXPORT) | WITH(JSON))) {
        return EXIT_USAGE;
    }
    if (imports && arguments->operand_count > 0) {
        console_error("times takes FILE or --import, not both");
        return EXIT_USAGE;
    }
    const char *file = imports ? arguments->text[OPTION_IMPORT] : arguments->operands[0];
    times_import_reading reading = {0};
    rubik_error error;
    if (file == NULL) {
        char *path = NULL;
        reading.database = load_user_times(&path);
        free(path);
    } else if (times_import_read_file(file, imports ? only : NULL,
                                      (times_listener){report_damaged_row, &file}, &reading,
                                      &error) != RUBIK_OK) {
        console_report(file, &error);
    }
    if (reading.unread_dates > 0 && (imports || options_given(arguments, OPTION_EXPORT))) {
        console_error("note: dates that are not like 2024-08-16 17:02:53 were left out (%zu)",
                      reading.unread_dates);
    }
    const exit_status status =
        imports ? import(&reading, only) : print_database(reading.database, arguments);
    times_database_destroy(reading.database);
    return reading.damaged_count > 0 ? EXIT_REFUSED : status;
}

const cli_command command_times = {
    .name = "times",
    .operands = "[FILE]",
    .summary = "print statistics of solve times; import and export them",
    .details = "Prints the best, the mean and the averages of 5, 12 and 100 for each of your\n"
               "sessions, or for each in FILE, which is a csTimer export: its time list, its\n"
               "CSV or its JSON. Importing a file twice adds nothing.\n",
    .options = WITH(SESSION) | WITH(IMPORT) | WITH(EXPORT) | WITH(JSON),
    .max_operands = 1,
    .run = run,
};
