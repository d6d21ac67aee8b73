#include "viewer/game/collection.h"

#include "viewer/game/play.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    size_t count;
    rubik_error first;
} refusals;

void collection_free(game_collection *collection) {
    free(collection->cubes);
    move_list_free(&collection->moves);
    *collection = (game_collection){0};
}

static bool add(game_collection *collection, const cube_reading *reading) {
    if (collection->count == collection->capacity) {
        const size_t capacity = 2 * collection->capacity + 4;
        collected_cube *cubes = realloc(collection->cubes, capacity * sizeof *cubes);
        if (cubes == NULL) {
            return false;
        }
        collection->cubes = cubes;
        collection->capacity = capacity;
    }
    collection->cubes[collection->count++] =
        (collected_cube){reading->start,          reading->has_scheme,  reading->scheme,
                         collection->moves.count, reading->moves.count, reading->note};
    return move_list_append(&collection->moves, reading->moves.moves, reading->moves.count);
}

static bool is_full(const game_collection *collection, const refusals *refused) {
    return collection->count + refused->count >= COLLECTION_MOST_CUBES ||
           collection->moves.count >= COLLECTION_MOST_MOVES;
}

/* False if memory runs out. */
static bool gather(game_collection *collection, cube_source *source, refusals *refused) {
    const source_cube *next = NULL;
    while (!is_full(collection, refused) && (next = cube_source_next(source)) != NULL) {
        if (next->status != RUBIK_OK) {
            refused->first = refused->count++ == 0 ? next->error : refused->first;
        } else if ((next->reading.is_state || next->reading.moves.count > 0) &&
                   !add(collection, &next->reading)) {
            return false;
        }
    }
    return true;
}

static bool set_up(game_state *game, game_collection *collection, size_t number) {
    const collected_cube *cube = &collection->cubes[number];
    const game_setup setup = {.kind = SETUP_LOADED,
                              .cube = cube->start,
                              .has_scheme = cube->has_scheme,
                              .scheme = cube->scheme};
    const cube_move *moves =
        cube->move_count > 0 ? collection->moves.moves + cube->first_move : NULL;
    if (!play_set_up(game, &setup, moves, cube->move_count)) {
        return false;
    }
    collection->current = number;
    if (cube->note != NULL) {
        notify(game, NOTICE_PLAIN, "Note: %s", cube->note);
    }
    return true;
}

bool collection_show(game_state *game, size_t number) {
    return set_up(game, &game->collection, number);
}

static void report(game_state *game, const game_collection *read, cube_source *source,
                   const refusals *refused) {
    const char *name = read->name.text;
    const char *note = cube_source_note(source);
    char what[sizeof read->name + 64];
    if (read->count == 0) {
        snprintf(what, sizeof what, "%s was not loaded", name);
    } else {
        snprintf(what, sizeof what, "%s: %zu could not be read. The first", name, refused->count);
    }
    if (refused->count > 0) {
        notify_error(game, what, &refused->first);
    } else if (read->count == 0) {
        notify(game, NOTICE_PROBLEM, "%s: %s", what, note[0] != '\0' ? note : "it holds no cube");
    } else if (note[0] != '\0') {
        notify(game, NOTICE_PLAIN, "%s: %s", name, note);
    }
    if (is_full(read, refused) && cube_source_next(source) != NULL) {
        notify(game, NOTICE_PROBLEM,
               "%s: the window holds only its first %zu cubes; rubik-cli reads any number.", name,
               read->count);
    }
}

bool collection_open(game_state *game, cube_source *source, const char *name) {
    game_collection read = {.name = text_safe(name)};
    refusals refused = {0};
    bool opened = false;
    if (gather(&read, source, &refused)) {
        if (read.count > 0) {
            mode_leave(game);
            opened = set_up(game, &read, 0);
        }
        report(game, &read, source, &refused);
    } else {
        notify_no_memory(game);
    }
    if (opened) {
        collection_free(&game->collection);
    }
    if (opened && read.count > 1) {
        game->collection = read;
    } else {
        collection_free(&read);
    }
    return opened;
}

bool collection_open_text(game_state *game, const char *text, size_t length, int size,
                          const char *name) {
    const source_options options = {.size = size, .layout = SOURCE_WHOLE};
    cube_source *source = NULL;
    rubik_error error;
    if (cube_source_open_memory(text, length, options, &source, &error) != RUBIK_OK) {
        notify_error(game, name, &error);
        return false;
    }
    const bool opened = collection_open(game, source, name);
    cube_source_close(source);
    return opened;
}
