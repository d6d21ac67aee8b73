/* The keys that scroll: an open panel has them all, and the cards have the page keys. */
#include "viewer/ui/ui.h"

enum { LINE = 40 };

static float distance_of(int key, float page, float all) {
    switch (key) {
    case KEY_UP:
        return -LINE;
    case KEY_DOWN:
        return LINE;
    case KEY_PAGE_UP:
        return -page;
    case KEY_PAGE_DOWN:
        return page;
    case KEY_HOME:
        return -all;
    case KEY_END:
        return all;
    default:
        return 0;
    }
}

/* Not while the key has other work, such as turning a file's pages or stopping the clock. */
static bool is_for_the_cards(const game_state *game, const game_input *input) {
    const command_id command = input->command.id;
    const bool leafs = command == COMMAND_NEXT_CUBE || command == COMMAND_PREVIOUS_CUBE;
    return (input->key.key == KEY_PAGE_UP || input->key.key == KEY_PAGE_DOWN) &&
           (leafs ? game->collection.count == 0 : command == COMMAND_NONE) &&
           game->timer.attempt.phase != ATTEMPT_RUNNING;
}

bool ui_scroll_by_key(ui_state *ui, const game_input *input) {
    const scroll_id id = ui->game->panel != PANEL_NONE ? SCROLL_PANEL : SCROLL_CARDS;
    const float hidden = ui->extent[id].hidden;
    const float distance = distance_of(input->key.key, 0.85F * ui->extent[id].shown, hidden);
    if (hidden <= 0 || distance == 0 || input->key.released || input->key.modifiers != 0 ||
        (id == SCROLL_CARDS && !is_for_the_cards(ui->game, input))) {
        return false;
    }
    ui->scroll[id] += distance;
    return true;
}
