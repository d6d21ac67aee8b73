/* Typing an algorithm: the field, and the card that has the case or says why it was refused. */
#include "viewer/ui/places/field_view.h"
#include "viewer/ui/places/train/parts.h"

enum { CARD_HEIGHT = 150 };

static field_spec field_of(const ui_state *ui) {
    return (field_spec){.editor = &train_of(ui->view)->editor,
                        .label = "Your algorithm",
                        .example = "for example  R  U  R'  U'",
                        .caret_subject = OWN_ALGORITHM_PUT_CARET,
                        .holds_moves = true};
}

static ui_action translate(ui_state *ui, ui_action action) {
    return field_view_translate(ui, action, field_of(ui));
}

static button_spec keep_button(const ui_state *ui) {
    button_spec spec = train_main_button("Keep", "Enter", OWN_ALGORITHM_KEEP, 0);
    spec.disabled = train_of(ui->view)->editor.field.length == 0;
    return spec;
}

static float draw_card(ui_state *ui, draw_rect area) {
    const game_train *train = train_of(ui->view);
    const train_case which = train_looked_at(train);
    ui_card card = card_begin(&ui->canvas, area, ui->layout.compact ? NULL : "YOUR ALGORITHM");
    card_paragraph(&card, style_bold(TEXT_LARGE, ui->theme.text), train_case_title(which).text);
    card_space(&card);
    if (train->editor.refused) {
        field_view_refusal(ui, &card, &train->editor, "Not kept");
    } else {
        card_note(&card, "Type or paste it, from any angle. Wide turns, slices, rotations and "
                         "brackets will do. It is kept if it solves this case.");
    }
    if (!ui->layout.compact) {
        const case_algorithm algorithm =
            own_algorithms_get(ui->view->algorithms, train_case_known(which));
        card_space(&card);
        train_diagram(ui, card_row(&card, 128), &algorithm, progress_bottom(ui->view));
    }
    return card_end(&card);
}

static void draw_bar(ui_state *ui, draw_rect rect) {
    field_view_bar(ui, rect, field_of(ui), keep_button(ui), "Keep");
}

static float phone_foot(ui_state *ui, draw_rect area) {
    return field_view_foot(ui, area, field_of(ui), keep_button(ui));
}

static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){.body = draw_card,
                        .foot = phone_foot,
                        .least_body = CARD_HEIGHT,
                        .page = train_of(ui->view)->editor.refused};
}

const place_view own_algorithm_view = {
    .cards = draw_card, .phone = plan_phone, .translate = translate, .bar = draw_bar};
