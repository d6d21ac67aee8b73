/* Solve times as JSON that csTimer imports. */
#ifndef RECORDS_IMPORT_TIMES_EXPORT_H
#define RECORDS_IMPORT_TIMES_EXPORT_H

#include "records/times/database.h"

/* Writes the sessions that have solves, or `only` that one. The caller frees the text, which is
 * NULL if there is no memory. */
char *times_export(const times_database *database, const char *only);

#endif
