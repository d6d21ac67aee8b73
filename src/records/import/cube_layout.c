#include "records/import/cube_layout.h"

#include "core/text/read/stickers.h"
#include "core/text/reader.h"

#include <string.h>

enum { STATE_TEXT_LIMIT = 1 << 13 };

typedef enum { TEXT_UNREADABLE, TEXT_MOVES, TEXT_IMPOSSIBLE_STATE, TEXT_STATE } text_kind;

static text_kind kind_of(text_cursor text) {
    cube_reading reading = {0};
    const rubik_status status = reader_read_cube(text.at, cursor_left(text), 3, &reading, NULL);
    const bool is_state = reading.is_state;
    reader_free_reading(&reading);
    if (status == RUBIK_OK) {
        return is_state ? TEXT_STATE : TEXT_MOVES;
    }
    return status == RUBIK_IMPOSSIBLE_CUBE || stickers_are_six_strings(text) ? TEXT_IMPOSSIBLE_STATE
                                                                             : TEXT_UNREADABLE;
}

bool cube_layout_is_cube(text_cursor line) {
    return kind_of(line) != TEXT_UNREADABLE;
}

/* Whether more lines could make one state of this text. */
static bool may_grow_into_state(text_cursor text, const sticker_text *stickers) {
    cursor_skip_blank(&text);
    const bool opens_list =
        stickers_are_six_strings(text) || (cursor_take(&text, '[') && cursor_is_blank(text));
    return cursor_left(text) < STATE_TEXT_LIMIT &&
           (stickers->plain ? stickers->count <= MOST_NEAR_A_STATE : opens_list);
}

/* Somebody who types a face of nine letters has five more to come, however slowly. */
static bool is_typing_faces(text_cursor line, size_t lines, size_t count) {
    const size_t face = STICKERS_OF_3X3 / FACE_COUNT;
    return lines < FACE_COUNT && count == lines * face && cursor_left(cursor_trimmed(line)) == face;
}

/* Lines that might make one state. */
typedef struct {
    text_buffer text;
    size_t filled_lines;
    sticker_text stickers;
    bool holds_cube; /* one of them is a whole state, if perhaps a wrong one */
} joined_lines;

static text_cursor joined_text(const joined_lines *state) {
    return cursor_over(state->text.bytes, state->text.length);
}

/* Whether a line of so many letters is a state, right or wrong, and not three or four faces. */
static bool is_whole_state(size_t count) {
    const size_t face = STICKERS_OF_3X3 / FACE_COUNT;
    return count >= FEWEST_NEAR_A_STATE && count != 3 * face && count != 4 * face;
}

static bool add_line(joined_lines *state, text_cursor line) {
    const size_t before = state->stickers.count;
    text_buffer_add(&state->text, line.at, cursor_left(line));
    text_buffer_add_string(&state->text, "\n");
    stickers_scan(joined_text(state), &state->stickers);
    state->filled_lines += !cursor_is_blank(line);
    state->holds_cube |=
        is_whole_state(state->stickers.count - before) ||
        (stickers_are_six_strings(line) && memchr(line.at, ']', cursor_left(line)) != NULL);
    return may_grow_into_state(joined_text(state), &state->stickers);
}

static text_kind kind_of_joined(const joined_lines *state) {
    return state->filled_lines > 1 ? kind_of(joined_text(state)) : TEXT_MOVES;
}

/* A few short cubes can add up to about as many letters, and must not be refused as one. */
static bool is_meant_as_one_state(const joined_lines *state) {
    const bool whole = state->stickers.count == (size_t)sticker_count(2) ||
                       state->stickers.count == (size_t)sticker_count(3);
    const bool by_faces =
        state->filled_lines >= FACE_COUNT - 1 && state->stickers.count >= FEWEST_NEAR_A_STATE;
    return !state->holds_cube &&
           (whole || by_faces || stickers_are_six_strings(joined_text(state)));
}

state_layout cube_layout_of_states(line_reader *lines) {
    state_layout layout = {0};
    joined_lines state = {0};
    bool may_grow = true;
    bool waits = false;
    text_cursor line;
    while (may_grow && (waits ? line_reader_next(lines, &line) : line_reader_look(lines, &line))) {
        layout.state_blocks =
            layout.state_blocks || (cursor_is_blank(line) && kind_of_joined(&state) == TEXT_STATE);
        may_grow =
            add_line(&state, line) && !(state.filled_lines == 1 && kind_of(line) == TEXT_STATE);
        waits = is_typing_faces(line, state.filled_lines, state.stickers.count);
    }
    const text_kind kind = may_grow ? kind_of_joined(&state) : TEXT_MOVES;
    if (kind == TEXT_STATE ||
        (kind == TEXT_IMPOSSIBLE_STATE && !layout.state_blocks && is_meant_as_one_state(&state))) {
        layout = (state_layout){.state_lines = lines->number};
    } else {
        layout.resembles_state = may_grow && state.filled_lines > 1 && !state.holds_cube &&
                                 state.stickers.resembles_state;
    }
    if (state.text.failed) {
        lines->status = error_no_memory(&lines->error);
    }
    text_buffer_free(&state.text);
    line_reader_rewind(lines);
    return layout;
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

comment_count cube_layout_count_start(line_reader *lines) {
    comment_count count = {0};
    for (text_cursor line; line_reader_look(lines, &line);) {
        if (!cursor_is_blank(line)) {
            cube_layout_count_line(&count, line);
        }
    }
    line_reader_rewind(lines);
    return count;
}
