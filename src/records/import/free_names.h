/* Gives out names for sessions that nothing else has: "Name", or else "Name (2)" and so on. */
#ifndef RECORDS_IMPORT_FREE_NAMES_H
#define RECORDS_IMPORT_FREE_NAMES_H

#include "core/base/text_buffer.h"
#include "records/times/database.h"
#include "records/times/key_map.h"

/* It starts with `taken` set, and the rest zeros. */
typedef struct {
    const times_database *taken; /* whose sessions' names are not free; it may be NULL */
    key_map given;               /* from a name to the number to try next for it */
    text_buffer name;
    bool are_keys; /* and so must not be the key of any session, even one that is gone */
} free_names;

/* The name holds until the next call. NULL if there is no memory. */
const char *free_names_take(free_names *names, const char *wanted);

void free_names_free(free_names *names);

/* Whether a name may have been given for the wanted one. */
bool free_names_is_for(const char *name, const char *wanted);

#endif
