#include "records/times/listing.h"

#include "core/base/text_buffer.h"
#include "records/times/statistics.h"
#include "support/suite.h"

#include <stdio.h>

listing list_database(const times_database *database) {
    text_buffer text = {0};
    for (size_t i = 0; i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        if (session->state != SESSION_IN_USE) {
            continue;
        }
        text_buffer_format(&text, "%s%s:", text.length > 0 ? " " : "", session->name);
        for (const solve_record *solve = session->solves; solve != session->solves + session->count;
             solve++) {
            text_buffer_format(&text, " %s", times_solve_text(solve).text);
            if (solve->comment[0] != '\0') {
                text_buffer_format(&text, "[%s]", solve->comment);
            }
        }
        text_buffer_add_string(&text, ";");
    }
    listing list;
    snprintf(list.text, sizeof list.text, "%s", text_buffer_text(&text));
    text_buffer_free(&text);
    return list;
}

times_database *new_database(void) {
    times_database *database = times_database_create();
    REQUIRE(database != NULL);
    return database;
}

times_change add_real_solve(times_database *database, uint32_t ms) {
    const times_change change =
        times_new_solve(database, 3, false, (solve_record){.ms = ms, .scramble = "R U"});
    REQUIRE(times_database_apply(database, &change));
    return change;
}
