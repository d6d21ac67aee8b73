/* What is at the side between solves. */
#include "core/base/array.h"
#include "viewer/ui/modes/timer/timer_views.h"

enum { LEAST_COLUMN = 300, LEAST_COMPACT_COLUMN = 215 };

button_spec timer_button(const ui_state *ui, const char *label, timer_action action, int value) {
    return (button_spec){.command = command_with(COMMAND_MODE, (int)action, value),
                         .label = label,
                         .look = BUTTON_ON_CARD,
                         .disabled = !command_available(ui->game, COMMAND_MODE)};
}

static float choices_card(ui_state *ui, draw_rect area) {
    const setting_choice *cubes = setting_info_of(SETTING_TIMED_CUBE)->choices;
    const char *const labels[] = {cubes[TIMED_ON_SCREEN].label, cubes[TIMED_REAL].label};
    ui_card card = card_begin(ui, area, NULL);
    draw_rect row = card_row(&card, button_height(ui));
    const draw_rect close = {rect_right(row) - row.height + 6, row.y, row.height, row.height};
    row.width -= row.height;
    segmented(ui, row, labels, COUNT_OF(labels), game_setting(ui->game, SETTING_TIMED_CUBE),
              command_with(COMMAND_MODE, TIMER_CUBE, 0));
    icon_button(ui, close, ICON_CLOSE, command_of(COMMAND_ESCAPE));
    card_space(ui, &card);
    setting_switch(ui, card_row(&card, 22), SETTING_INSPECTION);
    return card_end(ui, &card);
}

float timer_cards(ui_state *ui, draw_rect area) {
    const float gap = ui->layout.gap;
    const float least = ui->layout.compact ? LEAST_COMPACT_COLUMN : LEAST_COLUMN;
    const int columns = area.width >= 3 * least ? 3 : area.width >= 2 * least ? 2 : 1;
    const float width = (area.width + gap) / (float)columns - gap;

    draw_rect next = {area.x, area.y, width, 0};
    const float under_choices = choices_card(ui, next);
    if (columns == 3) {
        next.x += width + gap;
    } else {
        next.y = under_choices + gap;
    }
    const float under_session = session_card(ui, next);
    next =
        (draw_rect){rect_right(area) - width, columns > 1 ? area.y : under_session + gap, width, 0};
    return fmaxf(under_session, solves_card(ui, next));
}
