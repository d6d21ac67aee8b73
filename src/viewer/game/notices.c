#include "viewer/game/notices.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { GLANCE_MS = 1500, READING_MS_A_LETTER = 50, EXTRA_MS = 1000, PROBLEM_EXTRA_MS = 5000 };

int notices_shown_count(const game_notices *notices) {
    return notices->count < NOTICES_SHOWN ? notices->count : NOTICES_SHOWN;
}

void notices_dismiss(game_notices *notices, int number) {
    if (number >= 0 && number < notices->count) {
        ARRAY_REMOVE(notices->queue, notices->count, number, 1);
    }
}

void notices_dismiss_shown(game_notices *notices) {
    for (int i = notices_shown_count(notices) - 1; i >= 0; i--) {
        notices_dismiss(notices, i);
    }
}

void notices_dismiss_topic(game_notices *notices, notice_topic topic) {
    for (int i = notices->count - 1; i >= 0; i--) {
        if (notices->queue[i].topic == topic) {
            notices_dismiss(notices, i);
        }
    }
}

void notices_take_offer(game_notices *notices, command_id command) {
    for (int i = notices->count - 1; i >= 0 && command != COMMAND_NONE; i--) {
        if (notices->queue[i].offer == command) {
            notices_dismiss(notices, i);
        }
    }
}

game_notice *notices_add(game_notices *notices, notice_kind kind, const char *format, ...) {
    game_notice notice = {.kind = kind,
                          .extra_ms = kind == NOTICE_PROBLEM ? PROBLEM_EXTRA_MS : EXTRA_MS};
    char text[sizeof notice.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    safe_text_write(text, strlen(text), notice.text, sizeof notice.text);
    if (kind == NOTICE_PROBLEM) {
        notices->warn(notices->context, notice.text);
    }

    for (int i = notices->count - 1; i >= 0; i--) {
        if (strcmp(notices->queue[i].text, notice.text) == 0) {
            notices_dismiss(notices, i);
        }
    }
    if (notices->count == NOTICE_CAPACITY) {
        notices_dismiss(notices, 0);
    }
    notices->queue[notices->count] = notice;
    return &notices->queue[notices->count++];
}

short_text notice_of_error(const char *what, const rubik_error *error) {
    return short_text_of("%s: %s", what, short_text_of_error(error, true).text);
}

void notices_add_error(game_notices *notices, const char *what, const rubik_error *error) {
    notices_add(notices, NOTICE_PROBLEM, "%s", notice_of_error(what, error).text);
}

void notices_add_no_memory(game_notices *notices) {
    notices_add(notices, NOTICE_PROBLEM, NOTICE_NO_MEMORY);
}

static game_time time_left(const game_notices *notices, int number) {
    const game_notice *notice = &notices->queue[number];
    const game_time reading = GLANCE_MS + READING_MS_A_LETTER * (game_time)strlen(notice->text);
    return reading + (notices->count > NOTICES_SHOWN ? 0 : notice->extra_ms) - notice->shown_for;
}

void notices_tick(game_notices *notices, game_time now) {
    const game_time passed = notices->covered ? 0 : now - notices->now;
    notices->now = now;
    for (int i = notices_shown_count(notices) - 1; i >= 0; i--) {
        notices->queue[i].shown_for += passed;
        if (time_left(notices, i) <= 0) {
            notices_dismiss(notices, i);
        }
    }
}

game_time notices_next_change(const game_notices *notices) {
    game_time next = TIME_NEVER;
    for (int i = 0; !notices->covered && i < notices_shown_count(notices); i++) {
        next = fmin(next, notices->now + time_left(notices, i));
    }
    return next;
}
