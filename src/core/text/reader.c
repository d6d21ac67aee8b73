#include "core/text/reader.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "core/base/text_buffer.h"
#include "core/cube/legality.h"
#include "core/text/read/notation.h"
#include "core/text/read/state_refusal.h"
#include "core/text/read/stickers.h"

#include <string.h>

/* ---- Links to Twizzle and alg.cubing.net. Nothing is fetched. ---- */

typedef enum { SITE_OTHER, SITE_TWIZZLE, SITE_ALG_CUBING } link_site;

/* Moves to the address, and past its scheme. */
static bool take_scheme(text_cursor *cursor) {
    cursor_skip_blank(cursor);
    if (cursor_take_list_number(cursor)) {
        cursor_skip_blank(cursor);
    }
    return cursor_take_word(cursor, "https://") || cursor_take_word(cursor, "http://");
}

static link_site take_site(text_cursor *cursor) {
    static const struct {
        const char *host;
        link_site site;
    } sites[] = {{"alpha.twizzle.net", SITE_TWIZZLE},
                 {"twizzle.net", SITE_TWIZZLE},
                 {"alg.cubing.net", SITE_ALG_CUBING}};
    for (size_t i = 0; i < COUNT_OF(sites); i++) {
        text_cursor ahead = *cursor;
        cursor_take_word(&ahead, "www.");
        if (cursor_take_word(&ahead, sites[i].host) && ascii_index("/?", cursor_peek(ahead)) >= 0) {
            *cursor = ahead;
            return sites[i].site;
        }
    }
    return SITE_OTHER;
}

/* Whether the text is a web address, to any site. */
static bool is_address(text_cursor text) {
    return take_scheme(&text) || take_site(&text) != SITE_OTHER;
}

/* A parameter that is not there has a NULL `at`. */
typedef struct {
    text_cursor setup, moves, puzzle;
    bool ends_at_setup; /* the site plays the moves towards the setup, not from it */
} link_query;

static link_query split_query(text_cursor address) {
    link_query query = {0};
    cursor_take_until(&address, '?');
    while (!cursor_at_end(address)) {
        text_cursor value = cursor_take_until(&address, '&');
        cursor_take_word(&value, "amp;");
        cursor_take_word(&value, "experimental-"); /* in older links to Twizzle */
        const text_cursor name = cursor_take_until(&value, '=');
        if (cursor_is_word(name, "setup") || cursor_is_word(name, "setup-alg")) {
            query.setup = value;
        } else if (cursor_is_word(name, "alg")) {
            query.moves = value;
        } else if (cursor_is_word(name, "puzzle") || cursor_is_word(name, "puzzle-description")) {
            query.puzzle = value;
        } else if (cursor_is_word(name, "setup-anchor") || cursor_is_word(name, "type")) {
            query.ends_at_setup = cursor_is_word(value, "end") || cursor_is_word(value, "alg") ||
                                  cursor_is_word(value, "reconstruction-end-with-setup");
        }
    }
    return query;
}

static int hex_value(char digit) {
    return ascii_index("0123456789ABCDEF", ascii_upper((uint8_t)digit));
}

static void decode_value(text_cursor value, link_site site, text_buffer *decoded) {
    while (!cursor_at_end(value)) {
        char byte = *value.at++;
        if (byte == '%' && cursor_left(value) >= 2 && hex_value(value.at[0]) >= 0 &&
            hex_value(value.at[1]) >= 0) {
            byte = (char)(hex_value(value.at[0]) * 16 + hex_value(value.at[1]));
            value.at += 2;
        } else if (byte == '+' || (site == SITE_ALG_CUBING && byte == '_')) {
            byte = ' ';
        } else if (site == SITE_ALG_CUBING && byte == '-') {
            byte = '\'';
        }
        text_buffer_add(decoded, &byte, 1);
    }
}

