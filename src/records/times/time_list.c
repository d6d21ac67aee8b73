#include "records/times/time_list.h"

#include "core/base/safe_text.h"
#include "core/platform/calendar.h"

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
