#include "records/import/formats/table_row.h"

#include "records/import/json_walk.h"
#include "records/times/loose_name.h"
#include "records/times/puzzle_type.h"

#include <string.h>

static const table_timer *timer_of(table_row row) {
    static const table_timer somebody = {0};
    return row.layout->timer != NULL ? row.layout->timer : &somebody;
}

text_cursor table_row_field(table_row row, column_kind kind) {
    return csv_row_field(row.fields, row.layout->places[kind]);
}

/* Programs have their own words for an empty field. */
static text_cursor text_of(table_row row, column_kind kind) {
    const text_cursor field = table_row_field(row, kind);
    const bool is_nothing = cursor_is_word(field, "NaN") || cursor_is_word(field, "null");
    return is_nothing ? cursor_of("") : field;
}

/* The last column of phases stands for those that a missing header would name. */
static column_kind kind_at(table_row row, size_t place) {
    const table_layout *layout = row.layout;
    const column_kind last = layout->columns[layout->width].kind;
    return place <= layout->width ? layout->columns[place].kind
           : last == COLUMN_PHASE ? COLUMN_PHASE
                                  : COLUMN_UNKNOWN;
}

/* ---- The result ---- */

static bool read_time(table_row row, size_t place, written_time *time) {
    const time_unit unit = row.layout->columns[place].unit;
    return written_time_read(csv_row_field(row.fields, place),
                             unit != UNIT_UNSAID ? unit : timer_of(row)->unit, time);
}

static bool read_flag(text_cursor field, bool *flag) {
    const loose_name word = loose_name_of(field);
    *flag = word.text[0] != '\0' &&
            loose_name_is_among(&word, "true t yes y x 1 10 2 +2 dnf wahr ja vrai verdadero");
    return *flag || word.text[0] == '\0' ||
           loose_name_is_among(&word, "false f no n 0 00 ok nan null falsch nein faux falso");
}

static bool read_penalty_word(table_row row, text_cursor field, solve_penalty *penalty) {
    uint64_t code = 0;
    if (!timer_of(row)->numbers_penalties || !cursor_is_number(field, 10, UINT32_MAX, &code)) {
        return written_time_read_penalty(field, penalty);
    }
    *penalty = code == 1 ? PENALTY_PLUS_TWO : code == 2 ? PENALTY_DNF : PENALTY_NONE;
    return code <= 2;
}

/* What the columns beside the time say. */
typedef struct {
    bool is_dnf;
    uint32_t plus_twos;
} row_penalties;

static row_penalties read_penalties(table_row row, imported_solve *solve) {
    solve_penalty unnamed = PENALTY_NONE;
    table_layout_read_plain_penalty(csv_row_field(row.fields, row.layout->unnamed_penalty),
                                    &unnamed);
    row_penalties found = {unnamed == PENALTY_DNF, unnamed == PENALTY_PLUS_TWO};
    uint32_t flagged = 0;
    for (size_t place = 1; place <= row.layout->width; place++) {
        const column_kind kind = kind_at(row, place);
        if (kind != COLUMN_DNF && kind != COLUMN_PLUS_TWO && kind != COLUMN_PENALTY &&
            kind != COLUMN_RESULT) {
            continue;
        }
        const text_cursor field = csv_row_field(row.fields, place);
        solve_penalty penalty = PENALTY_NONE;
        bool flag = false;
        if (kind == COLUMN_RESULT) {
            written_time result;
            penalty = read_time(row, place, &result) ? result.penalty : PENALTY_NONE;
            penalty = cursor_is_word(field, "+2") ? PENALTY_PLUS_TWO : penalty;
        } else if (kind == COLUMN_PENALTY && !read_penalty_word(row, field, &penalty)) {
            imported_solve_refuse_text(solve, field, "a penalty, such as OK, +2 or DNF");
        } else if (kind != COLUMN_PENALTY && !read_flag(field, &flag)) {
            imported_solve_refuse_text(solve, field, "true or false, as a penalty's column needs");
        }
        found.is_dnf |= penalty == PENALTY_DNF || (flag && kind == COLUMN_DNF);
        found.plus_twos |= penalty == PENALTY_PLUS_TWO;
        flagged += flag && kind == COLUMN_PLUS_TWO;
    }
    found.plus_twos = flagged > 0 ? flagged : found.plus_twos;
    return found;
}

/* A solve has at most one +2, so a second one is left in its time. */
static void add_plus_twos(table_row row, uint32_t count, written_time *time) {
    written_time other;
    const size_t *places = row.layout->places;
    const bool has_raw = read_time(row, places[COLUMN_RAW_TIME], &other);
    const bool is_included = has_raw ? time->ms > other.ms : timer_of(row)->adds_penalty;
    const bool is_shown = has_raw || (read_time(row, places[COLUMN_RESULT], &other) &&
                                      other.ms + (other.penalty != 0 ? PLUS_TWO_MS : 0) > time->ms);
    if (is_included || is_shown || (row.layout->timer != NULL && !row.layout->has_header)) {
        time->penalty = PENALTY_PLUS_TWO;
    } else {
        written_time_add_penalty(time, PENALTY_PLUS_TWO);
    }
    if (is_included) {
        time->ms -= time->ms < PLUS_TWO_MS ? time->ms : PLUS_TWO_MS;
    } else if (!(time->doubts & TIME_HAS_NO_UNIT) && time->ms < SOLVE_MAX_MS / 2) {
        time->ms += (count - 1) * PLUS_TWO_MS;
    }
}

