#include "cli/cubes.h"

#include "cli/reply.h"
#include "core/platform/files.h"

#include <string.h>

enum { DEFAULT_SIZE = 3 };

/* ---- Reading ---- */

rubik_input cubes_input(const cli_arguments *arguments) {
    static const rubik_input inputs[] = {RUBIK_INPUT_STATES, RUBIK_INPUT_MOVES};
    return options_given(arguments, OPTION_INPUT) ? inputs[arguments->number[OPTION_INPUT]]
                                                  : RUBIK_INPUT_ANY;
}

static reader_options reader_options_of(const cli_arguments *arguments) {
    return (reader_options){.size = options_number(arguments, OPTION_SIZE, DEFAULT_SIZE),
                            .input = cubes_input(arguments),
                            .niss = options_given(arguments, OPTION_NISS),
                            .size_option = "--size"};
}

/* Says which size was taken, where the user may have meant another. */
static void note_size(const cli_arguments *arguments, const source_cube *read, text_buffer *notes) {
    const int size = read->reading.start.size;
    const int named = options_number(arguments, OPTION_SIZE, 0);
    const int likely = read->larger_size;
    if (named != 0 && named != size) {
        text_buffer_format(
            notes,
            "this was read as a %dx%d, in spite of --size %d: a state or a link has its own size\n",
            size, size, named);
    } else if (named == 0 && size == DEFAULT_SIZE && likely != 0) {
        text_buffer_format(notes,
                           "the moves were made on a 3x3, but look like a scramble for a %dx%d: "
                           "for that, give --size %d\n",
                           likely, likely, likely);
    }
}

/* --input is about the moves that follow, not about this cube. */
static exit_status read_from(const cli_arguments *arguments, coloured_cube *from) {
    const char *text = arguments->text[OPTION_FROM];
    source_options options = {.layout = SOURCE_SINGLE, .reader = reader_options_of(arguments)};
    options.reader.input = RUBIK_INPUT_ANY;
    cube_source *source = NULL;
    rubik_error error;
    rubik_status status =
        cube_source_open(line_reader_of_memory(text, strlen(text)), options, &source, &error);
    const source_cube *read = status == RUBIK_OK ? cube_source_next(source) : NULL;
    if (read != NULL && read->status == RUBIK_OK) {
        *from = (coloured_cube){reader_result(&read->reading), read->reading.scheme};
        text_buffer notes = {0};
        text_buffer_add_string(&notes, text_buffer_text(&read->notes));
        note_size(arguments, read, &notes);
        reply_say_notes(NULL, 0, text_buffer_text(&notes));
        text_buffer_free(&notes);
    } else if (read != NULL) {
        status = read->status;
        error = read->error;
    }
    cube_source_close(source);
    return status == RUBIK_OK ? EXIT_DONE
                              : reply_fail(arguments, status, "--from: %s",
                                           short_text_of_error(&error, false).text);
}

exit_status cubes_open(cli_cubes *cubes, const cli_arguments *arguments,
                       void (*before_reading)(void *context)) {
    const char *path = arguments->text[OPTION_FILE];
    const char *text = arguments->operands[0];
    source_options options = {.layout = path == NULL                              ? SOURCE_SINGLE
                                        : options_given(arguments, OPTION_BLOCKS) ? SOURCE_BLOCKS
                                                                                  : SOURCE_LINES,
                              .reader = reader_options_of(arguments),
                              .before_reading = before_reading};
    *cubes = (cli_cubes){.arguments = arguments};
    if (options_clash(arguments, OPTION_INPUT, WITH(BLOCKS))) {
        return EXIT_USAGE;
    }
    if (options_given(arguments, OPTION_FROM)) {
        if (options.reader.input == RUBIK_INPUT_STATES) {
            console_error("--from needs moves, not --input states");
            return EXIT_USAGE;
        }
        if (read_from(arguments, &cubes->from) != EXIT_DONE) {
            return EXIT_REFUSED;
        }
        options.reader.from = &cubes->from;
        options.reader.size = cubes->from.state.size;
    }
    rubik_error error;
    const line_reader lines =
        path != NULL ? line_reader_of_file(path) : line_reader_of_memory(text, strlen(text));
    const rubik_status status = cube_source_open(lines, options, &cubes->source, &error);
    return status == RUBIK_OK ? EXIT_DONE : reply_refuse(arguments, path, status, &error);
}

static void take_closing_notes(cli_cubes *cubes, text_buffer *notes) {
    if (!cubes->gave_closing_notes) {
        cube_source_add_notes(cubes->source, notes);
    }
    cubes->gave_closing_notes = true;
}