/* The moves from `first` on are the link's, and count towards the limit. */
static rubik_status read_part(text_cursor value, const char *name, link_site site,
                              cube_reading *reading, size_t first, rubik_error *error) {
    if (value.at == NULL) {
        return RUBIK_OK;
    }
    text_buffer decoded = {0};
    decode_value(value, site, &decoded);
    rubik_error inner = {0};
    const rubik_status status =
        decoded.failed ? RUBIK_NO_MEMORY
                       : notation_read(cursor_over(decoded.bytes, decoded.length),
                                       reading->start.size, &reading->moves, first, &inner);
    text_buffer_free(&decoded);
    if (status == RUBIK_BAD_INPUT) {
        return cursor_refuse(value, error, "in the link's %s (line %u, column %u): %s", name,
                             inner.line, inner.column, inner.message);
    }
    return status == RUBIK_OK ? status : error_no_memory(error);
}

static rubik_status read_puzzle(text_cursor puzzle, int *size, rubik_error *error) {
    if (puzzle.at == NULL) {
        return RUBIK_OK;
    }
    if (cursor_is_word(puzzle, "2x2x2") || cursor_is_word(puzzle, "3x3x3")) {
        *size = *puzzle.at - '0';
        return RUBIK_OK;
    }
    char name[40];
    safe_text_write(puzzle.at, cursor_left(puzzle), name, sizeof name);
    return cursor_refuse(puzzle, error, "the link is for the puzzle \"%s\", not a 2x2 or a 3x3",
                         name);
}

/* Leaves off a comment that follows the address, and its fragment. */
static rubik_status find_end(text_cursor *address, rubik_error *error) {
    text_cursor rest = *address;
    while (!cursor_at_end(rest) && !unicode_is_space(cursor_peek(rest))) {
        cursor_next(&rest);
    }
    address->end = rest.at;
    *address = cursor_take_until(address, '#');
    cursor_skip_blank(&rest);
    return cursor_at_end(rest)
               ? RUBIK_OK
               : cursor_refuse(rest, error,
                               "a link has no spaces, and only a comment may follow it");
}

/* Appends the setup and then the moves. */
static rubik_status read_link(text_cursor text, int size, cube_reading *reading,
                              rubik_error *error) {
    take_scheme(&text);
    const text_cursor host = text;
    const link_site site = take_site(&text);
    if (site == SITE_OTHER) {
        return cursor_refuse(host, error, "only links to Twizzle and alg.cubing.net can be read");
    }
    rubik_status status = find_end(&text, error);
    const link_query query = split_query(text);
    if (status == RUBIK_OK && query.setup.at == NULL && query.moves.at == NULL) {
        return cursor_refuse(host, error, "the link holds no moves");
    }
    status = status != RUBIK_OK ? status : read_puzzle(query.puzzle, &size, error);
    reading->start = cube_fresh(size);
    const size_t first = reading->moves.count;
    status =
        status != RUBIK_OK ? status : read_part(query.setup, "setup", site, reading, first, error);
    reading->setup_count = reading->moves.count - first;
    if (query.ends_at_setup) {
        reading->note = "the link shows its moves ending at its setup, but here they start from it";
    }
    return status != RUBIK_OK ? status
                              : read_part(query.moves, "moves", site, reading, first, error);
}

/* ---- Any text ---- */

/* If the stickers are a legal cube, sets all of `reading` but its moves. */
static bool stickers_to_cube(const sticker_text *stickers, cube_reading *reading) {
    numbered_stickers numbered;
    if (stickers->size == 0 || !stickers_to_numbers(stickers, &numbered) ||
        !cube_is_legal(&numbered.cube)) {
        return false;
    }
    const coloured_cube cube = numbered.kind == SYMBOLS_OTHER ? colouring_as_held(&numbered.cube)
                                                              : colouring_of(&numbered.cube);
    const bool has_scheme = numbered.kind == SYMBOLS_COLOURS;
    *reading = (cube_reading){.start = cube.state,
                              .moves = reading->moves,
                              .is_state = true,
                              .has_scheme = has_scheme,
                              .scheme = has_scheme ? cube.scheme : scheme_western()};
    if (numbered.kind == SYMBOLS_FACES && !cube_equal(&cube.state, &numbered.cube)) {
        reading->note = "the letters do not lie as the faces U, R, F, D, L and B do, so they were "
                        "read as colours";
    }
    return true;
}

