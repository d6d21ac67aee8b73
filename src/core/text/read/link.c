#include "core/text/read/link.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "core/base/text_buffer.h"
#include "core/text/read/notation.h"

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

bool link_is_address(text_cursor text) {
    return take_scheme(&text) || take_site(&text) != SITE_OTHER;
}

/* A parameter that is not there has a NULL `at`. */
typedef struct {
    text_cursor setup, moves, puzzle;
    bool ends_at_setup;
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

static void decode(text_cursor value, link_site site, text_buffer *decoded) {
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

typedef struct {
    link_site site;
    int size;
    move_list *moves;
    size_t first;
} link_reader;

static rubik_status read_part(const link_reader *reader, text_cursor value, const char *name,
                              rubik_error *error) {
    if (value.at == NULL) {
        return RUBIK_OK;
    }
    text_buffer decoded = {0};
    decode(value, reader->site, &decoded);
    rubik_error inner = {0};
    const rubik_status status =
        decoded.failed ? RUBIK_NO_MEMORY
                       : notation_read(cursor_over(decoded.bytes, decoded.length), reader->size,
                                       reader->moves, reader->first, &inner);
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

rubik_status link_read(text_cursor text, int size, move_list *moves, link_details *details,
                       rubik_error *error) {
    take_scheme(&text);
    const text_cursor host = text;
    link_reader reader = {take_site(&text), size, moves, moves->count};
    if (reader.site == SITE_OTHER) {
        return cursor_refuse(host, error, "only links to Twizzle and alg.cubing.net can be read");
    }
    rubik_status status = find_end(&text, error);
    const link_query query = split_query(text);
    if (status == RUBIK_OK && query.setup.at == NULL && query.moves.at == NULL) {
        return cursor_refuse(host, error, "the link holds no moves");
    }
    status = status != RUBIK_OK ? status : read_puzzle(query.puzzle, &reader.size, error);
    status = status != RUBIK_OK ? status : read_part(&reader, query.setup, "setup", error);
    *details = (link_details){reader.size, moves->count - reader.first, query.ends_at_setup};
    return status != RUBIK_OK ? status : read_part(&reader, query.moves, "moves", error);
}
