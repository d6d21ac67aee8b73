#include "viewer/game/modes/timer/ledger.h"

#include "viewer/game/game.h"

#include <stdlib.h>

static void complain_once(game_state *game, const rubik_error *error) {
    if (!game->timer.ledger.complained) {
        game->timer.ledger.complained = true;
        notify(game, NOTICE_PROBLEM, "The timer works, but it %s", error->message);
    }
}

bool ledger_catch_up(game_state *game) {
    timer_ledger *ledger = &game->timer.ledger;
    ledger->book = ledger->book != NULL ? ledger->book : times_book_create();
    if (ledger->book == NULL) {
        notify_no_memory(game);
        return false;
    }
    rubik_error error;
    if (game->host.read_times(game->host.context, ledger->book, &error) != RUBIK_OK) {
        complain_once(game, &error);
    }
    return true;
}

bool ledger_change(game_state *game, times_change change) {
    timer_ledger *ledger = &game->timer.ledger;
    times_change *unsaved = realloc(ledger->unsaved, (ledger->unsaved_count + 1) * sizeof change);
    ledger->unsaved = unsaved != NULL ? unsaved : ledger->unsaved;
    if (unsaved == NULL || !times_book_apply(ledger->book, &change)) {
        notify_no_memory(game);
        return false;
    }
    if (change.kind == TIMES_ADD) {
        /* The book's copy, whose texts will still be there if this must wait. */
        const times_session *session = times_session_named(ledger->book, change.session);
        change.solve = session->solves[session->count - 1];
    }
    unsaved[ledger->unsaved_count++] = change;

    rubik_error error;
    if (game->host.save_times(game->host.context, unsaved, ledger->unsaved_count, &error) ==
        RUBIK_OK) {
        ledger->unsaved_count = 0;
    } else {
        complain_once(game, &error);
    }
    return true;
}

void ledger_free(timer_ledger *ledger) {
    times_book_destroy(ledger->book);
    free(ledger->unsaved);
}
