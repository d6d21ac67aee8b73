/* What the reader made of a text. */
#ifndef CORE_TEXT_READING_H
#define CORE_TEXT_READING_H

#include "core/base/cursor.h"
#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/cube/state.h"

/* Where a text has two readings, a note says which was taken. */
typedef enum {
    NOTE_FACES_AS_COLOURS,
    NOTE_X_AS_COLOUR,
    NOTE_LETTERS_AS_MOVES,
    NOTE_X_AS_ROTATION,
    NOTE_BRACKETS_AS_GROUPS,
    NOTE_NAME_LEFT_OUT,
    NOTE_LABEL_AS_MOVES,
    NOTE_LIST_AS_ONE,
    NOTE_WORDS_LEFT_OUT,
    NOTE_WORKING_LEFT_OUT,
    NOTE_ASIDES_PLAYED,
    NOTE_LINK_ENDS_AT_SETUP,
    NOTE_COUNT
} reading_note;

/* A bit for each reading_note. */
typedef uint32_t reading_notes;

static inline void reading_notes_add(reading_notes *notes, reading_note note) {
    *notes |= UINT32_C(1) << note;
}

static inline bool reading_notes_has(reading_notes notes, reading_note note) {
    return (notes >> note & 1) != 0;
}

const char *reading_note_text(reading_note note);

/* Adds a line for each. */
void reading_notes_write(reading_notes notes, text_buffer *lines);

/* A person's own words, cut to fit and safe to show. */
typedef struct {
    char text[64];
} reading_words;

reading_words reading_words_of(text_cursor text);

/* A comment, and the moves that it is about, which may be none. */
typedef struct {
    reading_words words;
    size_t from, to;
} reading_label;

/* All zeros is an empty one. */
typedef struct {
    cube_state start;   /* legal, its values those of a fresh cube held some way */
    move_list moves;    /* to be made on `start` */
    size_t setup_count; /* how many of them are a scramble, or a link's setup */
    bool is_state;      /* stickers were given, not moves */
    bool has_scheme;    /* they were colours' initials, and `scheme` shows those colours */
    cube_scheme scheme;

    reading_words name;    /* of an algorithm's case, or empty */
    reading_label *labels; /* in order, and all after the scramble */
    size_t label_count, label_capacity;

    bool has_groups; /* some moves were in round brackets */
    reading_notes notes;
} cube_reading;

/* Puts the inverse of some moves in at `index`, which is before any label. They may be the
 * reading's own. False if there is no memory. */
bool reading_insert_inverse(cube_reading *reading, size_t index, const cube_move *moves,
                            size_t count);

/* Whether it is a scramble and moves that solve it, and no more turns after that. */
bool reading_is_one_solve(const cube_reading *reading);

/* The cube once the moves are made. */
cube_state reader_result(const cube_reading *reading);

void reader_free_reading(cube_reading *reading);

#endif
