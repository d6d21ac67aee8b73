#include "cli/command.h"
#include "cli/reply.h"
#include "records/import/photo.h"
#include "records/import/robot_readings.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_COLOURS "WRGYOB"

enum { PHOTOS = 6, LONGEST_NAME = 180, MOST_STICKERS_LISTED = 12 };

/* ---- The answer ---- */

static json_t *json_of(const rubik_puzzle *puzzle) {
    const rubik_scan_facts *scan = rubik_puzzle_scan_facts(puzzle);
    const char *state = rubik_puzzle_state(puzzle);
    json_t *doubtful = json_array();
    for (int i = 0; state[i] != '\0'; i++) {
        if (scan->doubtful[i] && json_array_append_new(doubtful, json_integer(i)) != 0) {
            json_decref(doubtful);
            return NULL;
        }
    }
    return json_pack("{sssssbso}", "state", state, "colours", rubik_puzzle_colours(puzzle), "sure",
                     scan->sure, "doubtful", doubtful);
}

/* As it lies in its photo, which may have been turned to make the state. */
static short_text place_in_photo(int size, int sticker, int turns) {
    int row = sticker / size;
    int column = sticker % size;
    for (int turn = 0; turn < turns; turn++) {
        const int turned_column = row;
        row = size - 1 - column;
        column = turned_column;
    }
    return short_text_of("row %d column %d", row + 1, column + 1);
}

/* Adds a face's doubtful stickers to the list, and returns how many they are. */
static int list_doubts(const rubik_puzzle *puzzle, int face, const char *const *names,
                       short_text *list) {
    const rubik_scan_facts *scan = rubik_puzzle_scan_facts(puzzle);
    const int size = rubik_puzzle_size(puzzle);
    const int area = size * size;
    short_text places = {""};
    int count = 0;
    for (int i = 0; i < area; i++) {
        if (scan->doubtful[face * area + i]) {
            short_text_add(&places, "%s%s", count++ > 0 ? " and " : "",
                           place_in_photo(size, i, scan->turns[face]).text);
        }
    }
    if (count > 0) {
        const short_text letter = short_text_of("face %c", "URFDLB"[face]);
        short_text_add(list, "%s %s of %s", list->text[0] != '\0' ? "," : "",
                       count == area ? "all" : places.text,
                       names != NULL ? names[scan->picture[face]] : letter.text);
    }
    return count;
}

/* `names` is NULL if there were no photos. */
static void say_doubts(const rubik_puzzle *puzzle, const char *const *names) {
    short_text list = {""};
    int count = 0;
    for (int face = 0; face < PHOTOS; face++) {
        count += list_doubts(puzzle, face, names, &list);
    }
    if (count <= MOST_STICKERS_LISTED) {
        console_error("not sure of the cube: check%s; --json gives the best guess", list.text);
    } else {
        console_error(
            "not sure of the cube: %d stickers are in doubt, as the faces %s; --json gives "
            "the best guess",
            count, names != NULL ? "go together in several ways, or in none" : "fit no one cube");
    }
}

/* The usual colours are opposite each other, yet the scheme is not the usual one. */
static bool is_mirrored(const char *colours) {
    for (int face = 0; face < PHOTOS / 2; face++) {
        const int colour = ascii_index(USUAL_COLOURS, (uint8_t)colours[face]);
        const int opposite = ascii_index(USUAL_COLOURS, (uint8_t)colours[face + PHOTOS / 2]);
        if (abs(colour - opposite) != PHOTOS / 2) {
            return false;
        }
    }
    return strcmp(colours, USUAL_COLOURS) != 0;
}

/* Destroys the puzzle. */
static exit_status answer(const cli_arguments *arguments, rubik_puzzle *puzzle,
                          const char *const *names) {
    text_buffer notes = {0};
    const bool sure = rubik_puzzle_scan_facts(puzzle)->sure;
    if (sure && is_mirrored(rubik_puzzle_colours(puzzle)) && !rubik_puzzle_is_solved(puzzle)) {
        text_buffer_add_string(&notes, "the colours are a mirror image of the usual ones; if the "
                                       "camera mirrors its pictures, so is this state\n");
    }
    reply_say_notes(NULL, 0, text_buffer_text(&notes));
    exit_status status = EXIT_DONE;
    if (options_given(arguments, OPTION_JSON)) {
        status = reply_json(json_of(puzzle), &notes);
    } else if (sure) {
        puts(rubik_puzzle_state(puzzle));
    }
    text_buffer_free(&notes);
    if (!sure) {
        say_doubts(puzzle, names);
    }
    rubik_puzzle_destroy(puzzle);
    return sure ? status : EXIT_REFUSED;
}

