/* Chooses among the readers in read/. A link, a list of six strings and Reid's string have shapes
 * of their own. Any other text is weighed: as stickers, as moves, or as neither. */
#include "core/text/reader.h"

#include "core/cube/orbits.h"
#include "core/text/read/case_name.h"
#include "core/text/read/likeness.h"
#include "core/text/read/link.h"
#include "core/text/read/loose_write_up.h"
#include "core/text/read/reid.h"
#include "core/text/read/side_list.h"
#include "core/text/read/state_refusal.h"
#include "core/text/read/write_up.h"
#include "core/text/scramble_size.h"

#include <string.h>

/* ---- States ---- */

/* False unless the stickers are a legal cube. */
static bool take_state(const sticker_text *stickers, cube_reading *reading) {
    if (stickers->size == 0) {
        return false;
    }
    const sticker_alphabet alphabet = stickers_alphabet(stickers);
    cube_state values;
    if (!stickers_to_cube(stickers, &alphabet, &values) || !cube_is_legal(&values)) {
        return false;
    }
    const coloured_cube cube =
        alphabet.kind == SYMBOLS_OTHER ? colouring_as_held(&values) : colouring_of(&values);
    reading->start = cube.state;
    reading->is_state = true;
    reading->has_scheme = alphabet.kind == SYMBOLS_COLOURS;
    reading->scheme = reading->has_scheme ? cube.scheme : scheme_western();
    if (alphabet.kind == SYMBOLS_FACES && !cube_equal(&cube.state, &values)) {
        reading_notes_add(&reading->notes, NOTE_FACES_AS_COLOURS);
    }
    if (alphabet.kind == SYMBOLS_OTHER &&
        (strspn(alphabet.letters, FACE_LETTERS "X") == FACE_COUNT ||
         strspn(alphabet.letters, COLOUR_INITIALS "X") == FACE_COUNT)) {
        reading_notes_add(&reading->notes, NOTE_X_AS_COLOUR);
    }
    return true;
}

static rubik_status read_state(const sticker_text *stickers, text_cursor text,
                               cube_reading *reading, rubik_error *error) {
    return take_state(stickers, reading) ? RUBIK_OK
                                         : state_refusal_explain(stickers, text, "", error);
}

/* ---- Moves ---- */

static notation_options notation_options_of(reader_options options) {
    return (notation_options){options.size, options.niss, options.input == RUBIK_INPUT_MOVES};
}

static bool is_times(text_cursor text) {
    const bool has_point = cursor_holds(text, ".");
    while (ascii_index("0123456789.,:;+() \t\r\n", cursor_peek(text)) >= 0) {
        text.at++;
    }
    return has_point && cursor_at_end(text);
}

/* The first letter that is no move would be a poor thing to blame in a shopping list. */
static void blame_whole_text(text_cursor text, rubik_error *error) {
    const word_count words = case_name_count_words(text);
    cursor_skip_blank(&text);
    const reading_words quoted = reading_words_of(cursor_trimmed(text));
    if (is_times(text)) {
        cursor_refuse(text, error, "\"%s\" looks like solve times, and holds no cube", quoted.text);
    } else if (words.prose > words.moves) {
        cursor_refuse(text, error, "\"%s\" is neither moves nor a state", quoted.text);
    }
}

static bool is_later(const rubik_error *a, const rubik_error *b) {
    return a->line != b->line ? a->line > b->line : a->column > b->column;
}

/* The first move that is too deep may not be the deepest, so each larger cube is tried. */
static void advise_size(text_cursor text, reader_options options, rubik_error *error) {
    rubik_error furthest = *error;
    int needed = 0;
    int likely = 0;
    int gains = 0;
    rubik_status status = RUBIK_BAD_INPUT;
    while (status == RUBIK_BAD_INPUT && ++options.size <= CUBE_MAX_SIZE) {
        cube_reading reading = {.start = cube_fresh(options.size)};
        rubik_error next;
        status = write_up_read(text, notation_options_of(options), &reading, &next);
        if (status == RUBIK_OK) {
            likely = scramble_larger_size(&reading.moves);
        }
        if (status == RUBIK_OK || (status == RUBIK_BAD_INPUT && is_later(&next, &furthest))) {
            furthest = status == RUBIK_OK ? furthest : next;
            needed = options.size;
            gains++;
        }
        reader_free_reading(&reading);
    }
    if (needed < BIG_CUBE_SIZE) {
        return;
    }
    short_text words = short_text_of("%s", error->message);
    if (gains > 1) {
        short_text_add(&words, ", and a later move needs size %d", needed);
    }
    if (likely != 0) {
        short_text_add(&words, "; this looks like a scramble for a %dx%d", likely, likely);
    }
    if (options.size_option != NULL && options.from == NULL) {
        short_text_add(&words, " (give %s %d)", options.size_option, likely != 0 ? likely : needed);
    }
    error_set_at(error, RUBIK_BAD_INPUT, error->line, error->column, "%s", words.text);
}