static void take_reading(const cube_reading *reading, cli_cube *cube) {
    const cube_state state = reader_result(reading);
    cube->state = cube_to_letters(&state);
    for (int face = 0; face < FACE_COUNT; face++) {
        cube->colours[face] = COLOUR_INITIALS[reading->scheme.colour[face]];
    }
    cube->colours[FACE_COUNT] = '\0';
    cube->name = reading->name;
}

bool cubes_next(cli_cubes *cubes, cli_cube *cube) {
    const source_cube *read = cubes->ahead != NULL ? cubes->ahead : cube_source_next(cubes->source);
    if (read == NULL) {
        return false;
    }
    cube->status = read->status;
    cube->line = read->line;
    cube->in_list = false;
    cube->puzzle = NULL;
    cube->notes = cube->last_notes = (text_buffer){0};
    if (read->notes.length > 0) {
        text_buffer_add_string(&cube->notes, read->notes.bytes);
    }
    if (read->status == RUBIK_OK) {
        take_reading(&read->reading, cube);
        if (!options_given(cubes->arguments, OPTION_FROM)) {
            note_size(cubes->arguments, read, &cube->notes);
        }
    } else {
        cube->error = read->error;
    }
    if (options_given(cubes->arguments, OPTION_JSON) && !cube_source_is_dialogue(cubes->source) &&
        (cubes->ahead = cube_source_next(cubes->source)) == NULL) {
        take_closing_notes(cubes, &cube->last_notes);
    }
    return true;
}

void cubes_close(cli_cubes *cubes) {
    text_buffer notes = {0};
    take_closing_notes(cubes, &notes);
    reply_say_notes(NULL, 0, text_buffer_text(&notes));
    text_buffer_free(&notes);
    cube_source_close(cubes->source);
}

exit_status cubes_read_operand(const cli_arguments *arguments, cli_cube *cube) {
    cli_cubes cubes;
    const exit_status status = cubes_open(&cubes, arguments, NULL);
    if (status != EXIT_DONE) {
        return status;
    }
    const bool is_read = cubes_next(&cubes, cube); /* an argument always has one */
    cubes_close(&cubes);
    return !is_read                  ? EXIT_REFUSED
           : cubes_make_puzzle(cube) ? EXIT_DONE
                                     : cubes_answer(arguments, cube, NULL, NULL);
}

bool cubes_make_puzzle(cli_cube *cube) {
    if (cube->status == RUBIK_OK) {
        cube->status =
            rubik_puzzle_create(cube->state.text, cube->colours, &cube->puzzle, &cube->error);
    }
    return cube->status == RUBIK_OK;
}

/* ---- Answering ---- */

static exit_status refuse(const cli_arguments *arguments, const cli_cube *cube) {
    const char *path = arguments->text[OPTION_FILE];
    const char *operand = arguments->operands[0];
    if (path != NULL && !options_given(arguments, OPTION_JSON)) {
        printf("error: %s\n", short_text_of_error(&cube->error, true).text);
    }
    (cube->in_list ? reply_refuse_after_list : reply_refuse)(arguments, path, cube->status,
                                                             &cube->error);
    if (path == NULL && cube->error.column > 0 &&
        (strcmp(operand, "-") == 0 || files_exists(operand))) {
        console_error("to read cubes from a file, write --file %.200s", operand);
    }
    return EXIT_REFUSED;
}

static exit_status print_json(cli_cube *cube, json_t *object) {
    if (cube->name.text[0] != '\0') {
        object = reply_with(object, "name", json_string(cube->name.text));
    }
    if (cube->last_notes.length > 0) {
        text_buffer_add_string(&cube->notes, cube->last_notes.bytes);
    }
    return (cube->in_list ? reply_json_after_list : reply_json)(object, &cube->notes);
}

exit_status cubes_answer(const cli_arguments *arguments, cli_cube *cube, const char *text,
                         json_t *object) {
    exit_status status = EXIT_DONE;
    if (!reply_is_for_program(arguments)) {
        reply_say_notes(arguments->text[OPTION_FILE], cube->line, text_buffer_text(&cube->notes));
    }
    if (cube->status != RUBIK_OK) {
        status = refuse(arguments, cube);
    } else if (options_given(arguments, OPTION_JSON)) {
        status = print_json(cube, json_incref(object));
    } else if (text != NULL) {
        puts(text);
    }
    reply_say_notes(NULL, 0, text_buffer_text(&cube->last_notes));
    json_decref(object);
    cubes_free(cube);
    return status;
}

void cubes_free(cli_cube *cube) {
    text_buffer_free(&cube->notes);
    text_buffer_free(&cube->last_notes);
    rubik_puzzle_destroy(cube->puzzle);
    cube->puzzle = NULL;
}

json_t *cubes_json(const cli_cube *cube) {
    const bool is_usual = strcmp(cube->colours, COLOUR_INITIALS) == 0;
    return json_pack("{ssss*}", "state", cube->state.text, "colours",
                     is_usual ? NULL : cube->colours);
}
