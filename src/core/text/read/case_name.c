#include "core/text/read/case_name.h"

#include "core/base/array.h"
#include "core/cube/colours.h"
#include "core/text/read/move_token.h"

enum { LONGEST_NAME = 80, LONGEST_SHORT_NAME = 6, MOST_MOVES_IN_A_NAME = 2 };
enum { FACE_OF_3X3 = 9, MOST_PIECES_IN_A_NAME = 3, EN_DASH = 0x2013, FULL_WIDTH_COLON = 0xFF1A };

/* ---- Words ---- */

static bool is_moves(text_cursor word) {
    bool has_move = false;
    cube_move move;
    while (!cursor_at_end(word)) {
        /* A big cube's "3Rw" is no name at any size, but its "e" or "s2" may well be one. */
        const int size = ascii_is_digit(cursor_peek(word)) ? CUBE_MAX_SIZE : 3;
        if (ascii_index("()[],:^", cursor_peek(word)) >= 0) {
            word.at++;
            move_token_take_suffix(&word);
        } else if (move_token_take(&word, size, &move, NULL) == RUBIK_OK) {
            has_move = true;
        } else {
            return false;
        }
    }
    return has_move;
}

static bool is_letter(uint32_t character) {
    return ascii_is_letter(character) ||
           (character >= 0xC0 && character != UNICODE_REPLACEMENT &&
            !move_token_is_prime(character) && !unicode_is_control(character));
}

/* "WGWG" is part of a state. */
static bool is_colours(text_cursor word) {
    const size_t length = cursor_left(word);
    while (ascii_index(COLOUR_INITIALS, ascii_upper(cursor_peek(word))) >= 0) {
        word.at++;
    }
    return length > 2 && cursor_at_end(word);
}

/* For a word that is no move. The sets of last-layer cases are in capitals, and end in "LL". */
static bool is_prose(text_cursor word) {
    size_t small = 0;
    size_t capitals = 0;
    size_t odd_capitals = 0; /* that no move has */
    size_t foreign = 0;
    for (text_cursor rest = word; !cursor_at_end(rest);) {
        const uint32_t character = cursor_next(&rest);
        small += character >= 'a' && character <= 'z';
        capitals += character >= 'A' && character <= 'Z';
        odd_capitals += ascii_index("ACGHJKNOPQTV", character) >= 0;
        foreign += character >= 0x80 && is_letter(character);
    }
    const bool is_in_capitals =
        capitals >= 3 && (odd_capitals >= 2 || (capitals <= 4 && cursor_holds(word, "LL")));
    return !is_colours(word) && (foreign >= 2 || is_in_capitals ||
                                 (small >= 2 && small + capitals >= 3 && small > capitals));
}

word_count case_name_count_words(text_cursor text) {
    word_count words = {0};
    for (cursor_skip_blank(&text); !cursor_at_end(text); cursor_skip_blank(&text)) {
        const text_cursor word = cursor_take_run(&text);
        uint64_t number = 0;
        words.all++;
        if (is_moves(word)) {
            words.moves++;
        } else if (cursor_is_number(word, 10, UINT32_MAX, &number)) {
            words.numbers++;
        } else {
            words.prose += is_prose(word);
        }
    }
    return words;
}

/* ---- Names ---- */

static bool is_markup(char character) {
    return character == '*' || character == '_';
}

static void skip_bullet(text_cursor *text) {
    cursor_skip_spaces(text);
    if (cursor_take_word(text, "- ") || cursor_take_word(text, "* ") ||
        cursor_take_word(text, "• ")) {
        cursor_skip_spaces(text);
    }
}

text_cursor case_name_bare(text_cursor text) {
    skip_bullet(&text);
    text = cursor_trimmed(text);
    /* A backtick that closes nothing is a prime. */
    while (cursor_left(text) >= 2 && *text.at == text.end[-1] &&
           (is_markup(*text.at) || *text.at == '`')) {
        text.at++;
        text.end--;
    }
    return cursor_trimmed(text);
}

static bool is_made_of_letters_and(text_cursor text, const char *others) {
    for (uint32_t next; (next = cursor_next(&text)) != CURSOR_END;) {
        if (!is_letter(next) && ascii_index(others, next) < 0) {
            return false;
        }
    }
    return true;
}

static bool starts_with_two_moves(text_cursor text) {
    const text_cursor first = cursor_take_run(&text);
    cursor_skip_spaces(&text);
    return is_moves(first) && is_moves(cursor_take_run(&text));
}

