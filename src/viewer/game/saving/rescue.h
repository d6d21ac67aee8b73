/* What could not be saved by the end of the program is printed with the warnings, in a form that
 * can be read back. */
#ifndef VIEWER_GAME_SAVING_RESCUE_H
#define VIEWER_GAME_SAVING_RESCUE_H

#include "viewer/game/history/history.h"
#include "viewer/game/services.h"

/* As lines of the settings file. */
void rescue_settings(const settings_edit *unsaved, const game_host *host);

/* As lines of its file. */
void rescue_dictionary(stored_id id, const dictionary *all, const game_host *host);

/* The cube as a state, and the moves that were made on its set-up. */
void rescue_game(const game_history *history, const game_host *host);

/* The solves that the changes touch, as one of csTimer's time lists for each session. */
void rescue_times(const times_database *database, const times_changes *unsaved,
                  const game_host *host);

#endif
