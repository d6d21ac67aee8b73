#include "viewer/game/advice/tables.h"

#include "viewer/game/game.h"
#include "viewer/game/options/choose.h"

#include <stdio.h>

duration_words tables_time(const game_tables *tables) {
    const double seconds = tables->seconds;
    duration_words words;
    if (seconds < 90) {
        snprintf(words.text, sizeof words.text, "%.0f seconds", fmax(5 * ceil(seconds / 5), 5));
    } else {
        snprintf(words.text, sizeof words.text, "%.0f minutes", round(seconds / 60));
    }
    return words;
}

void tables_offer_once(game_state *game) {
    const game_tables *tables = &game->tables;
    if (!tables->missing || tables->building || !game->advice.hinting || !search_is_slow(game) ||
        game_setting(game, SETTING_TABLES_OFFERED)) {
        return;
    }
    choose(game, SETTING_TABLES_OFFERED, 1);
    game_notice *notice =
        notify(game, NOTICE_PLAIN,
               "Tables prove the shortest way far sooner. They take %.0f MiB of disk and about %s "
               "to build, now or later from the More menu.",
               (double)tables->bytes / (1 << 20), tables_time(tables).text);
    notice->offer = COMMAND_BUILD_TABLES;
    notice->until += 10000;
}
