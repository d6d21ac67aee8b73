#include "viewer/game/notices.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LEAST_MS = 2500, PROBLEM_EXTRA_MS = 4000, READING_MS_A_LETTER = 50 };

void notices_dismiss(game_notices *notices, int number) {
    if (number >= 0 && number < notices->count) {
        ARRAY_REMOVE(notices->shown, notices->count, number, 1);
    }
}

void notices_outdate(game_notices *notices, game_time time) {
    for (int i = notices->count - 1; i >= 0; i--) {
        if (notices->shown[i].kind != NOTICE_PROBLEM && notices->shown[i].since < time) {
            notices_dismiss(notices, i);
        }
    }
}

void notices_take_offer(game_notices *notices, command_id command) {
    for (int i = notices->count - 1; i >= 0 && command != COMMAND_NONE; i--) {
        if (notices->shown[i].offer == command) {
            notices_dismiss(notices, i);
        }
    }
}

game_notice *notices_add(game_notices *notices, notice_kind kind, const char *format, ...) {
    game_notice notice = {.kind = kind, .since = notices->now};
    char text[sizeof notice.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    safe_text_write(text, strlen(text), notice.text, sizeof notice.text);
    notice.until = notices->now + LEAST_MS + (kind == NOTICE_PROBLEM ? PROBLEM_EXTRA_MS : 0) +
                   READING_MS_A_LETTER * (game_time)strlen(notice.text);

    if (kind == NOTICE_PROBLEM) {
        notices->warn(notices->context, notice.text);
    }

    notices_outdate(notices, TIME_NEVER);
    for (int i = notices->count - 1; i >= 0; i--) {
        if (strcmp(notices->shown[i].text, notice.text) == 0) {
            notices_dismiss(notices, i);
        }
    }
    if (notices->count == NOTICE_CAPACITY) {
        notices_dismiss(notices, 0);
    }
    notices->shown[notices->count] = notice;
    return &notices->shown[notices->count++];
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

void notices_tick(game_notices *notices, game_time now) {
    notices->now = now;
    for (int i = notices->count - 1; i >= 0; i--) {
        if (notices->shown[i].until <= now) {
            notices_dismiss(notices, i);
        }
    }
}

game_time notices_next_change(const game_notices *notices) {
    game_time next = TIME_NEVER;
    for (int i = 0; i < notices->count; i++) {
        next = fmin(next, notices->shown[i].until);
    }
    return next;
}
