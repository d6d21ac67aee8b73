/* How the cube is to be solved, how fast, and the tables that make proofs quick. */
#include "ui/panels/panels.h"

#include <stdio.h>

void speed_row(ui_state *ui, draw_rect row) {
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

typedef struct {
    char text[32];
} duration_words;

static duration_words roughly(double seconds) {
    duration_words words;
    if (seconds < 90) {
        snprintf(words.text, sizeof words.text, "%.0f seconds", fmax(5 * round(seconds / 5), 5));
    } else {
        snprintf(words.text, sizeof words.text, "%.0f minutes", round(seconds / 60));
    }
    return words;
}

float tables_card(ui_state *ui, draw_rect area) {
    const game_tables *tables = &ui->game->tables;
    if (!tables->building && !ui->game->advice.offers_tables) {
        return area.y;
    }
    const text_style style = regular(TEXT_SMALL, ui->theme.muted);
    ui_card card = card_begin(ui, area, NULL);
    char text[160];
    if (tables->building) {
        snprintf(text, sizeof text, "Building the solver's tables: about %s left",
                 roughly(tables->seconds).text);
        card_paragraph(ui, &card, style, text);
        card_space(ui, &card);
        progress_bar(ui, card_row(&card, 6), (float)tables->fraction);
        const button_spec cancel = button_for(ui, COMMAND_CANCEL_TABLES, BUTTON_ON_CARD);
        card_buttons(ui, &card, &cancel, 1);
    } else {
        snprintf(
            text, sizeof text,
            "Tables prove the shortest way far sooner. They take %.0f MiB of disk and about %s "
            "to build, once.",
            (double)tables->bytes / (1 << 20), roughly(tables->seconds).text);
        card_paragraph(ui, &card, style, text);
        const button_spec answers[] = {
            {.command = command_of(COMMAND_BUILD_TABLES), .label = "Build", .look = BUTTON_PRIMARY},
            {.command = command_with(COMMAND_SET, SETTING_TABLES_OFFERED, 1),
             .label = "Not now",
             .look = BUTTON_ON_CARD},
        };
        card_buttons(ui, &card, answers, 2);
    }
    return card_end(ui, &card);
}
