#include "database_checks.h"

#include "checks.h"
#include "records/import/times_export.h"
#include "records/import/times_reader.h"
#include "records/times/statistics.h"

#include <stdlib.h>

/* A digest of the results, which does not depend on how they are split into sessions. */
static uint64_t sum_results(const times_database *database) {
    uint64_t sum = 0;
    for (size_t i = 0; i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        times_result *results = times_results_of(session->solves, session->count);
        CHECK(results != NULL);
        CHECK(times_statistics_of(results, session->count).count == session->count);
        free(results);
        for (size_t solve = 0; session->state == SESSION_IN_USE && solve < session->count;
             solve++) {
            CHECK(session->solves[solve].ms <= SOLVE_MAX_MS);
            CHECK(solve == 0 ||
                  times_solve_compare(&session->solves[solve - 1], &session->solves[solve]) < 0);
            sum += 1 + (uint64_t)times_solve_result(&session->solves[solve]);
        }
    }
    return sum;
}

/* Our own export has nothing that is new. */
static bool refuse_change(void *context, const times_change *change) {
    (void)context;
    return change->kind != TIMES_ADD;
}

void check_database(const times_database *database) {
    const uint64_t sum = sum_results(database);
    if (sum == 0) {
        return;
    }
    char *json = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&json, &length);
    CHECK(stream != NULL);
    CHECK(times_export(database, NULL, stream, NULL) == RUBIK_OK);
    CHECK(fclose(stream) == 0);
    times_file file = {0};
    times_database *again = times_database_create();
    CHECK(again != NULL);
    CHECK(times_reader_read(line_reader_of_memory(json, length), "again", (times_listener){0},
                            &file, NULL) == RUBIK_OK);
    CHECK(file.left_out == 0);
    CHECK(times_import(again, &file, times_import_into(again), &(times_import_counts){0}, NULL) ==
          RUBIK_OK);
    CHECK(sum_results(again) == sum);
    CHECK(times_import(database, &file, (times_sink){.take = refuse_change},
                       &(times_import_counts){0}, NULL) == RUBIK_OK);
    times_database_destroy(again);
    times_file_free(&file);
    free(json);
}
