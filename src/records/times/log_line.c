#include "records/times/log_line.h"

#include "core/base/array.h"

#include <inttypes.h>
#include <string.h>

static const char *const kind_words[] = {[TIMES_ADD] = "solve",
                                         [TIMES_PENALTY] = "penalty",
                                         [TIMES_DELETE] = "delete",
                                         [TIMES_RESTORE] = "restore"};
static const char *const penalty_words[] = {
    [PENALTY_NONE] = "ok", [PENALTY_PLUS_TWO] = "+2", [PENALTY_DNF] = "dnf"};

static void write_text(const char *text, text_buffer *lines) {
    text_cursor rest = cursor_over(text, text != NULL ? strlen(text) : 0);
    while (!cursor_at_end(rest)) {
        const uint32_t character = cursor_next(&rest);
        if (character < 0x20 || character == '\\' || character == 0x7F) {
            text_buffer_format(lines, "\\x%02x", character);
        } else {
            text_buffer_add_character(lines, character);
        }
    }
    text_buffer_add_string(lines, "\t");
}

void log_line_write(const times_change *change, text_buffer *lines) {
    const solve_record *solve = &change->solve;
    text_buffer_format(lines, "%s\t%016" PRIx64 "\t", kind_words[change->kind], solve->id);
    if (change->kind == TIMES_ADD || change->kind == TIMES_PENALTY) {
        write_text(penalty_words[solve->penalty], lines);
    }
    if (change->kind == TIMES_ADD) {
        text_buffer_format(lines, "%" PRIu32 "\t%" PRId64 "\t%" PRIu32 "\t",
                           solve->ms < SOLVE_MAX_MS ? solve->ms : SOLVE_MAX_MS,
                           solve->date > 0 ? solve->date : 0, solve->move_count);
        const char *const texts[] = {change->session, change->puzzle, solve->scramble, solve->moves,
                                     solve->comment};
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            write_text(texts[i], lines);
        }
    }
    text_buffer_add_string(lines, ".\n");
}

static int take_choice(text_cursor *line, const char *const *words, size_t count) {
    const text_cursor field = cursor_take_until(line, '\t');
    for (size_t i = 0; i < count; i++) {
        if (cursor_is_word(field, words[i])) {
            return (int)i;
        }
    }
    return -1;
}

static bool read_number(text_cursor field, unsigned base, uint64_t largest, uint64_t *number) {
    bool valid = !cursor_at_end(field);
    for (*number = 0; valid && !cursor_at_end(field);) {
        const uint64_t digit = (uint64_t)ascii_index("0123456789abcdef", cursor_next(&field));
        valid = digit < base && *number <= (largest - digit) / base;
        *number = *number * base + digit;
    }
    return valid;
}

/* Adds the field and a NUL to `texts`. */
static bool take_text(text_cursor *line, text_buffer *texts) {
    text_cursor field = cursor_take_until(line, '\t');
    for (;;) {
        const text_cursor plain = cursor_take_until(&field, '\\');
        text_buffer_add_as_utf8(texts, plain.at, cursor_left(plain));
        if (plain.end == field.end) {
            text_buffer_add(texts, "", 1);
            return true;
        }
        uint64_t code = 0;
        if (!cursor_take(&field, 'x') || cursor_left(field) < 2 ||
            !read_number(cursor_over(field.at, 2), 16, 0x7F, &code) || code == 0) {
            return false;
        }
        text_buffer_add_character(texts, (uint32_t)code);
        field.at += 2;
    }
}

static bool take_solve(text_cursor *line, times_change *change, text_buffer *texts) {
    solve_record *solve = &change->solve;
    uint64_t ms = 0;
    uint64_t date = 0;
    uint64_t move_count = 0;
    if (!read_number(cursor_take_until(line, '\t'), 10, SOLVE_MAX_MS, &ms) ||
        !read_number(cursor_take_until(line, '\t'), 10, INT64_MAX, &date) ||
        !read_number(cursor_take_until(line, '\t'), 10, UINT32_MAX, &move_count)) {
        return false;
    }
    solve->ms = (uint32_t)ms;
    solve->date = (int64_t)date;
    solve->move_count = (uint32_t)move_count;

    const char **const fields[] = {&change->session, &change->puzzle, &solve->scramble,
                                   &solve->moves, &solve->comment};
    size_t starts[COUNT_OF(fields)];
    text_buffer_clear(texts);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        starts[i] = texts->length;
        if (!take_text(line, texts) || texts->failed) {
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        *fields[i] = texts->bytes + starts[i];
    }
    return true;
}

bool log_line_read(text_cursor line, times_change *change, text_buffer *texts) {
    const int kind = take_choice(&line, kind_words, COUNT_OF(kind_words));
    *change = (times_change){.kind = kind >= 0 ? (times_change_kind)kind : TIMES_ADD};
    if (kind < 0 ||
        !read_number(cursor_take_until(&line, '\t'), 16, UINT64_MAX, &change->solve.id) ||
        change->solve.id == 0) {
        return false;
    }
    if (kind == TIMES_ADD || kind == TIMES_PENALTY) {
        const int penalty = take_choice(&line, penalty_words, COUNT_OF(penalty_words));
        if (penalty < 0) {
            return false;
        }
        change->solve.penalty = (solve_penalty)penalty;
    }
    return (kind != TIMES_ADD || take_solve(&line, change, texts)) &&
           cursor_is_word(cursor_trimmed(line), ".");
}
