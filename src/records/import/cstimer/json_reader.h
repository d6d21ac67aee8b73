/* csTimer's JSON export: {"session1": [[[penalty, ms], scramble, comment, date], ...], ...}. */
#ifndef RECORDS_IMPORT_CSTIMER_JSON_READER_H
#define RECORDS_IMPORT_CSTIMER_JSON_READER_H

#include "records/import/cstimer/exported_solve.h"

enum { JSON_MAX_BYTES = 64 << 20 };

typedef struct json_reader json_reader;

rubik_status json_reader_open(text_cursor text, json_reader **reader, rubik_error *error);

/* Sessions come in numeric order. False after the last solve. */
bool json_reader_next(json_reader *reader, exported_solve *solve);

void json_reader_close(json_reader *reader);

#endif
