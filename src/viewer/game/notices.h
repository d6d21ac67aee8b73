/* Short messages that appear unasked. They never take the keys, and they go by themselves. A few
 * are shown at a time and the rest wait, so that none is gone before it could be read. */
#ifndef VIEWER_GAME_NOTICES_H
#define VIEWER_GAME_NOTICES_H

#include "core/base/error.h"
#include "core/base/text_buffer.h"
#include "viewer/game/input.h"

enum { NOTICES_SHOWN = 3, NOTICE_CAPACITY = 64, NOTICE_LENGTH = 800 };

#define NOTICE_NO_MEMORY "There is not enough memory for that. The cube is as it was."
#define NOTICE_NO_MEMORY_FOR_LABELS "There is not enough memory for the labels."

typedef enum { NOTICE_PLAIN, NOTICE_PRAISE, NOTICE_PROBLEM } notice_kind;

/* What a notice would mislead about once that is gone. */
typedef enum {
    TOPIC_NONE,
    TOPIC_CUBE,   /* the cube on show */
    TOPIC_GOAL,   /* the choice of a goal, or of none */
    TOPIC_READING /* how the cube that was last loaded was read */
} notice_topic;

typedef struct {
    notice_kind kind;
    char text[NOTICE_LENGTH];
    notice_topic topic;
    command_id offer;        /* gets a button, unless it is COMMAND_NONE */
    const char *offer_label; /* static text, or NULL for the command's own */
    int32_t offer_subject;
    game_time extra_ms;  /* that it stays once it could be read, unless others wait */
    game_time shown_for; /* so far */
} game_notice;

typedef struct {
    game_notice queue[NOTICE_CAPACITY]; /* the oldest first */
    int count;
    game_time now;
    bool covered; /* they cannot be seen, so their time stands still */
    void (*warn)(void *context, const char *line); /* hears each problem */
    void *context;
} game_notices;

/* Returns the notice, so that a topic or an offer can be added. It replaces one that says the
 * same. */
game_notice *notices_add(game_notices *notices, notice_kind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* "`what`: line 2, column 5: cause". */
short_text notice_of_error(const char *what, const rubik_error *error);

void notices_add_error(game_notices *notices, const char *what, const rubik_error *error);
void notices_add_no_memory(game_notices *notices);

/* How many from the start of the queue are on show. */
int notices_shown_count(const game_notices *notices);

void notices_dismiss(game_notices *notices, int number);
void notices_dismiss_shown(game_notices *notices);
void notices_dismiss_topic(game_notices *notices, notice_topic topic);

/* Dismisses any that offers this command. */
void notices_take_offer(game_notices *notices, command_id command);

/* Moves time on, and drops those whose time is up. */
void notices_tick(game_notices *notices, game_time now);
game_time notices_next_change(const game_notices *notices);

#endif
