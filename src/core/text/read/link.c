#include "core/text/read/link.h"

#include "core/base/array.h"
#include "core/base/text_buffer.h"
#include "core/text/read/write_up.h"

/* ---- The address ---- */

typedef struct {
    const char *host;
    bool has_shorthand; /* "_" is a space and "-" a prime */
    const char *anchor; /* the parameter that may say that the moves end at the setup */
} link_site;

static const link_site sites[] = {
    {"alpha.twizzle.net", false, "setup-anchor"},
    {"twizzle.net", false, "setup-anchor"},
    {"alg.cubing.net", true, "type"},
    {"cubedb.net", true, NULL},
};

static const link_site own_page = {NULL, false, NULL};

/* Moves to the address, and past its scheme. */
static bool take_scheme(text_cursor *cursor) {
    cursor_skip_blank(cursor);
    if (cursor_take_list_number(cursor)) {
        cursor_skip_blank(cursor);
    }
    return cursor_take_word(cursor, "https://") || cursor_take_word(cursor, "http://");
}

static const link_site *take_site(text_cursor *cursor) {
    for (size_t i = 0; i < COUNT_OF(sites); i++) {
        text_cursor ahead = *cursor;
        cursor_take_word(&ahead, "www.");
        if (cursor_take_word(&ahead, sites[i].host) && ascii_index("/?", cursor_peek(ahead)) >= 0) {
            *cursor = ahead;
            return &sites[i];
        }
    }
    return NULL;
}

bool link_is_address(text_cursor text) {
    return take_scheme(&text) || take_site(&text) != NULL;
}

/* A parameter that is not there has a NULL `at`. */
typedef struct {
    text_cursor setup, moves, puzzle;
    bool ends_at_setup; /* the site plays the moves towards the setup, not from it */
} link_query;

static text_cursor query_of(text_cursor address) {
    address = cursor_take_until(&address, '#');
    cursor_take_until(&address, '?');
    return address;
}

/* Returns its name. */
static text_cursor take_parameter(text_cursor *query, text_cursor *value) {
    *value = cursor_take_until(query, '&');
    cursor_take_word(value, "amp;");
    cursor_take_word(value, "experimental-"); /* in older links to Twizzle */
    return cursor_take_until(value, '=');
}

static link_query split_query(text_cursor address, const link_site *site) {
    link_query query = {0};
    for (text_cursor rest = query_of(address), value; !cursor_at_end(rest);) {
        const text_cursor name = take_parameter(&rest, &value);
        if (cursor_is_word(name, "setup") || cursor_is_word(name, "setup-alg") ||
            cursor_is_word(name, "scramble")) {
            query.setup = value;
        } else if (cursor_is_word(name, "alg")) {
            query.moves = value;
        } else if (cursor_is_word(name, "puzzle") || cursor_is_word(name, "puzzle-description") ||
                   cursor_is_word(name, "rank")) {
            query.puzzle = value;
        } else if (site->anchor != NULL && cursor_is_word(name, site->anchor)) {
            query.ends_at_setup = cursor_is_word(value, "end") || cursor_is_word(value, "alg") ||
                                  cursor_is_word(value, "reconstruction-end-with-setup");
        }
    }
    return query;
}

static int hex_value(char digit) {
    return ascii_index("0123456789ABCDEF", ascii_upper((uint8_t)digit));
}

static char take_byte(text_cursor *value, const link_site *site) {
    /* With the shorthand, these two stand for themselves as "&#45;" and "&#95;". */
    if (site->has_shorthand && cursor_take_word(value, "%26%2345%3B")) {
        return '-';
    }
    if (site->has_shorthand && cursor_take_word(value, "%26%2395%3B")) {
        return '_';
    }
    const char byte = *value->at++;
    if (byte == '%' && cursor_left(*value) >= 2 && hex_value(value->at[0]) >= 0 &&
        hex_value(value->at[1]) >= 0) {
        value->at += 2;
        return (char)(hex_value(value->at[-2]) * 16 + hex_value(value->at[-1]));
    }
    if (byte == '+' || (site->has_shorthand && byte == '_')) {
        return ' ';
    }
    return (char)(site->has_shorthand && byte == '-' ? '\'' : byte);
}

static void decode(text_cursor value, const link_site *site, text_buffer *text) {
    while (!cursor_at_end(value)) {
        const char byte = take_byte(&value, site);
        text_buffer_add(text, &byte, 1);
    }
}

void link_decode(text_cursor value, text_buffer *text) {
    decode(value, &own_page, text);
}

/* Even a prime is encoded, since chat programs end a link before one that comes last. */
void link_encode(const char *text, text_buffer *link) {
    for (; *text != '\0'; text++) {
        const uint8_t byte = (uint8_t)*text;
        if (ascii_is_alphanumeric(byte)) {
            text_buffer_add(link, text, 1);
        } else if (byte == ' ') {
            text_buffer_add_string(link, "+");
        } else {
            text_buffer_format(link, "%%%02X", byte);
        }
    }
}

/* ---- What it holds ---- */

rubik_status link_place_error(text_cursor value, const char *name, rubik_status status,
                              const rubik_error *inner, rubik_error *error) {
    if (status == RUBIK_OK || status == RUBIK_NO_MEMORY) {
        return status == RUBIK_OK ? status : error_no_memory(error);
    }
    const short_text place =
        inner->line != 0 ? short_text_of(" (line %u, column %u)", inner->line, inner->column)
                         : (short_text){""};
    error_set(error, status, "in the link's %s%s: %s", name, place.text, inner->message);
    return cursor_place_error(value, error, status);
}