/* Whether a second column of times differs from the first by the two seconds of a penalty. */
static bool shows_plus_two(table_row row, const written_time *time) {
    written_time other;
    const size_t *places = row.layout->places;
    return (read_time(row, places[COLUMN_RAW_TIME], &other) &&
            other.ms + PLUS_TWO_MS == time->ms) ||
           (read_time(row, places[COLUMN_RESULT], &other) && time->ms + PLUS_TWO_MS == other.ms);
}

static void read_result(table_row row, imported_solve *solve) {
    const row_penalties penalties = read_penalties(row, solve);
    const text_cursor field = csv_row_field(row.fields, row.time_place);
    written_time *time = &solve->time;
    text_cursor rest = field;
    if (!read_time(row, row.time_place, time) &&
        !(imported_solve_take_time(solve, &rest, UNIT_SECONDS) && cursor_at_end(rest))) {
        /* A solve that was given up may have no time. */
        if (!penalties.is_dnf || ascii_is_digit(cursor_peek(field))) {
            imported_solve_refuse_text(solve, field,
                                       "a time, such as 12.34, 1:02.50, 14.20+ or DNF(13.10)");
        } else if (!read_time(row, row.layout->places[COLUMN_RAW_TIME], time)) {
            *time = (written_time){0};
        }
    }
    if (penalties.is_dnf) {
        time->penalty = PENALTY_DNF;
    } else if (time->penalty == PENALTY_NONE &&
               (penalties.plus_twos > 0 || shows_plus_two(row, time))) {
        add_plus_twos(row, penalties.plus_twos > 0 ? penalties.plus_twos : 1, time);
    }
}

/* ---- Phases and moves ---- */

static void read_phases(table_row row, imported_solve *solve) {
    for (text_cursor steps = table_row_field(row, COLUMN_STEPS); !cursor_at_end(steps);) {
        text_cursor step = cursor_take_until(&steps, '|');
        cursor_take_until(&step, '=');
        imported_solve_add_phase(solve, step);
    }
    const table_layout *layout = row.layout;
    const bool goes_on =
        row.fields->count > layout->width && kind_at(row, row.fields->count) == COLUMN_PHASE;
    const size_t count = layout->phase_count + (goes_on ? row.fields->count - layout->width : 0);
    bool has_ended = false;
    written_time end = {0};
    for (size_t i = 0; count > 1 && i < count; i++) {
        const size_t place = i < layout->phase_count ? layout->phases[i]
                                                     : layout->width + 1 + i - layout->phase_count;
        const text_cursor field = csv_row_field(row.fields, place);
        if (!cursor_at_end(field) && kind_at(row, place) == COLUMN_PHASE) {
            imported_solve_add_phase(solve, field);
        } else if (!cursor_at_end(field)) {
            if (has_ended) {
                imported_solve_add_phase_start(solve, end.ms);
            }
            has_ended = written_time_read(field, UNIT_MILLISECONDS, &end);
            solve->time.doubts |= has_ended ? 0 : TIME_LOST_ITS_PHASES;
        }
    }
}

/* "R[0] U'[210]" becomes csTimer's [["R@0 U'@210", "333", 2]]. */
static void read_moves(table_row row, imported_solve *solve) {
    text_cursor written = text_of(row, COLUMN_MOVES);
    if (cursor_at_end(written)) {
        return;
    }
    text_buffer moves = {0};
    uint64_t count = 0;
    while (!cursor_at_end(written)) {
        text_cursor word = cursor_take_until(&written, ' ');
        text_cursor stamp = word;
        const text_cursor move = cursor_take_until(&stamp, '[');
        const text_cursor ms = cursor_take_until(&stamp, ']');
        const bool is_stamped =
            cursor_is_number(ms, 10, UINT32_MAX, &(uint64_t){0}) && cursor_at_end(stamp);
        word = is_stamped ? move : word;
        text_buffer_add_as_utf8(&moves, word.at, cursor_left(word));
        text_buffer_add(&moves, "@", is_stamped);
        text_buffer_add(&moves, ms.at, is_stamped ? cursor_left(ms) : 0);
        text_buffer_add(&moves, " ", !cursor_at_end(written));
        count += !cursor_at_end(word);
    }
    uint64_t turns = 0;
    count = cursor_is_number(table_row_field(row, COLUMN_TURNS), 10, UINT32_MAX, &turns) ? turns
                                                                                         : count;
    json_walk_add_encoded(&solve->recording,
                          moves.failed
                              ? NULL
                              : json_pack("[[ssI]]", text_buffer_text(&moves),
                                          puzzle_type_code(solve->size), (json_int_t)count));
    text_buffer_free(&moves);
}

/* ---- The rest ---- */

