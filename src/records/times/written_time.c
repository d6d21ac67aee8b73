#include "records/times/written_time.h"

#include "core/base/array.h"

enum { MS_PER_SECOND = 1000, HOUR_MS = 3600 * MS_PER_SECOND, DAY_MS = 24 * HOUR_MS };

typedef struct {
    uint64_t thousandths; /* of its last part's unit */
    int parts;            /* between its colons */
    bool has_fraction;
} written_number;

/* Hours and minutes are optional. A spreadsheet may have changed the point to a comma. */
static bool take_number(text_cursor *cursor, written_number *number) {
    *number = (written_number){0};
    uint64_t whole = 0;
    do {
        uint32_t part = 0;
        if (cursor_take_number(cursor, &part) == 0 || (number->parts > 0 && part >= 60)) {
            return false;
        }
        whole = whole * 60 + part;
    } while (++number->parts < 3 && cursor_take(cursor, ':'));
    number->thousandths = whole * 1000;
    number->has_fraction = cursor_left(*cursor) > 1 && ascii_is_digit((uint8_t)cursor->at[1]) &&
                           (cursor_take(cursor, '.') || cursor_take(cursor, ','));
    for (uint64_t unit = 100; number->has_fraction && ascii_is_digit(cursor_peek(*cursor));
         unit /= 10) {
        number->thousandths += unit * (cursor_next(cursor) - '0');
    }
    return true;
}

bool written_time_take_seconds(text_cursor *cursor, uint32_t *ms) {
    written_number number;
    const bool taken = take_number(cursor, &number);
    *ms = (uint32_t)number.thousandths;
    return taken && number.thousandths <= SOLVE_MAX_MS;
}

static bool take_whole_word(text_cursor *cursor, const char *word) {
    text_cursor ahead = *cursor;
    if (!cursor_take_word(&ahead, word) || ascii_is_alphanumeric(cursor_peek(ahead))) {
        return false;
    }
    *cursor = ahead;
    return true;
}

static time_unit take_unit(text_cursor *cursor, time_unit otherwise) {
    text_cursor ahead = *cursor;
    const bool is_apart = cursor_take(&ahead, ' ');
    const uint32_t first = cursor_peek(ahead);
    /* A capital is a move, and so may be an "s" that starts a scramble. */
    if (first == 'm' && take_whole_word(&ahead, "ms")) {
        *cursor = ahead;
        return UNIT_MILLISECONDS;
    }
    if (first == 's' && (take_whole_word(&ahead, "sec") || take_whole_word(&ahead, "seconds") ||
                         (take_whole_word(&ahead, "s") && (!is_apart || cursor_at_end(ahead))))) {
        *cursor = ahead;
        return UNIT_SECONDS;
    }
    return otherwise;
}

/* Milliseconds in groups, as in "102,464". Nobody means a fraction of one by that. */
static bool take_groups(text_cursor *cursor, uint32_t *ms) {
    text_cursor ahead = *cursor;
    uint32_t group = 0;
    const size_t digits = cursor_take_number(&ahead, &group);
    uint64_t total = group;
    int groups = 1;
    for (text_cursor next = ahead; groups < 3 && ascii_index(",. '", cursor_next(&next)) >= 0 &&
                                   cursor_take_number(&next, &group) == 3;
         groups++) {
        total = total * 1000 + group;
        ahead = next;
    }
    if (digits < 1 || digits > 3 || groups == 1 || !cursor_at_end(ahead)) {
        return false;
    }
    *cursor = ahead;
    *ms = (uint32_t)total;
    return true;
}

static bool take_duration(text_cursor *cursor, time_unit unit, written_time *time) {
    if (unit == UNIT_MILLISECONDS && take_groups(cursor, &time->ms)) {
        return true;
    }
    written_number number;
    if (!take_number(cursor, &number)) {
        return false;
    }
    unit = take_unit(cursor, unit);
    uint64_t ms = number.thousandths;
    /* A program that knows only reals writes milliseconds as 12340.0. */
    const bool is_whole = !number.has_fraction || (ms % 1000 == 0 && ms >= HOUR_MS);
    if (number.parts == 1 && (unit == UNIT_MILLISECONDS || (unit == UNIT_UNSAID && is_whole))) {
        ms /= 1000;
        time->doubts |= unit == UNIT_UNSAID ? TIME_HAS_NO_UNIT : 0;
    }
    if (number.parts == 3 && ms >= (number.has_fraction ? 3 * HOUR_MS : HOUR_MS) && ms < DAY_MS) {
        time->doubts |= TIME_MAY_BE_CLOCK;
    }
    time->ms = (uint32_t)ms;
    return ms <= SOLVE_MAX_MS;
}

