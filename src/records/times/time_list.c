#include "records/times/time_list.h"

#include "core/base/safe_text.h"
#include "core/platform/calendar.h"
#include "core/platform/local_time.h"

#include <string.h>

/* To the millisecond, and with a +2 in it. */
static void add_time(text_buffer *text, const solve_record *solve) {
    const bool is_dnf = solve->penalty == PENALTY_DNF;
    const bool is_late = solve->penalty == PENALTY_PLUS_TWO;
    const uint32_t ms = solve->ms + (is_late ? PLUS_TWO_MS : 0);
    text_buffer_format(text, "%s%u.%03u%s", is_dnf ? "DNF(" : "", ms / 1000, ms % 1000,
                       is_dnf    ? ")"
                       : is_late ? "+"
                                 : "");
}

void time_list_add(text_buffer *text, size_t number, const solve_record *solve,
                   const char *comment) {
    short_text scramble;
    safe_text_write(solve->scramble, strlen(solve->scramble), scramble.text, sizeof scramble.text);
    text_buffer_format(text, "\n%zu. ", number);
    add_time(text, solve);
    if (comment[0] != '\0') {
        text_buffer_format(text, "[%s]", comment);
    }
    text_buffer_format(text, "   %s", scramble.text);
    if (solve->date != 0) {
        text_buffer_format(text, "   @%s", calendar_utc_text(solve->date).text);
    }
}

static void add_safely(text_buffer *text, const char *before, const char *users,
                       const char *after) {
    short_text safe;
    safe_text_write(users, strlen(users), safe.text, sizeof safe.text);
    if (users[0] != '\0') {
        text_buffer_format(text, "%s%s%s", before, safe.text, after);
    }
}

void time_list_add_average(text_buffer *text, average_kind kind, times_result result,
                           const solve_record *solves, const bool *is_dropped) {
    text_buffer_format(text, "%s of %d: %s\n\nTime List:\n", kind.is_mean ? "mean" : "avg", kind.of,
                       times_result_text(result).text);
    for (int i = 0; i < kind.of; i++) {
        text_buffer_format(text, "%d. %s%s", i + 1, is_dropped[i] ? "(" : "",
                           times_solve_text(&solves[i]).text);
        add_safely(text, "[", solves[i].comment, "]");
        text_buffer_add_string(text, is_dropped[i] ? ")" : "");
        add_safely(text, "   ", solves[i].scramble, "");
        text_buffer_add_string(text, "\n");
    }
}

short_text time_list_date(const solve_record *solve) {
    return solve->date != 0 ? local_time_text(solve->date) : (short_text){""};
}
