/* Solve times as JSON that csTimer imports. */
#ifndef RECORDS_IMPORT_TIMES_EXPORT_H
#define RECORDS_IMPORT_TIMES_EXPORT_H

#include "records/times/database.h"

#include <stdio.h>

/* Writes the sessions that have solves, or `only` that one, a solve at a time. It stops if the
 * stream fails, which the caller checks. An export that is too large to import again is written,
 * and then refused. */
rubik_status times_export(const times_database *database, const char *only, FILE *stream,
                          rubik_error *error);

/* The same in place of what `text` held. */
rubik_status times_export_text(const times_database *database, const char *only, text_buffer *text,
                               rubik_error *error);

#endif
