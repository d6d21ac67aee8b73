/* Cubes that a person brings, by a paste or in a file. Several can be stepped through. */
#ifndef VIEWER_GAME_COLLECTION_H
#define VIEWER_GAME_COLLECTION_H

#include "core/base/safe_text.h"
#include "records/import/cube_source.h"
#include "viewer/game/command.h"

/* The window reads no further, so that an endless file cannot hang it. */
enum { COLLECTION_MOST_CUBES = 100000, COLLECTION_MOST_MOVES = 4000000 };

typedef struct {
    cube_state start;
    bool has_scheme;
    cube_scheme scheme;
    size_t first_move, move_count;
    const char *note;
} collected_cube;

/* All zeros is an empty one. */
typedef struct {
    collected_cube *cubes;
    size_t count, capacity;
    size_t current;
    move_list moves; /* of them all */
    safe_text name;
} game_collection;

void collection_free(game_collection *collection);

/* Reads the source and sets up its first cube. `name` is what to call it. If it has no cube that
 * can be read, a notice says why, the game is as it was, and the result is false. */
bool collection_open(game_state *game, cube_source *source, const char *name);

/* The same for one cube, or a csTimer export, in text. */
bool collection_open_text(game_state *game, const char *text, size_t length, int size,
                          const char *name);

bool collection_show(game_state *game, size_t number);

#endif
