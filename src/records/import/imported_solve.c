#include "records/import/imported_solve.h"

#include "core/base/safe_text.h"
#include "records/times/puzzle_type.h"

#define NO_PHASE UINT32_MAX

void imported_solve_start(imported_solve *solve, uint32_t line) {
    solve->status = RUBIK_OK;
    solve->line = line;
    solve->number = 0;
    solve->time = (written_time){0};
    solve->date = (written_date){0};
    solve->move_count = 0;
    solve->phase_start = NO_PHASE;
    text_buffer_clear(&solve->scramble);
    text_buffer_clear(&solve->comment);
    text_buffer_clear(&solve->moves);
    text_buffer_clear(&solve->phases);
    text_buffer_clear(&solve->recording);
}

void imported_solve_free(imported_solve *solve) {
    text_buffer_free(&solve->scramble);
    text_buffer_free(&solve->comment);
    text_buffer_free(&solve->moves);
    text_buffer_free(&solve->phases);
    text_buffer_free(&solve->recording);
    text_buffer_free(&solve->session);
    text_buffer_free(&solve->puzzle);
}

bool imported_solve_has_failed(const imported_solve *solve) {
    return solve->scramble.failed || solve->comment.failed || solve->moves.failed ||
           solve->phases.failed || solve->recording.failed || solve->session.failed ||
           solve->puzzle.failed;
}

void imported_solve_refuse_text(imported_solve *solve, text_cursor text, const char *wanted) {
    char quoted[32];
    safe_text_write(text.at, cursor_left(text), quoted, sizeof quoted);
    IMPORTED_SOLVE_REFUSE(solve, "\"%s\" is not %s", quoted, wanted);
}

void imported_solve_set_puzzle(imported_solve *solve, text_cursor name) {
    const char *known = puzzle_type_named(name);
    name = known != NULL ? cursor_of(known) : name;
    text_buffer_clear(&solve->puzzle);
    text_buffer_add_as_utf8(&solve->puzzle, name.at, cursor_left(name));
    solve->has_session = !cursor_at_end(name);
    solve->size = puzzle_type_readable_size(text_buffer_text(&solve->puzzle));
}

void imported_solve_add_phase_start(imported_solve *solve, uint32_t start) {
    text_buffer_format(&solve->phases, "%s%u", solve->phases.length > 0 ? " " : "", start);
}

void imported_solve_add_phase(imported_solve *solve, text_cursor length) {
    const uint32_t start = solve->phase_start != NO_PHASE ? solve->phase_start : 0;
    uint32_t ms = 0;
    if (!written_time_take_seconds(&length, &ms) || !cursor_at_end(length) ||
        ms > SOLVE_MAX_MS - start) {
        solve->time.doubts |= TIME_LOST_ITS_PHASES;
        return;
    }
    if (solve->phase_start != NO_PHASE) {
        imported_solve_add_phase_start(solve, start);
    }
    solve->phase_start = start + ms;
}

bool imported_solve_take_time(imported_solve *solve, text_cursor *cursor, time_unit unit) {
    if (!written_time_take(cursor, unit, &solve->time)) {
        return false;
    }
    for (bool has_more = cursor_take(cursor, '='); has_more; has_more = cursor_take(cursor, '+')) {
        text_cursor length = *cursor;
        while (ascii_index("0123456789:.", cursor_peek(*cursor)) >= 0) {
            cursor->at++;
        }
        length.end = cursor->at;
        imported_solve_add_phase(solve, length);
    }
    return true;
}

bool imported_solve_is_likely(text_cursor line) {
    line = cursor_trimmed(line);
    text_cursor rest = line;
    if (written_date_read(cursor_take_until(&rest, ' ')).seconds != 0) {
        return false;
    }
    if (!cursor_take(&line, '"')) {
        cursor_take(&line, '(');
    }
    return cursor_take_number(&line, &(uint32_t){0}) > 0 &&
           ascii_index(".,:;\t\"", cursor_peek(line)) >= 0;
}