void written_time_add_penalty(written_time *time, solve_penalty penalty) {
    if (penalty == PENALTY_PLUS_TWO && time->penalty == PENALTY_NONE) {
        time->doubts |= TIME_GAINS_PENALTY;
    }
    time->penalty = penalty > time->penalty ? penalty : time->penalty;
}

bool written_time_take_penalty(text_cursor *cursor, written_time *time) {
    text_cursor ahead = *cursor;
    cursor_skip_spaces(&ahead);
    const bool opened = cursor_take(&ahead, '(');
    const bool is_dnf = take_whole_word(&ahead, "DNF");
    if ((!is_dnf && !take_whole_word(&ahead, "+2")) || (opened && !cursor_take(&ahead, ')')) ||
        ascii_index(is_dnf ? "(" : ".:", cursor_peek(ahead)) >= 0) {
        return false; /* DNF(13.10) is a result of its own, and +2.50 is no penalty */
    }
    written_time_add_penalty(time, is_dnf ? PENALTY_DNF : PENALTY_PLUS_TWO);
    *cursor = ahead;
    return true;
}

/* What follows "DNF": nothing, or the time in brackets. */
static bool take_unfinished(text_cursor *cursor, time_unit unit, written_time *time) {
    time->penalty = PENALTY_DNF;
    if (cursor_take(cursor, '(')) {
        return take_duration(cursor, unit, time) && cursor_take(cursor, ')');
    }
    text_cursor ahead = *cursor;
    written_time apart = *time;
    if (cursor_take_word(&ahead, " (") && take_duration(&ahead, unit, &apart) &&
        cursor_take(&ahead, ')')) {
        *cursor = ahead;
        *time = apart;
    }
    return true;
}

/* csTimer's "14.20+" has the two seconds in it. */
static bool take_included_penalty(text_cursor *cursor, written_time *time) {
    if (!cursor_take(cursor, '+')) {
        return true;
    }
    const uint64_t ms = (uint64_t)time->ms * (time->doubts & TIME_HAS_NO_UNIT ? MS_PER_SECOND : 1);
    *time = (written_time){(uint32_t)ms - PLUS_TWO_MS, PENALTY_PLUS_TWO, 0};
    return ms >= PLUS_TWO_MS && ms <= SOLVE_MAX_MS;
}

bool written_time_take(text_cursor *cursor, time_unit unit, written_time *time) {
    *time = (written_time){0};
    if (cursor_take_word(cursor, "DNF") || cursor_take_word(cursor, "DNS")) {
        return take_unfinished(cursor, unit, time);
    }
    return take_duration(cursor, unit, time) &&
           (written_time_take_penalty(cursor, time) || take_included_penalty(cursor, time));
}

bool written_time_read(text_cursor text, time_unit unit, written_time *time) {
    const bool dropped = cursor_take(&text, '(');
    return written_time_take(&text, unit, time) && (!dropped || cursor_take(&text, ')')) &&
           cursor_at_end(text);
}

bool written_time_read_penalty(text_cursor text, solve_penalty *penalty) {
    static const char *const words[][12] = {
        [PENALTY_NONE] = {"", "0", "0.0", "-", "ok", "none", "no", "false", "N/A", "NaN", "null"},
        [PENALTY_PLUS_TWO] = {"+2", "2", "2.0", "2000", "+", "+2s", "+ 2", "plus2", "plus 2",
                              "plustwo", "plus_two"},
        [PENALTY_DNF] = {"DNF", "DNS", "-1"}};
    for (size_t kind = 0; kind < COUNT_OF(words); kind++) {
        for (const char *const *word = words[kind]; *word != NULL; word++) {
            if (cursor_is_word(text, *word)) {
                *penalty = (solve_penalty)kind;
                return true;
            }
        }
    }
    return false;
}