/* "UF UB" or "UFR", as blindfold solvers name their cases. */
static bool is_pieces(text_cursor text) {
    size_t count = 0;
    for (; !cursor_at_end(text); count++) {
        const text_cursor word = cursor_take_run(&text);
        unsigned axes = 0;
        for (const char *at = word.at; at < word.end; at++) {
            const int face = ascii_index(FACE_LETTERS, (uint8_t)*at);
            const unsigned axis = face >= 0 ? 1U << face_axis((cube_face)face) : 0;
            if (axis == 0 || (axes & axis) != 0 || cursor_left(word) < 2) {
                return false;
            }
            axes |= axis;
        }
        cursor_skip_spaces(&text);
    }
    return count > 0 && count <= MOST_PIECES_IN_A_NAME;
}

bool case_name_is_unlike_moves(text_cursor text) {
    const bool is_two_letters = cursor_left(text) == 2 &&
                                ascii_index(FACE_LETTERS "MESXYZ", (uint8_t)text.at[0]) >= 0 &&
                                ascii_index(FACE_LETTERS "urfdlb", (uint8_t)text.at[1]) >= 0;
    return is_two_letters || cursor_is_word(text, "F2L") || is_pieces(text);
}

name_kind case_name_kind(text_cursor text) {
    text = case_name_bare(text);
    if (cursor_at_end(text) || cursor_left(text) > LONGEST_NAME || cursor_holds(text, "://") ||
        !(is_letter(cursor_peek(text)) || ascii_is_digit(cursor_peek(text)))) {
        return NAME_NONE;
    }
    const word_count words = case_name_count_words(text);
    if (words.prose > 0) {
        return words.moves <= MOST_MOVES_IN_A_NAME && !starts_with_two_moves(text) ? NAME_PROSE
                                                                                   : NAME_NONE;
    }
    if (words.moves == words.all) {
        const bool is_short = cursor_left(text) <= 2 && ascii_index("xy", cursor_peek(text)) < 0 &&
                              is_made_of_letters_and(text, "");
        return is_short || case_name_is_unlike_moves(text) ? NAME_ALSO_MOVES : NAME_NONE;
    }
    const bool is_short = words.all == words.numbers + 1 &&
                          (is_letter(cursor_peek(text)) || cursor_holds(text, "x2")) &&
                          cursor_left(text) <= LONGEST_SHORT_NAME + 2 * words.numbers;
    return is_short && !is_colours(text) && is_made_of_letters_and(text, "0123456789 +-#")
               ? NAME_SHORT
               : NAME_NONE;
}

bool case_name_is_side(text_cursor name) {
    static const char *const sides[] = {"up",   "down",   "left",   "right", "front",
                                        "back", "top",    "bottom", "white", "yellow",
                                        "red",  "orange", "green",  "blue"};
    name = case_name_bare(name);
    bool found = cursor_holds(name, " face") || cursor_holds(name, " side");
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        found = found || cursor_is_word(name, sides[i]);
    }
    return found;
}

static named_text named(name_place place, text_cursor name, text_cursor rest) {
    name = case_name_bare(name);
    text_cursor after = rest;
    text_cursor rest_of_line = cursor_trimmed(cursor_take_line(&after));
    const name_kind kind = case_name_kind(name);
    const bool is_letters = is_made_of_letters_and(rest_of_line, " \t,");
    const bool is_face =
        is_letters && (case_name_is_side(name) || (cursor_left(rest_of_line) == FACE_OF_3X3 &&
                                                   is_made_of_letters_and(rest_of_line, "")));
    /* Blindfold solvers leave the outer brackets off [U: [R, D]]. */
    const bool conjugates =
        kind == NAME_ALSO_MOVES && cursor_left(name) == 1 && cursor_take(&rest_of_line, '[');
    if (kind == NAME_NONE || is_face || conjugates) {
        return (named_text){0};
    }
    return (named_text){kind, place, name, rest};
}

static bool take_colon(text_cursor *text) {
    text_cursor ahead = *text;
    const uint32_t first = cursor_next(&ahead);
    const uint32_t sign = first == ' ' ? cursor_next(&ahead) : 0;
    const bool is_colon =
        (first == ':' && cursor_peek(ahead) != '/') || first == FULL_WIDTH_COLON ||
        ((sign == '=' || sign == '-' || sign == EN_DASH) && cursor_take(&ahead, ' '));
    *text = is_colon ? ahead : *text;
    return is_colon;
}

