#include "database_checks.h"

#include "checks.h"
#include "records/import/times_export.h"
#include "records/import/times_import.h"
#include "records/times/statistics.h"

#include <stdlib.h>
#include <string.h>

/* A digest of the results, which does not depend on how they are split into sessions. */
static uint64_t sum_results(const times_database *database) {
    uint64_t sum = 0;
    for (size_t i = 0; i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        times_result *results = times_results_of(session->solves, session->count);
        CHECK(results != NULL);
        CHECK(times_statistics_of(results, session->count).count == session->count);
        free(results);
        for (size_t solve = 0; solve < session->count; solve++) {
            CHECK(session->solves[solve].ms <= SOLVE_MAX_MS);
            sum += 1 + (uint64_t)times_solve_result(&session->solves[solve]);
        }
    }
    return sum;
}

void check_database(const times_database *database) {
    const uint64_t sum = sum_results(database);
    if (sum == 0) {
        return;
    }
    char *json = times_export(database, NULL);
    times_import_reading again = {0};
    CHECK(json != NULL);
    CHECK(times_import_read(line_reader_of_memory(json, strlen(json)), "again", (times_listener){0},
                            &again, NULL) == RUBIK_OK);
    CHECK(again.damaged_count == 0);
    CHECK(sum_results(again.database) == sum);
    times_database_destroy(again.database);
    free(json);
}
