#include "records/times/log_line.h"

#include "core/base/array.h"

#include <inttypes.h>

enum { MOST_TEXTS = 7 };

/* Tabs part the fields, and the last is a full stop. A line that was cut short lacks it, and so is
 * never mistaken for another. */
static const char *const kind_words[] = {
    [TIMES_ADD] = "solve",       [TIMES_PENALTY] = "penalty", [TIMES_DELETE] = "delete",
    [TIMES_RESTORE] = "restore", [TIMES_AMEND] = "amend",     [TIMES_MOVE] = "move",
    [TIMES_COMMENT] = "comment", [TIMES_CORRECT] = "correct", [TIMES_NAME] = "name",
    [TIMES_MERGE] = "merge",     [TIMES_DROP] = "drop",       [TIMES_REVIVE] = "revive",
    [TIMES_CHOOSE] = "choose"};
static const char *const penalty_words[] = {
    [PENALTY_NONE] = "ok", [PENALTY_PLUS_TWO] = "+2", [PENALTY_DNF] = "dnf"};

static bool is_whole_solve(times_change_kind kind) {
    return kind == TIMES_ADD || kind == TIMES_AMEND;
}

static bool is_empty(const char *text) {
    return text == NULL || text[0] == '\0';
}

static bool has_details(const times_change *change) {
    return is_whole_solve(change->kind) &&
           !(is_empty(change->solve.phases) && is_empty(change->solve.recording));
}

/* Of its session's key, its text and its puzzle, how many a change to a session has. */
static size_t text_count(times_change_kind kind) {
    return kind == TIMES_NAME ? 3 : kind == TIMES_MERGE || kind == TIMES_CHOOSE ? 2 : 1;
}

int log_line_version(const times_change *change) {
    if (change->kind >= TIMES_COMMENT) {
        return 3;
    }
    return change->kind == TIMES_AMEND || change->kind == TIMES_MOVE || has_details(change) ? 2 : 1;
}

static void write_text(const char *text, text_buffer *lines) {
    while (!is_empty(text)) {
        size_t plain = 0;
        while ((uint8_t)text[plain] >= 0x20 && text[plain] != '\\' && text[plain] != 0x7F) {
            plain++;
        }
        text_buffer_add_as_utf8(lines, text, plain);
        text += plain;
        if (*text != '\0') {
            text_buffer_format(lines, "\\x%02x", (unsigned)*text++);
        }
    }
    text_buffer_add_string(lines, "\t");
}

static void write_session_change(const times_change *change, text_buffer *lines) {
    const char *const texts[] = {change->session, change->text, change->puzzle};
    for (size_t i = 0; i < text_count(change->kind); i++) {
        write_text(texts[i], lines);
    }
    if (change->kind == TIMES_DROP) {
        text_buffer_format(lines, "%" PRIu32 "\t", change->count);
    }
}

static void write_solve_change(const times_change *change, text_buffer *lines) {
    const solve_record *solve = &change->solve;
    text_buffer_format(lines, "%016" PRIx64 "\t", solve->id);
    if (change->kind == TIMES_COMMENT) {
        write_text(change->text, lines);
    } else if (change->kind == TIMES_CORRECT) {
        text_buffer_format(lines, "%" PRIu32 "\t",
                           solve->ms < SOLVE_MAX_MS ? solve->ms : SOLVE_MAX_MS);
    }
    if (is_whole_solve(change->kind) || change->kind == TIMES_PENALTY) {
        write_text(penalty_words[solve->penalty], lines);
    }
    if (is_whole_solve(change->kind)) {
        text_buffer_format(lines, "%" PRIu32 "\t%" PRId64 "\t%" PRIu32 "\t",
                           solve->ms < SOLVE_MAX_MS ? solve->ms : SOLVE_MAX_MS,
                           solve->date > 0 ? solve->date : 0, solve->move_count);
        const char *const texts[] = {change->session, change->puzzle, solve->scramble, solve->moves,
                                     solve->comment};
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            write_text(texts[i], lines);
        }
    }
    if (has_details(change)) {
        write_text(solve->phases, lines);
        write_text(solve->recording, lines);
    }
}

void log_line_write(const times_change *change, text_buffer *lines) {
    write_text(kind_words[change->kind], lines);
    (times_change_is_to_solve(change) ? write_solve_change : write_session_change)(change, lines);
    text_buffer_add_string(lines, ".\n");
}

static bool is_full_stop(text_cursor rest) {
    return (cursor_left(rest) == 1 && *rest.at == '.') || cursor_is_word(cursor_trimmed(rest), ".");
}

/* Opening a long log is mostly this. A field that is too short to overflow needs no division, and
 * no branch on each digit, which for a random id could not be predicted. */
