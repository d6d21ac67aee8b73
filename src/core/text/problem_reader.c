#include "core/text/problem_reader.h"

#include "core/cube/goal.h"
#include "core/text/move_words.h"
#include "core/text/read/link.h"
#include "core/text/read/stickers.h"
#include "core/text/reader.h"

#include <string.h>

static rubik_status read_goal(const char *name, int size, cube_problem *problem,
                              rubik_error *error) {
    const cube_goal *goal = goal_named(name);
    if (goal != NULL && goal->size == size) {
        problem->goal = goal_index(goal) + 1;
        return RUBIK_OK;
    }
    short_text names = {""};
    for (int i = 0; goal_at(i) != NULL; i++) {
        if (goal_at(i)->size == size) {
            short_text_add(&names, "%s%s", names.text[0] != '\0' ? ", " : "", goal_at(i)->name);
        }
    }
    return error_set(error, RUBIK_BAD_ARGUMENT, "a %dx%d has no goal \"%s\": choose from %s", size,
                     size, reading_words_of(cursor_of(name)).text, names.text);
}

/* ---- Colours ---- */

/* A bit for each sticker value that the word names, or 0. */
static unsigned values_named(text_cursor word, cube_scheme scheme) {
    const colour_names names = scheme_names(scheme);
    for (int value = 0; value < FACE_COUNT; value++) {
        const char initial[] = {names.of[value][0], '\0'};
        if (cursor_is_word(word, names.of[value]) || cursor_is_word(word, initial)) {
            return 1U << value;
        }
    }
    return cursor_is_word(word, "any") ? (1U << FACE_COUNT) - 1 : 0;
}

static rubik_status read_colours(const char *colours, cube_scheme scheme, cube_problem *problem,
                                 rubik_error *error) {
    text_cursor text = cursor_of(colours);
    while (!cursor_at_end(text)) {
        text_cursor part = cursor_take_until(&text, ',');
        while (cursor_skip_spaces(&part), !cursor_at_end(part)) {
            const text_cursor word = cursor_take_run(&part);
            const unsigned values = values_named(word, scheme);
            if (values == 0) {
                return error_set(error, RUBIK_BAD_ARGUMENT,
                                 "\"%s\" is no colour: choose any, or from white, yellow, red, "
                                 "orange, green and blue",
                                 reading_words_of(word).text);
            }
            problem->down_values |= (uint8_t)values;
        }
    }
    return problem->down_values != 0 ? RUBIK_OK
                                     : error_set(error, RUBIK_BAD_ARGUMENT, "no colour is named");
}

/* ---- Moves ---- */

static rubik_status allow_move(cube_move move, cube_problem *problem, rubik_error *error) {
    if (move_kind_of(move) == MOVE_ROTATION) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "%s rotates the whole cube; name only layers that may turn",
                         text_move(move).text);
    }
    int known = 0;
    while (known < problem->move_count && !move_equal(problem->moves[known], move)) {
        known++;
    }
    problem->moves[known] = move; /* there is room for every different one */
    problem->move_count += known == problem->move_count;
    return RUBIK_OK;
}

/* Cubers write a set of moves as <R, U>. Those marks become spaces, which keeps the columns. */
static rubik_status read_moves(const char *moves, int size, cube_problem *problem,
                               rubik_error *error) {
    text_buffer text = {0};
    for (text_cursor rest = cursor_of(moves); !cursor_at_end(rest);) {
        const uint32_t character = cursor_next(&rest);
        const bool is_mark =
            ascii_index("<>,", character) >= 0 || character == 0x27E8 || character == 0x27E9;
        text_buffer_add_character(&text, is_mark ? ' ' : character);
    }
    move_list list = {0};
    rubik_status status =
        text.failed ? error_no_memory(error)
                    : reader_read_moves(text_buffer_text(&text), text.length, size, &list, error);
    for (size_t i = 0; status == RUBIK_OK && i < list.count; i++) {
        status = allow_move(list.moves[i], problem, error);
    }
    text_buffer_free(&text);
    move_list_free(&list);
    return status == RUBIK_OK && problem->move_count == 0
               ? error_set(error, RUBIK_BAD_INPUT, "none is named")
               : status;
}

/* ---- The target ---- */

