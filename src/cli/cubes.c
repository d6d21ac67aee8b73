#include "cli/cubes.h"

#include "cli/console.h"
#include "core/platform/files.h"

#include <string.h>

enum { DEFAULT_SIZE = 3 };

bool cubes_read_argument(const cli_arguments *arguments, const char *text, const char *option,
                         rubik_cube *cube) {
    const source_options options = {.size = options_number(arguments, OPTION_SIZE, DEFAULT_SIZE),
                                    .layout = SOURCE_SINGLE};
    cube_source *source = NULL;
    rubik_error error = {0};
    const bool opened = cube_source_open(line_reader_of_memory(text, strlen(text)), options,
                                         &source, &error) == RUBIK_OK;
    const source_cube *read = opened ? cube_source_next(source) : NULL;
    const bool taken = read != NULL && read->status == RUBIK_OK;
    if (taken) {
        *cube = read->result;
        cubes_report_note(arguments, 0, read->reading.note);
    } else {
        console_error("%s%s%s", option != NULL ? option : "", option != NULL ? ": " : "",
                      short_text_of_error(read != NULL ? &read->error : &error, false).text);
    }
    cube_source_close(source);
    return taken;
}

cube_source *cubes_open(const cli_arguments *arguments, source_options options) {
    const char *path = arguments->text[OPTION_FILE];
    const char *text = arguments->operands[0];
    options.size = options_number(arguments, OPTION_SIZE, DEFAULT_SIZE);
    options.layout = path == NULL                              ? SOURCE_SINGLE
                     : options_given(arguments, OPTION_BLOCKS) ? SOURCE_BLOCKS
                                                               : SOURCE_LINES;
    cube_source *source = NULL;
    rubik_error error;
    const line_reader lines =
        path != NULL ? line_reader_of_file(path) : line_reader_of_memory(text, strlen(text));
    if (cube_source_open(lines, options, &source, &error) != RUBIK_OK) {
        console_report(path, &error);
    }
    return source;
}

void cubes_close(const cli_arguments *arguments, cube_source *source) {
    const char *note = cube_source_note(source);
    cubes_report_note(arguments, 0, note[0] != '\0' ? note : NULL);
    cube_source_close(source);
}

void cubes_report_note(const cli_arguments *arguments, uint32_t line, const char *note) {
    if (note != NULL) {
        rubik_error noted = {.line = line};
        snprintf(noted.message, sizeof noted.message, "note: %s", note);
        console_report(line > 0 ? arguments->text[OPTION_FILE] : NULL, &noted);
    }
}

void cubes_report_error(const cli_arguments *arguments, const rubik_error *error) {
    const char *path = arguments->text[OPTION_FILE];
    if (path != NULL && !options_given(arguments, OPTION_JSON)) {
        printf("error: %s\n", short_text_of_error(error, true).text);
    } else if (path != NULL &&
               !console_print_json(
                   json_pack("{ss}", "error", short_text_of_error(error, true).text), stdout)) {
        puts("{\"error\": \"not enough memory\"}");
    }
    console_report(path, error);
    const char *operand = arguments->operands[0];
    if (path == NULL && error->column > 0 && (strcmp(operand, "-") == 0 || files_exists(operand))) {
        console_error("to read cubes from a file, write --file %.200s", operand);
    }
}
