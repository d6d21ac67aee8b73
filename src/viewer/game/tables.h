/* The solver's larger tables for the cube in play: offering them, building them, and giving their
 * memory back. */
#ifndef VIEWER_GAME_TABLES_H
#define VIEWER_GAME_TABLES_H

#include "core/base/text_buffer.h"
#include "viewer/game/advice/advice.h"

typedef struct {
    int size; /* of the cube that `status` is for. A 2x2 counts as a 3x3 */
    tables_status status;
    bool building, in_use;
    game_time trim_at;
} game_tables;

/* It cancels a build. */
void tables_ask(game_tables *tables, game_jobs *jobs, tables_action action);

/* True if a build has ended, after which a search should start again. */
bool tables_receive(game_tables *tables, game_services *services, const job_result *result);

/* The solver has said that it is making a table, or has found one damaged. */
void tables_hear_solver(game_tables *tables, game_services *services, const char *message);

void tables_update(game_tables *tables, game_services *services, const game_advice *advice);

/* "45 seconds", "3 minutes". */
short_text tables_time(const game_tables *tables);

#endif