/* ---- From a robot ---- */

static exit_status scan_readings(const cli_arguments *arguments) {
    const char *path = arguments->text[OPTION_RGB];
    const size_t size = (size_t)options_number(arguments, OPTION_SIZE, 0);
    robot_readings readings;
    rubik_puzzle *puzzle = NULL;
    rubik_error error;
    rubik_status status = robot_readings_read(path, &readings, &error);
    if (status == RUBIK_OK && size != 0 && readings.count != PHOTOS * size * size) {
        status = error_set(&error, RUBIK_BAD_INPUT,
                           "a %zux%zu has %zu stickers, but the readings are of %zu", size, size,
                           PHOTOS * size * size, readings.count);
    }
    if (status == RUBIK_OK) {
        status = rubik_puzzle_scan_colours((const uint8_t *)readings.rgb, readings.count, &puzzle,
                                           &error);
    }
    return status == RUBIK_OK ? answer(arguments, puzzle, NULL)
                              : reply_refuse(arguments, path, status, &error);
}

/* ---- From photos ---- */

/* A message has room for only so much of a path, and its end says the most. */
static const char *name_of(const char *path) {
    const size_t length = strlen(path);
    return length > LONGEST_NAME ? path + length - LONGEST_NAME : path;
}

/* Every photo that cannot be read is named, and with --json the first is the refusal. */
static exit_status read_photos(const cli_arguments *arguments, picture images[PHOTOS]) {
    exit_status outcome = EXIT_DONE;
    for (int i = 0; i < PHOTOS; i++) {
        const char *name = name_of(arguments->operands[i]);
        rubik_error error;
        const rubik_status status = photo_read(arguments->operands[i], &images[i], &error);
        if (status != RUBIK_OK && outcome == EXIT_DONE) {
            outcome = reply_fail(arguments, status, "%s: %s", name, error.message);
        } else if (status != RUBIK_OK) {
            console_error("%s: %s", name, error.message);
        }
    }
    return outcome;
}

static exit_status scan_images(const cli_arguments *arguments, const picture images[PHOTOS]) {
    rubik_scan_options options = {.struct_size = sizeof options,
                                  .size = options_number(arguments, OPTION_SIZE, 0)};
    rubik_picture pictures[PHOTOS];
    for (int i = 0; i < PHOTOS; i++) {
        pictures[i] = (rubik_picture){images[i].width, images[i].height, images[i].pixels};
        options.names[i] = name_of(arguments->operands[i]);
    }
    rubik_puzzle *puzzle = NULL;
    rubik_error error;
    const rubik_status status = rubik_puzzle_scan(pictures, &options, &puzzle, &error);
    return status == RUBIK_OK ? answer(arguments, puzzle, options.names)
                              : reply_fail(arguments, status, "%s", error.message);
}

static exit_status scan_photos(const cli_arguments *arguments) {
    picture images[PHOTOS] = {0};
    exit_status status = read_photos(arguments, images);
    if (status == EXIT_DONE) {
        status = scan_images(arguments, images);
    }
    for (int i = 0; i < PHOTOS; i++) {
        free(images[i].pixels);
    }
    return status;
}

static exit_status run(const cli_arguments *arguments) {
    const bool from_robot = options_given(arguments, OPTION_RGB);
    if (arguments->operand_count == (from_robot ? 0 : PHOTOS)) {
        return from_robot ? scan_readings(arguments) : scan_photos(arguments);
    }
    if (from_robot) {
        console_error("scan takes photos or --rgb, not both");
    } else {
        console_error("scan needs six photos, one of each face, but was given %d",
                      arguments->operand_count);
    }
    return EXIT_USAGE;
}

const cli_command command_scan = {
    .name = "scan",
    .operands = "PHOTO PHOTO PHOTO PHOTO PHOTO PHOTO",
    .summary = "read a real cube from photos of its six faces",
    .details = "Prints the state of a cube from a JPEG or PNG of each face, in any order and\n"
               "any way up. The size is found from them. If it is not sure of the cube, the\n"
               "status is 1, and only --json prints its best guess.\n\n"
               "--rgb takes the place of the photos: r,g,b for each sticker in a state's order,\n"
               "or JSON such as {\"1\": [r, g, b], ...} with the faces in the order ULFRBD.\n",
    .options = WITH(RGB) | WITH(SIZE) | WITH(JSON),
    .max_operands = INT_MAX, /* run counts them, because it depends on --rgb */
    .run = run,
};
