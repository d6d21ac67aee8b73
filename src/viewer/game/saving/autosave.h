/* Saves each tab's game, the settings and the dictionaries soon after they change, and tries again
 * if that fails. */
#ifndef VIEWER_GAME_SAVING_AUTOSAVE_H
#define VIEWER_GAME_SAVING_AUTOSAVE_H

#include "viewer/game/history/board.h"
#include "viewer/game/saving/retry.h"

typedef struct {
    bool allowed;        /* a file that could not be read is never replaced */
    uint64_t revision;   /* that was last sent to be saved */
    game_time batch_due; /* for the changes since then, or TIME_NEVER */
    save_retry retry;
} autosave_file;

typedef struct {
    autosave_file games[TAB_COUNT], settings, stored[STORED_COUNT];
    tab_id saving; /* whose game was last sent to be saved */
    stored_id saving_stored;
} game_autosave;

/* Goes on from the files that were loaded. */
void autosave_start(game_autosave *autosave, game_services *services,
                    game_board *const boards[TAB_COUNT], job_result *loaded);
/* Its part for the dictionaries. */
void autosave_start_stored(game_autosave *autosave, game_services *services, job_result *loaded);

/* Returns when it next has something to do. A change that `is_urgent` does not wait for more. */
game_time autosave_update(game_autosave *autosave, game_services *services,
                          const game_board *const boards[TAB_COUNT], bool is_urgent);
void autosave_receive(game_autosave *autosave, game_services *services, job_result *result);

/* For when the last tries are over. */
void autosave_print_unsaved(const game_autosave *autosave, const game_services *services,
                            const game_board *const boards[TAB_COUNT]);

#endif