static rubik_status read_moves(text_cursor text, reader_options options, cube_reading *reading,
                               rubik_error *error) {
    reading->start = options.from != NULL ? options.from->state : cube_fresh(options.size);
    const rubik_status status = write_up_read(text, notation_options_of(options), reading, error);
    if (status == RUBIK_BAD_INPUT && options.input == RUBIK_INPUT_ANY &&
        loose_write_up_read(text, notation_options_of(options), reading)) {
        return RUBIK_OK;
    }
    if (status == RUBIK_BAD_INPUT && error != NULL) {
        advise_size(text, options, error);
    }
    if (status == RUBIK_BAD_INPUT && error != NULL && case_name_before(text).kind == NAME_NONE) {
        blame_whole_text(text, error);
    }
    return status;
}

/* ---- Any text ---- */

/* `body` is the text after any name. */
static rubik_status read_state_or_moves(text_cursor text, text_cursor body, reader_options options,
                                        cube_reading *reading, rubik_error *error) {
    sticker_text stickers;
    sticker_shape shape;
    const bool is_scanned = stickers_scan(body, &stickers, &shape);
    if (is_scanned && take_state(&stickers, reading)) {
        return RUBIK_OK;
    }
    if (options.input == RUBIK_INPUT_STATES) {
        return is_scanned ? state_refusal_explain(&stickers, body, "", error)
                          : cursor_refuse(body, error,
                                          "this has primes or brackets, where a state is needed");
    }
    const text_likeness likeness = is_scanned ? likeness_of(&stickers, &shape) : LIKE_MOVES;
    const rubik_status status = read_moves(text, options, reading, error);
    if (likeness == LIKE_STATE && status == RUBIK_OK) {
        return state_refusal_explain(&stickers, body,
                                     shape.longest_word > 2
                                         ? " (if these are moves, put a space between each two)"
                                         : " (if these are moves, put them in round brackets)",
                                     error);
    }
    if (likeness != LIKE_MOVES && status == RUBIK_BAD_INPUT) {
        return state_refusal_explain(&stickers, body, "", error);
    }
    if (likeness == LIKE_EITHER) {
        reading_notes_add(&reading->notes, NOTE_LETTERS_AS_MOVES);
    }
    return status;
}

/* Programs print a string in quotation marks, and Markdown has its backticks. */
static text_cursor unquoted(text_cursor text) {
    text_cursor inside = cursor_trimmed(text);
    if (cursor_left(inside) < 2 || ascii_index("\"`", (uint8_t)*inside.at) < 0 ||
        inside.end[-1] != *inside.at) {
        return text;
    }
    inside.at++;
    inside.end--;
    return inside;
}

static rubik_status read_any(text_cursor text, reader_options options, cube_reading *reading,
                             rubik_error *error) {
    text_cursor body = text;
    cursor_skip_blank(&body);
    const named_text named = case_name_before(body);
    const bool is_named = options.input == RUBIK_INPUT_ANY && case_name_is_certain(named);
    body = is_named ? unquoted(named.rest) : text;

    const bool may_be_state = options.input != RUBIK_INPUT_MOVES;
    const bool is_side_list = may_be_state && side_list_starts(body);
    rubik_status status = RUBIK_OK;
    if (options.input != RUBIK_INPUT_STATES && link_is_address(body)) {
        status = link_read(body, notation_options_of(options), reading, error);
    } else if (is_side_list || (may_be_state && reid_resembles(body))) {
        sticker_text stickers;
        status = (is_side_list ? side_list_scan : reid_scan)(body, &stickers, error);
        status = status != RUBIK_OK ? status : read_state(&stickers, body, reading, error);
    } else if (may_be_state) {
        status = read_state_or_moves(text, body, options, reading, error);
    } else {
        status = read_moves(text, options, reading, error);
    }
    if (is_named && (reading->is_state || link_is_address(body))) {
        reading->name = reading_words_of(named.name);
    }
    return status;
}

