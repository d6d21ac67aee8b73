/* When a save that failed is tried again: soon at first, then ever more rarely, and once more when
 * the program ends. All zeros is one that has not failed. */
#ifndef VIEWER_GAME_SAVING_RETRY_H
#define VIEWER_GAME_SAVING_RETRY_H

#include "viewer/game/services.h"

enum { FIRST_RETRY_MS = 1000, RAREST_RETRY_MS = 30000 };

typedef struct {
    bool failing;
    game_time failed_at, delay;
    bool was_last; /* the try at the end has been made */
} save_retry;

/* TIME_NEVER if there is to be no other try. */
game_time retry_due(const save_retry *retry, const game_services *services);

/* Call these when a save is asked for, and with how it went. */
void retry_begin(save_retry *retry, const game_services *services);
void retry_fail(save_retry *retry, const game_services *services);

/* If it was failing, `relief` is told wherever that was. */
void retry_succeed(save_retry *retry, game_services *services, const char *relief);

#endif
