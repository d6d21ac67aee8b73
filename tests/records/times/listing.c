#include "records/times/listing.h"

#include "core/base/text_buffer.h"
#include "records/times/statistics.h"
#include "support/suite.h"

#include <stdio.h>

listing list_book(const times_book *book) {
    text_buffer text = {0};
    for (size_t i = 0; i < times_session_count(book); i++) {
        const times_session *session = times_session_at(book, i);
        buffer_format(&text, "%s%s:", i > 0 ? " " : "", session->name);
        for (const solve_record *solve = session->solves; solve != session->solves + session->count;
             solve++) {
            buffer_format(&text, " %s", times_solve_text(solve).text);
            if (solve->comment[0] != '\0') {
                buffer_format(&text, "[%s]", solve->comment);
            }
        }
        buffer_add_string(&text, ";");
    }
    listing list;
    snprintf(list.text, sizeof list.text, "%s", buffer_text(&text));
    buffer_free(&text);
    return list;
}

times_book *new_book(void) {
    times_book *book = times_book_create();
    REQUIRE(book != NULL);
    return book;
}

times_change add_real_solve(times_book *book, uint32_t ms) {
    const times_change change =
        times_new_solve(book, 3, false, (solve_record){.ms = ms, .scramble = "R U"});
    REQUIRE(times_book_apply(book, &change));
    return change;
}
