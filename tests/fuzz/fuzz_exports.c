/* csTimer's three exports: importing one a second time adds nothing. */
#include "checks.h"
#include "database_checks.h"
#include "records/import/times_import.h"

#include <stdlib.h>

static void on_damaged_row(void *context, const rubik_error *error) {
    (void)context;
    check_refusal(error);
}

static size_t import_into(times_database *database, const times_database *imported) {
    times_change *changes = NULL;
    size_t count = 0;
    CHECK(times_import(database, imported, NULL, &changes, &count, NULL) == RUBIK_OK);
    free(changes);
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    times_import_reading reading = {0};
    rubik_error error = {0};
    if (times_import_read(line_reader_of_memory((const char *)data, size), "fuzz",
                          (times_listener){.damaged = on_damaged_row}, &reading,
                          &error) != RUBIK_OK) {
        check_refusal(&error);
        return 0;
    }
    check_database(reading.database);
    times_database *own = times_database_create();
    CHECK(own != NULL);
    CHECK(import_into(own, reading.database) == reading.solve_count);
    CHECK(import_into(own, reading.database) == 0);
    times_database_destroy(own);
    times_database_destroy(reading.database);
    return 0;
}