/* Its letters are faces, or if any is not, colours. */
static rubik_status read_mask(text_cursor text, const sticker_text *stickers, cube_scheme scheme,
                              cube_state *target, rubik_error *error) {
    if (stickers->size == 0) {
        return error_set(
            error, RUBIK_BAD_INPUT, "it has %zu stickers, but a 3x3 has 54 and a 2x2 has 24%s",
            stickers->count,
            stickers->count > MOST_NEAR_A_STATE ? ", and the sizes 4 to 7 have 96, 150, 216 and 294"
                                                : "");
    }
    *target = (cube_state){.size = (uint8_t)stickers->size};
    const char *letters = NULL;
    for (size_t i = 0; letters == NULL && i < stickers->count; i++) {
        const uint8_t symbol = (uint8_t)stickers->symbols[i];
        letters = ascii_index("UFDL", symbol) >= 0   ? FACE_LETTERS
                  : ascii_index("WGYO", symbol) >= 0 ? COLOUR_INITIALS
                                                     : NULL;
    }
    letters = letters != NULL ? letters : FACE_LETTERS;
    for (size_t i = 0; i < stickers->count; i++) {
        const int index = ascii_index(letters, (uint8_t)stickers->symbols[i]);
        if (index < 0 && stickers->symbols[i] != '?') {
            text.at = stickers->places[i];
            return cursor_refuse(
                text, error, "each sticker must be one of %s, or ? if it does not matter", letters);
        }
        target->stickers[i] =
            (uint8_t)(index < 0           ? STICKER_BLANK
                      : letters[0] == 'U' ? index
                                          : (int)scheme_face_of(scheme, (cube_colour)index));
    }
    return RUBIK_OK;
}

static rubik_status read_whole_target(text_cursor text, int size, cube_scheme scheme,
                                      cube_state *target, rubik_error *error) {
    cube_reading reading = {0};
    const rubik_status status = reader_read(text, (reader_options){.size = size}, &reading, error);
    if (status == RUBIK_OK) {
        *target = reader_result(&reading);
    }
    for (int i = 0; status == RUBIK_OK && reading.has_scheme && i < sticker_count(target->size);
         i++) {
        target->stickers[i] = (uint8_t)scheme_face_of(
            scheme, (cube_colour)reading.scheme.colour[target->stickers[i]]);
    }
    reader_free_reading(&reading);
    return status;
}

static bool has_any_of(const sticker_text *stickers, const char *symbols) {
    for (size_t i = 0; i < stickers->kept; i++) {
        if (ascii_index(symbols, (uint8_t)stickers->symbols[i]) >= 0) {
            return true;
        }
    }
    return false;
}

static rubik_status read_target(const char *cube, int size, cube_scheme scheme, cube_state *target,
                                rubik_error *error) {
    const text_cursor text = cursor_of(cube);
    sticker_text stickers;
    sticker_shape shape;
    page_link link;
    const bool has_stickers = !link_is_address(cursor_trimmed(text)) &&
                              !link_split_page(text, &link) &&
                              stickers_scan(text, &stickers, &shape);
    if (has_stickers && has_any_of(&stickers, "?")) {
        return read_mask(text, &stickers, scheme, target, error);
    }
    const rubik_status status = read_whole_target(text, size, scheme, target, error);
    /* Other programs write a blank so. As a mask it is refused too, with the way to write one. */
    const bool has_other_blanks =
        status != RUBIK_OK && has_stickers && stickers.size != 0 && has_any_of(&stickers, "Xx.-");
    return has_other_blanks ? read_mask(text, &stickers, scheme, target, error) : status;
}

static rubik_status read_target_of_size(const char *cube, int size, cube_scheme scheme,
                                        cube_state *target, rubik_error *error) {
    const rubik_status status = read_target(cube, size, scheme, target, error);
    if (status == RUBIK_OK && target->size != size) {
        return error_set(error, RUBIK_BAD_INPUT, "it is a %dx%d, but the cube is a %dx%d",
                         target->size, target->size, size, size);
    }
    return status;
}

/* ---- All of it ---- */

static rubik_status blame(const char *part, rubik_status status, const rubik_error *cause,
                          rubik_error *error) {
    return status == RUBIK_OK
               ? status
               : error_set(error, status, "%s: %s", part, short_text_of_error(cause, false).text);
}

rubik_status problem_read(const rubik_solve_options *options, int size, cube_scheme scheme,
                          cube_problem *problem, rubik_error *error) {
    if ((unsigned)options->metric > RUBIK_METRIC_STM) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is no metric %d", (int)options->metric);
    }
    *problem = (cube_problem){.metric = options->metric};
    rubik_error cause;
    rubik_status status =
        options->goal != NULL ? read_goal(options->goal, size, problem, error) : RUBIK_OK;
    if (status == RUBIK_OK && options->colours != NULL) {
        status = read_colours(options->colours, scheme, problem, error);
    }
    if (status == RUBIK_OK && options->moves != NULL) {
        status = blame("the allowed moves", read_moves(options->moves, size, problem, &cause),
                       &cause, error);
    }
    if (status == RUBIK_OK && options->to != NULL) {
        status = blame("the target",
                       read_target_of_size(options->to, size, scheme, &problem->target, &cause),
                       &cause, error);
    }
    return status;
}
