#include "core/text/reading.h"

#include "core/base/safe_text.h"

#include <stdlib.h>

const char *reading_note_text(reading_note note) {
    static const char *const texts[NOTE_COUNT] = {
        [NOTE_FACES_AS_COLOURS] = "the letters do not lie as the faces U, R, F, D, L and B do, so "
                                  "they were read as colours",
        [NOTE_X_AS_COLOUR] = "X was read as the sixth colour, not as stickers that are unread",
        [NOTE_LETTERS_AS_MOVES] =
            "the letters were read as moves, because as stickers they make no legal cube",
        [NOTE_X_AS_ROTATION] =
            "an x with a number was read as a rotation; to repeat moves, write (R U)2",
        [NOTE_BRACKETS_AS_GROUPS] = "round brackets were read as groups; for moves on the inverse "
                                    "(NISS), write ^(R U), or give rubik-cli --niss",
        [NOTE_NAME_LEFT_OUT] = "what stands before the moves was read as their name",
        [NOTE_LABEL_AS_MOVES] = "what may be a label, such as B1. or (F2L), was read as moves",
        [NOTE_LIST_AS_ONE] =
            "the numbered lines were made one after another; in a file, each is a cube",
        [NOTE_WORDS_LEFT_OUT] =
            "the words among the moves were read as comments, because the moves solve the scramble",
        [NOTE_WORKING_LEFT_OUT] =
            "the scramble and the solution were taken, and the working was left out",
        [NOTE_ASIDES_PLAYED] = "all the moves were made in the order written, also premoves, "
                               "insertions and those on the inverse",
        [NOTE_LINK_ENDS_AT_SETUP] =
            "the link's moves end at its setup, so they start from their own inverse",
    };
    return texts[note];
}

void reading_notes_write(reading_notes notes, text_buffer *lines) {
    for (reading_note note = 0; note < NOTE_COUNT; note++) {
        if (reading_notes_has(notes, note)) {
            text_buffer_format(lines, "%s\n", reading_note_text(note));
        }
    }
}

reading_words reading_words_of(text_cursor text) {
    reading_words words;
    safe_text_write(text.at, cursor_left(text), words.text, sizeof words.text);
    return words;
}

bool reading_insert_inverse(cube_reading *reading, size_t index, const cube_move *moves,
                            size_t count) {
    if (count == 0) {
        return true;
    }
    const move_list *old = &reading->moves;
    move_list joined = {0};
    if (!move_list_reserve(&joined, old->count + count)) {
        return false;
    }
    for (size_t i = 0; i < old->count; i++) {
        joined.moves[i < index ? i : i + count] = old->moves[i];
    }
    for (size_t i = 0; i < count; i++) {
        joined.moves[index + i] = move_inverse(moves[count - 1 - i]);
    }
    joined.count = old->count + count;
    move_list_free(&reading->moves);
    reading->moves = joined;
    for (size_t i = 0; i < reading->label_count; i++) {
        reading->labels[i].from += count;
        reading->labels[i].to += count;
    }
    return true;
}

bool reading_is_one_solve(const cube_reading *reading) {
    if (reading->setup_count == 0) {
        return false;
    }
    const move_list *list = &reading->moves;
    cube_state cube = reading->start;
    cube_apply_all(&cube, list->moves, reading->setup_count);
    size_t made = reading->setup_count;
    for (; made < list->count && !cube_is_solved(&cube); made++) {
        cube_apply(&cube, list->moves[made]);
    }
    return made > reading->setup_count && cube_is_solved(&cube) &&
           moves_length(list->moves + made, list->count - made) == 0;
}

cube_state reader_result(const cube_reading *reading) {
    cube_state cube = reading->start;
    cube_apply_all(&cube, reading->moves.moves, reading->moves.count);
    return cube;
}

void reader_free_reading(cube_reading *reading) {
    move_list_free(&reading->moves);
    free(reading->labels);
    *reading = (cube_reading){0};
}