static rubik_status read_part(text_cursor value, const char *name, const link_site *site,
                              notation_options options, cube_reading *reading, rubik_error *error) {
    text_buffer decoded = {0};
    decode(value, site, &decoded);
    rubik_error inner = {0};
    const rubik_status status =
        decoded.failed
            ? RUBIK_NO_MEMORY
            : write_up_read(cursor_over(decoded.bytes, decoded.length), options, reading, &inner);
    text_buffer_free(&decoded);
    return link_place_error(value, name, status, &inner, error);
}

/* The sites write "3", "3x3" or "3x3x3", and nothing for a 3x3. */
static rubik_status read_puzzle(text_cursor puzzle, int *size, rubik_error *error) {
    *size = 3;
    for (int tried = CUBE_MIN_SIZE; !cursor_at_end(puzzle); tried++) {
        if (tried > CUBE_MAX_SIZE) {
            return cursor_refuse(puzzle, error,
                                 "the link is for the puzzle \"%s\", not a cube from 2x2 to 7x7",
                                 reading_words_of(puzzle).text);
        }
        const char digit = (char)('0' + tried);
        const char name[] = {digit, 'x', digit, 'x', digit, '\0'};
        if (cursor_is_word(puzzle, name) || cursor_is_word(puzzle, name + 2) ||
            cursor_is_word(puzzle, name + 4)) {
            *size = tried;
            break;
        }
    }
    return RUBIK_OK;
}

static rubik_status start_from_inverse(text_cursor moves, cube_reading *reading,
                                       rubik_error *error) {
    const size_t first = reading->setup_count;
    const size_t count = reading->moves.count - first;
    if (count == 0) {
        return RUBIK_OK;
    }
    if (reading->moves.count + count > NOTATION_MAX_MOVES) {
        return cursor_refuse(
            moves, error, "with their inverse, these are more moves than the limit of 1,000,000");
    }
    reading_notes_add(&reading->notes, NOTE_LINK_ENDS_AT_SETUP);
    reading->setup_count += count;
    return reading_insert_inverse(reading, first, reading->moves.moves + first, count)
               ? RUBIK_OK
               : error_no_memory(error);
}

static rubik_status read_query(link_query query, const link_site *site, notation_options options,
                               cube_reading *reading, rubik_error *error) {
    reading->start = cube_fresh(options.size);
    rubik_status status = read_part(query.setup, "setup", site, options, reading, error);
    reading->setup_count = reading->moves.count;
    reading->label_count = 0;
    status = status != RUBIK_OK ? status
                                : read_part(query.moves, "moves", site, options, reading, error);
    return status != RUBIK_OK || !query.ends_at_setup
               ? status
               : start_from_inverse(query.moves, reading, error);
}

rubik_status link_read(text_cursor text, notation_options options, cube_reading *reading,
                       rubik_error *error) {
    take_scheme(&text);
    const text_cursor host = text;
    const link_site *site = take_site(&text);
    if (site == NULL) {
        return cursor_refuse(
            host, error,
            "only links to Twizzle, alg.cubing.net and cubedb.net can be read, and "
            "those that Rubik's page shares");
    }
    const link_query query = split_query(cursor_take_run(&text), site);
    cursor_skip_blank(&text);
    if (!cursor_at_end(text)) {
        return cursor_refuse(text, error, "a link has no spaces, and only a comment may follow it");
    }
    if (query.setup.at == NULL && query.moves.at == NULL) {
        return cursor_refuse(host, error, "the link holds no moves");
    }
    const rubik_status status = read_puzzle(query.puzzle, &options.size, error);
    return status != RUBIK_OK ? status : read_query(query, site, options, reading, error);
}

/* ---- Rubik's own page ---- */

bool link_split_page(text_cursor text, page_link *link) {
    *link = (page_link){0};
    text = cursor_trimmed(text);
    text_cursor address = cursor_take_run(&text);
    if (!cursor_at_end(text) || !take_scheme(&address) || take_site(&address) != NULL) {
        return false;
    }
    for (text_cursor rest = query_of(address), value; !cursor_at_end(rest);) {
        const text_cursor name = take_parameter(&rest, &value);
        link->cube = cursor_is_word(name, "cube") ? value : link->cube;
        link->moves = cursor_is_word(name, "moves") ? value : link->moves;
        link->size = cursor_is_word(name, "size") ? value : link->size;
    }
    return link->cube.at != NULL;
}

rubik_status link_read_page_size(page_link link, int *size, rubik_error *error) {
    return read_puzzle(link.size, size, error);
}

rubik_status link_read_page_moves(page_link link, notation_options options, cube_reading *reading,
                                  rubik_error *error) {
    options.size = reading->start.size;
    cube_reading further = {.start = reader_result(reading)};
    rubik_status status = read_part(link.moves, "moves", &own_page, options, &further, error);
    if (status == RUBIK_OK &&
        !move_list_append(&reading->moves, further.moves.moves, further.moves.count)) {
        status = error_no_memory(error);
    }
    reading->notes |= further.notes;
    reader_free_reading(&further);
    return status;
}
