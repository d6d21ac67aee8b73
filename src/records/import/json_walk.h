/* Steps through a JSON array or object without decoding it, so that jansson is given one small
 * value at a time. Only the brackets and the strings' ends are checked on the way. */
#ifndef RECORDS_IMPORT_JSON_WALK_H
#define RECORDS_IMPORT_JSON_WALK_H

#include "core/base/cursor.h"
#include "core/base/text_buffer.h"
#include "records/import/written_date.h"

#include <jansson.h>

/* All zeros is one that has ended. */
typedef struct {
    text_cursor rest; /* where the damage is, if there is any */
    char closer;      /* 0 at the end */
    bool is_damaged;
    size_t count; /* of the values that were given */

    text_cursor key; /* of the last value, in an object, as it stands between its quotes */
    json_t *wrapper; /* the string that is being walked, if it is one */
} json_walk;

/* `opener` is '[' or '{'. If the text is a string, it is the JSON in that string that is walked, as
 * csTimer keeps some values so. */
json_walk json_walk_start(text_cursor text, char opener);
void json_walk_free(json_walk *walk);

/* False at the end, or at damage. The value holds until the walk is freed. */
bool json_walk_next(json_walk *walk, text_cursor *value);

/* NULL, with `error` set, if the value is damaged or there is no memory. */
json_t *json_walk_decode(text_cursor value, rubik_status *status, rubik_error *error);

/* Adds a string or a number as text. Any other value, or NULL, adds nothing. */
void json_walk_add_text(text_buffer *text, const json_t *value);

/* Unix time, or a date in words. NULL and null are no date. */
written_date json_walk_date(const json_t *value);

/* Adds the value as JSON in ASCII, and releases it. NULL stands for a lack of memory. */
void json_walk_add_encoded(text_buffer *text, json_t *value);

#endif
