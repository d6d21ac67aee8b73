/* How the cube is to be solved, how fast, and the tables that make proofs quick. */
#include "viewer/ui/panels/panels.h"

#include <stdio.h>

static void speed_row(ui_state *ui, draw_rect row) {
    const text_style style = regular(ui->layout.compact ? TEXT_SMALL : TEXT_BODY, ui->theme.muted);
    const setting_choice *speeds = setting_info_of(SETTING_SPEED)->choices;
    canvas_label(ui, row, 0, style, "Speed");
    canvas_label(ui, row, 1, style, speeds[game_setting(ui->game, SETTING_SPEED)].label);
    setting_slider(ui, (draw_rect){row.x + 50, row.y, row.width - 90, row.height}, SETTING_SPEED);
}

float method_card(ui_state *ui, draw_rect area) {
    const bool brief = ui->layout.compact || tutor_is_teaching(ui->game);
    ui_card card = card_begin(ui, area, brief ? NULL : "SOLVE BY");
    setting_segments(ui, card_row(&card, button_height(ui) + 2), SETTING_METHOD);
    card_space(ui, &card);
    speed_row(ui, card_row(&card, brief ? 20 : 32));
    return card_end(ui, &card);
}

float tables_card(ui_state *ui, draw_rect area) {
    const game_tables *tables = &ui->game->tables;
    ui_card card = card_begin(ui, area, NULL);
    char text[96];
    snprintf(text, sizeof text, "Building tables: about %s left", tables_time(tables).text);
    card_paragraph(ui, &card, regular(TEXT_SMALL, ui->theme.muted), text);
    card_space(ui, &card);
    progress_bar(ui, card_row(&card, 6), (float)tables->fraction);
    const button_spec cancel = button_for(ui, COMMAND_CANCEL_TABLES, BUTTON_ON_CARD);
    card_buttons(ui, &card, &cancel, 1);
    return card_end(ui, &card);
}
