#include "viewer/game/places/timer/typed_times.h"

#include "core/text/reader.h"

#include <string.h>

enum { LONGEST_TIME = 24, SHORTEST_SCRAMBLE = 4 };

/* As in csTimer, 1234 is 12.34 and 10234 is 1:02.34. One or two digits are whole seconds. */
static short_text with_separators(const char *text) {
    const int digits = (int)strspn(text, "0123456789");
    if (digits == 0 || digits > 6 || (text[digits] != '\0' && strchr(".,:", text[digits]))) {
        return short_text_of("%s", text);
    }
    if (digits <= 2) {
        return short_text_of("%.*s.00%s", digits, text, text + digits);
    }
    const int minutes = digits > 4 ? digits - 4 : 0;
    return short_text_of("%.*s%s%.*s.%s", minutes, text, minutes > 0 ? ":" : "",
                         digits - minutes - 2, text + minutes, text + digits - 2);
}

/* The longest that reads as one, since "12.20 +2" is more than "12.20". */
static bool take_time(text_cursor *item, written_time *time) {
    const size_t left = cursor_left(*item);
    for (size_t length = left < LONGEST_TIME ? left : LONGEST_TIME; length > 0; length--) {
        const short_text spelt = with_separators(short_text_of("%.*s", (int)length, item->at).text);
        if ((length == left || strchr(" [", item->at[length]) != NULL) &&
            written_time_read(cursor_of(spelt.text), UNIT_UNSAID, time)) {
            item->at += length;
            return (time->doubts & TIME_HAS_NO_UNIT) == 0;
        }
    }
    return false;
}

static bool take_list_number(text_cursor *line) {
    text_cursor rest = cursor_trimmed(*line);
    const bool has_number = cursor_take_list_number(&rest) && cursor_skip_spaces(&rest);
    line->at = has_number ? rest.at : line->at;
    return has_number;
}

static bool starts_as_time(text_cursor text) {
    cursor_skip_spaces(&text);
    cursor_take(&text, '(');
    return ascii_is_digit(cursor_peek(text)) || cursor_take_word(&text, "DNF");
}

/* A comma in "12,34", in a comment or before words parts nothing. */
static text_cursor take_item(text_cursor *rest) {
    text_cursor item = *rest;
    bool has_point = false;
    bool in_comment = false;
    for (uint32_t next;
         item.end = rest->at, (next = cursor_next(rest)) != CURSOR_END && next != '\n';) {
        in_comment = next == '[' || (in_comment && next != ']');
        has_point |= next == '.';
        const bool parts =
            next == ';' || (next == ',' && (has_point || !ascii_is_digit(cursor_peek(*rest))));
        if (parts && !in_comment &&
            (starts_as_time(*rest) || cursor_at_end(*rest) || cursor_peek(*rest) == '\n')) {
            break;
        }
    }
    cursor_skip_spaces(rest);
    return cursor_trimmed(item);
}

static bool is_scramble(text_cursor text) {
    move_list moves = {0};
    const bool is_moves =
        reader_read_moves(text.at, cursor_left(text), 3, &moves, NULL) == RUBIK_OK &&
        moves.count >= SHORTEST_SCRAMBLE && ascii_index("RUFLDB", cursor_peek(text)) >= 0;
    move_list_free(&moves);
    return is_moves;
}

/* What follows the time: a [comment] and a scramble, or words. A number is more likely a slip. */
static bool take_remarks(text_cursor rest, typed_time *typed) {
    typed->comment = typed->scramble = cursor_over("", 0);
    cursor_skip_spaces(&rest);
    const bool has_comment = cursor_take(&rest, '[');
    if (has_comment) {
        typed->comment = cursor_take_until(&rest, ']');
        cursor_take(&rest, ')');
        cursor_skip_spaces(&rest);
    }
    text_cursor date = rest;
    const text_cursor moves = cursor_trimmed(cursor_take_until(&date, '@'));
    const bool may_be_date = moves.end == rest.end || ascii_is_digit(cursor_peek(date));
    if (cursor_at_end(moves) ? may_be_date : is_scramble(moves)) {
        typed->scramble = moves;
        typed->had_date = !cursor_at_end(date);
        return true;
    }
    typed->comment = rest;
    const text_cursor word = cursor_take_run(&rest);
    return !has_comment && strspn(word.at, "0123456789.,:+()") < cursor_left(word);
}

text_cursor typed_times_start(const char *text) {
    text_cursor start = cursor_of(text);
    cursor_skip_spaces(&start);
    if (starts_as_time(start)) {
        return start;
    }
    for (text_cursor rest = start; !cursor_at_end(rest); cursor_take_line(&rest)) {
        text_cursor line = rest;
        if (take_list_number(&line)) {
            return rest;
        }
    }
    const char *equals = strstr(start.at, " = ");
    start.at = equals != NULL ? equals + strlen(" = ") : start.at;
    return start;
}

rubik_status typed_times_take(text_cursor *rest, typed_time *typed, rubik_error *error) {
    take_list_number(rest);
    const text_cursor start = *rest;
    text_cursor item = take_item(rest);
    *typed = (typed_time){0};
    /* The brackets of a time that an average drops may enclose its comment too. */
    if (!(take_time(&item, &typed->time) ||
          (cursor_take(&item, '(') && take_time(&item, &typed->time))) ||
        !take_remarks(item, typed)) {
        return cursor_refuse(start, error,
                             "a time is written as 12.34, 1234, 1:02.50, 14.20+ or DNF, with "
                             "commas between several");
    }
    return typed->time.ms == 0 && typed->time.penalty != PENALTY_DNF
               ? cursor_refuse(start, error, "a time must be more than 0")
               : RUBIK_OK;
}
