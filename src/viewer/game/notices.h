/* Short messages that appear unasked. They never take the keys, and they go by themselves. */
#ifndef VIEWER_GAME_NOTICES_H
#define VIEWER_GAME_NOTICES_H

#include "core/base/error.h"
#include "core/base/text_buffer.h"
#include "viewer/game/input.h"

enum { NOTICE_CAPACITY = 3, NOTICE_LENGTH = 800 };

#define NOTICE_NO_MEMORY "There is not enough memory for that. The cube is as it was."

typedef enum { NOTICE_PLAIN, NOTICE_PRAISE, NOTICE_PROBLEM } notice_kind;

typedef struct {
    notice_kind kind;
    char text[NOTICE_LENGTH];
    command_id offer; /* gets a button, unless it is COMMAND_NONE */
    game_time since, until;
} game_notice;

typedef struct {
    game_notice shown[NOTICE_CAPACITY]; /* the oldest first */
    int count;
    game_time now;
    void (*warn)(void *context, const char *line); /* hears each problem */
    void *context;
} game_notices;

/* Returns the notice, so that an offer can be added. It replaces one that says the same. */
game_notice *notices_add(game_notices *notices, notice_kind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* "`what`: line 2, column 5: cause". */
short_text notice_of_error(const char *what, const rubik_error *error);

void notices_add_error(game_notices *notices, const char *what, const rubik_error *error);
void notices_add_no_memory(game_notices *notices);

void notices_dismiss(game_notices *notices, int number);

/* Dismisses those from before `time`. Problems stay, until there has been time to read them. */
void notices_outdate(game_notices *notices, game_time time);

/* Dismisses any that offers this command. */
void notices_take_offer(game_notices *notices, command_id command);

/* Moves time on, and drops those whose time is up. */
void notices_tick(game_notices *notices, game_time now);
game_time notices_next_change(const game_notices *notices);

#endif
