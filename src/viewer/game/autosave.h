/* Saves the game and the settings soon after they change. */
#ifndef VIEWER_GAME_AUTOSAVE_H
#define VIEWER_GAME_AUTOSAVE_H

#include "viewer/game/history/history.h"
#include "viewer/game/services.h"

typedef struct {
    bool allowed;      /* a file that could not be read is never replaced */
    bool failing;      /* and the person has been told */
    uint64_t revision; /* that was last saved */
} autosave_file;

typedef struct {
    autosave_file game, settings;
    game_time due;
    bool at_once; /* the program is ending */
} game_autosave;

void autosave_update(game_autosave *autosave, game_services *services, const game_history *history);
void autosave_finish(game_autosave *autosave);
void autosave_receive(game_autosave *autosave, game_notices *notices, const job_result *result);

#endif
