#include "records/import/cube_layout.h"

#include "core/text/read/link.h"
#include "core/text/read/side_list.h"
#include "core/text/read/write_up.h"
#include "core/text/reader.h"

#include <string.h>

enum { STATE_TEXT_LIMIT = 1 << 13, FACE_OF_3X3 = STICKERS_OF_3X3 / FACE_COUNT };

/* ---- One line ---- */

typedef enum {
    TEXT_UNREADABLE,
    TEXT_MOVES,
    TEXT_DOUBTFUL_MOVES,
    TEXT_IMPOSSIBLE_STATE,
    TEXT_STATE
} text_kind;

static text_kind kind_of(text_cursor text) {
    cube_reading reading = {0};
    const rubik_status status = sheet_table_read_cube(text, &reading);
    const text_kind kind = reading.is_state ? TEXT_STATE
                           : reading_notes_has(reading.notes, NOTE_LETTERS_AS_MOVES)
                               ? TEXT_DOUBTFUL_MOVES
                               : TEXT_MOVES;
    reader_free_reading(&reading);
    if (status == RUBIK_OK) {
        return kind;
    }
    return status == RUBIK_IMPOSSIBLE_CUBE || side_list_starts(text) ? TEXT_IMPOSSIBLE_STATE
                                                                     : TEXT_UNREADABLE;
}

bool cube_layout_is_cube(text_cursor line) {
    return !case_name_is_certain(case_name_before(line)) && kind_of(line) != TEXT_UNREADABLE;
}

/* Whether the line is all of a state, right or wrong, and not three or four of its faces. */
static bool is_whole_state(text_cursor line, size_t symbols) {
    if (side_list_starts(line)) {
        return memchr(line.at, ']', cursor_left(line)) != NULL;
    }
    return symbols >= FEWEST_NEAR_A_STATE && symbols != (size_t)3 * FACE_OF_3X3 &&
           symbols != (size_t)4 * FACE_OF_3X3;
}

static bool is_one_face(const sticker_text *stickers, const sticker_shape *shape) {
    const size_t count = stickers->count;
    if (shape->words != 1 || shape->amounts != 0 || count > CUBE_MAX_STICKERS / FACE_COUNT) {
        return false;
    }
    size_t commonest = 0;
    for (size_t i = 0; i < count; i++) {
        size_t alike = 0;
        for (size_t j = i; j < count; j++) {
            alike += stickers->symbols[j] == stickers->symbols[i];
        }
        commonest = alike > commonest ? alike : commonest;
    }
    /* A big face may be as long as a small state with a slip, but that has its colours evenly. */
    return count == FACE_OF_3X3 ||
           (stickers_size_of(FACE_COUNT * count) > 3 && shape->doubles > 0 &&
            (count < FEWEST_NEAR_A_STATE || commonest > count / FACE_COUNT + 1));
}

/* It stands over the front face, so it is indented by the width of the left one. */
static bool is_top_of_net(text_cursor line, const sticker_text *stickers,
                          const sticker_shape *shape) {
    size_t indent = 0;
    for (; ascii_index(" \t,", cursor_peek(line)) >= 0; line.at++) {
        indent += *line.at == ' ' ? 1 : 2;
    }
    return stickers->count >= CUBE_MIN_SIZE && stickers->count <= CUBE_MAX_SIZE &&
           shape->amounts == 0 && indent >= cursor_left(cursor_trimmed(line));
}

/* Moves with a slip in them. A time, a name or a heading would come before the first move. */
static bool attempts_moves(text_cursor line) {
    cursor_skip_blank(&line);
    cursor_take_list_number(&line);
    const word_count words = case_name_count_words(line);
    cursor_skip_spaces(&line);
    return case_name_count_words(cursor_take_run(&line)).moves > 0 && words.prose == 0 &&
           2 * words.moves >= words.all;
}

bool cube_layout_stands_alone(text_cursor line) {
    sticker_text stickers;
    sticker_shape shape;
    stickers_scan(line, &stickers, &shape);
    if (sheet_is_heading(line) || is_one_face(&stickers, &shape) ||
        is_top_of_net(line, &stickers, &shape)) {
        return false;
    }
    switch (kind_of(line)) {
    case TEXT_UNREADABLE:
        return cursor_left(line) > READER_MAX_TEXT || link_is_address(line) ||
               (attempts_moves(line) && !sheet_line_has_name(line) &&
                !cube_layout_ends_in_comment(line, false));
    case TEXT_IMPOSSIBLE_STATE:
        return is_whole_state(line, stickers.count);
    default:
        return true;
    }
}

/* ---- Comments ---- */

bool cube_layout_ends_in_comment(text_cursor line, bool open) {
    if (!open && memchr(line.at, '*', cursor_left(line)) == NULL) {
        return false;
    }
    while (!cursor_at_end(line)) {
        if (cursor_take_word(&line, open ? "*/" : "/*")) {
            open = !open;
        } else if (!open && (cursor_take(&line, '#') || cursor_take_word(&line, "//"))) {
            return false;
        } else {
            line.at++;
        }
    }
    return open;
}

void cube_layout_count_line(comment_count *count, text_cursor line) {
    count->lines++;
    for (text_cursor part = cursor_take_until(&line, '/'); !cursor_at_end(line);
         part = cursor_take_until(&line, '/')) {
        const bool in_link = !cursor_at_end(part) && part.end[-1] == ':';
        if (cursor_take(&line, '/') && !in_link) {
            count->commented++;
            return;
        }
    }
}

bool cube_layout_is_reconstructions(comment_count count) {
    return count.lines > 1 && 2 * count.commented > count.lines;
}

