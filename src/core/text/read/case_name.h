/* Tells the words that people write beside moves from the moves themselves: the name of an
 * algorithm's case, or a heading such as "Scramble:". */
#ifndef CORE_TEXT_READ_CASE_NAME_H
#define CORE_TEXT_READ_CASE_NAME_H

#include "core/base/cursor.h"

/* A text's words, but for those in comments. */
typedef struct {
    size_t all;
    size_t moves;   /* "R2", "(RUR')" */
    size_t numbers; /* "21" */
    size_t prose;   /* "perm", "OLL": more than a slip away from moves */
} word_count;

word_count case_name_count_words(text_cursor text);

/* From the weakest claim to be a name to the strongest. */
typedef enum {
    NAME_NONE,
    NAME_ALSO_MOVES, /* "F", "Ub" */
    NAME_SHORT,      /* "T", "Aa": no move, but it may be a mistyped one */
    NAME_PROSE       /* "T perm" */
} name_kind;

/* Without white space, a list's bullet, or Markdown's marks for emphasis and code. */
text_cursor case_name_bare(text_cursor text);

name_kind case_name_kind(text_cursor text);

/* "Ub", "F2L" and "UF UR" read as moves, but hardly anybody would write moves so. */
bool case_name_is_unlike_moves(text_cursor text);

/* The letters after "Front:" are one face of a state, and must not be played as an algorithm. */
bool case_name_is_side(text_cursor name);

typedef enum {
    NAME_BEFORE_COLON, /* or before "=" or a dash, between spaces */
    NAME_IN_FIRST_BRACKETS,
    NAME_IN_LAST_BRACKETS,
    NAME_BEFORE_GAP, /* two spaces or more, as in a printed table */
    NAME_PLACE_COUNT
} name_place;

typedef struct {
    name_kind kind; /* the rest is set only if there is a name */
    name_place place;
    text_cursor name, rest;
} named_text;

/* Finds a name before a colon or in brackets, at the start of the text's first line. */
named_text case_name_before(text_cursor text);

/* Finds one at this place in a line. */
named_text case_name_at(text_cursor line, name_place place);

/* Whether it is a name even if no other line has one. */
bool case_name_is_certain(named_text named);

#endif
