#include "core/text/read/loose_write_up.h"

#include "core/text/read/case_name.h"
#include "core/text/read/write_up.h"

#include <string.h>

enum { LONGEST_TEXT = 1 << 14 };

/* What stands before a colon that is in no bracket or comment. */
static text_cursor take_heading(text_cursor *line) {
    for (text_cursor rest = *line;
         !cursor_at_end(rest) && ascii_index("[/", cursor_peek(rest)) < 0;) {
        const text_cursor heading = {line->start, line->at, rest.at};
        if (cursor_take(&rest, ':') || cursor_take_word(&rest, "：")) {
            *line = rest;
            return heading;
        }
        cursor_next(&rest);
    }
    return cursor_of("");
}

/* "(3rd pair)" starts as moves may. */
static bool opens_words(text_cursor text) {
    return cursor_take(&text, '(') &&
           case_name_count_words(cursor_take_until(&text, ')')).prose > 0;
}

/* The first run of words that are moves. One alone may be a word such as "By", unless it is first.
 */
static text_cursor take_moves(text_cursor *line) {
    text_cursor moves = cursor_of("");
    size_t count = 0;
    bool is_first = true;
    for (cursor_skip_spaces(line); !cursor_is_blank(*line); cursor_skip_spaces(line)) {
        text_cursor rest = *line;
        const text_cursor word = cursor_take_run(&rest);
        if (case_name_count_words(word).moves > 0 && !opens_words(*line)) {
            moves.at = count++ == 0 ? word.at : moves.at;
            moves.end = word.end;
        } else if (count > 1 || (count > 0 && is_first)) {
            break;
        } else {
            count = 0;
            is_first = false;
        }
        *line = rest;
    }
    return count > 1 || (count > 0 && is_first) ? moves : cursor_of("");
}

static text_cursor without_punctuation(text_cursor words) {
    while (ascii_index(" \t-=/#(", cursor_peek(words)) >= 0) {
        words.at++;
    }
    words = cursor_trimmed(words);
    words.end -= !cursor_at_end(words) && words.end[-1] == ')' && !cursor_holds(words, "(");
    return words;
}

/* Writes each line that has moves as "MOVES // WORDS". */
static void tidy(text_cursor text, text_buffer *tidied) {
    while (!cursor_at_end(text)) {
        text_cursor line = cursor_take_line(&text);
        const text_cursor heading = take_heading(&line);
        const text_cursor moves = take_moves(&line);
        const text_cursor words = cursor_at_end(heading) ? without_punctuation(line) : heading;
        if (!cursor_at_end(moves)) {
            text_buffer_format(tidied, "%.*s // %.*s\n", (int)cursor_left(moves), moves.at,
                               (int)cursor_left(words), words.at);
        }
    }
}

bool loose_write_up_read(text_cursor text, notation_options options, cube_reading *reading) {
    if (cursor_left(text) > LONGEST_TEXT || memchr(text.at, '\n', cursor_left(text)) == NULL) {
        return false;
    }
    text_buffer tidied = {0};
    tidy(text, &tidied);
    cube_reading loose = {.start = reading->start, .scheme = reading->scheme};
    const bool is_solve = !tidied.failed &&
                          write_up_read(cursor_over(tidied.bytes, tidied.length), options, &loose,
                                        NULL) == RUBIK_OK &&
                          reading_is_one_solve(&loose);
    text_buffer_free(&tidied);
    reader_free_reading(is_solve ? reading : &loose);
    if (is_solve) {
        *reading = loose;
        reading_notes_add(&reading->notes, NOTE_WORDS_LEFT_OUT);
    }
    return is_solve;
}
