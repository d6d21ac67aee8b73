#include "cli/own_algorithms.h"

#include "cli/reply.h"
#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "core/platform/files.h"
#include "records/import/sheet_rows.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *path;
    cli_algorithms *own;
    size_t taken;
    const sheet_row *row; /* the last that was taken */
    bool has_failed;
} sheet_run;

const char *cli_algorithms_written(const cli_algorithms *own, const rubik_case *known) {
    for (size_t i = 0; i < own->written_count; i++) {
        const cli_written *row = &own->written[i];
        if (strcmp(row->id, known->id) == 0 && strcmp(row->set, known->set) == 0) {
            return row->moves.text;
        }
    }
    return NULL;
}

/* The row went to the one case of theirs that has no text yet, unless it was a repeat. */
static void keep_written(void *context, const rubik_case *known) {
    sheet_run *run = context;
    cli_algorithms *own = run->own;
    if (known->is_own && cli_algorithms_written(own, known) == NULL) {
        cli_written row = {.moves = short_text_of("%s", run->row->written)};
        snprintf(row.set, sizeof row.set, "%s", known->set);
        snprintf(row.id, sizeof row.id, "%s", known->id);
        run->has_failed |=
            !ARRAY_PUSH(own->written, own->written_count, own->written_capacity, row);
    }
}

static void take_row(void *context, const sheet_row *row) {
    sheet_run *run = context;
    rubik_error error = row->refusal != NULL ? *row->refusal : (rubik_error){0};
    if (row->refusal == NULL &&
        rubik_algorithms_add(run->own->algorithms, row->name, row->moves, &error) == RUBIK_OK) {
        run->taken++;
        run->row = row;
        rubik_cases_list(NULL, run->own->algorithms, keep_written, run, NULL);
        return;
    }
    if (row->refusal == NULL) {
        error.line = row->line;
        error.column = 0;
    }
    console_report(run->path, &error);
    run->own->refused_rows++;
}

static void count_own(void *context, const rubik_case *known) {
    *(size_t *)context += known->is_own;
}

bool cli_cases_check(const char *cases) {
    size_t count = 0;
    rubik_error error;
    const bool is_choice = rubik_cases_list(cases, NULL, count_own, &count, &error) == RUBIK_OK;
    if (!is_choice) {
        console_error("%s", error.message);
    }
    return is_choice;
}

static void note_repeats(const sheet_run *run, text_buffer *notes) {
    const size_t cases = run->own->written_count;
    if (run->taken > cases) {
        text_buffer_format(notes,
                           "of several algorithms for one case the first is used, so %zu %s\n",
                           run->taken - cases, run->taken - cases == 1 ? "is not" : "are not");
    }
}

exit_status cli_algorithms_read(const cli_arguments *arguments, cli_algorithms *own) {
    sheet_run run = {arguments->text[OPTION_ALGORITHMS], own, .taken = 0};
    if (run.path == NULL) {
        return EXIT_DONE;
    }
    rubik_error error;
    text_buffer notes = {0};
    rubik_status status = rubik_algorithms_create(&own->algorithms, &error);
    if (status == RUBIK_OK) {
        status = sheet_read_rows(line_reader_of_file(run.path), take_row, &run, &notes, &error);
    }
    if (run.has_failed) {
        status = error_no_memory(&error);
    }
    if (status == RUBIK_OK && run.taken == 0) {
        status = error_set(&error, RUBIK_BAD_INPUT, "none of its algorithms can be used");
    }
    if (status == RUBIK_OK && !reply_is_for_program(arguments)) {
        note_repeats(&run, &notes);
        reply_say_notes(run.path, 0, text_buffer_text(&notes));
    }
    text_buffer_free(&notes);
    return status == RUBIK_OK ? EXIT_DONE : reply_refuse(arguments, run.path, status, &error);
}

exit_status cli_algorithms_read_for(const cli_arguments *arguments, rubik_method method,
                                    cli_algorithms *own) {
    const char *path = arguments->text[OPTION_ALGORITHMS];
    const char *cubes = arguments->text[OPTION_FILE];
    if (path != NULL && method != RUBIK_METHOD_CFOP && method != RUBIK_METHOD_TWO_LOOK) {
        console_error("--algorithms is for --method cfop or two-look");
        return EXIT_USAGE;
    }
    if (path != NULL && cubes != NULL && strcmp(path, "-") == 0 && strcmp(cubes, "-") == 0) {
        console_error("--algorithms and --file cannot both be standard input");
        return EXIT_USAGE;
    }
    return cli_algorithms_read(arguments, own);
}

static void count_row(void *context, const sheet_row *row) {
    *(size_t *)context += row->refusal == NULL;
}

void cli_algorithms_mention_window(const cli_arguments *arguments) {
    char path[FILES_PATH_SIZE];
    if (options_any_given(arguments, WITH(ALGORITHMS) | WITH(JSON)) ||
        files_folder(FILES_DATA, path) != 0 || files_join(path, "learning/algorithms", path) != 0 ||
        !files_exists(path)) {
        return;
    }
    size_t rows = 0;
    text_buffer notes = {0};
    if (sheet_read_rows(line_reader_of_file(path), count_row, &rows, &notes, NULL) == RUBIK_OK &&
        rows > 0) {
        console_error("note: these are our algorithms; for those that you chose in the window, "
                      "add --algorithms \"%s\"",
                      safe_text_of(path).text);
    }
    text_buffer_free(&notes);
}

exit_status cli_algorithms_finish(cli_algorithms *own, exit_status status) {
    free(own->written);
    rubik_algorithms_destroy(own->algorithms);
    return status == EXIT_DONE && own->refused_rows > 0 ? EXIT_REFUSED : status;
}