static rubik_status read_page_link(page_link link, reader_options options, cube_reading *reading,
                                   rubik_error *error) {
    rubik_status status = link_read_page_size(link, &options.size, error);
    if (status != RUBIK_OK) {
        return status;
    }
    options.from = NULL;
    options.size_option = NULL;
    text_buffer cube = {0};
    rubik_error inner = {0};
    link_decode(link.cube, &cube);
    const text_cursor text = cursor_over(text_buffer_text(&cube), cube.length);
    status = cube.failed ? RUBIK_NO_MEMORY : read_any(unquoted(text), options, reading, &inner);
    text_buffer_free(&cube);
    status = link_place_error(link.cube, "cube", status, &inner, error);
    return status == RUBIK_OK && link.moves.at != NULL
               ? link_read_page_moves(link, notation_options_of(options), reading, error)
               : status;
}

static rubik_status read_text(text_cursor text, reader_options options, cube_reading *reading,
                              rubik_error *error) {
    page_link link;
    return options.input != RUBIK_INPUT_STATES && link_split_page(text, &link)
               ? read_page_link(link, options, reading, error)
               : read_any(text, options, reading, error);
}

static rubik_status start_from(const coloured_cube *from, cube_reading *reading,
                               rubik_error *error) {
    const int size = reading->start.size;
    if (reading->is_state) {
        return error_set(error, RUBIK_BAD_INPUT, "this is a state, where moves are needed");
    }
    if (size != from->state.size) {
        return error_set(error, RUBIK_BAD_INPUT, "the link is for a %dx%d, but the cube is a %dx%d",
                         size, size, from->state.size, from->state.size);
    }
    reading->start = from->state;
    reading->scheme = from->scheme;
    return RUBIK_OK;
}

static rubik_status check_size(int size, rubik_error *error) {
    return size >= CUBE_MIN_SIZE && size <= CUBE_MAX_SIZE
               ? RUBIK_OK
               : error_set(error, RUBIK_BAD_ARGUMENT, "the size must be from %d to %d, not %d",
                           CUBE_MIN_SIZE, CUBE_MAX_SIZE, size);
}

rubik_status reader_read(text_cursor text, reader_options options, cube_reading *reading,
                         rubik_error *error) {
    options.size = options.from != NULL ? options.from->state.size : options.size;
    rubik_status status = check_size(options.size, error);
    if (status == RUBIK_OK && cursor_left(text) > READER_MAX_TEXT) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "the text for one cube is longer than the limit of 1 MiB");
    }
    cube_reading read = {.scheme = scheme_western()};
    status = status != RUBIK_OK ? status : read_text(unquoted(text), options, &read, error);
    if (status == RUBIK_OK && options.from != NULL) {
        status = start_from(options.from, &read, error);
    }
    reader_free_reading(status == RUBIK_OK ? reading : &read);
    if (status == RUBIK_OK) {
        *reading = read;
    }
    return status;
}

rubik_status reader_read_cube(const char *text, size_t length, int size, cube_reading *reading,
                              rubik_error *error) {
    return reader_read(cursor_over(text, length), (reader_options){.size = size}, reading, error);
}

rubik_status reader_read_moves(const char *text, size_t length, int size, move_list *moves,
                               rubik_error *error) {
    rubik_status status = check_size(size, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const coloured_cube fresh = {cube_fresh(size), scheme_western()};
    cube_reading reading = {0};
    status =
        reader_read(cursor_over(text, length), (reader_options){.from = &fresh}, &reading, error);
    if (status == RUBIK_OK && !move_list_append(moves, reading.moves.moves, reading.moves.count)) {
        status = error_no_memory(error);
    }
    reader_free_reading(&reading);
    return status;
}
