/* Keeps the game and the settings on disk. Saving is done on a thread of its own, so a slow disk
 * never stalls a frame. A file that cannot be read is never overwritten. */
#ifndef VIEWER_STORE_STORE_H
#define VIEWER_STORE_STORE_H

#include "viewer/game/options/settings.h"
#include "viewer/game/record/record.h"

typedef struct store store;

/* How many cubes back the saved game goes, so that years of play do not slow every start. */
enum { STORE_MOST_CUBES = 1000 };

/* What a person should be told, or an empty text. */
typedef struct {
    char text[760];
} store_problem;

/* A `read_only` store changes nothing on disk. NULL if there is no memory. */
store *store_create(bool read_only);

/* Waits for what is being saved, and gives any problem that has not been taken. */
store_problem store_destroy(store *keeper);

/* Whatever could be read, and the initial values for the rest. */
game_settings store_load_settings(store *keeper, store_problem *problem);
/* False if there is no game to go on with. `record` must be empty. */
bool store_load_game(store *keeper, game_record *record, store_problem *problem);

/* These copy their argument and return at once. A file is saved only after it has been loaded. */
void store_save_settings(store *keeper, const game_settings *settings);
void store_save_game(store *keeper, const game_record *record);

bool store_is_busy(store *keeper);

/* Each file's failure to be saved is given once, until it has been saved again. */
store_problem store_take_problem(store *keeper);

#endif
