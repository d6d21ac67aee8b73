#include "core/base/array.h"
#include "viewer/ui/panels/panels.h"

#include <string.h>

/* From left to right. Where room is short, those of a higher rank go to the More menu first. */
static const struct {
    command_id command;
    int rank;
    bool starts_group;
} items[] = {
    {COMMAND_SHUFFLE, 0, false},     {COMMAND_RESET, 4, false},
    {COMMAND_HINT, 1, false},        {COMMAND_AUTOSOLVE, 2, false},
    {COMMAND_SWITCH_SIZE, 5, true},  {COMMAND_TOGGLE_CUTOUT, 6, false},
    {COMMAND_TOGGLE_VIEW, 7, false}, {COMMAND_SHOW_COMMANDS, 3, false},
};

enum { ITEM_COUNT = COUNT_OF(items), GROUP_SPACE = 16 };

static button_spec spec_of(const ui_state *ui, command_id command) {
    const game_state *game = ui->game;
    const bool active = (command == COMMAND_AUTOSOLVE && playback_is_running(&game->playback)) ||
                        (command == COMMAND_SHOW_MORE && game->panel == PANEL_MORE);
    button_spec spec = button_for(ui, command, active ? BUTTON_PRIMARY : BUTTON_PLAIN);
    if (command == COMMAND_SHOW_MORE && ui->layout.compact) {
        spec.key.text[0] = '\0';
    }
    return spec;
}

/* By the label that it has at rest too, so that its neighbours stay put when that changes. */
static float width_of(const ui_state *ui, command_id command) {
    button_spec spec = spec_of(ui, command);
    const float width = button_width(ui, &spec);
    spec.label = command_info_of(command)->label;
    return fmaxf(width, button_width(ui, &spec));
}

static float space_before(int item) {
    return items[item].starts_group ? (float)GROUP_SPACE : 0;
}

static void choose_what_fits(ui_state *ui, float gap) {
    float room = ui->layout.toolbar.width - width_of(ui, COMMAND_SHOW_MORE);
    memset(ui->overflowed, 0, sizeof ui->overflowed);
    for (int rank = 0; rank < ITEM_COUNT; rank++) {
        for (int i = 0; i < ITEM_COUNT; i++) {
            if (items[i].rank != rank) {
                continue;
            }
            const float width = width_of(ui, items[i].command) + gap + space_before(i);
            ui->overflowed[items[i].command] = width > room;
            room -= width > room ? 0 : width;
        }
    }
}

static void place(ui_state *ui, draw_rect rect, command_id command) {
    const button_spec spec = spec_of(ui, command);
    button(ui, rect, &spec);
}

void toolbar_draw(ui_state *ui) {
    const draw_rect bar = ui->layout.toolbar;
    const float gap = ui->layout.compact ? 4 : 8;
    choose_what_fits(ui, gap);

    float left = bar.x;
    float right = rect_right(bar);
    for (int i = 0; i < ITEM_COUNT; i++) {
        const command_id command = items[i].command;
        const float width = width_of(ui, command);
        if (ui->overflowed[command]) {
            continue;
        }
        if (command == COMMAND_SHOW_COMMANDS) {
            place(ui, (draw_rect){right - width, bar.y, width, bar.height}, command);
            right -= width + gap;
        } else {
            left += space_before(i);
            place(ui, (draw_rect){left, bar.y, width, bar.height}, command);
            left += width + gap;
        }
    }
    const float width = width_of(ui, COMMAND_SHOW_MORE);
    place(ui, (draw_rect){right - width, bar.y, width, bar.height}, COMMAND_SHOW_MORE);
}

bool toolbar_shows(const ui_state *ui, command_id command) {
    for (int i = 0; i < ITEM_COUNT && !ui->game->overlay_hidden; i++) {
        if (items[i].command == command) {
            return !ui->overflowed[command];
        }
    }
    return false;
}
