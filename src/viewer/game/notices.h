/* Short messages that appear unasked. They never take the keys, and they go by themselves. */
#ifndef VIEWER_GAME_NOTICES_H
#define VIEWER_GAME_NOTICES_H

#include "core/base/error.h"
#include "viewer/game/command.h"

enum { NOTICE_CAPACITY = 3 };

typedef enum { NOTICE_PLAIN, NOTICE_PRAISE, NOTICE_PROBLEM } notice_kind;

typedef struct {
    notice_kind kind;
    char text[800];
    command_id offer; /* gets a button, unless it is COMMAND_NONE */
    game_time since, until;
} game_notice;

typedef struct {
    game_notice shown[NOTICE_CAPACITY]; /* the oldest first */
    int count;
} game_notices;

/* Returns the notice, so that an offer can be added. It replaces one that says the same. */
game_notice *notify(game_state *game, notice_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* "`what`: line 2, column 5: cause". */
void notify_error(game_state *game, const char *what, const rubik_error *error);
void notify_no_memory(game_state *game);

void notices_dismiss(game_notices *notices, int number);

/* Dismisses those from before `time`, but for problems, which stay until they can have been read.
 */
void notices_outdate(game_notices *notices, game_time time);

/* Dismisses any that offers this command. */
void notices_take_offer(game_notices *notices, command_id command);

/* Drops those whose time is up, and returns when the next one's is. */
game_time notices_tick(game_notices *notices, game_time now);

#endif
