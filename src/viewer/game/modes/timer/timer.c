#include "viewer/game/modes/timer/timer.h"

#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/game.h"
#include "viewer/game/options/choose.h"

#include <stdlib.h>

static const game_mode *chosen_mode(const game_state *game) {
    return game_setting(game, SETTING_TIMED_CUBE) == TIMED_REAL ? &real_timer_mode
                                                                : &screen_timer_mode;
}

void timer_toggle(game_state *game, const game_command *command) {
    (void)command;
    mode_toggle(game, chosen_mode(game));
}

void timer_free(game_timer *timer) {
    review_stop(&timer->review);
    ledger_free(&timer->ledger);
}

bool timer_open(game_state *game, const char *session) {
    if (!ledger_catch_up(game)) {
        return false;
    }
    game->timer.attempt = (timed_attempt){0};
    game->timer.sheet.name = NULL;
    sheet_show(game, session);
    return true;
}

void timer_get_ready(game_state *game, const char *session, game_time time) {
    game->timer.attempt = attempt_ready(time, game_setting(game, SETTING_INSPECTION) != 0);
    sheet_show(game, session);
    sheet_choose_none(game);
}

void timer_keep(game_state *game, int size, const cube_move *scramble, size_t length,
                solve_record solve) {
    const timed_attempt *attempt = &game->timer.attempt;
    char *text = text_moves_allocated(scramble, length);
    solve.scramble = text; /* with no memory for it, the time is still worth having */
    solve.ms = attempt_ms(attempt, game->now);
    if (solve.penalty == PENALTY_NONE) {
        solve.penalty = attempt_penalty(attempt, game->now);
    }
    sheet_add(game, size, game->mode == &screen_timer_mode, solve);
    free(text);
    game->timer.attempt = (timed_attempt){0};
}

static void change_cube(game_state *game, int cube) {
    choose(game, SETTING_TIMED_CUBE, cube);
    if (game->mode != chosen_mode(game)) {
        mode_toggle(game, chosen_mode(game));
    }
}

bool timer_command(game_state *game, const game_command *command) {
    if (command->id != COMMAND_MODE) {
        return false;
    }
    const uint32_t order = (uint32_t)command->value;
    switch (command->subject) {
    case TIMER_CUBE:
        change_cube(game, command->value);
        break;
    case TIMER_SESSION:
        sheet_show_next(game, command->value);
        break;
    case TIMER_PAGE:
        sheet_turn_page(&game->timer.sheet, command->value);
        break;
    case TIMER_CHOOSE:
        sheet_choose(game, order);
        break;
    case TIMER_NO_PENALTY:
        sheet_penalise(game, order, PENALTY_NONE);
        break;
    case TIMER_PLUS_TWO:
        sheet_penalise(game, order, PENALTY_PLUS_TWO);
        break;
    case TIMER_DNF:
        sheet_penalise(game, order, PENALTY_DNF);
        break;
    case TIMER_DELETE:
        sheet_delete(game, order);
        break;
    case TIMER_UNDELETE:
        sheet_undelete(game);
        break;
    default:
        return false;
    }
    return true;
}

/* The penalties have csTimer's keys, by place, as some layouts need Shift for their digits. */
bool timer_key(game_state *game, const key_event *event) {
    static const struct {
        int place;
        timer_action action;
    } keys[] = {{'1', TIMER_NO_PENALTY},
                {'2', TIMER_PLUS_TWO},
                {'3', TIMER_DNF},
                {KEY_DELETE, TIMER_DELETE}};
    const timer_sheet *sheet = &game->timer.sheet;
    const solve_record *chosen = &sheet->chosen;
    if (event->released || event->place_modifiers != MODIFIER_CTRL ||
        attempt_is_under_way(&game->timer.attempt)) {
        return false;
    }
    if (event->key == 'z' && sheet->deleted_count > 0 &&
        sheet->deleted_at == game->history.revision) {
        sheet_undelete(game);
        return true;
    }
    for (size_t i = 0; chosen->id != 0 && i < COUNT_OF(keys); i++) {
        if (event->place == keys[i].place) {
            return timer_command(game, &(game_command){.id = COMMAND_MODE,
                                                       .subject = (int32_t)keys[i].action,
                                                       .value = (int32_t)chosen->order});
        }
    }
    return false;
}