/* ---- One state over several lines ---- */

static text_cursor joined_text(const layout_survey *survey) {
    return cursor_over(survey->joined.bytes, survey->joined.length);
}

static text_kind kind_of_joined(const layout_survey *survey) {
    return survey->filled_lines > 1 ? kind_of(joined_text(survey)) : TEXT_MOVES;
}

/* Whether the lines so far, of which none is a state, are about a big one together. */
static bool joins_as_big_state(const layout_survey *survey) {
    return !survey->holds_cube && survey->symbols > MOST_NEAR_A_STATE &&
           kind_of_joined(survey) >= TEXT_IMPOSSIBLE_STATE;
}

/* Says whether the lines may yet be one state. */
static bool join_line(layout_survey *survey, text_cursor line) {
    const bool is_blank = cursor_is_blank(line);
    survey->found.state_blocks =
        survey->found.state_blocks || (is_blank && kind_of_joined(survey) == TEXT_STATE);
    text_buffer_add(&survey->joined, line.at, cursor_left(line));
    text_buffer_add_string(&survey->joined, "\n");

    sticker_text stickers;
    sticker_shape shape;
    stickers_scan(line, &stickers, &shape);
    survey->filled_lines += !is_blank;
    survey->faces += stickers.count == FACE_OF_3X3 && is_one_face(&stickers, &shape);
    survey->has_uneven_lines |=
        !is_blank && stickers.count * (survey->filled_lines - 1) != survey->symbols;
    survey->holds_cube |= is_whole_state(line, stickers.count);

    text_cursor text = joined_text(survey);
    const bool is_second_block = survey->found.state_blocks && !is_blank;
    const size_t most = is_second_block ? MOST_NEAR_A_STATE : MOST_KEPT_SYMBOLS;
    const bool is_stickers = stickers_scan(text, &stickers, &shape) && stickers.count <= most;
    survey->is_net = shape.is_net;
    survey->symbols = stickers.count;
    survey->starts_as_big_state =
        survey->starts_as_big_state || (is_stickers && joins_as_big_state(survey));
    cursor_skip_blank(&text);
    return cursor_left(text) < STATE_TEXT_LIMIT && (is_stickers || side_list_starts(text)) &&
           !(survey->filled_lines == 1 && kind_of(line) == TEXT_STATE);
}

/* A few short cubes can add up to about as many letters, and must not be refused as one. */
static bool is_meant_as_one_state(const layout_survey *survey) {
    if (survey->symbols > MOST_NEAR_A_STATE && !side_list_starts(joined_text(survey))) {
        const size_t size = (size_t)stickers_size_of(survey->symbols);
        const bool by_faces_or_rows =
            survey->filled_lines == FACE_COUNT || survey->filled_lines == FACE_COUNT * size;
        sticker_row odd;
        return survey->is_net || (size != 0 && by_faces_or_rows && !survey->has_uneven_lines) ||
               (stickers_find_odd_row(joined_text(survey), &odd) && odd.size > PIECES_MAX_SIZE);
    }
    const bool by_faces =
        survey->faces == survey->filled_lines ||
        (survey->filled_lines >= FACE_COUNT - 1 && survey->symbols >= FEWEST_NEAR_A_STATE);
    return !survey->holds_cube && (stickers_size_of(survey->symbols) != 0 || by_faces ||
                                   side_list_starts(joined_text(survey)));
}

static void judge_state(const layout_survey *survey, cube_layout *layout) {
    const text_kind kind = survey->is_no_state ? TEXT_MOVES : kind_of_joined(survey);
    if (kind == TEXT_STATE ||
        (kind == TEXT_IMPOSSIBLE_STATE && !layout->state_blocks && is_meant_as_one_state(survey))) {
        layout->state_lines = survey->lines;
        layout->state_blocks = false;
    } else {
        layout->resembles_state = survey->starts_as_big_state ||
                                  (!survey->holds_cube && survey->symbols <= MOST_NEAR_A_STATE &&
                                   (kind == TEXT_DOUBTFUL_MOVES || kind == TEXT_IMPOSSIBLE_STATE));
    }
}

/* ---- The survey ---- */

bool layout_survey_add(layout_survey *survey, text_cursor line) {
    const bool is_filled = !survey->in_comment && !cursor_is_blank(line);
    survey->in_comment = cube_layout_ends_in_comment(line, survey->in_comment);
    survey->lines++;
    const bool is_heading = is_filled && sheet_is_heading(line);
    if (!survey->is_no_state && !(is_heading && survey->filled_lines == 0)) {
        survey->is_no_state = !join_line(survey, line);
    }
    if (is_filled && !survey->in_comment) {
        const named_text named = case_name_before(line);
        survey->found.scramble_headings +=
            case_name_is_certain(named) && write_up_names_scramble(named.name);
        if (!is_heading) {
            cube_layout_count_line(&survey->found.comments, line);
        }
        survey->is_no_sheet =
            survey->is_no_sheet || !sheet_survey_add(&survey->sheet, line, survey->lines);
    }
    return !survey->is_no_state || !survey->is_no_sheet;
}

bool layout_survey_finish(layout_survey *survey, cube_layout *layout) {
    *layout = survey->found;
    judge_state(survey, layout);
    if (layout->state_lines == 0 && !layout->state_blocks) {
        layout->sheet = sheet_survey_result(&survey->sheet);
        layout->resembles_state &= layout->sheet.entries == 0;
    }
    const bool had_memory = !survey->joined.failed && !survey->sheet.table.row.text.failed;
    text_buffer_free(&survey->joined);
    csv_row_free(&survey->sheet.table.row);
    *survey = (layout_survey){0};
    return had_memory;
}
