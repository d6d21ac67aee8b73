/* What every part of the game may use: the time, the settings, what is stored, notices, jobs and
 * the host. */
#ifndef VIEWER_GAME_SERVICES_H
#define VIEWER_GAME_SERVICES_H

#include "core/base/text_buffer.h"
#include "core/teach/cfop/own_algorithms.h"
#include "viewer/game/jobs.h"
#include "viewer/game/preferences.h"

/* The program around the game. Each function answers at once, and never calls the game back. */
typedef struct {
    void *context;
    void (*print)(void *context, const char *line);
    void (*warn)(void *context, const char *line); /* hears each problem, and what was not saved */
    rubik_status (*copy)(void *context, const char *text, rubik_error *error);
    /* Carries out a command that is about the window. */
    rubik_status (*perform)(void *context, command_id command, rubik_error *error);
    /* What to press for a move: "G", "j twice", or nothing if no key makes it. */
    short_text (*keys_for)(void *context, cube_move move);
    int64_t (*date)(void); /* seconds since 1970 */
    /* Reads aloud, instead of whatever was still being said. An empty text only stops that. */
    void (*say)(void *context, const char *text);
    const char *address; /* of the page, without a query. NULL in a window */
} game_host;

typedef struct {
    game_host host;
    game_time now;
    bool ending; /* the program is, so what is to be saved cannot wait */
    game_preferences preferences;
    dictionary stored[STORED_COUNT];
    own_algorithms algorithms; /* those that are stored, once they have been checked */
    game_notices notices;
    game_jobs jobs;
    uint64_t pictures; /* counts them, so that each has a stamp of its own */
} game_services;

int services_setting(const game_services *services, setting_id setting);

/* False, after a notice, if the clipboard did not take it. */
bool services_copy(game_services *services, const char *text);

/* It is saved soon, and an empty value removes the key. False, after a notice, if it is not kept.
 */
bool services_store(game_services *services, stored_id id, const char *key, const char *value);

/* A failure becomes a notice. */
void services_perform(game_services *services, command_id command);

#endif