static bool take_number(text_cursor *line, unsigned base, uint64_t largest, uint64_t *number) {
    static const uint8_t successors[256] = {['0'] = 1, 2,  3,          4,  5,  6,  7,  8,
                                            9,         10, ['a'] = 11, 12, 13, 14, 15, 16};
    const text_cursor field = cursor_take_until(line, '\t');
    if (cursor_at_end(field) || cursor_left(field) > 16) {
        return cursor_is_number(field, base, largest, number);
    }
    uint64_t value = 0;
    bool is_valid = true;
    for (const char *at = field.at; at < field.end; at++) {
        const unsigned digit = successors[(uint8_t)*at] - 1U;
        is_valid &= digit < base;
        value = value * base + digit;
    }
    *number = value;
    return is_valid && value <= largest;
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

/* Adds the field and a NUL to `texts`. */
static bool take_text(text_cursor *line, text_buffer *texts) {
    if (cursor_at_end(*line) || cursor_take(line, '\t')) { /* as most are */
        text_buffer_add(texts, "", 1);
        return true;
    }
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
            !cursor_is_number(cursor_over(field.at, 2), 16, 0x7F, &code) || code == 0) {
            return false;
        }
        text_buffer_add_character(texts, (uint32_t)code);
        field.at += 2;
    }
}

/* The last few, which are `optional`, may be left out. */
static bool take_texts(text_cursor *line, const char **const *fields, size_t count, size_t optional,
                       text_buffer *texts) {
    size_t starts[MOST_TEXTS];
    text_buffer_clear(texts);
    for (size_t i = 0; i < count; i++) {
        starts[i] = texts->length;
        const bool is_left_out = i >= count - optional && is_full_stop(*line);
        text_cursor nothing = cursor_of("");
        if (!take_text(is_left_out ? &nothing : line, texts) || texts->failed) {
            return false;
        }
    }
    for (size_t i = 0; i < count; i++) {
        *fields[i] = texts->bytes + starts[i];
    }
    return true;
}

static bool take_solve(text_cursor *line, times_change *change, text_buffer *texts) {
    solve_record *solve = &change->solve;
    uint64_t ms = 0;
    uint64_t date = 0;
    uint64_t move_count = 0;
    if (!take_number(line, 10, SOLVE_MAX_MS, &ms) || !take_number(line, 10, INT64_MAX, &date) ||
        !take_number(line, 10, UINT32_MAX, &move_count)) {
        return false;
    }
    solve->ms = (uint32_t)ms;
    solve->date = (int64_t)date;
    solve->move_count = (uint32_t)move_count;

    const char **const fields[] = {&change->session, &change->puzzle, &solve->scramble,
                                   &solve->moves,    &solve->comment, &solve->phases,
                                   &solve->recording};
    return take_texts(line, fields, COUNT_OF(fields), 2, texts);
}

static bool take_session_change(text_cursor *line, times_change *change, text_buffer *texts) {
    const char **const fields[] = {&change->session, &change->text, &change->puzzle};
    uint64_t count = 0;
    if (!take_texts(line, fields, text_count(change->kind), 0, texts) ||
        (change->kind == TIMES_DROP && !take_number(line, 10, UINT32_MAX, &count))) {
        return false;
    }
    change->count = (uint32_t)count;
    return true;
}

bool log_line_read(text_cursor line, times_change *change, text_buffer *texts) {
    const int kind = take_choice(&line, kind_words, COUNT_OF(kind_words));
    *change = (times_change){.kind = kind >= 0 ? (times_change_kind)kind : TIMES_ADD};
    if (!times_change_is_to_solve(change)) {
        return take_session_change(&line, change, texts) && is_full_stop(line);
    }
    if (kind < 0 || !take_number(&line, 16, UINT64_MAX, &change->solve.id) ||
        change->solve.id == 0) {
        return false;
    }
    if (kind == TIMES_CORRECT) {
        uint64_t ms = 0;
        const bool has_time = take_number(&line, 10, SOLVE_MAX_MS, &ms);
        change->solve.ms = (uint32_t)ms;
        return has_time && is_full_stop(line);
    }
    if (kind == TIMES_COMMENT) {
        const char **const comment = &change->text;
        return take_texts(&line, &comment, 1, 0, texts) && is_full_stop(line);
    }
    if (is_whole_solve(change->kind) || kind == TIMES_PENALTY) {
        const int penalty = take_choice(&line, penalty_words, COUNT_OF(penalty_words));
        if (penalty < 0) {
            return false;
        }
        change->solve.penalty = (solve_penalty)penalty;
    }
    return (!is_whole_solve(change->kind) || take_solve(&line, change, texts)) &&
           is_full_stop(line);
}
