/* How many layers of a big cube turn: buttons that hold, and the digit that waits for one key.
 * They lie in corners of the stage, which the cube leaves free. */
#include "viewer/ui/controls.h"
#include "viewer/ui/panels/panels.h"

enum { CAPTION_HEIGHT = 18 };

static void draw_buttons(ui_state *ui, draw_rect stage) {
    const int count = ui->view->cube->size / 2;
    const float side = ui->layout.phone ? FINGER_SIZE : ui->layout.compact ? 30.0F : 38.0F;
    const float length = side * (float)count;
    /* They stand in a column unless the stage is too low for one. */
    const bool is_row = stage.height < length + CAPTION_HEIGHT;
    draw_rect all = {0, 0, is_row ? length : side, is_row ? side : length};
    all.x = rect_right(stage) - all.width;
    all.y = rect_bottom(stage) - all.height;
    if (all.y - CAPTION_HEIGHT >= stage.y) {
        canvas_label(&ui->canvas,
                     (draw_rect){all.x - 6, all.y - CAPTION_HEIGHT, all.width + 12, CAPTION_HEIGHT},
                     0.5F, style_regular(TEXT_HEADING, ui->theme.muted), "Layers");
    }
    canvas_box(&ui->canvas, all, BUTTON_RADIUS, ui->theme.card);
    draw_rect cell = {all.x, all.y, side, side};
    for (int depth = 1; depth <= count; depth++) {
        const bool chosen = depth == control_depth(ui);
        const short_text label = short_text_of("Layers to turn: %d", depth);
        widget_item(&ui->canvas, cell,
                    (ui_element){.role = ROLE_RADIO,
                                 .label = label.text,
                                 .chosen = chosen,
                                 .action = action_with(ACTION_DEPTH, 0, depth)},
                    2);
        canvas_label(&ui->canvas, cell, 0.5F,
                     style_bold(TEXT_BODY, chosen ? ui->theme.text : ui->theme.muted),
                     short_text_of("%d", depth).text);
        cell.x += is_row ? side : 0;
        cell.y += is_row ? 0 : side;
    }
}

static void draw_waiting_digit(ui_state *ui, draw_rect stage) {
    const int depth = ui->view->depth;
    const int size = ui->view->cube->size;
    const short_text text =
        depth > size
            ? short_text_of("%d layers: too deep for a %s", depth, control_size_name(size))
            : short_text_of("%d %s: now a face key", depth, depth == 1 ? "layer" : "layers");
    const text_style style =
        style_bold(TEXT_SMALL, depth > size ? ui->theme.bad : ui->theme.accent_text);
    const float width = canvas_width(&ui->canvas, style, text.text) + 24;
    const draw_rect rect = {stage.x, rect_bottom(stage) - 32, fminf(width, stage.width), 32};
    card_floating_background(&ui->canvas, rect, ui->theme.card);
    canvas_label(&ui->canvas, rect, 0.5F, style, text.text);
    canvas_describe_as(&ui->canvas, rect, ROLE_STATUS, text.text);
}

void depths_draw(ui_state *ui, draw_rect stage) {
    const game_view *view = ui->view;
    if (view->cube->size >= BIG_CUBE_SIZE && ui->shows_scene && !view->overlay_hidden &&
        !view->place->fixes_view && command_available(view, COMMAND_SETTLE)) {
        draw_buttons(ui, stage);
    }
    if (view->depth > 0) {
        draw_waiting_digit(ui, stage);
    }
}
