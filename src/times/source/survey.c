#include "times/source/survey.h"

#include "text/read/string_list.h"
#include "text/reader.h"
#include "times/cstimer/csv.h"
#include "times/cstimer/time_list.h"

#include <string.h>

enum { SHORT_TITLE = 8, SMALLEST_STATE = 22, LARGEST_STATE = 63, STATE_TEXT_LIMIT = 1 << 13 };

typedef enum { TEXT_UNREADABLE, TEXT_MOVES, TEXT_IMPOSSIBLE_STATE, TEXT_STATE } text_kind;

static text_kind kind_of(text_cursor text) {
    cube_reading reading = {0};
    const rubik_status status =
        read_cube(text.at, cursor_left(text), CUBE_MAX_SIZE, &reading, NULL);
    const bool is_state = reading.is_state;
    reading_free(&reading);
    if (status == RUBIK_OK) {
        return is_state ? TEXT_STATE : TEXT_MOVES;
    }
    return status == RUBIK_IMPOSSIBLE_CUBE || is_six_strings(text) ? TEXT_IMPOSSIBLE_STATE
                                                                   : TEXT_UNREADABLE;
}

export_kind survey_export(text_input *input) {
    export_kind kind = lines_peek(&input->lines) == '{' ? EXPORT_JSON : EXPORT_NONE;
    text_cursor line;
    bool first = true;
    while (kind == EXPORT_NONE && input_look(input, &line)) {
        if (time_list_is_solve(line)) {
            kind = EXPORT_TIME_LIST;
        } else if (csv_starts_table(line)) {
            kind = EXPORT_CSV;
        } else if (!cursor_is_blank(line)) {
            /* A cube ends the search, but for a title such as "F2L", which only reads as one. */
            if (kind_of(line) != TEXT_UNREADABLE && !(first && cursor_left(line) <= SHORT_TITLE)) {
                break;
            }
            first = false;
        }
    }
    lines_rewind(&input->lines);
    return kind;
}

/* Whether more lines could make one state of this text. */
static bool may_grow_into_state(text_cursor text, size_t *count) {
    sticker_text stickers;
    scan_stickers(text, &stickers);
    *count = stickers.count;
    cursor_skip_blank(&text);
    const bool opens_list =
        is_six_strings(text) || (cursor_take(&text, '[') && cursor_is_blank(text));
    return cursor_left(text) < STATE_TEXT_LIMIT &&
           (stickers.plain ? stickers.count <= LARGEST_STATE : opens_list);
}

/* Somebody who types a face of nine letters has five more to come, however slowly. */
static bool is_typing_faces(text_cursor line, size_t lines, size_t count) {
    const size_t face = CUBE_MAX_STICKERS / FACE_COUNT;
    return lines < FACE_COUNT && count == lines * face && cursor_left(cursor_trimmed(line)) == face;
}

state_survey survey_states(text_input *input) {
    state_survey survey = {0};
    text_buffer text = {0};
    size_t filled_lines = 0;
    size_t count = 0;
    bool may_be_state = true;
    bool starts_whole = false; /* the first line is a state by itself, if perhaps a wrong one */
    bool patient = false;
    text_cursor line;
    while (may_be_state &&
           (patient ? lines_next(&input->lines, &line) : input_look(input, &line))) {
        const bool blank = cursor_is_blank(line);
        if (blank && filled_lines > 1 && !survey.state_blocks) {
            survey.state_blocks = kind_of(cursor_over(text.bytes, text.length)) == TEXT_STATE;
        }
        buffer_add(&text, line.at, cursor_left(line));
        buffer_add_string(&text, "\n");
        may_be_state = may_grow_into_state(cursor_over(text.bytes, text.length), &count);
        if (!blank && ++filled_lines == 1) {
            starts_whole =
                count >= SMALLEST_STATE || memchr(line.at, ']', cursor_left(line)) != NULL;
            may_be_state = may_be_state && kind_of(line) != TEXT_STATE;
        }
        patient = is_typing_faces(line, filled_lines, count);
    }
    if (may_be_state && filled_lines > 1) {
        const text_kind kind = kind_of(cursor_over(text.bytes, text.length));
        if (kind == TEXT_STATE ||
            (kind == TEXT_IMPOSSIBLE_STATE && !starts_whole && !survey.state_blocks)) {
            survey = (state_survey){.state_lines = input->lines.number};
        }
    }
    buffer_free(&text);
    lines_rewind(&input->lines);
    return survey;
}

void tally_comments(comment_tally *tally, text_cursor line) {
    tally->lines++;
    for (text_cursor part = cursor_take_until(&line, '/'); !cursor_at_end(line);
         part = cursor_take_until(&line, '/')) {
        const bool in_link = !cursor_at_end(part) && part.end[-1] == ':';
        if (cursor_take(&line, '/') && !in_link) {
            tally->commented++;
            return;
        }
    }
}

bool looks_like_reconstructions(comment_tally tally) {
    return tally.lines > 1 && 2 * tally.commented > tally.lines;
}

comment_tally survey_comments(text_input *input) {
    comment_tally tally = {0};
    for (text_cursor line; input_look(input, &line);) {
        if (!cursor_is_blank(line)) {
            tally_comments(&tally, line);
        }
    }
    lines_rewind(&input->lines);
    return tally;
}
