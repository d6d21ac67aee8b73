#include "records/import/importing.h"

#include "records/import/times_export.h"
#include "records/import/times_reader.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Frees the file, whose reading ended with `status`. */
static import_outcome import_file(times_database *database, times_file *file, rubik_status status,
                                  rubik_error *error) {
    import_outcome outcome = {.left_out = file->left_out};
    outcome.status = status != RUBIK_OK ? status
                                        : times_import(database, file, times_import_into(database),
                                                       &outcome.counts, error);
    outcome.said = outcome.status != RUBIK_OK ? short_text_of_error(error, true)
                                              : short_text_of("%s", text_buffer_text(&file->notes));
    times_file_free(file);
    return outcome;
}

import_outcome import_text(times_database *database, const char *text, const char *name,
                           const char *session) {
    times_file file = {0};
    rubik_error error;
    rubik_status status =
        times_reader_read(line_reader_of_memory(text, strlen(text)),
                          session != NULL ? session : name, (times_listener){0}, &file, &error);
    if (status == RUBIK_OK && session != NULL) {
        status = times_file_direct(&file, session, &error);
    }
    return import_file(database, &file, status, &error);
}

import_outcome import_sample(times_database *database, const char *path) {
    times_file file = {0};
    rubik_error error;
    const rubik_status status =
        times_reader_read_path(path, NULL, (times_listener){0}, &file, &error);
    return import_file(database, &file, status, &error);
}

char *export_text(const times_database *database, const char *only) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    REQUIRE(stream != NULL);
    CU_ASSERT_EQUAL(times_export(database, only, stream, NULL), RUBIK_OK);
    REQUIRE(fclose(stream) == 0);
    return text;
}

void use_zone(const char *zone) {
    REQUIRE(setenv("TZ", zone, 1) == 0);
    tzset();
}
