#include "cli/own_algorithms.h"

#include "cli/reply.h"
#include "records/import/sheet_rows.h"

#include <string.h>

typedef struct {
    const char *path;
    cli_algorithms *own;
    size_t taken;
} sheet_run;

static void take_row(void *context, const sheet_row *row) {
    sheet_run *run = context;
    rubik_error error = row->refusal != NULL ? *row->refusal : (rubik_error){0};
    if (row->refusal == NULL &&
        rubik_algorithms_add(run->own->algorithms, row->name, row->moves, &error) == RUBIK_OK) {
        run->taken++;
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
    size_t cases = 0;
    rubik_cases_list(NULL, run->own->algorithms, count_own, &cases, NULL);
    if (run->taken > cases) {
        text_buffer_format(notes,
                           "of several algorithms for one case the first is used, so %zu %s\n",
                           run->taken - cases, run->taken - cases == 1 ? "is not" : "are not");
    }
}

exit_status cli_algorithms_read(const cli_arguments *arguments, cli_algorithms *own) {
    sheet_run run = {arguments->text[OPTION_ALGORITHMS], own, 0};
    if (run.path == NULL) {
        return EXIT_DONE;
    }
    rubik_error error;
    text_buffer notes = {0};
    rubik_status status = rubik_algorithms_create(&own->algorithms, &error);
    if (status == RUBIK_OK) {
        status = sheet_read_rows(line_reader_of_file(run.path), take_row, &run, &notes, &error);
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

exit_status cli_algorithms_finish(cli_algorithms *own, exit_status status) {
    rubik_algorithms_destroy(own->algorithms);
    return status == EXIT_DONE && own->refused_rows > 0 ? EXIT_REFUSED : status;
}
