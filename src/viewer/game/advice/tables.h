/* The solver's default tables, as the host reports them. */
#ifndef VIEWER_GAME_ADVICE_TABLES_H
#define VIEWER_GAME_ADVICE_TABLES_H

#include "viewer/game/command.h"

typedef struct {
    bool missing, building;
    uint64_t bytes;
    double seconds;  /* to make them, or while building those that are left */
    double fraction; /* that is built */
} game_tables;

typedef struct {
    char text[32];
} duration_words;

/* "45 seconds", "3 minutes". */
duration_words tables_time(const game_tables *tables);

/* Once ever, and only when somebody is waiting for a proof that they would speed up. */
void tables_offer_once(game_state *game);

#endif
