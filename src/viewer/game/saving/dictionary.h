/* Texts under keys, for what a learner keeps: one dictionary for each of two small files. Two
 * windows share a file key by key, so an entry remembers when it was changed here. */
#ifndef VIEWER_GAME_SAVING_DICTIONARY_H
#define VIEWER_GAME_SAVING_DICTIONARY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { STORED_PROGRESS, STORED_ALGORITHMS, STORED_COUNT } stored_id;

enum { DICTIONARY_KEY_SIZE = 48, DICTIONARY_VALUE_SIZE = 256 };

/* A key is printable ASCII without '=', and a value is one line. Neither has a space at an end. */
typedef struct {
    char key[DICTIONARY_KEY_SIZE];
    char value[DICTIONARY_VALUE_SIZE]; /* empty if the key has been removed */
    uint64_t changed_at;               /* the revision that set it, or 0 if it is as in the file */
} dictionary_entry;

/* All zeros is an empty one. */
typedef struct {
    dictionary_entry *entries; /* in the order of their keys */
    size_t count, capacity;
    uint64_t revision; /* rises with each change that is made here */
    uint64_t version;  /* rises with those too, and with what another window has saved */
} dictionary;

void dictionary_free(dictionary *all);

/* An empty text if there is no such key. It holds until the next change. */
const char *dictionary_get(const dictionary *all, const char *key);

/* Whether an entry can hold them. */
bool dictionary_accepts(const char *key, const char *value);

/* An empty value removes the key. False, with nothing changed, if they are not accepted or there
 * is no memory. */
bool dictionary_set(dictionary *all, const char *key, const char *value);

/* Sets in `to` each entry of `from` that was changed after `revision`. False without memory. */
bool dictionary_copy_changes(dictionary *to, const dictionary *from, uint64_t revision);

/* Takes over `file`, which holds the changes up to the revision `saved`, and keeps the later ones.
 * With no memory for that, it goes on as it was. */
void dictionary_take_file(dictionary *all, dictionary *file, uint64_t saved);

#endif