static named_text before_colon(text_cursor text) {
    text_cursor name = text;
    while (text.at - name.at <= LONGEST_NAME) {
        name.end = text.at;
        if (take_colon(&text)) {
            /* Markdown's emphasis may close after the colon. */
            for (; !cursor_at_end(text) && is_markup(*text.at) && *text.at == *name.at; text.at++) {
                name.at += !cursor_at_end(name);
            }
            return named(NAME_BEFORE_COLON, name, text);
        }
        const uint32_t character = cursor_next(&text);
        const bool opens_comment = (character == '#' && !ascii_is_digit(cursor_peek(text))) ||
                                   (character == '/' && ascii_index("/*", cursor_peek(text)) >= 0);
        if (character == CURSOR_END || character == '[' || opens_comment ||
            unicode_ends_line(character)) {
            break;
        }
    }
    return (named_text){0};
}

static named_text in_first_brackets(text_cursor text) {
    const char closing = cursor_next(&text) == '(' ? ')' : ']';
    const text_cursor name = cursor_take_until(&text, closing);
    take_colon(&text);
    const bool stands_apart =
        name.end != text.end && (cursor_at_end(text) || unicode_is_space(cursor_peek(text)));
    const bool is_one_line = memchr(name.at, '\n', cursor_left(name)) == NULL;
    return stands_apart && is_one_line ? named(NAME_IN_FIRST_BRACKETS, name, text)
                                       : (named_text){0};
}

/* A few words are headings with no colon, on a line of their own. */
static named_text bare_heading(text_cursor text) {
    static const char *const headings[] = {"scramble", "solution", "final solution", "algorithm",
                                           "alg",      "move",     "state",          "cube"};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        text_cursor rest = text;
        if (cursor_take_word(&rest, headings[i])) {
            cursor_take_word(&rest, "s");
            text_cursor after = rest;
            const text_cursor tail = cursor_take_line(&after);
            if (cursor_is_blank(tail) && !cursor_holds(tail, ":")) {
                text.end = rest.at;
                return (named_text){NAME_PROSE, NAME_BEFORE_COLON, text, rest};
            }
        }
    }
    return (named_text){0};
}

/* Most lines have no name, and this finds that out quickly. */
static bool has_mark_of_name(text_cursor text) {
    static const bool is_mark[0x80] = {
        [':'] = true, ['='] = true, ['-'] = true, ['('] = true, ['['] = true};
    const size_t length = cursor_left(text) < LONGEST_NAME ? cursor_left(text) : LONGEST_NAME;
    for (size_t i = 0; i < length; i++) {
        const uint8_t byte = (uint8_t)text.at[i];
        if (byte >= COUNT_OF(is_mark) || is_mark[byte]) {
            return true;
        }
    }
    return false;
}

named_text case_name_before(text_cursor text) {
    cursor_skip_spaces(&text);
    const bool starts_word = cursor_left(text) > 2 && ascii_is_letter((uint8_t)text.at[1]);
    const named_text heading = starts_word ? bare_heading(text) : (named_text){0};
    if (heading.kind != NAME_NONE || !has_mark_of_name(text)) {
        return heading;
    }
    skip_bullet(&text);
    if (cursor_take_list_number(&text)) {
        cursor_skip_spaces(&text);
    }
    return ascii_index("([", cursor_peek(text)) >= 0 ? in_first_brackets(text) : before_colon(text);
}

static named_text in_last_brackets(text_cursor line) {
    if (cursor_at_end(line) || line.end[-1] != ')') {
        return (named_text){0};
    }
    text_cursor name = {line.start, line.end - 1, line.end - 1};
    while (name.at > line.at && name.at[-1] != '(') {
        name.at--;
    }
    line.end = name.at - (name.at > line.at);
    return cursor_at_end(line) ? (named_text){0} : named(NAME_IN_LAST_BRACKETS, name, line);
}

/* Some solvers pad every move to one width, so the moves must have no such gap of their own. */
static named_text before_gap(text_cursor line) {
    text_cursor name = line;
    while (!cursor_at_end(line) && !cursor_take_word(&line, "  ")) {
        name.end = ++line.at;
    }
    cursor_skip_spaces(&line);
    return cursor_at_end(line) || cursor_holds(line, "  ") || cursor_is_blank(line)
               ? (named_text){0}
               : named(NAME_BEFORE_GAP, name, line);
}

named_text case_name_at(text_cursor line, name_place place) {
    if (place == NAME_IN_LAST_BRACKETS || place == NAME_BEFORE_GAP) {
        return (place == NAME_BEFORE_GAP ? before_gap : in_last_brackets)(cursor_trimmed(line));
    }
    const named_text before = case_name_before(line);
    return before.place == place ? before : (named_text){0};
}

/* Words after the moves may be part of them, as in "R U (twice)". */
bool case_name_is_certain(named_text named) {
    return named.place == NAME_BEFORE_COLON
               ? named.kind >= NAME_SHORT
               : named.place == NAME_IN_FIRST_BRACKETS && named.kind == NAME_PROSE;
}
