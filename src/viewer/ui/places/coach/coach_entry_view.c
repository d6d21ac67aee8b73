/* Typing a reconstruction: the field, and a card that says which half is wanted. */
#include "viewer/game/places/coach/coach.h"
#include "viewer/ui/places/field_view.h"

enum { CARD_HEIGHT = 120 };

static field_spec field_of(const ui_state *ui) {
    const game_coach *coach = coach_of(ui->view);
    return (field_spec){.editor = &coach->editor,
                        .label = coach->has_scramble ? "The solution" : "The scramble",
                        .example = coach->has_scramble ? "the solution" : "the scramble, or a link",
                        .caret_subject = COACH_PUT_CARET,
                        .holds_moves = true};
}

static ui_action translate(ui_state *ui, ui_action action) {
    return field_view_translate(ui, action, field_of(ui));
}

static button_spec accept_button(const ui_state *ui) {
    const game_coach *coach = coach_of(ui->view);
    return (button_spec){.action = place_action(COACH_ACCEPT, 0),
                         .label = coach->has_scramble ? "Review" : "Next",
                         .key = "Enter",
                         .look = BUTTON_PRIMARY,
                         .disabled = coach->editor.field.length == 0};
}

static void draw_bar(ui_state *ui, draw_rect rect) {
    field_view_bar(ui, rect, field_of(ui), accept_button(ui), "Review");
}

static float draw_card(ui_state *ui, draw_rect area) {
    const game_coach *coach = coach_of(ui->view);
    ui_card card = card_begin(&ui->canvas, area, ui->layout.compact ? NULL : "A RECONSTRUCTION");
    if (coach->editor.refused) {
        field_view_refusal(ui, &card, &coach->editor, "Not read");
        return card_end(&card);
    }
    card_text(&card, coach->has_scramble ? "Now type the moves that solved it."
                                         : "Type the scramble first.");
    card_space(&card);
    card_note(&card, coach->has_scramble
                         ? "Rotations, wide turns and slices are all read."
                         : "A whole reconstruction, or a link to one, can be pasted instead.");
    return card_end(&card);
}

static float phone_foot(ui_state *ui, draw_rect area) {
    return field_view_foot(ui, area, field_of(ui), accept_button(ui));
}

static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){.body = draw_card,
                        .foot = phone_foot,
                        .least_body = CARD_HEIGHT,
                        .page = coach_of(ui->view)->editor.refused};
}

const place_view coach_entry_view = {
    .cards = draw_card, .phone = plan_phone, .translate = translate, .bar = draw_bar};
