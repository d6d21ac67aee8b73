/* Type Moves: the text field, and the card that explains it or why its text was refused. */
#include "viewer/game/places/typing.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/field_view.h"

enum { CARD_HEIGHT = 120 };

static field_spec field_of(const ui_state *ui) {
    return (field_spec){.editor = typing_of(ui->view),
                        .label = "Moves to play",
                        .example = "for example  R  U  R'  U'",
                        .caret_subject = TYPING_PUT_CARET,
                        .holds_moves = true};
}

static ui_action translate(ui_state *ui, ui_action action) {
    return field_view_translate(ui, action, field_of(ui));
}

static button_spec play_button(const ui_state *ui) {
    return (button_spec){.action = place_action(TYPING_PLAY, 0),
                         .label = "Play",
                         .key = "Enter",
                         .look = BUTTON_PRIMARY,
                         .disabled = typing_of(ui->view)->field.length == 0};
}

static void draw_bar(ui_state *ui, draw_rect rect) {
    field_view_bar(ui, rect, field_of(ui), play_button(ui), "Play");
}

static float draw_card(ui_state *ui, draw_rect area) {
    ui_card card = card_begin(&ui->canvas, area, ui->layout.compact ? NULL : "TYPE MOVES");
    if (typing_of(ui->view)->refused) {
        field_view_refusal(ui, &card, typing_of(ui->view), "Not played");
        return card_end(&card);
    }
    card_text(&card, "Type or paste moves to play on this cube.");
    card_space(&card);
    card_note(&card, "R turns the right face clockwise, R' back, and R2 twice. (R U)3 repeats. A "
                     "state sets a new cube up.");
    return card_end(&card);
}

static float phone_foot(ui_state *ui, draw_rect area) {
    return field_view_foot(ui, area, field_of(ui), play_button(ui));
}

static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){.body = draw_card,
                        .foot = phone_foot,
                        .least_body = CARD_HEIGHT,
                        .page = typing_of(ui->view)->refused};
}

const place_view typing_view = {.cards = draw_card,
                                .phone = plan_phone,
                                .translate = translate,
                                .bar = draw_bar,
                                .shows_cutout = help_leaves_room_for_cutout};
