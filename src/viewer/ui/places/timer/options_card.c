#include "viewer/ui/places/timer/options_card.h"

#include "core/base/array.h"
#include "viewer/game/places/timer/stored.h"

static void heading(ui_state *ui, ui_card *card, const char *text) {
    card_space(card);
    widget_heading(&ui->canvas, card_row(card, 22), text);
}

/* A phone has them two to a row, and elsewhere each has room for its key. */
float timer_scramble_buttons(ui_state *ui, draw_rect area) {
    const button_spec buttons[] = {
        timer_with_key(ui, timer_previous_button(ui, "Previous Scramble"), "Alt+Left"),
        timer_with_key(ui, timer_button(ui, "Own Scrambles", TIMER_TYPE, ENTRY_SCRAMBLES), "Alt+e"),
        timer_with_key(ui, timer_follow_button(ui), "Alt+f"),
        timer_with_key(ui, timer_button(ui, "Type Times", TIMER_TYPE, ENTRY_TIME), "Enter")};
    const int count = timer_of(ui->view)->on_screen ? 2 : (int)COUNT_OF(buttons);
    const int step = ui->layout.phone ? 2 : 1;
    ui_card card = card_without_edges(&ui->canvas, area);
    for (int i = 0; i < count; i += step) {
        card_buttons(&card, &buttons[i], step);
    }
    ui->has_button[COMMAND_OPEN_SCRAMBLE_GUIDE] |= count > 2;
    return card.next.y;
}

static void splits(ui_state *ui, ui_card *card) {
    const char *labels[SETTING_MAX_CHOICES];
    const int count = setting_choice_count(SETTING_PHASES);
    for (int i = 0; i < count; i++) {
        labels[i] = setting_choice_at(SETTING_PHASES, i).label;
    }
    heading(ui, card, "SPLITS");
    widget_segments(&ui->canvas, card_row(card, widget_button_height(&ui->canvas)), labels, count,
                    (ui_element){.label = "Phases",
                                 .value = ui_setting(ui, SETTING_PHASES),
                                 .action = action_with(COMMAND_SET, SETTING_PHASES, 0)});
    card->next.y += 4;
    card_note(card, short_text_of("Each %s ends a phase, and the last stops the clock. CFOP has 4.",
                                  ui->layout.touch ? "tap" : "key")
                        .text);
}

static void phase_names(ui_state *ui, ui_card *card) {
    static const char *const labels[] = {"Numbers", "CFOP"};
    heading(ui, card, "NAMES OF FOUR PHASES");
    widget_segments(&ui->canvas, card_row(card, widget_button_height(&ui->canvas)), labels,
                    COUNT_OF(labels),
                    (ui_element){.label = "Names of four phases",
                                 .value = stored_phases_are_cfop(ui->view->stored),
                                 .action = place_action(TIMER_NAME_PHASES, 0)});
}

float timer_options_card(ui_state *ui, draw_rect area) {
    const game_timer *timer = timer_of(ui->view);
    ui_card card = card_begin(&ui->canvas, area, NULL);
    timer_page_title(ui, &card, "Options", PAGE_TIMES);
    if (!ui->layout.phone) {
        card_space(&card);
        control_switch(ui, card_row(&card, 22), SETTING_INSPECTION);
    }
    card.next.y = timer_scramble_buttons(ui, card.next);
    if (!timer->on_screen) {
        splits(ui, &card);
    }
    if (settings_number(ui->view->settings, SETTING_PHASES) == 4 ||
        timer->session.usual_phases.count == 4) {
        phase_names(ui, &card);
    }
    heading(ui, &card, "AVERAGES");
    card_note(&card, averages_text(&timer->session.wanted).text);
    const button_spec choose = timer_with_key(
        ui, timer_button(ui, "Choose Averages", TIMER_TYPE, ENTRY_AVERAGES), "Alt+v");
    card_buttons(&card, &choose, 1);
    return card_end(&card);
}
