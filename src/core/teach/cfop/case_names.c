#include "core/teach/cfop/case_names.h"

#include "core/base/array.h"

#include <stdio.h>

typedef enum { SAYS_NO_SET, SAYS_F2L, SAYS_OLL, SAYS_PLL } stated_set;

/* A name taken apart. "OLL 27 (Sune)" states a set, and has a number and the letters "sune". */
typedef struct {
    stated_set set;
    uint32_t number; /* the first, or 0 */
    char letters[32];
    char first_word[32];
} name_parts;

static stated_set set_of(const cfop_case *known) {
    static const stated_set sets[CASE_SET_COUNT] = {SAYS_F2L, SAYS_OLL, SAYS_PLL, SAYS_OLL,
                                                    SAYS_PLL};
    return sets[known->set];
}

/* Takes a word that says which set, or that says nothing. "Tperm" ends with one. */
static bool take_known_word(text_cursor *name, name_parts *parts) {
    static const struct {
        const char *word;
        stated_set set;
    } words[] = {{"f2l", SAYS_F2L},    {"oll", SAYS_OLL},         {"ocll", SAYS_OLL},
                 {"pll", SAYS_PLL},    {"permutation", SAYS_PLL}, {"perm", SAYS_PLL},
                 {"case", SAYS_NO_SET}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (cursor_take_word(name, words[i].word)) {
            parts->set = parts->set == SAYS_NO_SET ? words[i].set : parts->set;
            return true;
        }
    }
    return false;
}

static name_parts parts_of(text_cursor name) {
    name_parts parts = {0};
    for (size_t length = 0; !cursor_at_end(name);) {
        uint32_t number = 0;
        if (take_known_word(&name, &parts)) {
            continue;
        }
        if (cursor_take_number(&name, &number) > 0) {
            parts.number = parts.number == 0 ? number : parts.number;
            continue;
        }
        const uint32_t character = cursor_next(&name);
        if (ascii_is_letter(character) && length + 1 < sizeof parts.letters) {
            parts.letters[length++] = (char)ascii_lower(character);
        } else if (strchr("(/,", (int)(character & 0x7f)) != NULL && length > 1 &&
                   parts.first_word[0] == '\0') {
            memcpy(parts.first_word, parts.letters, length); /* "Ua (clockwise)" */
        }
    }
    return parts;
}

static bool has_letters(const name_parts *parts, const char *name) {
    const name_parts own = parts_of(cursor_of(name));
    return own.letters[0] != '\0' && (strcmp(parts->letters, own.letters) == 0 ||
                                      strcmp(parts->first_word, own.letters) == 0);
}

/* "Dot 1" is the first of the dots and not OLL 1, so a number needs its set, or to stand alone. */
static bool has_number(const name_parts *parts, const cfop_case *known) {
    uint32_t number = 0;
    text_cursor id = cursor_of(known->id);
    return cursor_take_number(&id, &number) > 0 && number == parts->number &&
           (parts->set != SAYS_NO_SET || parts->letters[0] == '\0');
}

static bool fits(const name_parts *parts, const cfop_case *known) {
    if (parts->set != SAYS_NO_SET && parts->set != set_of(known)) {
        return false;
    }
    /* Nicknames differ from sheet to sheet, so a number outweighs one. */
    const bool is_numbered = parts->number != 0 && parts->set != SAYS_PLL;
    const char *slash = strchr(known->name, '/');
    return is_numbered ? has_number(parts, known)
                       : has_letters(parts, known->id) || has_letters(parts, known->name) ||
                             (slash != NULL && has_letters(parts, slash));
}

/* The T of "T/Chameleon". Alone it may as well mean a perm or a shape. */
static bool is_letter_of(const name_parts *parts, const cfop_case *known) {
    const char letter[] = {known->name[0], '\0'};
    return known->name[1] == '/' && (parts->set == SAYS_NO_SET || parts->set == SAYS_OLL) &&
           parts->number == 0 && has_letters(parts, letter);
}

bool case_has_name(const cfop_case *known, text_cursor name) {
    const name_parts parts = parts_of(name);
    return fits(&parts, known) || is_letter_of(&parts, known);
}

/* Sheets often give only a shape, and some shapes' names are also cases': T, P, Line. */
static bool is_shape_of(const name_parts *parts, const cfop_case *known) {
    char shape[32];
    snprintf(shape, sizeof shape, "%.*s", (int)strcspn(known->group, " "), known->group);
    return known->set == CASES_OLL && parts->set != SAYS_PLL && parts->number == 0 &&
           has_letters(parts, shape);
}

const cfop_case *case_named(text_cursor name, const cfop_case *likely) {
    const name_parts parts = parts_of(name);
    if (likely != NULL && fits(&parts, likely)) {
        return likely;
    }
    const bool is_bare_number = parts.set == SAYS_NO_SET && parts.letters[0] == '\0';
    const bool is_of_oll = parts.set == SAYS_OLL || (likely != NULL && likely->set == CASES_OLL);
    const cfop_case *named = NULL;
    for (int index = 0; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        const bool is_in_likely_set = likely != NULL && likely->set == known->set;
        /* Beside a PLL, or moves that solve nothing, a bare number may only count the rows. */
        const bool may_mean = fits(&parts, known) || (is_of_oll && is_letter_of(&parts, known));
        if (may_mean && (is_in_likely_set || (named == NULL && !is_bare_number))) {
            named = known;
        }
    }
    const bool is_first_look = named != NULL && named->set > CASES_PLL;
    if (likely != NULL && is_shape_of(&parts, likely) &&
        !(is_first_look && parts.set == SAYS_OLL)) {
        return likely;
    }
    return named;
}
