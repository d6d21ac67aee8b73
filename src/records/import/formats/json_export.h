/* A timer's export that is one JSON object. Each timer has a json_timer, and a row of `timers` in
 * json_export.c. */
#ifndef RECORDS_IMPORT_FORMATS_JSON_EXPORT_H
#define RECORDS_IMPORT_FORMATS_JSON_EXPORT_H

#include "records/import/imported_solve.h"
#include "records/import/json_walk.h"

enum { JSON_EXPORT_MAX_BYTES = 1 << 30 };

/* The members of the object, not yet decoded. */
typedef struct {
    text_cursor key, value;
} json_member;

typedef struct {
    json_member *items;
    size_t count, capacity;
} json_members;

typedef struct {
    /* Whether an object with this member is this timer's. */
    bool (*recognises)(json_member member);
    size_t state_size; /* of the `state` that the calls below are given, which starts as zeros */
    rubik_status (*start)(void *state, const json_members *members, rubik_error *error);
    bool (*next)(void *state, imported_solve *solve); /* as for a solve_format */
    void (*close)(void *state);
} json_timer;

extern const json_timer cstimer_json, cubedesk_json;

#endif
