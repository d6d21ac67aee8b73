/* A whole CFOP solve: the tutor's cards and the timeline, with the way back to the list. */
#include "core/base/array.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/train/parts.h"

enum { LESSON_HEIGHT = 176, LOOKS_WIDTH = 150 };

static float draw_head(ui_state *ui, draw_rect area) {
    static const char *const looks[] = {"Two-look", "Full"};
    draw_rect row = rect_row(area, area.y, widget_button_height(&ui->canvas));
    train_back_button(ui, &row, "the list");
    const float width = fminf(row.width, LOOKS_WIDTH);
    row.width -= width;
    widget_segments(&ui->canvas, rect_column(row, rect_right(row), width), looks, COUNT_OF(looks),
                    (ui_element){.label = "Last layer",
                                 .value = !ui->view->advice->in_two_looks,
                                 .action = place_action(CFOP_LESSON_SET_LOOKS, 0)});
    row.width -= FINGER_GAP;
    train_head_title(ui, row, "A guided solve");
    return rect_bottom(row);
}

static float draw_buttons(ui_state *ui, draw_rect area) {
    static const command_id commands[] = {COMMAND_SHUFFLE, COMMAND_HINT, COMMAND_AUTOSOLVE};
    button_spec specs[COUNT_OF(commands)];
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        specs[i] = control_button(ui, commands[i], BUTTON_PLAIN);
        if (ui->layout.compact) {
            specs[i].key[0] = '\0';
        }
        ui->has_button[commands[i]] = true;
    }
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, specs, COUNT_OF(specs));
    return card.next.y;
}

static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    enum { MOST_BUTTONS_WIDTH = 380 };
    if (ui->layout.phone || ui->view->overlay_hidden) {
        return rect;
    }
    const draw_rect buttons = rect_centred(rect, fminf(rect.width, MOST_BUTTONS_WIDTH), 0);
    const float bottom = rect_bottom(rect) - control_measure(ui, draw_buttons, buttons.width);
    const float top = draw_head(ui, rect) + ui->layout.gap;
    draw_buttons(ui, rect_row(buttons, bottom, 0));
    return help_draw_stages(ui, rect_row(rect, top, fmaxf(bottom - top, 0)));
}

static float phone_foot(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    timeline_row(ui, &card);
    return draw_buttons(ui, card.next);
}

/* Each move brings the words back into sight. */
static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){.head = draw_head,
                        .body = help_lesson_cards,
                        .foot = phone_foot,
                        .least_body = fmaxf(LESSON_HEIGHT, 0.3F * ui->layout.content.height),
                        .is_steady = true,
                        .page = (int)ui->view->board->history.record.line.cursor};
}

const place_view cfop_lesson_view = {
    .cards = help_lesson_cards, .phone = plan_phone, .stage = draw_stage};
