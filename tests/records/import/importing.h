/* Reads and imports files of times that are given as text. */
#ifndef TESTS_RECORDS_IMPORT_IMPORTING_H
#define TESTS_RECORDS_IMPORT_IMPORTING_H

#include "records/import/times_import.h"
#include "records/times/listing.h"

typedef struct {
    rubik_status status;
    times_import_counts counts;
    size_t left_out;
    short_text said; /* the refusal, or the notes */
} import_outcome;

/* Imports a file that is called `name`, for --session if `session` is not NULL. */
import_outcome import_text(times_database *database, const char *text, const char *name,
                           const char *session);

import_outcome import_sample(times_database *database, const char *path);

/* The export, which the caller frees. */
char *export_text(const times_database *database, const char *only);

/* Sets TZ, as in "XXX-2" for two hours east. */
void use_zone(const char *zone);

#endif