static rubik_status read_state_or_moves(text_cursor text, int size, cube_reading *reading,
                                        rubik_error *error) {
    sticker_text stickers;
    if (!stickers_are_six_strings(text)) {
        stickers_scan(text, &stickers);
    } else if (stickers_scan_six_strings(text, &stickers, error) != RUBIK_OK) {
        return RUBIK_BAD_INPUT;
    }
    if (stickers.verdict != STICKERS_NO && stickers_to_cube(&stickers, reading)) {
        return RUBIK_OK;
    }
    if (stickers.verdict == STICKERS_YES) {
        return state_refusal_explain(&stickers, text, error);
    }
    const rubik_status status =
        notation_read(text, size, &reading->moves, reading->moves.count, error);
    const bool balanced = stickers_are_balanced(&stickers);
    if (status == RUBIK_BAD_INPUT && (balanced || stickers.verdict == STICKERS_IF_NOT_MOVES)) {
        return state_refusal_explain(&stickers, text, error);
    }
    reading->start = cube_fresh(size);
    if (balanced || stickers.resembles_state) {
        reading->note =
            "the letters were read as moves, because as stickers they make no legal cube";
    }
    return status;
}

/* Appends to reading->moves, even when it refuses, and sets the rest of `reading`. */
static rubik_status read_any(const char *text, size_t length, int size, cube_reading *reading,
                             rubik_error *error) {
    if (size < CUBE_MIN_SIZE || size > CUBE_MAX_OFFERED_SIZE) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the size must be 2 or 3, not %d", size);
    }
    if (length > READER_MAX_TEXT) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "the text for one cube is longer than the limit of 1 MiB");
    }
    const text_cursor cursor = cursor_over(text, length);
    return is_address(cursor) ? read_link(cursor, size, reading, error)
                              : read_state_or_moves(cursor, size, reading, error);
}

rubik_status reader_read_moves(const char *text, size_t length, int size, move_list *moves,
                               rubik_error *error) {
    cube_reading reading = {.moves = *moves};
    rubik_status status = read_any(text, length, size, &reading, error);
    if (status == RUBIK_OK && reading.is_state) {
        status = error_set(error, RUBIK_BAD_INPUT, "this is a state, where moves are needed");
    } else if (status == RUBIK_OK && reading.start.size != size) {
        status =
            error_set(error, RUBIK_BAD_INPUT, "the link is for a %dx%d, but the cube is a %dx%d",
                      reading.start.size, reading.start.size, size, size);
    }
    reading.moves.count = status == RUBIK_OK ? reading.moves.count : moves->count;
    *moves = reading.moves;
    return status;
}

rubik_status reader_read_cube(const char *text, size_t length, int size, cube_reading *reading,
                              rubik_error *error) {
    /* The new moves go after the old ones, which a refusal must leave. */
    const size_t old_count = reading->moves.count;
    cube_reading fresh = {.moves = reading->moves, .scheme = scheme_western()};
    const rubik_status status = read_any(text, length, size, &fresh, error);
    if (status != RUBIK_OK) {
        reading->moves = fresh.moves;
        reading->moves.count = old_count;
        return status;
    }
    fresh.moves.count -= old_count;
    if (old_count > 0) {
        memmove(fresh.moves.moves, fresh.moves.moves + old_count,
                fresh.moves.count * sizeof(cube_move));
    }
    *reading = fresh;
    return RUBIK_OK;
}

cube_state reader_result(const cube_reading *reading) {
    cube_state cube = reading->start;
    cube_apply_all(&cube, reading->moves.moves, reading->moves.count);
    return cube;
}

void reader_free_reading(cube_reading *reading) {
    move_list_free(&reading->moves);
    *reading = (cube_reading){0};
}