static void read_date(table_row row, imported_solve *solve) {
    const text_cursor day = text_of(row, COLUMN_DATE);
    const text_cursor clock = table_row_field(row, COLUMN_CLOCK);
    solve->date = written_date_of_field(day);
    if (solve->date.traits & DATE_UNREAD) {
        solve->date = written_date_of_day_count(day);
    }
    if ((solve->date.traits & DATE_IS_DAY) && written_date_is_clock(clock)) {
        const short_text both = short_text_of("%.*s %.*s", (int)cursor_left(day), day.at,
                                              (int)cursor_left(clock), clock.at);
        solve->date = written_date_read(cursor_of(both.text));
    }
}

static void add_comment(table_row row, text_cursor text, text_buffer *comment) {
    while (timer_of(row)->escapes_comments && memchr(text.at, '\\', cursor_left(text)) != NULL) {
        const text_cursor plain = cursor_take_until(&text, '\\');
        text_buffer_add_as_utf8(comment, plain.at, cursor_left(plain));
        if (cursor_take(&text, 'n') || cursor_take(&text, 'q')) {
            text_buffer_add_string(comment, text.at[-1] == 'n' ? "\n" : "\"");
        } else {
            cursor_take(&text, '\\');
            text_buffer_add_string(comment, "\\");
        }
    }
    text_buffer_add_as_utf8(comment, text.at, cursor_left(text));
}

/* A comment that ends the row may hold the separator, unquoted. Any other field too many means
 * that the columns have slipped, as with a decimal comma. */
static void read_comment(table_row row, imported_solve *solve) {
    const table_layout *layout = row.layout;
    add_comment(row, text_of(row, COLUMN_COMMENT), &solve->comment);
    for (size_t place = layout->width + 1; place <= row.fields->count; place++) {
        const text_cursor field = csv_row_field(row.fields, place);
        if (cursor_at_end(field) || kind_at(row, place) == COLUMN_PHASE) {
            continue;
        }
        if (layout->places[COLUMN_COMMENT] == layout->width) {
            text_buffer_format(&solve->comment, "%c ", layout->separator);
            add_comment(row, field, &solve->comment);
        } else if (layout->places[COLUMN_SCRAMBLE] == 0 ||
                   !table_layout_is_scramble(table_row_field(row, COLUMN_SCRAMBLE))) {
            IMPORTED_SOLVE_REFUSE(solve, "the row has %zu fields, and the table only %zu columns",
                                  place, layout->width);
        }
    }
}

static void read_session(table_row row, imported_solve *solve) {
    const table_timer *timer = timer_of(row);
    const text_cursor session = text_of(row, COLUMN_SESSION);
    /* 1.0 took every table that has scrambles for csTimer's. */
    solve->timer = timer->name != NULL                       ? timer->name
                   : row.layout->places[COLUMN_SCRAMBLE] > 0 ? "csTimer"
                                                             : NULL;
    text_buffer_clear(&solve->session);
    text_buffer_add_as_utf8(&solve->session, session.at, cursor_left(session));
    imported_solve_set_puzzle(solve, timer->puzzle != NULL ? cursor_of(timer->puzzle)
                                                           : text_of(row, COLUMN_PUZZLE));
}

static bool is_misread(table_row row, size_t place, const written_time *time) {
    const column_kind kind = kind_at(row, place);
    const bool is_second = kind != COLUMN_ATTEMPT && place != row.time_place &&
                           (kind == COLUMN_TIME || kind == COLUMN_RESULT);
    if (kind != COLUMN_UNKNOWN && !is_second) {
        return false;
    }
    const text_cursor field = csv_row_field(row.fields, place);
    written_time other;
    bool flag = false;
    solve_penalty penalty = PENALTY_NONE;
    if (place == row.layout->unnamed_penalty) {
        return !table_layout_read_plain_penalty(field, &penalty);
    }
    if (is_second && read_time(row, place, &other) &&
        (other.ms == time->ms || (kind == COLUMN_RESULT && time->penalty != PENALTY_NONE))) {
        return false;
    }
    if (kind == COLUMN_RESULT && written_time_read_penalty(field, &penalty)) {
        return penalty != PENALTY_NONE && penalty != time->penalty;
    }
    return !read_flag(field, &flag) || flag;
}

void table_row_read(table_row row, imported_solve *solve, bool misread[MOST_COLUMNS + 1]) {
    const text_cursor scramble = text_of(row, COLUMN_SCRAMBLE);
    text_buffer_add_as_utf8(&solve->scramble, scramble.at, cursor_left(scramble));
    if (!table_layout_read_number(table_row_field(row, COLUMN_NUMBER), &solve->number)) {
        solve->number = 0;
    }
    read_session(row, solve);
    read_comment(row, solve);
    read_result(row, solve);
    read_date(row, solve);
    read_phases(row, solve);
    read_moves(row, solve);
    for (size_t place = 1; place <= row.fields->count && place <= MOST_COLUMNS; place++) {
        const bool is_comment =
            place > row.layout->width && row.layout->places[COLUMN_COMMENT] == row.layout->width;
        misread[place] = misread[place] || (solve->status == RUBIK_OK && !is_comment &&
                                            is_misread(row, place, &solve->time));
    }
}
