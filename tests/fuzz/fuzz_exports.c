/* Files of times in every format: importing one a second time changes nothing. */
#include "checks.h"
#include "database_checks.h"
#include "records/import/times_reader.h"

static void on_damaged_row(void *context, const rubik_error *error) {
    (void)context;
    check_refusal(error);
}

/* False if the text is refused. */
static bool import_text(const uint8_t *data, size_t size, times_database *database,
                        times_import_counts *counts) {
    times_file file = {0};
    rubik_error error = {0};
    const bool is_read =
        times_reader_read(line_reader_of_memory((const char *)data, size), "fuzz",
                          (times_listener){.damaged = on_damaged_row}, &file, &error) == RUBIK_OK;
    if (is_read) {
        CHECK(times_import(database, &file, times_import_into(database), counts, NULL) == RUBIK_OK);
        CHECK(counts->added + counts->known == file.count);
    } else {
        check_refusal(&error);
    }
    times_file_free(&file);
    return is_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    times_database *database = times_database_create();
    times_import_counts counts;
    CHECK(database != NULL);
    if (import_text(data, size, database, &counts)) {
        CHECK(counts.known == 0);
        CHECK(import_text(data, size, database, &counts));
        CHECK(counts.added + counts.penalties + counts.corrected + counts.completed == 0);
        check_database(database);
        /* A part of the file is much like it, and so tries the search for known solves. */
        import_text(data + size / 3, size - size / 3, database, &counts);
        import_text(data, size / 2, database, &counts);
    }
    times_database_destroy(database);
    return 0;
}
